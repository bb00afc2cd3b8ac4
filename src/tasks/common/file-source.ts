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

/** The file has text and no task, as a requirements document does. */
export class NoTasks extends RunnerError {}

export function readText(bytes: Buffer, path: string): ReturnType<typeof decode> {
  refuseTooLarge(bytes, path);
  return decode(bytes, path);
}

export function spliced(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** A file's bytes with these marks set. Tasks that open again get the marks that they had in `earlier`. */
export function markedContent(
  format: Pick<Format, "edits">,
  { path, content, earlier }: { path: string; content: Buffer; earlier?: Buffer | undefined },
  marks: ReadonlyMap<string, boolean>,
): Buffer {
  function mark(bytes: Buffer, wanted: ReadonlyMap<string, boolean>, before?: string): Buffer {
    const { text, encode } = readText(bytes, path);
    return encode(spliced(text, format.edits(text, path, wanted, before)));
  }
  if (!earlier) return mark(content, marks);
  try {
    const onlyChange = mark(earlier, new Map([...marks].map(([id, done]) => [id, !done]))).equals(content);
    return onlyChange ? mark(earlier, marks) : mark(content, marks, readText(earlier, path).text);
  } catch (error) {
    // Broken lists do get committed, and one in the history is no reason to refuse.
    if (error instanceof RunnerError) return mark(content, marks);
    throw error;
  }
}

export const listIsGone = (path: string): RunnerError =>
  new RunnerError("invalid", `The task list ${path} is gone. Restore it, or set "tasks" to its new path.`);

export function fileSource(format: Format, path: string, directory: string): TaskSource {
  return {
    path,
    async read(files: Files): Promise<TaskList> {
      const bytes = await files.read(path);
      if (!bytes) throw listIsGone(path);
      const list = await format.read(readText(bytes, path).text, { path, directory, files });
      return { ...list, files: [path, ...list.files], warnings: fewWarnings(list.warnings, path) };
    },
    async mark(files, marks, before): Promise<Map<string, Buffer>> {
      const [content, earlier] = await Promise.all([files.read(path), before?.read(path)]);
      return new Map(content ? [[path, markedContent(format, { path, content, earlier }, marks)]] : []);
    },
  };
}
