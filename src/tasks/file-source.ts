import { decode } from "../config/text.js";
import { Fault } from "../core/outcome.js";
import type { Files, TaskList, TaskSource } from "../core/task.js";

export const LIMITS = { megabytes: 10, tasks: 10_000, depth: 64 };

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A kind of task file. It deals in text: encodings, limits and splicing are the same for all. */
export interface Format {
  /** `files` in the result holds the specs alone. */
  read(text: string, where: { path: string; directory: string; files: Files }): Promise<TaskList>;
  /** In file order. */
  edits(text: string, path: string, marks: ReadonlyMap<string, boolean>): Edit[];
}

export function readText(bytes: Buffer, path: string): ReturnType<typeof decode> {
  if (bytes.length <= LIMITS.megabytes * 1024 * 1024) return decode(bytes, path);
  throw new Fault("invalid", `${path} is larger than ${LIMITS.megabytes} MB, the most that is read. Split it up.`);
}

export function refuseTooMany(count: number, path: string): void {
  if (count > LIMITS.tasks)
    throw new Fault("invalid", `${path} has more than ${LIMITS.tasks} tasks. Split it into several lists.`);
}

export function fileSource(
  format: Format,
  path: string,
  directory: string,
): Required<Pick<TaskSource, "mark">> & TaskSource {
  return {
    path,
    async read(files: Files): Promise<TaskList> {
      const bytes = await files.read(path);
      if (!bytes)
        throw new Fault("invalid", `The task list ${path} is gone. Restore it, or set "tasks" to its new path.`);
      const list = await format.read(readText(bytes, path).text, { path, directory, files });
      return { ...list, files: [path, ...list.files] };
    },
    mark(content: Buffer, marks: ReadonlyMap<string, boolean>): Buffer {
      const { text, encode } = readText(content, path);
      let marked = "";
      let copied = 0;
      for (const edit of format.edits(text, path, marks)) {
        marked += text.slice(copied, edit.start) + edit.text;
        copied = edit.end;
      }
      return encode(marked + text.slice(copied));
    },
  };
}
