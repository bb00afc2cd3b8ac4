import { decode } from "../config/text.js";
import { Fault } from "../core/outcome.js";
import type { Files, TaskList, TaskSource } from "../core/task.js";
import { DONE_KEY, type Entry, entriesOf, readEntries } from "./entries.js";
import { parseJson } from "./json-syntax.js";

/** A JSON list of tasks, each with an optional spec file. */
export function jsonSource(path: string, directory: string): TaskSource {
  return {
    path,

    async read(files: Files): Promise<TaskList> {
      const bytes = await files.read(path);
      if (!bytes)
        throw new Fault("invalid", `The task list ${path} is gone. Restore it, or set "tasks" to its new path.`);
      const list = await readEntries(entriesOf(parseJson(decode(bytes, path).text, path)), files, directory);
      return { ...list, files: [path, ...list.files] };
    },

    mark(content: Buffer, marks: ReadonlyMap<string, boolean>): Buffer {
      const { text, encode } = decode(content, path);
      let marked = "";
      let copied = 0;
      for (const entry of entriesOf(parseJson(text, path))) {
        const done = marks.get(entry.id);
        if (done === undefined || done === (entry.mark?.text === "true")) continue;
        const edit = entry.mark ? { ...entry.mark, text: String(done) } : newMark(entry, text);
        marked += text.slice(copied, edit.start) + edit.text;
        copied = edit.end;
      }
      return encode(marked + text.slice(copied));
    },
  };
}

/** Goes after the entry's last field, spaced like its first. */
function newMark({ object }: Entry, text: string): { start: number; end: number; text: string } {
  const end = [...object.fields.values()].at(-1)?.end ?? object.start;
  const space = /\r?\n[ \t]*(?=")/.exec(text.slice(object.start, end))?.[0] ?? " ";
  return { start: end, end, text: `,${space}"${DONE_KEY}": true` };
}
