import { structuredFormat } from "./entries.js";
import type { Format } from "./file-source.js";
import { parseYaml } from "./yaml-syntax.js";

export const yaml: Format = structuredFormat(parseYaml, {
  literal: (word) => word,
  append(text, object, key, value) {
    const own = [...object.fields.values()].filter((field) => !field.inherited);
    const last = text.slice(0, Math.max(object.start, ...own.map(({ end }) => end))).trimEnd().length;
    if (text[object.start] === "{") return { start: last, end: last, text: `, ${key}: ${value}` };
    // After any comment on the last line, and under the first key.
    const end = last + (/^[^\r\n]*/.exec(text.slice(last, last + 10_000))?.[0].length ?? 0);
    const indent = " ".repeat(object.start - text.lastIndexOf("\n", object.start) - 1);
    return { start: end, end, text: `${/\r?\n/.exec(text)?.[0] ?? "\n"}${indent}${key}: ${value}` };
  },
});
