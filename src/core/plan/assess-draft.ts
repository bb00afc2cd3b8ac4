import { statedCriteria } from "../acceptance/criteria.js";
import { compareTitles } from "../jobs/compare-titles.js";
import { withdrawalOf } from "../jobs/dependencies.js";
import type { State } from "../model/state.js";
import type { Task, TaskList } from "../model/task.js";

/** About what one agent can keep in mind. */
const MAX_FILES = 8;

export interface Assessment {
  added: Task[];
  /** Sent back to the agent. */
  problems: string[];
  /** Shown to the maintainer. */
  warnings: string[];
}

export interface Draft extends Assessment {
  /** The plan's new and changed files, from the repository's root. */
  paths: string[];
}

function filesNamed({ body, checks }: Task): number {
  const prose = checks.reduce((text, command) => text.replaceAll(command, ""), body);
  const paths = prose.match(/(?:[\w.@-]+\/)+[\w.-]+\.[a-z]\w*|(?<=^- )[\w.-]+\.[a-z]\w*$/gim) ?? [];
  return new Set(paths.filter((path) => !path.startsWith(".agent/"))).size;
}

/** What earlier lists have left. */
export interface Earlier {
  /** The ids in the archive. */
  ids: readonly string[];
  withdrawn: State["withdrawn"];
}

export const isFinished = (task: Task, earlier: Earlier): boolean =>
  task.done || withdrawalOf(earlier, task.title) !== undefined;

function repeats({ id, title }: Task, { ids, withdrawn }: Earlier): string[] {
  const dropped = withdrawn.find(
    (entry) =>
      compareTitles(entry.title, title) !== "different" &&
      (/\d/.test(title) ? withdrawalOf({ withdrawn: [entry] }, title) : true),
  );
  return [
    ...(ids.some((used) => used.toLowerCase() === id.toLowerCase())
      ? [`The id ${id} was used by an earlier task. Take one that never was.`]
      : []),
    ...(dropped
      ? [
          `${id} is "${dropped.title}" again, which ${dropped.by} dropped. Leave it out, unless they say /ralph retry ${dropped.id}.`,
        ]
      : []),
  ];
}

/** Compares a drafted list with the one that was there. `bare` is the draft read without its new specs, where the format has specs. */
export function assessDraft(
  before: TaskList,
  after: TaskList,
  bare?: TaskList,
  earlier: Earlier = { ids: [], withdrawn: [] },
): Assessment {
  const known = new Set(before.tasks.map(({ id }) => id));
  const added = after.tasks.filter(({ id }) => !known.has(id));
  const kept = after.tasks.filter(({ id }) => known.has(id));
  const same = (task: Task, index: number): boolean =>
    (["id", "title", "done", "body"] as const).every((key) => kept[index]?.[key] === task[key]);
  // The finished ones are about to be archived, so a draft may have left them out.
  const mustStay = before.tasks.filter((task) => !isFinished(task, earlier) || kept.some(({ id }) => id === task.id));
  const changed = mustStay.find((task, index) => !same(task, index));
  const withoutLine = (warning: string): string => warning.replace(/:\d+:/, ":");
  const old = new Set(before.warnings.map(withoutLine));
  const problems = [
    ...(changed
      ? [
          `The existing task ${changed.id} was changed, moved or removed. Put it back as it was, and give a new task a new id.`,
        ]
      : []),
    ...(added.length === 0 ? ["The list has no new task."] : []),
    ...added.flatMap((task) => repeats(task, earlier)),
    ...added.filter(({ done }) => done).map(({ id }) => `The new task ${id} is marked done.`),
    ...added
      .filter(({ id, body }) => bare?.tasks.some((task) => task.id === id && task.body === body))
      .map(({ id }) => `The new task ${id} has no spec of its own.`),
    ...after.warnings.filter((warning) => !old.has(withoutLine(warning))),
  ];
  const warnings = added.flatMap((task) => [
    ...(filesNamed(task) > MAX_FILES
      ? [`${task.id} names ${filesNamed(task)} files, which may be too large for one context. Consider splitting it.`]
      : []),
    ...(statedCriteria(task.body).length > 0 ? [] : [`${task.id} has no acceptance criteria.`]),
  ]);
  return { added, problems, warnings };
}
