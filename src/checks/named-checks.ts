import { posix } from "node:path";
import type { Check } from "../core/model/check.js";
import type { Files, Task } from "../core/model/task.js";
import { RunnerError } from "../errors/runner-error.js";
import { didYouMean } from "../text/nearest.js";
import { shellQuote } from "../text/untrusted.js";
import { type DetectedCheck, detectProject } from "./detect/index.js";

const VERIFY = /\bralph_verify\(\s*["'`]?([^()"'`\n]*?)["'`]?\s*\)/gi;
const SCRIPT_FOLDERS = [".agent/checks", ".ralph/scripts"];
const INTERPRETERS: Record<string, string> = {
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
  ".py": "python3",
  ".rb": "ruby",
  ".ps1": "pwsh -File",
  ".cs": "dotnet run",
  ".csx": "dotnet script",
};

const namesIn = (task: Task): string[] =>
  [...`${task.title}\n${task.body}`.matchAll(VERIFY)].map((match) => match[1] ?? "");

/** Picks the interpreter by the script's first line or extension, since a file from Windows has no executable bit. */
async function scriptCheck(files: Files, directory: string, path: string): Promise<Check> {
  const start = (await files.read(posix.join(directory, path)))?.toString("utf8", 0, 200) ?? "";
  const interpreter = /^#! *([^\r\n]+)/.exec(start)?.[1] ?? INTERPRETERS[posix.extname(path).toLowerCase()] ?? "sh";
  return { name: posix.parse(path).name, command: `${interpreter} ${shellQuote(path)}` };
}

export const withRole = (detected: readonly DetectedCheck[], wanted: string): Check[] =>
  detected.filter(({ role }) => role === wanted || (role === "types" && wanted === "typecheck"));

/** Gives each task the checks that it names with `ralph_verify(Name)`. An unknown name in an open task is a RunnerError. */
export async function withNamedChecks(
  tasks: Task[],
  where: { files: Files; directory: string; list: string; configured: readonly Check[] },
): Promise<Task[]> {
  if (tasks.every((task) => namesIn(task).length === 0)) return tasks;
  const { files, directory, list, configured } = where;
  const listings = await Promise.all(
    SCRIPT_FOLDERS.map(async (folder) =>
      (await files.list(posix.join(directory, folder))).map((name) => `${folder}/${name}`),
    ),
  );
  const scripts = await Promise.all(listings.flat().map((path) => scriptCheck(files, directory, path)));
  const { checks: detected } = await detectProject(files, directory);
  const resolve = (task: Task, name: string): Check[] => {
    const wanted = name.toLowerCase();
    const given = [...configured, ...scripts].find((check) => check.name.toLowerCase() === wanted);
    const found = given ? [given] : withRole(detected, wanted);
    if (found.length > 0 || task.done) return found;
    const known = [...configured, ...scripts].map((check) => check.name).concat(detected.map(({ role }) => role));
    const fix = `Name a check "${name}" under "checks" in .agent/ralph.yml, or add the script .agent/checks/${name}.sh.`;
    throw new RunnerError(
      "invalid",
      `${list}: task ${task.id} asks for ralph_verify(${name}), but there is no such check.${didYouMean(name, known)} ${fix}`,
    );
  };
  return tasks.map((task) => ({
    ...task,
    namedChecks: [...new Set(namesIn(task).flatMap((name) => resolve(task, name)))],
  }));
}
