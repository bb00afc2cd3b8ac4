import type { TaskList } from "../../../core/model/task.js";
import { quote } from "../../../text/decode.js";
import type { Format } from "../../common/file-source.js";
import { type Draft, link } from "../../common/graph.js";
import { generatedIds, plainLine } from "../../common/ids.js";
import {
  asksForFailingTests,
  isPerson,
  modelName,
  PERSON_WORD,
  phaseOf,
  saysForPerson,
  statedModel,
} from "../../common/order.js";
import { errorAt, type Fields, field, type Scalar, type Value, wrongType } from "../../common/value.js";
import { renderBody } from "./body.js";
import { type FoundEntry, type FoundList, findEntries } from "./find-entries.js";
import { type FieldSyntax, markEdits, type ParsedList } from "./mark-edits.js";
import { type Marked, readStatus } from "./marks.js";
import { type ListLocation, type Spec, specReader } from "./specs.js";
import { openSubtask, subtaskEdits, withNeedsOfSubtasks } from "./subtasks.js";
import { priorityOf, truthOf } from "./vocabulary.js";

// What JSON and YAML lists have in common.

export type Entry = Marked & ReturnType<typeof readStatus> & Pick<FoundEntry, "note" | "phase">;

const TITLE_KEYS = ["title", "name", "summary", "task", "story"];
const DEPENDENCY_KEYS = [
  "dependencies",
  "dependsOn",
  "depends",
  "deps",
  "blockedBy",
  "requires",
  "needs",
  "after",
  "prerequisites",
];

function titleOf(parts: Fields[]): string | undefined {
  const title =
    firstOf(parts, "title") ??
    [...TITLE_KEYS, "description"].flatMap((key) => parts.flatMap((part) => textIn(part, key)))[0];
  return title && plainLine(title.text);
}

function textIn(object: Fields, key: string): { text: string }[] {
  const value = field(object, key);
  return value?.kind === "text" && value.text.trim() ? [{ text: value.text.trim().split(/[\r\n]/, 1)[0] ?? "" }] : [];
}

export function entriesOf(found: readonly FoundEntry[]): Entry[] {
  const entries = found.map(({ object, key, note, phase }) => {
    if (object.kind !== "object") throw wrongType(object, "a task", 'an object with a "title"');
    const id = firstOf([object], "id") ?? firstOf([object], "taskId") ?? firstOf([object], "storyId");
    if (id && /\p{Cc}/u.test(id.text)) throw wrongType(id, '"id"', "one line of plain text");
    const title = id || key ? "" : titleOf([object]);
    if (title === undefined) throw errorAt(object, 'this task has neither an "id" nor a "title". Give it one.');
    return {
      id: id?.text ?? plainLine(key ?? ""),
      note,
      phase,
      title,
      context: textIn(object, "description")[0]?.text ?? "",
      object,
      ...readStatus(object),
    };
  });
  const unnamed = entries.filter(({ id }) => id === "");
  for (const [index, id] of generatedIds(unnamed).entries()) Object.assign(unnamed[index] ?? {}, { id });
  return entries;
}

/** The words of a field, whether it is one or a list of them. */
function wordsIn(parts: readonly Fields[], ...names: string[]): string[] {
  const values = parts.flatMap((part) => names.flatMap((name) => field(part, name) ?? []));
  return values
    .flatMap((value) => (value.kind === "list" ? value.items : value))
    .flatMap((value) => ("text" in value && value.kind !== "null" ? value.text.trim() : []));
}

function isPersonsEntry(parts: readonly Fields[], title: string): boolean {
  const owners = wordsIn(parts, "owner", "assignee", "assignedTo", "executor");
  return (
    wordsIn(parts, "manual", "human", "requiresHuman", "humanOnly").some((word) => truthOf(word)) ||
    wordsIn(parts, "type", "category", "mode", "labels", "tags").some((word) => PERSON_WORD.test(word)) ||
    (owners.length > 0 && owners.every(isPerson)) ||
    saysForPerson(title)
  );
}

/** ralphy runs a task with no group alone, in its place. Phases go by their numbers. */
function stepsOf(entries: readonly Entry[]): (number | undefined)[] {
  const groups = entries.map(({ object }) => Number(wordsIn([object], "parallelGroup")[0]) || undefined);
  if (!groups.some(Boolean))
    return entries.map(({ object, phase }) => {
      const [own = ""] = wordsIn([object], "phase");
      return phaseOf(own) ?? phaseOf(`phase ${own}`) ?? phase;
    });
  const numbers = [...new Set(groups.flatMap((group) => group ?? []))];
  const places = new Map(
    numbers.toSorted((a, b) => a - b).map((group, index) => [group, groups.indexOf(numbers[index])]),
  );
  return groups.map((group, index) => (group ? places.get(group) : index));
}

