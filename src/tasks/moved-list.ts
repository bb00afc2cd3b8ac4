import { posix } from "node:path";
import type { Files, TaskSource } from "../core/model/task.js";
import { DEFAULT_PATHS, findTaskSource } from "./index.js";

/** Whether there is a file or a folder at this path. */
export const hasPath = async (files: Files, path: string): Promise<boolean> =>
  (await files.read(path)) !== undefined || (await files.list(path)).length > 0;

/**
 * After the base has moved the list, or changed its format, the work branch's commits still have their marks in the old file.
 * So files that lack the list are read and marked at a path that the base no longer has: `lastPath`, or a usual one.
 */
export function withOldPaths(
  source: TaskSource,
  { base, directory, lastPath }: { base(): Files; directory: string; lastPath: string | undefined },
): TaskSource {
  const { read, mark } = source;
  if (!mark) return source;
  const paths = [...(lastPath ? [lastPath] : []), ...DEFAULT_PATHS.map((path) => posix.join(directory, path))];
  async function oldList(files: Files): Promise<TaskSource | undefined> {
    for (const path of (await hasPath(files, source.path)) ? [] : paths)
      if ((await hasPath(files, path)) && !(await hasPath(base(), path)))
        return findTaskSource(files, { tasks: posix.relative(`/${directory}`, `/${path}`), directory });
    return undefined;
  }
  return {
    ...source,
    read: (files) =>
      read(files).catch(async (error: unknown) => (await oldList(files))?.read(files) ?? Promise.reject(error)),
    async mark(files, marks, earlier) {
      const marked = await mark(files, marks, earlier);
      return marked.size > 0 ? marked : ((await oldList(files))?.mark?.(files, marks, earlier) ?? marked);
    },
  };
}
