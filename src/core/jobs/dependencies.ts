import type { Job } from "../model/job.js";
import { type JobRecord, type ListedTask, recordOf, type State } from "../model/state.js";
import type { Task } from "../model/task.js";
import { compareTitles } from "./compare-titles.js";
import { withRecord } from "./records.js";

export type Blocking = Pick<State, "jobs" | "withdrawn">;

/** The entry for a task that a maintainer has dropped, also under another id or a corrected title. */
export const withdrawalOf = (
  { withdrawn }: Pick<State, "withdrawn">,
  title: string,
): State["withdrawn"][number] | undefined =>
  withdrawn.find((entry) => entry.title === title || compareTitles(entry.title, title) === "same");

export const isDropped = (state: Pick<State, "withdrawn">, record: JobRecord | undefined): boolean =>
  record?.status === "skipped" && withdrawalOf(state, record.title) !== undefined;

const comesAfter = ({ order }: ListedTask, { order: other }: ListedTask): boolean =>
  order !== undefined &&
  other !== undefined &&
  order.step > other.step &&
  (!order.track || !other.track || order.track === other.track);

/** Gives the unfinished tasks that a task waits for. Of the earlier steps it names only the first task. */
export function blockers(state: Blocking, tasks: readonly ListedTask[]): (task: ListedTask) => string[] {
  const records = new Map(state.jobs.map((record) => [record.id, record]));
  // A dropped task holds its dependents, whose agents would build it again.
  const releases = (record: JobRecord | undefined): boolean =>
    record?.heldTests !== undefined || (record?.status === "skipped" && !isDropped(state, record));
  const open = tasks.filter((task) => !task.done && !releases(records.get(task.id)));
  const unfinished = new Set(open.map((task) => task.id));
  const firstOnTrack = new Map<string | undefined, ListedTask>();
  for (const task of open) {
    const first = firstOnTrack.get(task.order?.track);
    const holds = task.order && task.held !== "deferred" && records.get(task.id)?.status !== "skipped";
    if (holds && (!first || comesAfter(first, task))) firstOnTrack.set(task.order?.track, task);
  }
  return (task) => {
    const needs = [...task.dependsOn, ...(records.get(task.id)?.waits ?? [])].filter((id) => unfinished.has(id));
    const earlier = [...firstOnTrack.values()].find((first) => comesAfter(task, first));
    return earlier && !needs.includes(earlier.id) ? [...needs, earlier.id] : needs;
  };
}

/** For each unfinished task, the length of the longest chain of tasks that wait for it. */
export function chainLengths(state: Blocking, tasks: readonly Task[]): Map<string, number> {
  const waitsFor = blockers(state, tasks);
  const needs = new Map(tasks.filter(({ done }) => !done).map((task) => [task.id, waitsFor(task)]));
  const dependents = new Map<string, number>();
  for (const id of [...needs.values()].flat()) dependents.set(id, (dependents.get(id) ?? 0) + 1);
  const lengths = new Map<string, number>();
  // From the tasks that nothing waits for, backwards. The list grows while it is walked.
  const settled = [...needs.keys()].filter((id) => !dependents.has(id));
  for (const id of settled) {
    for (const needed of needs.get(id) ?? []) {
      lengths.set(needed, Math.max(lengths.get(needed) ?? 0, (lengths.get(id) ?? 0) + 1));
      dependents.set(needed, (dependents.get(needed) ?? 0) - 1);
      if (dependents.get(needed) === 0) settled.push(needed);
    }
  }
  return lengths;
}

/** The task itself, and every task that has to wait for it. */
function behind(state: State, first: string): Set<string> {
  const waitsFor = blockers(state, state.tasks);
  const dependents = new Map<string, string[]>();
  for (const task of state.tasks) {
    for (const id of waitsFor(task)) dependents.set(id, [...(dependents.get(id) ?? []), task.id]);
  }
  const own = state.tasks.find(({ id }) => id === first);
  const found = new Set([first, ...state.tasks.flatMap((task) => (own && comesAfter(task, own) ? task.id : []))]);
  for (const id of found) for (const dependent of dependents.get(id) ?? []) found.add(dependent);
  return found;
}

/** The tasks on the branch that depend on this one, at any remove. */
export function landedDependents({ tasks, jobs }: State, id: string): string[] {
  const records = new Map(jobs.map((record) => [record.id, record]));
  const found = new Set([id]);
  for (const needed of found) {
    for (const task of tasks)
      if (task.dependsOn.includes(needed) || records.get(task.id)?.waits.includes(needed)) found.add(task.id);
  }
  const stays = ({ commit, chore }: Partial<JobRecord> = {}): boolean => commit !== undefined && !chore;
  return tasks.map((task) => task.id).filter((other) => other !== id && found.has(other) && stays(records.get(other)));
}

/** Drops each WAITS that has become part of a cycle, through an edited list or another worker's WAITS. */
export function withoutDeadlock(before: State): State {
  return before.jobs
    .filter(({ waits, status }) => waits.length > 0 && status !== "landed")
    .reduce((state, { id, waits }) => {
      const later = behind(state, id);
      return withRecord(state, id, () => ({ waits: waits.filter((awaited) => !later.has(awaited)) }));
    }, before);
}

/** The tasks that a job may wait for: unfinished, and not themselves waiting for it. */
export function awaitable(state: State, job: Job): ListedTask[] {
  if (!job.marks) return [];
  const later = behind(state, job.id);
  const skipped = new Set(state.jobs.filter((record) => record.status === "skipped").map((record) => record.id));
  return state.tasks.filter((task) => !task.done && !task.held && !later.has(task.id) && !skipped.has(task.id));
}

/** The tasks with unmerged commits that these depend on, at any remove. */
export function landedDependencies(state: State, ids: readonly string[]): string[] {
  const found = new Set(ids);
  for (const id of found) {
    const needs = [
      ...(state.tasks.find((task) => task.id === id)?.dependsOn ?? []),
      ...(recordOf(state, id)?.waits ?? []),
    ];
    for (const needed of needs) if (recordOf(state, needed)?.commit) found.add(needed);
  }
  return [...found].filter((id) => !ids.includes(id));
}
