import { quote } from "../../../text/decode.js";
import { LIMITS, tooLong } from "../../common/limits.js";
import { errorAt, type Fields, field, type List, type Value, wrongType } from "../../common/value.js";
import type { ParsedList } from "./mark-edits.js";
import { hasMark, readStatusIfKnown } from "./marks.js";

// Where a JSON or YAML file keeps its tasks.

export interface FoundEntry {
  object: Value;
  /** What it stands under, in a mapping from ids to tasks. */
  key?: string;
  /** For the agent: what the task is a part of. */
  note?: string | undefined;
  /** Its place among the file's "phases". */
  phase?: number | undefined;
}

export interface FoundList extends Pick<ParsedList, "words"> {
  entries: FoundEntry[];
  /** Where specs are looked for, from the list's folder. */
  specFolders?: string[];
  warnings: string[];
}

const LIST_KEYS = ["tasks", "userStories", "stories"];
/** These may also hold something else, so they count only if an entry has a mark. */
const OTHER_KEYS = [
  "features",
  "items",
  "todos",
  "backlog",
  "issues",
  "tickets",
  "requirements",
  "tests",
  "testCases",
  "steps",
  "subtasks",
];
const TASKMASTER_WORDS = { done: "done", open: "pending" };

const RALPHY_WORDS = { key: "completed", done: "true", open: "false" };

/** Its tasks have a title and no id, in YAML unless they have groups. */
function isRalphys({ items }: List, path: string): boolean {
  const has = (key: string): boolean => items.some((task) => task.kind === "object" && task.fields.has(key));
  return has("parallel_group") || (/\.ya?ml$/i.test(path) && has("title") && !has("id"));
}

const isMarked = (value: Value): value is Fields => value.kind === "object" && hasMark(value);

function membersOf(value: Value): FoundEntry[] {
  if (value.kind === "list") return value.items.map((object) => ({ object }));
  return value.kind === "object" ? [...value.fields].map(([key, object]) => ({ key, object })) : [];
}

function usualList(object: Fields): Value | undefined {
  const lists = LIST_KEYS.flatMap((key) => field(object, key) ?? []);
  const [first, second] = lists.filter((list) => list.kind === "list" && list.items.length > 0);
  if (second) throw errorAt(second, "the file has two lists of tasks. Keep one of them.");
  return first ?? lists[0];
}

/** The tasks at any depth: under a known key, in phases, epics and the like. */
function grouped(value: Value, groups: readonly string[]): FoundEntry[] {
  const note = groups.length > 0 ? `This task is under: ${groups.join(" > ")}` : undefined;
  const inside = ({ object, key }: FoundEntry): FoundEntry[] => {
    const name = object.kind === "object" ? (field(object, "title") ?? field(object, "name")) : undefined;
    const label = name?.kind === "text" ? name.text : key;
    return grouped(object, label ? [...groups, label] : groups);
  };
  for (const key of value.kind === "object" ? [...LIST_KEYS, ...OTHER_KEYS] : []) {
    const list = value.kind === "object" ? field(value, key) : undefined;
    const members = list ? membersOf(list) : [];
    const areObjects = members.length > 0 && members.every(({ object }) => object.kind === "object");
    const areTasks =
      members.some(({ object }) => isMarked(object)) || (list?.kind === "list" && LIST_KEYS.includes(key));
    if (areObjects && areTasks) return members.map((member) => ({ ...member, note }));
  }
  const phases = value.kind === "object" ? field(value, "phases") : undefined;
  const inPhases = (phases ? membersOf(phases) : []).map(({ object }) => object);
  return membersOf(value).flatMap((member) => {
    const entries = inside(member);
    const phaseAt = ({ object: { start } }: FoundEntry): number =>
      inPhases.findLastIndex((phase) => phase.start <= start);
    return member.object === phases ? entries.map((entry) => ({ ...entry, phase: phaseAt(entry) })) : entries;
  });
}

