import type { Files, TaskList, TaskSource } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { decode } from "../../text/decode.js";
import { fewWarnings, refuseTooLarge } from "./limits.js";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A kind of task file. It deals in text: encodings, limits and splicing are the same for all. */
export interface Format {
  /** `files` in the result holds the specs alone. */
  read(text: string, where: { path: string; directory: string; files: Files }): Promise<TaskList>;
  /** A task that is opened again gets the mark that it had in `earlier`, an older version of the text. */
  edits(text: string, path: string, marks: ReadonlyMap<string, boolean>, earlier?: string): Edit[];
}

export interface FileSource extends TaskSource {
  mark(content: Buffer, marks: ReadonlyMap<string, boolean>): Buffer;
  /** Opens a task again, with the mark that it had in an earlier version of the list. */
  reopen(content: Buffer, id: string, earlier: Buffer): Buffer;
}

export function readText(bytes: Buffer, path: string): ReturnType<typeof decode> {
  refuseTooLarge(bytes, path);
  return decode(bytes, path);
}

export function fileSource(format: Format, path: string, directory: string): FileSource {
  function mark(content: Buffer, marks: ReadonlyMap<string, boolean>, earlier?: string): Buffer {
    const { text, encode } = readText(content, path);
    let marked = "";
    let copied = 0;
    for (const edit of format.edits(text, path, marks, earlier).sort((a, b) => a.start - b.start)) {
      marked += text.slice(copied, edit.start) + edit.text;
      copied = edit.end;
    }
    return encode(marked + text.slice(copied));
  }
  return {
    path,
    async read(files: Files): Promise<TaskList> {
      const bytes = await files.read(path);
      if (!bytes)
        throw new RunnerError("invalid", `The task list ${path} is gone. Restore it, or set "tasks" to its new path.`);
      const list = await format.read(readText(bytes, path).text, { path, directory, files });
      return { ...list, files: [path, ...list.files], warnings: fewWarnings(list.warnings, path) };
    },
    mark,
    reopen(content: Buffer, id: string, earlier: Buffer): Buffer {
      const open = new Map([[id, false]]);
      try {
        const onlyChange = mark(earlier, new Map([[id, true]])).equals(content);
        return onlyChange ? mark(earlier, open) : mark(content, open, readText(earlier, path).text);
      } catch (error) {
        // Broken lists do get committed, and one in the history is no reason to refuse.
        if (error instanceof RunnerError) return mark(content, open);
        throw error;
      }
    },
  };
}
