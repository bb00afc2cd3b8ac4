import { quote } from "../config/text.js";
import { didYouMean } from "../core/nearest.js";
import type { Edit } from "./file-source.js";
import { type Fields, faultAt, field, foldKey, type Scalar, wrongType } from "./value.js";
import { commonest, opposite, STATUS_WORDS, type Standing, standingOf, truthOf } from "./vocabulary.js";

/** The field by which an entry of a structured list says whether it is done. */
export interface Mark {
  key: string;
  value: Scalar;
  done: boolean;
}

export interface Marked {
  id: string;
  object: Fields;
  mark: Mark | undefined;
}

const FLAG_KEYS = [
  "passes",
  "passed",
  "completed",
  "complete",
  "done",
  "isDone",
  "isCompleted",
  "finished",
  "pass",
  "passing",
];
const STATUS_KEYS = ["status", "state"];
const NEAR_MISS = /^(pas+(e[sd]?|ing)?|stat?u?s|compl?e?te?d?)$/;

const keyAsWritten = (object: Fields, name: string): string =>
  [...object.fields.keys()].find((key) => foldKey(key) === foldKey(name)) ?? name;

function firstField(object: Fields, names: readonly string[]): { key: string; value: Scalar } | undefined {
  for (const name of names) {
    const value = field(object, name);
    if (value?.kind === "list" || value?.kind === "object") throw wrongType(value, `"${name}"`, "one word");
    if (value) return { key: keyAsWritten(object, name), value };
  }
  return undefined;
}

const isBlank = ({ kind, text }: Scalar): boolean => kind === "null" || text.trim() === "";

/** A yes-or-no field wins over a status word, which may then still hold the task back. */
export function readStanding(object: Fields): { mark: Mark | undefined; standing: Standing; warning?: string } {
  const flag = firstField(object, FLAG_KEYS);
  const status = firstField(object, STATUS_KEYS);
  const said = status && standingOf(status.value.text);
  const isSet = (name: string): boolean => {
    const value = field(object, name);
    return value !== undefined && "text" in value && truthOf(value.text) === true;
  };
  const flagged = isSet("blocked") ? "blocked" : ["deferred", "skip", "skipped"].some(isSet) ? "deferred" : "open";
  const unfinished = said === "blocked" || said === "deferred" ? said : flagged;
  const chosen = flag ?? status;
  if (!chosen) {
    // Reading such a task as open could have finished work done again.
    const typo = [...object.fields].find(([key]) => NEAR_MISS.test(foldKey(key)));
    if (typo)
      throw faultAt(
        typo[1],
        `${quote(typo[0])} does not mark a task as done.${didYouMean(typo[0], [...FLAG_KEYS, ...STATUS_KEYS])}`,
      );
    return { mark: undefined, standing: unfinished };
  }
  const { key, value } = chosen;
  const word = value.text.trim();
  const done = isBlank(value) ? false : (truthOf(word) ?? (standingOf(word) && standingOf(word) === "done"));
  if (done === undefined && flag) throw wrongType(value, quote(key), "true or false");
  if (done === undefined) {
    const hint = didYouMean(word, STATUS_WORDS) || ' Use "pending", "done", "blocked" or "deferred".';
    throw faultAt(value, `${quote(word)} is not a known status.${hint}`);
  }
  const result = { mark: { ...chosen, done }, standing: done ? "done" : unfinished } as const;
  if (done || said !== "done") return result;
  return {
    ...result,
    warning: `${value.where}: ${quote(key)} says that this task is open and its status that it is done. It counts as open.`,
  };
}

/** How a syntax adds a field to an object, and takes its last one away. */
export interface FieldSyntax {
  append(text: string, object: Fields, key: string, value: string): Edit;
  /** A word as a value. */
  literal(word: string): string;
}

/** The edits that set these marks, in the words that the file itself uses. */
export function markEdits(
  text: string,
  entries: readonly Marked[],
  marks: ReadonlyMap<string, boolean>,
  syntax: FieldSyntax,
): Edit[] {
  const given = entries.flatMap(({ mark }) => (mark && !isBlank(mark.value) ? mark : []));
  const usualKey = commonest(given.map(({ key }) => key));
  const example = (key: string, done: boolean): string | undefined =>
    commonest(
      given
        .filter(
          (mark) =>
            mark.key === key && mark.done === done && !/^(blocked|deferred)$/.test(standingOf(mark.value.text) ?? ""),
        )
        .map(({ value }) => value.text),
    );
  // In such a list an open task simply has no mark.
  const omitsOpen = entries.some(({ mark }) => !mark) && given.every(({ done }) => done);

  return entries.flatMap(({ id, object, mark }): Edit[] => {
    const done = marks.get(id);
    if (done === undefined || done === (mark?.done ?? false)) return [];
    const key = mark?.key ?? usualKey ?? "passes";
    const old =
      mark && !isBlank(mark.value) ? mark.value.text.trim() : STATUS_KEYS.includes(foldKey(key)) ? "todo" : "false";
    const word =
      (mark && truthOf(old) !== undefined && !isBlank(mark.value) ? undefined : example(key, done)) ??
      opposite(old, done);
    if (!mark || mark.value.inherited) return [syntax.append(text, object, key, syntax.literal(word))];
    const { start, end } = mark.value;
    const [previous, last] = [...object.fields.values()].filter((value) => !value.inherited).slice(-2);
    if (!done && omitsOpen && previous && last === mark.value) {
      const added = syntax.append(
        text,
        { ...object, fields: new Map([...object.fields].filter(([, value]) => value !== last)) },
        key,
        text.slice(start, end),
      );
      if (text.startsWith(added.text, added.start))
        return [{ start: added.start, end: added.start + added.text.length, text: "" }];
    }
    const quoteMark = /^["']/.exec(text.slice(start, end))?.[0];
    const space = start === end && text[start - 1] === ":" ? " " : "";
    return [{ start, end, text: quoteMark ? `${quoteMark}${word}${quoteMark}` : space + syntax.literal(word) }];
  });
}