/** BMAD's stories. The lines for epics and their retrospectives are no work for an agent. */
function sprintStatus(statuses: Fields, path: string): FoundList {
  const note = `This is a BMAD story from ${path}. If its story file is not above, find it in the project's epics.`;
  const entries = [...statuses.fields]
    .filter(([key]) => !/^([a-z]+-)*epic-[\w.]+$|retro(spective)?$/i.test(key))
    .map(([key, status]): FoundEntry => {
      if (status.kind === "object") return { key, object: status, note };
      const words = key.replace(/^(?:[a-z]*-?\d+[a-z]?[-.])+/i, "").replaceAll("-", " ");
      const { where, start, end } = status;
      const title: Value = { kind: "text", text: words.charAt(0).toUpperCase() + words.slice(1), where, start, end };
      const fields = new Map(Object.entries({ title, status }));
      return { key, object: { kind: "object", fields, where, start, end }, note };
    });
  return { entries, words: { done: "done", open: "backlog" }, specFolders: ["stories", "."], warnings: [] };
}

/** Taskmaster's list for the tag that is in use. */
function taggedList(root: Fields, wanted: string | undefined): Value | undefined {
  const tags = [...root.fields].flatMap(([tag, value]) => {
    const list = value.kind === "object" ? value.fields.get("tasks") : undefined;
    const isTag = value.kind === "object" && (tag === "master" || tag === wanted || value.fields.has("metadata"));
    return isTag && list?.kind === "list" ? [{ tag, list }] : [];
  });
  const filled = tags.filter(({ list }) => list.items.length > 0);
  return (tags.find(({ tag }) => tag === wanted) ?? filled.find(({ tag }) => tag === "master") ?? filled[0] ?? tags[0])
    ?.list;
}

function tasksIn(root: Value, path: string, tag: string | undefined): Omit<FoundList, "warnings"> {
  if (root.kind === "list") return { entries: membersOf(root) };
  if (root.kind === "object") {
    const usual = usualList(root);
    if (usual?.kind === "null") return { entries: [] };
    if (usual?.kind === "list") {
      const isTaskmaster = usual.items.some((task) => task.kind === "object" && task.fields.has("testStrategy"));
      return {
        entries: membersOf(usual),
        words:
          isTaskmaster || path.includes(".taskmaster/")
            ? TASKMASTER_WORDS
            : isRalphys(usual, path)
              ? RALPHY_WORDS
              : undefined,
      };
    }
    const statuses = field(root, "developmentStatus");
    if (statuses?.kind === "object") return sprintStatus(statuses, path);
    const tags = field(root, "tags");
    const tagged = taggedList(root, tag) ?? (tags?.kind === "object" ? taggedList(tags, tag) : undefined);
    if (tagged) return { entries: membersOf(tagged), words: TASKMASTER_WORDS };
    const entries = grouped(root, []);
    const extra = entries[LIMITS.tasks];
    if (extra) throw tooLong(extra.object);
    const features = field(root, "features");
    if (entries.length > 0 || (features?.kind === "list" && features.items.length === 0))
      return { entries, words: path.includes(".taskmaster/") ? TASKMASTER_WORDS : undefined };
  }
  const found = (root.kind === "object" && usualList(root)) || root;
  throw wrongType(found, "the tasks", 'a list, bare or under "tasks", "userStories", "stories" or "features"');
}

/** The other lists in the file that have open entries. */
function passedOver(value: Value, tasks: ReadonlySet<Value>, keys: readonly string[]): string[] {
  const members = membersOf(value).filter(({ object }) => !tasks.has(object));
  const holdsTask = (inner: Value): boolean =>
    tasks.has(inner) || membersOf(inner).some(({ object }) => holdsTask(object));
  const open = members
    .map(({ object }) => object)
    .filter(
      (object) =>
        value.kind === "list" &&
        isMarked(object) &&
        !holdsTask(object) &&
        readStatusIfKnown(object)?.taskStatus === "open",
    );
  if (open[0]) return [`${open[0].where}: ${quote(keys.join("."))} has open entries that are not read as tasks.`];
  return members.flatMap(({ key, object }) => passedOver(object, tasks, key === undefined ? keys : [...keys, key]));
}

export function findEntries(root: Value, path: string, tag: string | undefined): FoundList {
  const found = tasksIn(root, path, tag);
  return { ...found, warnings: passedOver(root, new Set(found.entries.map(({ object }) => object)), []) };
}
