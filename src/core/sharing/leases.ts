import { runsAlone } from "../jobs/kinds.js";
import { nextJob, openRequests, readyTasks } from "../jobs/pick.js";
import { withDoneMark } from "../jobs/records.js";
import type { Job } from "../model/job.js";
import { type Lease, type Runner, recordOf, type State, type WorkerId } from "../model/state.js";
import type { Task } from "../model/task.js";

// Who may work on what. Every run applies these rules to the same state, and a push decides between two that disagree.

/** How far apart two machines' clocks may be. */
const SKEW_MS = 15 * 60_000;

export const isWorker = (a: WorkerId, b: WorkerId): boolean => a.runner === b.runner && a.worker === b.worker;

export const leaseOf = ({ leases }: State, worker: WorkerId): Lease | undefined =>
  leases.find((lease) => isWorker(lease, worker));

export const otherRunners = ({ runners }: State, self: string): Runner[] => runners.filter(({ id }) => id !== self);

/** By our clock its time is up. Its own may say otherwise. */
export const isOverdue = ({ at, ms }: Runner, now: number): boolean => now > at + ms;

/** `seenAt` is when, by our own clock, we first saw its latest sign of life. That needs no two clocks to agree. */
export const hasExpired = (runner: Runner, now: number, seenAt: number): boolean =>
  isOverdue(runner, now - SKEW_MS) || now - seenAt > runner.ms;

export interface Wish {
  /** Jobs that are being worked on without a lease, and those to leave until no other is ready. */
  busy: readonly { id: string }[];
  doubtful: readonly { id: string }[];
  /** Whether other workers are likely, so that it pays to start long chains first. */
  chainsFirst: boolean;
}

/** The job that a free worker may take. One that has to run alone waits for the others to end, and none starts beside it. */
export function jobToLease(
  state: State,
  listed: readonly Task[],
  { busy: own, doubtful, chainsFirst }: Wish,
): Job | undefined {
  const done = new Set(state.tasks.filter((task) => task.done).map(({ id }) => id));
  const tasks = listed.map((task) => (task.done === done.has(task.id) ? task : { ...task, done: !task.done }));
  const busy = [...own, ...state.leases.map(({ job }) => ({ id: job }))];
  if (busy.some(({ id }) => runsAlone(recordOf(state, id) ?? {}))) return undefined;
  const usual = nextJob(state, tasks, { busy, chainsFirst });
  const job =
    usual?.first || doubtful.length === 0
      ? usual
      : (nextJob(state, tasks, { busy: [...busy, ...doubtful], chainsFirst }) ?? usual);
  return job?.alone && busy.length > 0 ? undefined : job;
}

/** Whether a job could come free: because what others hold lands, or because one of them turns out to be dead. */
export function isWorthWaiting(state: State, self: string, now: number): boolean {
  const held = state.leases.filter(({ runner }) => runner !== self);
  if (held.length === 0) return false;
  if (
    otherRunners(state, self).some(
      (runner) => isOverdue(runner, now) && held.some((lease) => lease.runner === runner.id),
    )
  )
    return true;
  const leased = new Set(state.leases.map(({ job }) => job));
  const after = [...leased].reduce((next, job) => withDoneMark(next, job, true), state);
  return [...openRequests(after), ...readyTasks(after, after.tasks)].some(({ id }) => !leased.has(id));
}
