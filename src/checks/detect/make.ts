import { check, type DetectedCheck, type ProjectFiles } from "./project.js";

const TARGETS: [DetectedCheck["role"], string[]][] = [
  ["build", ["build", "all"]],
  ["types", ["typecheck", "type-check"]],
  ["lint", ["lint"]],
  ["test", ["test", "tests", "check"]],
];

/** Targets, the rest of their line, and the recipe below it. */
const RULE = /^([\w./-][^\n:=#]*)::?(?![:=])([^\n=]*)$((?:\n(?:\t.*|#.*|if.*|else.*|endif|$))*)/gm;

async function rulesOf({ names, read }: ProjectFiles): Promise<RegExpExecArray[]> {
  const file = ["GNUmakefile", "makefile", "Makefile"].find((name) => names.includes(name));
  if (file === undefined) return [];
  return [
    ...(await read(file))
      .replace(/\\\n/g, " ")
      .replace(/[ \t]+#.*/g, "")
      .matchAll(RULE),
  ];
}

/** The recipes of the targets that a `make` command names, and of what they need. */
export async function makeRecipes(project: ProjectFiles, command: string): Promise<string> {
  const words = /\bmake(?: +(.*)|$)/.exec(command);
  if (!words) return "";
  const rules = await rulesOf(project);
  const first = rules.map(([, targets = ""]) => targets.trim()).find((target) => !target.startsWith("."));
  const wanted = new Set((words[1] ?? first)?.split(/\s+/));
  const recipes: string[] = [];
  for (const target of wanted) {
    for (const [, targets = "", prerequisites = "", recipe = ""] of rules) {
      if (!targets.trim().split(/\s+/).includes(target)) continue;
      recipes.push(recipe.replace(/\t[@-]+/g, "\t"));
      for (const next of prerequisites.trim().split(/\s+/)) wanted.add(next);
    }
  }
  return recipes.join("\n");
}

export async function detectMake(project: ProjectFiles): Promise<DetectedCheck[]> {
  const usable = (await rulesOf(project)).flatMap(([, targets = "", prerequisites = "", recipe = ""]) => {
    const commands = recipe.split("\n\t").slice(1);
    const works =
      prerequisites.trim() !== "" || commands.some((line) => !/^@?(echo\b[^&|;]*|true|:)?$/.test(line.trim()));
    return works && !/--watch\b|\b(watchexec|nodemon|entr)\b/.test(recipe) ? targets.split(/\s+/) : [];
  });
  return TARGETS.flatMap(([role, targets]) => {
    const target = targets.find((name) => usable.includes(name));
    return target === undefined ? [] : check(role, `make ${target}`);
  });
}
