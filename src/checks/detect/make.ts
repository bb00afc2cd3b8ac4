import { defaultGoal, MAKEFILES, type Makefile, parseMakefile, type Rule } from "../../text/makefile.js";
import { check, type DetectedCheck, type ProjectFiles } from "./project.js";

const TARGETS: [DetectedCheck["role"], string[]][] = [
  ["build", ["build", "all"]],
  ["types", ["typecheck", "type-check"]],
  ["lint", ["lint"]],
  ["test", ["test", "tests", "check"]],
];

async function makefileOf({ names, read }: ProjectFiles): Promise<Makefile> {
  const file = MAKEFILES.find((name) => names.includes(name));
  return parseMakefile(file === undefined ? "" : await read(file));
}

const commandsOf = ({ recipe }: Rule): string[] => recipe.map((line) => line.replace(/^[@+-]+|\s+#.*/g, ""));

/** The recipes of the targets that a `make` command names, and of what they need. */
export async function makeRecipes(project: ProjectFiles, command: string): Promise<string> {
  const words = /\bmake(?: +(.*)|$)/.exec(command);
  if (!words) return "";
  const makefile = await makefileOf(project);
  const wanted = new Set((words[1] ?? defaultGoal(makefile)).split(/\s+/));
  const commands: string[] = [];
  for (const target of wanted) {
    const rule = makefile.rules.get(target);
    if (!rule) continue;
    commands.push(...commandsOf(rule));
    for (const need of rule.needs) wanted.add(need);
  }
  return commands.join("\n");
}

/** Whether the rule does more than print, and ends by itself. */
function isUsable(rule: Rule | undefined): boolean {
  if (!rule) return false;
  const commands = commandsOf(rule);
  const works = rule.needs.length > 0 || commands.some((line) => !/^(echo\b[^&|;]*|true|:)?$/.test(line));
  return works && !commands.some((line) => /--watch\b|\b(watchexec|nodemon|entr)\b/.test(line));
}

export async function detectMake(project: ProjectFiles): Promise<DetectedCheck[]> {
  const { rules } = await makefileOf(project);
  return TARGETS.flatMap(([role, targets]) => {
    const target = targets.find((name) => isUsable(rules.get(name)));
    return target === undefined ? [] : check(role, `make ${target}`);
  });
}
