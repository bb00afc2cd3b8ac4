import { type Queued, recordOf, type State, type WorkerId } from "../model/state.js";
import { isWorker } from "./leases.js";

// Changes land in the order in which they were finished. Each is checked on top of those ahead of it.

export const placeOf = ({ queue }: State, worker: WorkerId): Queued | undefined =>
  queue.find((entry) => isWorker(entry, worker));

/** Nothing is ahead of a worker that is not in the queue. A task that a person has ticked is done, though it still has its place. */
export function aheadOf(state: State, worker: WorkerId): Queued[] {
  const own = placeOf(state, worker);
  return own
    ? state.queue
        .slice(0, state.queue.indexOf(own))
        .filter(({ job }) => job !== own.job && recordOf(state, job)?.status !== "landed")
    : [];
}

/** Whether a change could come between this worker's check and its push. */
export const needsQueue = ({ leases, queue }: State, worker: WorkerId): boolean =>
  [...leases, ...queue].some((other) => !isWorker(other, worker));

/** What became of the changes that a check was run on top of. Once one has left without landing, that check says nothing. */
export function fateOf(state: State, ahead: readonly Queued[]): "landed" | "waiting" | "lost" {
  const open = ahead.filter(({ job }) => recordOf(state, job)?.status !== "landed");
  if (open.length === 0) return "landed";
  const stillQueued = (entry: Queued): boolean => placeOf(state, entry)?.ticket === entry.ticket;
  return open.every(stillQueued) ? "waiting" : "lost";
}

const CHECKS_WAITED = 4;
const POLLS_WAITED = 20;
const LEAST_WAIT_MS = 5000;

/**
 * How long the head of the queue may hold the others up. Its owner may be dead, which only its lease would show, hours
 * later. One that lives queues again and gets twice as long, so a slow machine's turn does come.
 */
export function patienceFor({ passed }: Queued, longestCheckMs: number, pollMs: number): number {
  return Math.max(CHECKS_WAITED * longestCheckMs, POLLS_WAITED * pollMs, LEAST_WAIT_MS) * 2 ** passed;
}
