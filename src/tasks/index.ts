import { posix } from "node:path";
import type { Files, TaskList, TaskSource } from "../core/model/task.js";
import { RunnerError } from "../errors/runner-error.js";
import { didYouMean } from "../text/nearest.js";
import { fromRoot } from "./common/disk.js";
import { type Format, fileSource, NoTasks } from "./common/file-source.js";
import { jsonAt } from "./formats/json.js";
import { taskFolder } from "./formats/task-folder.js";
import { yaml } from "./formats/yaml.js";

/** Where a list is looked for, in this order. */
export const DEFAULT_PATHS = [
  ".agent/tasks.json",
  "prd.json",
  "scripts/ralph/prd.json",
  ".ralph/prd.json",
  "tasks.yaml",
  "PRD.md",
  ".ralph/fix_plan.md",
];

/** The Markdown parser is loaded only for a Markdown list. */
const FORMATS: Record<string, (files: Files, path: string) => Promise<Format> | Format> = {
  ".json": jsonAt,
  ".jsonc": jsonAt,
  ".yaml": () => yaml,
  ".yml": () => yaml,
  ".md": async () => (await import("./formats/markdown.js")).markdown,
  ".markdown": async () => (await import("./formats/markdown.js")).markdown,
};

/** `directory` is the working directory from the repository's root. `tasks` and spec paths are relative to it. */
export async function findTaskSource(
  files: Files,
  { tasks, directory }: { tasks?: string | undefined; directory: string },
): Promise<TaskSource> {
  const paths = (tasks ? [tasks] : DEFAULT_PATHS).map((written) => {
    const path = fromRoot(directory, written);
    if (path !== undefined) return path;
    throw new RunnerError(
      "invalid",
      `"tasks" must be a relative path inside the repository, not ${JSON.stringify(written)}.`,
    );
  });
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  const path = paths.find((_, index) => contents[index] !== undefined);
  if (path === undefined) {
    const folder = tasks && (await folderOfTasks(files, paths[0] ?? ""));
    if (folder) return taskFolder(folder);
    throw await noList(files, paths);
  }

  const format = FORMATS[posix.extname(path).toLowerCase()];
  if (format) return fileSource(await format(files, path), path, directory);
  throw new RunnerError("invalid", `${path}: a task list's name must end in ${Object.keys(FORMATS).join(", ")}.`);
}

/** For `plan` and `init`, which treat a document without tasks as an empty list. */
export function orEmpty(error: unknown): TaskList {
  if (error instanceof NoTasks) return { tasks: [], files: [], warnings: [] };
  throw error;
}

/** A folder with a Markdown file for each task. Backlog.md's own folder stands for the `tasks` in it. */
async function folderOfTasks(files: Files, written: string): Promise<string | undefined> {
  const path = written.replace(/\/$/, "");
  const names = path === "." ? [] : await files.list(path);
  if (names.includes("config.yml") && names.includes("tasks")) return `${path}/tasks`;
  return names.some((name) => /\.md$/i.test(name)) ? path : undefined;
}

async function noList(files: Files, paths: string[]): Promise<RunnerError> {
  const { dir, base } = posix.parse(paths[0] ?? "");
  const lists = (await files.list(dir)).filter((name) => name !== base && posix.extname(name).toLowerCase() in FORMATS);
  const fix = 'Commit one there, or set "tasks" to its path.';
  return new RunnerError("invalid", `There is no task list at ${paths.join(", ")}. ${fix}${didYouMean(base, lists)}`);
}
