import { withLineFeeds } from "../../../text/decode.js";
import type { Fields, Value } from "../../common/value.js";

/** Every field of a task's entry and spec as Markdown. What the spec only repeats is said once. */
export function renderBody(parts: Fields[]): string {
  const facts = new Set<string>();
  const sections = new Set<string>();
  for (const [key, value] of parts.flatMap((part) => [...part.fields])) {
    // The prompt lists the project's checks, and "none" would deny them.
    if (/^checks$/i.test(key) && value.kind === "list" && !isBlock(value)) continue;
    const text = render(value);
    const short = !isBlock(value) && !text.includes("\n") && text.length <= 100;
    if (short) facts.add(`- **${label(key)}:** ${text}`);
    else sections.add(`### ${label(key)}\n\n${text}`);
  }
  return [[...facts].join("\n"), ...sections].join("\n\n");
}

function label(key: string): string {
  const words = key.replace(/([a-z])([A-Z])(?=[a-z])/g, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
}

function isBlock(value: Value): boolean {
  return (value.kind === "list" && value.items.length > 0) || (value.kind === "object" && value.fields.size > 0);
}

function indent(text: string, width: number): string {
  return text.replace(/\n(?=.)/g, `\n${" ".repeat(width)}`);
}

function render(value: Value): string {
  if (value.kind !== "list" && value.kind !== "object") return withLineFeeds(value.text).trim() || "(empty)";
  if (!isBlock(value)) return "(none)";
  if (value.kind === "object") {
    // Nested keys stay as they are: they may be data, such as the fields of an API's reply.
    const pairs = [...value.fields].map(([key, inner]) => `${key}:${isBlock(inner) ? "\n" : " "}${render(inner)}`);
    return pairs.map((pair) => `- ${indent(pair, 2)}`).join("\n");
  }
  const numbered = value.items.some(isBlock);
  return value.items
    .map((item, index) => {
      const bullet = numbered ? `${index + 1}. ` : "- ";
      return bullet + indent(render(item), bullet.length);
    })
    .join("\n");
}