/** Joins each entry with its spec. */
async function readEntries(entries: Entry[], where: ListLocation, found: FoundList): Promise<TaskList> {
  const specOf = await specReader(where, found.specFolders ?? ["tasks"]);
  // Settled first, so that of several faults the first in the file is the one reported.
  const results = await Promise.allSettled(
    entries.map(async (entry) => {
      const spec = await specOf(entry.id, entry.object);
      const warnings = [entry.warning, spec.warning, openSubtask(entry)].filter((warning) => warning !== undefined);
      return { spec, warnings, draft: draftOf(entry, spec, warnings) };
    }),
  );
  const read = results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
  const steps = stepsOf(entries);
  const drafts = read.map(({ draft }, index) => ({
    ...draft,
    order: steps[index] === undefined ? undefined : { step: steps[index] },
  }));
  const { tasks, warnings } = link(withNeedsOfSubtasks(drafts));
  return {
    tasks,
    files: [...new Set(read.flatMap(({ spec }) => spec.path ?? []))],
    warnings: [...found.warnings, ...read.flatMap((one) => one.warnings), ...warnings],
  };
}

export function draftOf({ id, object, taskStatus, note }: Entry, spec: Spec, warnings: string[]): Draft {
  const parts = spec.object ? [object, spec.object] : [object];
  const title = titleOf(parts) || id;
  const written = firstOf(parts, "priority");
  const priority = written && priorityOf(written.text);
  if (written && priority === undefined) {
    warnings.push(
      `${written.where}: the priority ${quote(written.text)} is neither a number nor a word such as "high", so task ${id} goes last.`,
    );
  }
  const checks = allOf(parts, "checks").map((check) => {
    if (check.kind !== "text") throw wrongType(check, '"checks"', "a list of commands");
    return check.text;
  });
  return {
    id,
    where: object.where,
    title,
    done: taskStatus === "done",
    held: taskStatus === "blocked" || taskStatus === "deferred" ? taskStatus : undefined,
    priority,
    priorityWord: priority === undefined ? undefined : written?.text,
    category: parts.flatMap((part) => [...textIn(part, "category"), ...textIn(part, "type")])[0]?.text,
    model: modelName(parts.flatMap((part) => textIn(part, "model"))[0]?.text) ?? statedModel(spec.prose ?? ""),
    needs: [...DEPENDENCY_KEYS.flatMap((key) => referencesIn(parts, key)), ...(spec.needs ?? [])],
    body: [renderBody(parts), spec.prose, note].filter(Boolean).join("\n\n"),
    checks: [...new Set(checks)],
    forPerson: isPersonsEntry(parts, title) || undefined,
    testsFirst: asksForFailingTests(title, parts.flatMap((part) => textIn(part, "description"))[0]?.text) || undefined,
    spec: spec.path === undefined ? undefined : { path: spec.path, byName: spec.byName === true },
    span: { start: object.start, end: object.end },
  };
}

/** Ids in a list, in one text with commas, or in objects. */
function referencesIn(parts: Fields[], name: string): Draft["needs"] {
  return parts
    .flatMap((part) => field(part, name) ?? [])
    .flatMap((value) => {
      if (value.kind === "list")
        return value.items.map((item) =>
          item.kind === "object" ? (field(item, "id") ?? field(item, "task") ?? item) : item,
        );
      return value.kind === "text" ? value.text.split(",").map((text) => ({ ...value, text })) : [value];
    })
    .flatMap((item) => scalars(item, `each of "${name}"`))
    .filter(({ text }) => !/^(none|n\/a|-)$/i.test(text))
    .map(({ text, where }) => ({ id: text, where }));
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

/** `tag` is the Taskmaster tag to read, if the user has chosen one. */
export function structuredFormat(
  parse: (text: string, path: string) => Value,
  syntax: FieldSyntax,
  tag?: string,
): Format {
  function version(text: string, path: string): ParsedList {
    const { entries, words } = findEntries(parse(text, path), path, tag);
    return { text, entries: entriesOf(entries), words };
  }
  return {
    read(text, where) {
      const found = findEntries(parse(text, where.path), where.path, tag);
      return readEntries(entriesOf(found.entries), where, found);
    },
    edits(text, path, marks, earlier) {
      const list = version(text, path);
      const before = earlier === undefined ? undefined : version(earlier, path);
      return [...markEdits(list, marks, syntax, before), ...subtaskEdits(list, marks, syntax, before)];
    },
  };
}
