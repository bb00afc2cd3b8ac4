import { fence } from "../../text/untrusted.js";
import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import { type JobRecord, type ListedTask, newRecord, type Request, recordOf, type State } from "../model/state.js";
import type { Task } from "../model/task.js";
import { type Blocking, blockers, chainLengths } from "./dependencies.js";
import { JOB_KINDS, runsAlone, traitsOf } from "./kinds.js";
import { matchTasks, type Named } from "./match-tasks.js";

export function checksOfTask({ checks, namedChecks = [] }: Task): Check[] {
  return [...checks.map((command) => ({ name: command, command })), ...namedChecks];
}

function taskJob(task: Task, record: JobRecord): Job {
  const { id, title, body, category, model, testsFirst } = task;
  return { ...JOB_KINDS.task, id, title, body, checks: checksOfTask(task), category, model, testsFirst, record };
}

function requestText({ body, comments = [], amends }: Request): string {
  const onLines = comments.map(
    ({ path, hunk, text }) => `In ${path}, at the end of this hunk:\n${fence(hunk)}\n${text}`,
  );
  const isContext = amends !== undefined && comments.length > 0 && body !== "";
  const parts = isContext
    ? [...onLines, `Another job sees to the rest of the review, which says:\n${fence(body)}`]
    : [body, ...onLines];
  return parts.filter(Boolean).join("\n\n");
}

function requestJob(request: Request, record: JobRecord): Job {
  const { id, title } = record;
  const [traits, body] = [traitsOf(record), requestText(request)];
  return { ...traits, alone: runsAlone(record), id, title, body, promise: request.promise, checks: [], record };
}

/** An amend is held to the checks of the commit's own job, and has what maintainers decided and allowed there. */
function withAmended(job: Job, state: State, tasks: readonly Task[]): Job {
  const target = recordOf(state, job.record.request?.amends ?? "");
  if (!target?.commit) return job;
  const task = tasks.find(({ id }) => id === target.id) ?? {
    ...target,
    done: true,
    dependsOn: [],
    body: "",
    checks: [],
  };
  const amends = target.request ? requestJob(target.request, target) : taskJob(task, target);
  const { allowed, decisions } = job.record;
  const record = { ...job.record, allowed: allowed || target.allowed, decisions: [...target.decisions, ...decisions] };
  return { ...job, amends, record, checks: amends.checks, steers: amends.steers };
}

/** The job with this id as it stands now, or nothing when it is gone or finished. */
export function findJob(state: State, tasks: readonly Task[], id: string): Job | undefined {
  const record = recordOf(state, id);
  if (record?.request)
    return record.status === "landed" ? undefined : withAmended(requestJob(record.request, record), state, tasks);
  const task = tasks.find((candidate) => candidate.id === id);
  if (!task || task.done) return undefined;
  return { ...taskJob(task, record ?? newRecord(task.id, task.title)), pickedFrom: tasks };
}

/** What the job is called now: the list may have been edited since it was picked. Nothing, if it is gone. */
export function presentName({ tasks }: State, job: Job): Named | undefined {
  if (!job.pickedFrom) return job;
  const match = matchTasks(job.pickedFrom, tasks).get(job.id);
  return match?.sure ? match.task : undefined;
}

/** The tasks that could start now, in file order. */
export function readyTasks<T extends ListedTask>(state: Blocking, tasks: readonly T[]): T[] {
  const waitsFor = blockers(state, tasks);
  const unavailable = new Set(state.jobs.filter((job) => job.status !== "open" || job.chore).map((job) => job.id));
  const holding = state.jobs.filter(({ heldTests, status }) => heldTests && status === "open");
  const isOver = ({ id, done, held }: T): boolean =>
    done ||
    held === "deferred" ||
    state.jobs.some((job) => job.id === id && (job.status === "skipped" || holding.includes(job)));
  // Making held tests pass is a job only once the rest of the list has not done it.
  if (holding.length > 0 && !(tasks.every(isOver) && holding.every(({ heldTests }) => heldTests?.tried)))
    for (const { id } of holding) unavailable.add(id);
  return tasks.filter((task) => !task.done && !task.held && !unavailable.has(task.id) && waitsFor(task).length === 0);
}

export interface Picking {
  /** The jobs that are being worked on. */
  busy?: readonly { id: string }[];
  /** Among equal priorities, start what holds up the longest chain of dependents. It pays only with several workers. */
  chainsFirst?: boolean;
}

export function nextTask(
  state: Blocking,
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

export function openRequests(state: State): JobRecord[] {
  return state.jobs.filter((record) => record.request && record.status === "open" && !record.chore);
}

/** A repair or a conflict first; then maintainers' jobs; then the list. */
export function nextJob(state: State, tasks: readonly Task[], picking: Picking = {}): Job | undefined {
  const requests = openRequests(state).filter(
    (record) => !record.request?.unrouted && !picking.busy?.some(({ id }) => id === record.id),
  );
  const id = (requests.findLast((record) => traitsOf(record).first) ?? requests[0] ?? nextTask(state, tasks, picking))
    ?.id;
  return id === undefined ? undefined : findJob(state, tasks, id);
}
