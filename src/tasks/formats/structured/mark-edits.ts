import type { Edit } from "../../common/file-source.js";
import { type Fields, foldKey, type Scalar, type Value } from "../../common/value.js";
import { isBlank, type Mark, type Marked, STATUS_KEYS } from "./marks.js";
import { commonest, isUntouched, opposite, statusOfWord, truthOf } from "./vocabulary.js";

export interface FieldSyntax {
  /** Adds a field after the object's last. */
  append(text: string, object: Fields, key: string, value: string): Edit;
  /** A word as a value. */
  literal(word: string): string;
}

/** A JSON or YAML list, parsed. */
export interface ParsedList {
  text: string;
  entries: readonly Marked[];
  /** The statuses that the list's own tool writes, for a file that has no example of them. */
  words?: { key?: string; done: string; open: string } | undefined;
}

/** The key and the words by which a list marks its tasks. */
interface MarkStyle {
  key: string;
  /** In such a list an open task simply has no mark. */
  omitsOpen: boolean;
  word(key: string, old: Scalar | undefined, done: boolean): string;
}

function markStyleOf({ entries, words }: ParsedList): MarkStyle {
  const given = entries.flatMap(({ mark }) => (mark && !isBlank(mark.value) ? mark : []));
  const examples = new Map<string, string[]>();
  for (const { key, done, value } of given) {
    const word = value.text.trim();
    const group = `${done} ${key}`;
    if (done || isUntouched(word)) examples.get(group)?.push(word) ?? examples.set(group, [word]);
  }
  const usual = new Map([...examples].map(([group, used]) => [group, commonest(used)]));
  return {
    key: commonest(given.map(({ key }) => key)) ?? words?.key ?? (words ? "status" : "passes"),
    omitsOpen: entries.some(({ mark }) => !mark) && given.every(({ done }) => done),
    word(key: string, old: Scalar | undefined, done: boolean): string {
      const word = old && !isBlank(old) ? old.text.trim() : undefined;
      if (word !== undefined && truthOf(word) !== undefined) return opposite(word, done);
      const isStatus = STATUS_KEYS.includes(foldKey(key));
      const own = isStatus && !words?.key ? words?.[done ? "done" : "open"] : undefined;
      return usual.get(`${done} ${key}`) ?? own ?? opposite(word ?? (isStatus ? "todo" : "false"), done);
    },
  };
}

/** Changes the word alone, so that quotes or a block scalar's header and line end stay. */
function replaceWord(text: string, value: Scalar, word: string, syntax: FieldSyntax): Edit {
  const { start, end } = value;
  if (start === end) {
    const colon = text.lastIndexOf(":", start - 1) + 1;
    // In braces, YAML allows a key with no colon.
    if (text.slice(colon, start).trim() !== "") return { start, end, text: `: ${word}` };
    return { start: colon, end: colon, text: ` ${word}` };
  }
  const written = text.slice(start, end);
  const old = value.text.trim();
  const at = /^["'|>]/.test(written) && old !== "" ? written.lastIndexOf(old) : -1;
  if (at >= 0) return { start: start + at, end: start + at + old.length, text: word };
  return { start, end: start + written.trimEnd().length, text: syntax.literal(word) };
}

/** Takes the mark away, if it stands where and as `append` would have put it. */
function removal(text: string, object: Fields, { key, value }: Mark, syntax: FieldSyntax): Edit | undefined {
  const others = { ...object, fields: new Map([...object.fields].filter(([name]) => name !== key)) };
  const added = syntax.append(text, others, key, text.slice(value.start, value.end));
  const end = added.start + added.text.length;
  return text.startsWith(added.text, added.start) ? { start: added.start, end, text: "" } : undefined;
}

const saysOpen = (value: Value | undefined): boolean =>
  value !== undefined && "text" in value && truthOf(value.text) !== true && statusOfWord(value.text) !== "done";

/** Writes out what aliases and merge keys take from a changed value, so that they keep their meaning. */
function aliasEdits(
  text: string,
  entries: readonly Marked[],
  changing: Marked[],
  syntax: FieldSyntax,
  style: MarkStyle,
): Edit[] {
  const changed = changing.flatMap(({ mark }) => mark?.value ?? []);
  const own = new Set<Value>(changed);
  const keys = new Map(changing.map(({ object, mark }) => [object.start, mark?.key ?? style.key]));
  const origins = new Set(changed.flatMap(({ start, inherited }) => (inherited ? [] : [start])));
  const edits = new Map<string, Edit>();
  function walk(value: Value, parent?: Fields, key = ""): void {
    if (value.kind === "list") for (const item of value.items) walk(item);
    else if (value.kind === "object") for (const [name, inner] of value.fields) walk(inner, value, name);
    else if (value.origin !== undefined && origins.has(value.origin) && !own.has(value)) {
      const word = syntax.literal(value.text.trim());
      if (parent && value.inherited) edits.set(`${parent.start} ${key}`, syntax.append(text, parent, key, word));
      else if (value.origin !== value.start) edits.set(`${value.start}`, replaceWord(text, value, word, syntax));
    }
  }
  for (const { object, mark } of entries) {
    walk(object);
    if (keys.has(object.start)) continue;
    for (const key of object.bases?.flatMap((base) => keys.get(base) ?? []) ?? []) {
      const value = object.fields.get(key);
      if (value && !value.inherited) continue;
      const word = value && "text" in value ? value.text.trim() : style.word(key, undefined, mark?.done ?? false);
      edits.set(`${object.start} ${key}`, syntax.append(text, object, key, syntax.literal(word)));
    }
  }
  return [...edits.values()];
}

/** The edits that set these marks, in the words that the file itself uses, or used in an earlier version. */
export function markEdits(
  list: ParsedList,
  marks: ReadonlyMap<string, boolean>,
  syntax: FieldSyntax,
  earlier?: ParsedList,
): Edit[] {
  const { text, entries } = list;
  const style = markStyleOf(list);
  const before = new Map(earlier?.entries.filter(({ mark }) => !mark?.done).map((entry) => [entry.id, entry]));

  function editOf({ id, object, mark }: Marked, done: boolean): Edit {
    const key = mark?.key ?? style.key;
    const was = done ? undefined : before.get(id);
    const old = was?.mark?.key === key ? was.mark.value : undefined;
    const word = old && !isBlank(old) ? old.text.trim() : style.word(key, mark?.value, done);
    if (!mark || mark.value.inherited) return syntax.append(text, object, key, syntax.literal(word));

    const { start, end, shadows } = mark.value;
    const wasAdded = shadows ? saysOpen(shadows) && (!old || old.inherited) : was ? !was.mark : style.omitsOpen;
    const removed = !done && wasAdded ? removal(text, object, mark, syntax) : undefined;
    if (removed) return removed;
    if (!old || !isBlank(old) || old.origin !== undefined) return replaceWord(text, mark.value, word, syntax);
    const blank = earlier?.text.slice(old.start, old.end) ?? "";
    return { start: blank === "" && text[start - 1] === " " ? start - 1 : start, end, text: blank };
  }

  const changing = entries.filter(({ id, mark }) => marks.get(id) === !mark?.done);
  return [
    ...changing.map((entry) => editOf(entry, !entry.mark?.done)),
    ...aliasEdits(text, entries, changing, syntax, style),
  ];
}
