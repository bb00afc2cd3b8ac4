import { defaultGoal, type Makefile, parseMakefile, type Rule } from "../text/makefile.js";

const REFERENCE = /\$[({]([\w.-]+)[)}]/g;
/** These change what every recipe does. */
const SWITCHES = ["SHELL", ".SHELLFLAGS", "MAKEFLAGS"];

function expand(line: string, { variables }: Makefile, depth = 0): string {
  if (depth > 4 || line.length > 20_000) return line;
  return line.replace(REFERENCE, (whole, name: string) => {
    const value = name === "MAKE" ? "make" : variables.get(name);
    return value === undefined ? whole : expand(value, { variables, rules: new Map() }, depth + 1);
  });
}

/** A recipe without its lists of compiled sources, which grow with honest work. */
function recipeWithoutSources(rule: Rule | undefined, makefile: Makefile): string {
  const lines = rule?.recipe.map((line) => expand(line, makefile).replace(/^@/, ""));
  return lines?.join("\n").replace(/ +[\w./-]+\.(?:[cho]|cc|[ch]pp)\b/g, "") ?? "";
}

/** The commands that these targets ran before, and the targets among them that now do something else. */
export function compareMakefiles(
  before: string,
  after: string,
  targets: readonly string[],
): { commands: string[]; changed: string[] } {
  const [old, now] = [parseMakefile(before), parseMakefile(after)];
  const reached = new Set((targets.length > 0 ? targets : [defaultGoal(old)]).filter((name) => old.rules.has(name)));
  if (reached.size === 0) return { commands: [], changed: [] };
  const changed = SWITCHES.filter((name) => old.variables.get(name) !== now.variables.get(name));
  if (now.rules.has(".IGNORE") && !old.rules.has(".IGNORE")) changed.push(".IGNORE");
  if (targets.length === 0 && defaultGoal(old) !== defaultGoal(now)) changed.push(defaultGoal(old));
  const commands: string[] = [];
  const needsOf = (rule: Rule | undefined, makefile: Makefile): string[] =>
    expand(rule?.needs.join(" ") ?? "", makefile).split(/\s+/);
  for (const name of reached) {
    const [was, is] = [old.rules.get(name), now.rules.get(name)];
    const needs = needsOf(was, old).filter((need) => old.rules.has(need) && !need.endsWith(".o"));
    for (const need of needs) reached.add(need);
    commands.push(...(was?.recipe ?? []).map((line) => expand(line, old).replace(/^[@+-]+/, "")));
    const kept = needsOf(is, now);
    if (recipeWithoutSources(was, old) !== recipeWithoutSources(is, now) || needs.some((need) => !kept.includes(need)))
      changed.push(name);
  }
  return { commands, changed };
}
