import type { Files } from "../../core/model/task.js";
import { type Format, readText } from "../common/file-source.js";
import { field } from "../common/value.js";
import { structuredFormat } from "./structured/entries.js";
import { parseJson } from "./structured/json-syntax.js";
import type { FieldSyntax } from "./structured/mark-edits.js";

const syntax: FieldSyntax = {
  literal: (word) => (/^(true|false|\d)$/.test(word) ? word : JSON.stringify(word)),
  /** After the object's last field, spaced like its first. */
  append(text, object, key, value) {
    const end = [...object.fields.values()].at(-1)?.end ?? object.start;
    const space = /(?:\r\n?|\n)[ \t]*(?=")/.exec(text.slice(object.start, end))?.[0] ?? " ";
    return { start: end, end, text: `,${space}${JSON.stringify(key)}: ${value}` };
  },
};

export const json: Format = structuredFormat(parseJson, syntax);

/** Taskmaster keeps a list for each tag in one file, and the tag that is in use in another. */
export async function jsonAt(files: Files, path: string): Promise<Format> {
  const statePath = path.replace(/(?<=(^|\/)\.taskmaster\/)tasks\/[^/]+$/, "state.json");
  const bytes = statePath === path ? undefined : await files.read(statePath);
  const state = bytes?.length ? parseJson(readText(bytes, statePath).text, statePath) : undefined;
  const tag = state?.kind === "object" ? field(state, "currentTag") : undefined;
  return tag?.kind === "text" ? structuredFormat(parseJson, syntax, tag.text) : json;
}
