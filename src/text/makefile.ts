// The one Makefile reader. It runs nothing, and takes both branches of a conditional.

export interface Rule {
  needs: string[];
  recipe: string[];
}

export interface Makefile {
  rules: Map<string, Rule>;
  variables: Map<string, string>;
}

/** In the order in which make looks for them. */
export const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

const ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*(?:[:?+!]|::)?=\s*(.*)$/;
const RULE = /^([^\s:=#][^:=#]*)::?([^;#]*)(?:;(.*))?/;

export function parseMakefile(text: string): Makefile {
  const rules = new Map<string, Rule>();
  const variables = new Map<string, string>();
  let open: Rule[] = [];
  for (const line of text.replace(/\s*\\\n\s*/g, " ").split("\n")) {
    const [, variable, value = ""] = ASSIGNMENT.exec(line.replace(/\s*#.*/, "")) ?? [];
    const [, targets, needs = "", inline] = RULE.exec(line) ?? [];
    if (line.startsWith("\t")) {
      if (!/^\s*(?:@?#|$)/.test(line)) for (const rule of open) rule.recipe.push(line.trim());
    } else if (variable) variables.set(variable, `${variables.get(variable) ?? ""} ${value}`.trim());
    else if (targets) {
      open = (targets.match(/\S+/g) ?? []).map((target) => {
        const rule = rules.get(target) ?? { needs: [], recipe: [] };
        // `test: A = 1` sets a variable for the target.
        if (!ASSIGNMENT.test(needs.trim())) rule.needs.push(...(needs.match(/\S+/g) ?? []));
        if (inline) rule.recipe.push(inline.trim());
        rules.set(target, rule);
        return rule;
      });
    }
  }
  return { rules, variables };
}

/** The target that `make` alone builds. */
export const defaultGoal = ({ rules, variables }: Makefile): string =>
  variables.get(".DEFAULT_GOAL") ?? [...rules.keys()].find((name) => !/^\.|%/.test(name)) ?? "";
