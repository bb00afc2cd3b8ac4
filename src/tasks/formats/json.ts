import type { Format } from "../common/file-source.js";
import { structuredFormat } from "./structured/entries.js";
import { parseJson } from "./structured/json-syntax.js";

export const json: Format = structuredFormat(parseJson, {
  literal: (word) => (/^(true|false|\d)$/.test(word) ? word : JSON.stringify(word)),
  /** After the object's last field, spaced like its first. */
  append(text, object, key, value) {
    const end = [...object.fields.values()].at(-1)?.end ?? object.start;
    const space = /(?:\r\n?|\n)[ \t]*(?=")/.exec(text.slice(object.start, end))?.[0] ?? " ";
    return { start: end, end, text: `,${space}${JSON.stringify(key)}: ${value}` };
  },
});
