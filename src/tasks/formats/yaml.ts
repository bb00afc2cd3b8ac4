import type { Format } from "../common/file-source.js";
import { structuredFormat } from "./structured/entries.js";
import type { FieldSyntax } from "./structured/mark-edits.js";
import { parseYaml } from "./structured/yaml-syntax.js";

export const yamlSyntax: FieldSyntax = {
  literal: (word) => word,
  append(text, object, key, value) {
    const own = [...object.fields.values()].filter((field) => !field.inherited);
    const flow = text[object.start] === "{";
    if (flow && own.length === 0) return { start: object.start + 1, end: object.start + 1, text: `${key}: ${value}, ` };
    let end = own.reduce((max, field) => Math.max(max, field.end), object.start + 1);
    while (/\s/.test(text.charAt(end - 1))) end--;
    if (flow) return { start: end, end, text: `, ${key}: ${value}` };
    // After any comment on the last line, and under the first key.
    while (/[^\r\n]/.test(text.charAt(end))) end++;
    let lineStart = object.start;
    while (/[^\r\n]/.test(text.charAt(lineStart - 1))) lineStart--;
    const indent = " ".repeat(object.start - lineStart);
    return { start: end, end, text: `${/\r\n?|\n/.exec(text)?.[0] ?? "\n"}${indent}${key}: ${value}` };
  },
};

/** BMAD's templates leave values such as `{project-root}/docs` above the stories, which are no YAML. Offsets stay. */
const withPlainHeader = (text: string): string =>
  /^development_status:/m.test(text)
    ? text.replace(
        /^((?!development_status)\w+: +)([\w{].*)/gm,
        (_, key: string, value: string) => key + "_".repeat(value.length),
      )
    : text;

export const yaml: Format = structuredFormat((text, path) => parseYaml(withPlainHeader(text), path), yamlSyntax);
