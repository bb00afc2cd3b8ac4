import { stripVTControlCharacters } from "node:util";
import { decode, quote, withLineFeeds } from "../config/text.js";
import type { Files, TaskList } from "../core/task.js";
import { renderBody } from "./body.js";
import { type Draft, link } from "./graph.js";
import { parseJson } from "./json-syntax.js";
import { fromRoot } from "./paths.js";
import { type Fields, faultAt, field, foldKey, type Scalar, type Value, wrongType } from "./value.js";

/** One object of a structured list. */
export interface Entry {
  id: string;
  object: Fields;
  /** The boolean that says whether it is done. Without one, the task is open. */
  mark: Scalar | undefined;
}

interface Spec {
  path?: string;
  object?: Fields;
  prose?: string;
  warning?: string;
}

export const DONE_KEY = "passes";
const OTHER_DONE_KEY = /^(status|state|(is)?(done|completed?|finished)|pas+(e[sd]?|ing)?)$/;

export function entriesOf(root: Value): Entry[] {
  const list = root.kind === "object" ? (field(root, "tasks") ?? root) : root;
  if (list.kind !== "list") throw wrongType(list, "the tasks", 'a list, bare or under "tasks"');
  return list.items.map((object) => {
    if (object.kind !== "object") throw wrongType(object, "a task", 'an object with an "id" and a "title"');
    const id = firstOf([object], "id");
    if (!id) throw faultAt(object, 'this task has no "id". Give it one, such as "TASK-1".');
    if (/\p{Cc}/u.test(id.text)) throw wrongType(id, '"id"', "one line of plain text");
    return { id: id.text, object, mark: markOf(object) };
  });
}

function markOf(object: Fields): Scalar | undefined {
  const mark = field(object, DONE_KEY);
  if (mark?.kind === "boolean") return mark;
  if (mark) throw wrongType(mark, `"${DONE_KEY}"`, "true or false");
  // Reading such a task as open could have finished work done again.
  const other = [...object.fields].find(([key]) => OTHER_DONE_KEY.test(foldKey(key)));
  if (!other) return undefined;
  throw faultAt(other[1], `${quote(other[0])} does not mark a task as done. Add "${DONE_KEY}": true or false.`);
}

/** Joins each entry with its spec. `files` in the result holds the specs alone. */
export async function readEntries(entries: Entry[], files: Files, directory: string): Promise<TaskList> {
  // Settled first, so that of several faults the first in the file is the one reported.
  const results = await Promise.allSettled(
    entries.map(async (entry) => {
      const spec = await readSpec(entry, files, directory);
      return { spec, draft: draftOf(entry, spec) };
    }),
  );
  const read = results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
  const { tasks, warnings } = link(read.map(({ draft }) => draft));
  return {
    tasks,
    files: [...new Set(read.flatMap(({ spec }) => spec.path ?? []))],
    warnings: [...read.flatMap(({ spec }) => spec.warning ?? []), ...warnings],
  };
}

async function readSpec({ id, object }: Entry, files: Files, directory: string): Promise<Spec> {
  const written = firstOf([object], "specFilePath");
  if (!written) return {};
  const path = fromRoot(directory, written.text);
  const bytes = path === undefined ? undefined : await files.read(path);
  if (path === undefined || bytes === undefined) {
    const cause = path === undefined ? "is not a relative path inside the repository" : "is missing";
    const spec = JSON.stringify(path ?? written.text);
    return { warning: `${written.where}: the spec ${spec} ${cause}, so task ${id} has only what the list says.` };
  }
  const { text } = decode(bytes, path);
  if (!/\.jsonc?$/i.test(path)) return { path, prose: withLineFeeds(text).trim() };
  const spec = parseJson(text, path);
  if (spec.kind !== "object") throw wrongType(spec, "a spec", "an object");
  return { path, object: spec };
}

function draftOf({ id, object, mark }: Entry, spec: Spec): Draft {
  const parts = spec.object ? [object, spec.object] : [object];
  const priority = firstOf(parts, "priority");
  if (priority && !Number.isFinite(Number(priority.text))) throw wrongType(priority, '"priority"', "a number");
  const checks = allOf(parts, "checks").map((check) => {
    if (check.kind !== "text") throw wrongType(check, '"checks"', "a list of commands");
    return check.text;
  });
  return {
    id,
    where: object.where,
    title: plainLine(firstOf(parts, "title")?.text ?? "") || id,
    done: mark?.text === "true",
    priority: priority && Number(priority.text),
    category: firstOf(parts, "category")?.text,
    needs: [...allOf(parts, "dependencies"), ...allOf(parts, "dependsOn")].map(({ text, where }) => ({
      id: text,
      where,
    })),
    body: [renderBody(parts), spec.prose].filter(Boolean).join("\n\n"),
    checks: [...new Set(checks)],
  };
}

/** A title becomes a commit's subject and a line in a terminal. */
function plainLine(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Trimmed text or a number; nothing for a value that is absent, null or blank. */
function scalars(value: Value | undefined, subject: string): Scalar[] {
  if (value === undefined || value.kind === "null") return [];
  if (value.kind !== "text" && value.kind !== "number") throw wrongType(value, subject, "text or a number");
  const text = value.text.trim();
  return text === "" ? [] : [{ ...value, text }];
}

function firstOf(parts: Fields[], name: string): Scalar | undefined {
  return parts.flatMap((part) => scalars(field(part, name), `"${name}"`))[0];
}

function allOf(parts: Fields[], name: string): Scalar[] {
  return parts
    .map((part) => field(part, name))
    .flatMap((value) => (value?.kind === "list" ? value.items : [value]))
    .flatMap((item) => scalars(item, `each of "${name}"`));
}
