import { typedFences, withoutComments, withoutFences } from "../../text/markdown.js";
import { oneLine } from "../../text/untrusted.js";
import type { Task } from "../model/task.js";

// Every list format gives a task's text as Markdown, so its criteria are read from that.

const MAX_CRITERION_CHARS = 400;

const NAME =
  "(?:(?:acceptance|success|completion|done|exit)[ _-]?)?criteri(?:a|on)|acceptance(?:[ _-]?(?:tests?|scenarios?))?|" +
  "definition[ _-]?of[ _-]?done|done[ _-]?when|ac|dod";
const LABEL = new RegExp(
  `^(?<indent> *)(?:(?<hashes>#{1,6}) |(?<bullet>[-*+]|\\d+[.)]) (?:\\[.\\] )?)?[^\\p{L}\\n]{0,12}(?:${NAME})` +
    "(?: ?\\([^)]{0,60}\\))?[*_ ]{0,4}(?:$|[:：][*_]{0,2}(?<rest>.*))",
  "iu",
);
/** Another label, such as `Files:`. */
const FIELD = /^ *(?:\*\*|[\p{L} ]{1,24}:(?: |$))/u;
const ITEM = /^ *(?:(?:[-*+•]|\d+[.)]) +)+(?:\[.\] +)?(?:#\d+ +)?/;

const indentOf = (line: string): number => line.length - line.trimStart().length;
const depthOf = (line: string): number => /^ *(#{1,6}) /.exec(line)?.[1]?.length ?? Infinity;

/** The lines that a label is about. */
function linesUnder({ indent = "", hashes, bullet, rest }: Record<string, string>, after: string[]): string[] {
  // The label's own paragraph, or the one below it, may be wrapped.
  const start = rest?.trim() ? 0 : after.findIndex((line) => line.trim());
  const proseEnd = after.findIndex((line, at) => at >= start && (!line.trim() || ITEM.test(line) || FIELD.test(line)));
  const ends = (line: string, at: number): boolean => {
    if (hashes) return depthOf(line) <= hashes.length;
    if (!line.trim() || indentOf(line) > indent.length) return false;
    if (bullet || indentOf(line) < indent.length || depthOf(line) < Infinity) return true;
    return !ITEM.test(line) && proseEnd >= 0 && at >= proseEnd;
  };
  const end = after.findIndex(ends);
  return end < 0 ? after : after.slice(0, end);
}

/** The outermost list items, each with what is nested in it; or without a list, the first paragraph. */
function itemsIn(lines: readonly string[]): string[] {
  const level = lines.reduce((min, line) => (ITEM.test(line) ? Math.min(min, indentOf(line)) : min), Infinity);
  const prose = lines.filter((line) => depthOf(line) === Infinity);
  if (level === Infinity)
    return prose
      .join("\n")
      .trim()
      .split(/\n\s*\n/, 1);
  const items: string[][] = [];
  let item: string[] = [];
  for (const line of lines) {
    if (line.trim() && indentOf(line) <= level) {
      item = [];
      if (ITEM.test(line)) items.push(item);
    }
    item.push(line.replace(ITEM, ""));
  }
  return items.map((parts) => parts.join(" "));
}

/** What a task's text lists as its acceptance criteria. */
export function statedCriteria(body: string): string[] {
  const text = withoutComments(withoutFences(body, typedFences(body)));
  const lines = text
    .replaceAll("\t", "    ")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/);
  const found: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const label = LABEL.exec(lines[at]?.trimEnd() ?? "")?.groups;
    if (!label) continue;
    const under = linesUnder(label, lines.slice(at + 1));
    const rest = label.rest?.trim() ?? "";
    const isList = under.some((line) => ITEM.test(line));
    found.push(...(isList ? [rest.endsWith(":") ? "" : rest, ...itemsIn(under)] : itemsIn([rest, ...under])));
    at += under.length;
  }
  const stated = found
    .map((criterion) => oneLine(criterion, MAX_CRITERION_CHARS))
    .filter((criterion) => /[\p{L}\p{N}]/u.test(criterion) && !/^\(?(none|empty|n\/a|tbd)\)?\.?$/i.test(criterion));
  return [...new Set(stated)];
}

/** If the task lists none, its title is the one. */
export function criteriaOf({ title, body }: Pick<Task, "title" | "body">): string[] {
  const stated = statedCriteria(body);
  return stated.length > 0 ? stated : [oneLine(title, MAX_CRITERION_CHARS)];
}
