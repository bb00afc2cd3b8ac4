import { check, type DetectedCheck, type ProjectFiles } from "./project.js";

const TARGETS: [DetectedCheck["role"], string[]][] = [
  ["build", ["build", "all"]],
  ["types", ["typecheck", "type-check"]],
  ["lint", ["lint"]],
  ["test", ["test", "tests", "check"]],
];

/** Targets, the rest of their line, and the recipe below it. */
const RULE = /^([\w./-][^\n:=#]*)::?(?![:=])([^\n=]*)$((?:\n(?:\t.*|#.*|if.*|else.*|endif|$))*)/gm;

export async function detectMake({ names, read }: ProjectFiles): Promise<DetectedCheck[]> {
  const file = ["GNUmakefile", "makefile", "Makefile"].find((name) => names.includes(name));
  if (file === undefined) return [];
  const text = (await read(file)).replace(/\\\n/g, " ").replace(/[ \t]+#.*/g, "");
  const usable = [...text.matchAll(RULE)].flatMap(([, targets = "", prerequisites = "", recipe = ""]) => {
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
