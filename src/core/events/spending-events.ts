import { withRecord, withRun } from "../jobs/records.js";
import { addUsage, sumByModel } from "../model/agent.js";
import type { EventOf } from "../model/event.js";
import { type JobRecord, type RunRecord, recordOf, type State, stillCounts, type WorkerId } from "../model/state.js";
import { isWorker } from "../sharing/leases.js";

// What has been spent of `max-credits`, and what running agents have set aside.

export function reserved(state: State, { runner, worker, job, credits }: EventOf<"reserved">): State {
  const others = withoutReservation(state, { runner, worker });
  // A runner that was taken for dead gives no credits back when it ends.
  if (credits <= 0 || !state.runners.some(({ id }) => id === runner)) return others;
  return { ...others, reserved: [...others.reserved, { runner, worker, job, credits }] };
}

export const withoutReservation = (state: State, worker: WorkerId): State => ({
  ...state,
  reserved: state.reserved.filter((held) => !isWorker(held, worker)),
});

/** Nobody knows what a dead runner's agents had used, so all that they had set aside counts as spent. */
export function withLostReservations(state: State, { id, at, plan }: State["runners"][number]): State {
  const lost = state.reserved
    .filter(({ runner }) => runner === id)
    .map(({ job, credits }) => ({ at, credits, plan, lost: { runner: id, job, attempt: attemptOf(state, job) } }));
  return { ...state, spend: [...state.spend, ...lost] };
}

const attemptOf = (state: State, job: string): number => recordOf(state, job)?.attempts ?? 0;

export function spent(state: State, { job, usage, usageByModel = [], at, by, plan }: EventOf<"spent">): State {
  // The true figure takes the place of a lost reservation.
  const isSettled = ({ lost }: State["spend"][number]): boolean =>
    lost?.job === job && (by ? lost.runner === by.runner : lost.attempt === attemptOf(state, job));
  const spend = state.spend.filter((entry) => stillCounts(entry, at) && !isSettled(entry));
  if (usage.credits > 0) spend.push({ at, credits: usage.credits, ...(plan && { plan }) });
  const held = state.reserved.map((one) =>
    by && isWorker(one, by) ? { ...one, credits: Math.max(0, one.credits - usage.credits) } : one,
  );
  const charge = (to: JobRecord | RunRecord): Pick<JobRecord, "usage" | "usageByModel"> => ({
    usage: addUsage(to.usage, usage),
    ...(usageByModel.length > 0 && { usageByModel: sumByModel([...(to.usageByModel ?? []), ...usageByModel]) }),
  });
  return withRun(withRecord({ ...state, spend, reserved: held }, job, charge), charge);
}

/** An entry may come more than once, so it replaces the one with its id. */
export function spentOutside(state: State, { entries }: EventOf<"spent-outside">): State {
  const kept = state.spend.filter(({ id }) => !entries.some((entry) => entry.id === id));
  return { ...state, spend: [...kept, ...entries] };
}

export function matrixJoined(state: State, { group, size, runner }: EventOf<"matrix-joined">): State {
  const known = state.matrix?.size === size ? state.matrix : undefined;
  const runners = [...new Set([...(known?.group === group ? known.runners : []), runner])];
  return { ...state, matrix: { group, size, runners, most: Math.max(known?.most ?? 0, runners.length) } };
}
