import type { Check } from "../model/evidence.js";
import { withRecord } from "../model/records.js";
import { type JobRecord, type ListedTask, newRecord, type Request, recordOf, type State } from "../model/state.js";
import type { Task } from "../model/task.js";

/** Anything that the agent is asked to do. The rest of the core reads these traits, and never asks where it came from. */
export interface Job {
  id: string;
  title: string;
  body: string;
  /** Its own checks, besides the project's. */
  checks: Check[];
  /** A hint for the commit's type. */
  category: string | undefined;
  /** Whether its commit sets a mark in the task list. */
  marks: boolean;
  needsDiff: boolean;
  needsTag: boolean;
  /** The only tag that says that it is done, where the user chose one. */
  promise?: string | undefined;
  /** It is tried until the run's budget is spent, not just `max-attempts` times. */
  repeats: boolean;
  /** Other jobs depend on how it turns out, so none runs beside it. */
  alone: boolean;
  /** Whether it may edit STEERING.md. */
  steers: boolean;
  /** What has happened to it so far. */
  record: JobRecord;
}

const USUAL = { category: undefined, needsDiff: true, needsTag: true, steers: false, repeats: false, alone: false };

const REQUEST_TRAITS: Record<Request["kind"], Partial<Job>> = {
  fix: { category: "fix" },
  add: {},
  prompt: { needsDiff: false, repeats: true },
  steering: { category: "chore", needsDiff: false, needsTag: false, steers: true, alone: true },
  // A repair is proved by the checks alone, and their cause may lie outside the repository.
  repair: { category: "fix", needsDiff: false, alone: true },
};

function taskJob(task: Task, record: JobRecord): Job {
  const checks = [...task.checks.map((command) => ({ name: command, command })), ...(task.namedChecks ?? [])];
  const { id, title, body, category } = task;
  return { ...USUAL, id, title, body, checks, category, marks: true, record };
}

function requestJob(request: Request, record: JobRecord): Job {
  const { id, title } = record;
  return {
    ...USUAL,
    id,
    title,
    body: request.body,
    promise: request.promise,
    checks: [],
    marks: false,
    record,
    ...REQUEST_TRAITS[request.kind],
  };
}

/** The job with this id as it stands now, or nothing when it is gone or finished. */
export function findJob(state: State, tasks: readonly Task[], id: string): Job | undefined {
  const record = recordOf(state, id);
  if (record?.request) return record.status === "landed" ? undefined : requestJob(record.request, record);
  const task = tasks.find((candidate) => candidate.id === id);
  return task && !task.done ? taskJob(task, record ?? newRecord(task.id, task.title)) : undefined;
}

/** Gives the unfinished tasks that a task waits for. */
export function blockers(state: Pick<State, "jobs">, tasks: readonly ListedTask[]): (task: ListedTask) => string[] {
  const records = new Map(state.jobs.map((record) => [record.id, record]));
  const unfinished = new Set(
    tasks.filter((task) => !task.done && records.get(task.id)?.status !== "skipped").map((task) => task.id),
  );
  return (task) => [...task.dependsOn, ...(records.get(task.id)?.waits ?? [])].filter((id) => unfinished.has(id));
}

/** The tasks that could start now, in file order. */
export function readyTasks<T extends ListedTask>(state: Pick<State, "jobs">, tasks: readonly T[]): T[] {
  const waitsFor = blockers(state, tasks);
  const unavailable = new Set(state.jobs.filter((job) => job.status !== "open" || job.chore).map((job) => job.id));
  return tasks.filter((task) => !task.done && !task.held && !unavailable.has(task.id) && waitsFor(task).length === 0);
}

export interface Picking {
  /** The jobs that are being worked on. */
  busy?: readonly { id: string }[];
  /** Among equal priorities, start what holds up the longest chain of dependents. It pays only with several workers. */
  chainsFirst?: boolean;
}

/** For each unfinished task, the length of the longest chain of tasks that wait for it. */
function chainLengths(state: Pick<State, "jobs">, tasks: readonly Task[]): Map<string, number> {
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

export function nextTask(
  state: Pick<State, "jobs">,
  tasks: readonly Task[],
  { busy = [], chainsFirst }: Picking = {},
): Task | undefined {
  const chains = chainsFirst ? chainLengths(state, tasks) : undefined;
  const rank = (task: Task): number => task.priority ?? Number.MAX_VALUE;
  const chain = (task: Task): number => chains?.get(task.id) ?? 0;
  const beats = (a: Task, b: Task): boolean => (rank(a) === rank(b) ? chain(a) > chain(b) : rank(a) < rank(b));
  return readyTasks(state, tasks)
    .filter((task) => !busy.some(({ id }) => id === task.id))
    .reduce<Task | undefined>((best, task) => (best === undefined || beats(task, best) ? task : best), undefined);
}

export const isRepair = (record: JobRecord): boolean => record.request?.kind === "repair";

export function openRequests(state: State): JobRecord[] {
  return state.jobs.filter((record) => record.request && record.status === "open" && !record.chore);
}

/** A repair first, since nothing else can pass before it; then maintainers' jobs; then the list. */
export function nextJob(state: State, tasks: readonly Task[], picking: Picking = {}): Job | undefined {
  const requests = openRequests(state).filter((record) => !picking.busy?.some(({ id }) => id === record.id));
  const id = (requests.find(isRepair) ?? requests[0] ?? nextTask(state, tasks, picking))?.id;
  return id === undefined ? undefined : findJob(state, tasks, id);
}

/** The task itself, and every task that has to wait for it. */
function behind(state: State, first: string): Set<string> {
  const waitsFor = blockers(state, state.tasks);
  const dependents = new Map<string, string[]>();
  for (const task of state.tasks) {
    for (const id of waitsFor(task)) dependents.set(id, [...(dependents.get(id) ?? []), task.id]);
  }
  const found = new Set([first]);
  for (const id of found) for (const dependent of dependents.get(id) ?? []) found.add(dependent);
  return found;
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
