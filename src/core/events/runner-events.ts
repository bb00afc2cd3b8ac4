import { withRun } from "../jobs/records.js";
import { hasRunnableWork } from "../jobs/stop-conditions.js";
import { NO_USAGE } from "../model/agent.js";
import type { EventOf } from "../model/event.js";
import type { JobRecord, Presence, State, WorkerId } from "../model/state.js";
import { isWorker, leaseOf, otherRunners } from "../sharing/leases.js";

const GROUPS_KEPT = 5;

export function withPresence(state: State, presence: Presence): State {
  const known = state.runners.find(({ id }) => id === presence.id);
  if (known)
    return {
      ...state,
      runners: state.runners.map((runner) =>
        runner === known ? { ...known, ...presence, beat: known.beat + 1 } : runner,
      ),
    };
  let number = 1;
  while (state.runners.some((runner) => runner.number === number)) number++;
  return { ...state, runners: [...state.runners, { ...presence, number, beat: 0 }] };
}

export function withoutRunner(state: State, id: string): State {
  const others = <T extends WorkerId>(entries: T[]): T[] => entries.filter(({ runner }) => runner !== id);
  return {
    ...state,
    runners: otherRunners(state, id),
    leases: others(state.leases),
    queue: others(state.queue),
    reserved: others(state.reserved),
  };
}

/** A run that finds others at work joins theirs. One that died is carried on, so that its commits get their digest. */
export function runStarted(before: State, { id, url, at, resume, runner }: EventOf<"run-started">): State {
  const state = runner ? withPresence(before, runner) : before;
  const unended = state.run?.endedAt === undefined ? state.run : undefined;
  if (unended && otherRunners(state, id).length > 0) return state;
  const landed = unended?.landed ?? [];
  return { ...state, resume, run: { id, url, startedAt: at, iterations: 0, landed, flakes: [], usage: NO_USAGE } };
}

/** The last of the runs that shared the list ends it. */
export function runEnded(before: State, { at, outcome, detail, carry, runner }: EventOf<"run-ended">): State {
  const state = runner === undefined ? before : withoutRunner(before, runner);
  if (state.runners.length > 0) return state;
  // With nothing left to start, a reply must not stay armed for some later comment to set off.
  const settled = ["complete", "decide", "blocked"].includes(outcome) && !hasRunnableWork(state);
  const next = settled ? { ...state, wake: undefined, allowance: undefined } : state;
  const armed = carry === undefined ? next : { ...next, wake: "continue", allowance: carry };
  // Auto-merge could take a task that joins a part later along with it, unseen.
  const parts = state.resume.autoMerge
    ? state.parts.map((part) => ({ ...part, sealed: part.sealed || part.status === "open" }))
    : state.parts;
  return withRun({ ...armed, parts }, () => ({ endedAt: at, endedBy: runner, outcome, detail }));
}

function withUsed(state: State, id: string, more: number): State {
  const { used = 0, allowed } = state.groups.find((group) => group.id === id) ?? {};
  const granted = more > 0 && state.allowance !== undefined ? used + state.allowance : allowed;
  const group = { id, used: Math.max(0, used + more), allowed: granted };
  return { ...state, groups: [...state.groups.filter((other) => other.id !== id), group].slice(-GROUPS_KEPT) };
}

export function leased(state: State, { runner, worker, job }: EventOf<"leased">): State {
  const lease = { runner: runner.id, worker, job };
  const leases = [...state.leases.filter((other) => !isWorker(other, lease)), lease];
  return { ...withUsed(withPresence(state, runner), runner.group, 1), leases };
}

const isBlank = (job: JobRecord): boolean =>
  job.status === "open" &&
  job.attempts === 0 &&
  !(job.request || job.saved || job.allowed || job.chore || job.failure) &&
  job.decisions.length + job.waits.length + (job.history?.length ?? 0) + job.usage.credits === 0;

/** `applyAll` applies the events that came with it. */
export function released(state: State, event: EventOf<"released">, applyAll: (state: State) => State): State {
  const lease = leaseOf(state, event);
  const others = <T extends WorkerId>(entries: T[]): T[] => entries.filter((entry) => !isWorker(entry, event));
  let next = { ...state, leases: others(state.leases), queue: others(state.queue) };
  if (!lease) return next;
  next = applyAll(next);
  const group = state.runners.find(({ id }) => id === event.runner)?.group;
  if (group !== undefined && event.events.some((inner) => inner.type === "attempt-refunded" && inner.iteration))
    next = withUsed(next, group, -1);
  return event.unused ? { ...next, jobs: next.jobs.filter((job) => job.id !== lease.job || !isBlank(job)) } : next;
}

export function queued(state: State, { runner, worker, job, ticket, passed }: EventOf<"queued">): State {
  const entry = { runner: runner.id, worker, job, ticket, passed };
  return { ...withPresence(state, runner), queue: [...state.queue.filter((other) => !isWorker(other, entry)), entry] };
}

export function unqueued(state: State, event: EventOf<"unqueued">): State {
  return { ...state, queue: state.queue.filter((entry) => !isWorker(entry, event) || entry.job !== event.job) };
}
