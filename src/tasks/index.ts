import { posix } from "node:path";
import { didYouMean } from "../core/nearest.js";
import { Fault } from "../core/outcome.js";
import type { Files, TaskSource } from "../core/task.js";
import { jsonSource } from "./json.js";
import { fromRoot } from "./paths.js";

/** Where a list is looked for, in this order. */
const DEFAULT_PATHS = [".agent/tasks.json"];

const FORMATS: Record<string, (path: string, directory: string) => TaskSource> = {
  ".json": jsonSource,
  ".jsonc": jsonSource,
};

/** `directory` is the working directory from the repository's root. `tasks` and spec paths are relative to it. */
export async function findTaskSource(
  files: Files,
  { tasks, directory }: { tasks?: string | undefined; directory: string },
): Promise<TaskSource> {
  const paths = (tasks ? [tasks] : DEFAULT_PATHS).map((written) => {
    const path = fromRoot(directory, written);
    if (path !== undefined) return path;
    throw new Fault(
      "invalid",
      `"tasks" must be a relative path inside the repository, not ${JSON.stringify(written)}.`,
    );
  });
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  const path = paths.find((_, index) => contents[index] !== undefined);
  if (path === undefined) throw await noList(files, paths);

  const format = FORMATS[posix.extname(path).toLowerCase()];
  if (format) return format(path, directory);
  throw new Fault("invalid", `${path}: a task list's name must end in ${Object.keys(FORMATS).join(" or ")}.`);
}

async function noList(files: Files, paths: string[]): Promise<Fault> {
  const { dir, base } = posix.parse(paths[0] ?? "");
  const lists = (await files.list(dir)).filter((name) => name !== base && posix.extname(name).toLowerCase() in FORMATS);
  const mend = 'Commit one there, or set "tasks" to its path.';
  return new Fault("invalid", `There is no task list at ${paths.join(", ")}. ${mend}${didYouMean(base, lists)}`);
}
