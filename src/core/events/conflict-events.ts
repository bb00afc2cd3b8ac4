import { head } from "../../text/untrusted.js";
import { closeQuestions, withRecord, withRequest } from "../jobs/records.js";
import type { EventOf } from "../model/event.js";
import { hasPendingEdits } from "../model/parts.js";
import { type Conflict, type JobRecord, recordOf, type State } from "../model/state.js";

/** Past this a resolution that did not hold counts as a failed attempt, so that one which never holds is parked. */
const MAX_IGNORED = 5;

export const conflictJobs = ({ jobs }: Pick<State, "jobs">): JobRecord[] =>
  jobs.filter(({ request }) => request?.conflict);

export const resolvedFlag = ({ paths }: Pick<Conflict, "paths">): string =>
  paths.length > 0
    ? `resolves a conflict in ${head(paths.join(", "), 200)}`
    : "resolves a conflict with an earlier change, on top of which its checks failed";

export function withoutOpenConflicts(state: State, keptKey?: string): State {
  const outdated = conflictJobs(state).filter((job) => job.status === "open" && job.request?.conflict?.key !== keptKey);
  return { ...state, jobs: state.jobs.filter((job) => !outdated.includes(job)) };
}

/** One job for each thing that conflicts, however often the base moves. A resolution that no longer fits opens it again. */
export function conflicted(before: State, { conflict, title, body }: EventOf<"conflicted">): State {
  // A run that a reply started goes on to resolve what stands in that reply's way.
  const wake = before.wake ?? (hasPendingEdits(before) ? "conflict" : undefined);
  const state = { ...withoutOpenConflicts(before, conflict.key), wake };
  const request = { kind: "conflict", body, conflict } as const;
  const known = conflictJobs(state).find((job) => job.request?.conflict?.key === conflict.key);
  if (!known) return withRequest(state, title, request).state;
  return withRecord(state, known.id, ({ status, attempts, forgiven }) =>
    status === "landed"
      ? { request, status: "open", forgiven: attempts <= MAX_IGNORED ? attempts : forgiven }
      : { request },
  );
}

export function resolved(state: State, { job, conflict, summary, flags, checks }: EventOf<"resolved">): State {
  const next = withRecord(state, job, ({ request }) => ({
    status: "landed",
    request: request && { ...request, conflict: conflict ?? request.conflict, body: summary },
    flags,
    checks,
    failure: undefined,
    failureCode: undefined,
  }));
  return { ...closeQuestions(next, job, { text: "The conflict is resolved." }), parkedInARow: 0 };
}

/** A merge stays as its job's commit. In a replay the flags go to the job whose commit now holds the resolution. */
export function conflictsSettled(state: State, { used, all }: EventOf<"conflicts-settled">): State {
  let next = state;
  const merges = new Set<string>();
  for (const { job, commit } of used) {
    const { request, flags: own = [] } = recordOf(state, job) ?? {};
    if (!request?.conflict) continue;
    const flags = [resolvedFlag(request.conflict), ...own];
    const holder = next.jobs.find((record) => record.commit === commit && record.id !== job);
    if (holder) next = withRecord(next, holder.id, (record) => ({ flags: [...new Set([...flags, ...record.flags])] }));
    else {
      merges.add(job);
      next = withRecord(next, job, () => ({
        request: { ...request, conflict: undefined },
        commit,
        flags,
        saved: false,
      }));
    }
  }
  const over = conflictJobs(next).filter(({ id }) => all || used.some(({ job }) => job === id));
  const run = next.run && { ...next.run, landed: [...next.run.landed, ...merges] };
  next = { ...next, run, jobs: next.jobs.filter((job) => !over.includes(job)) };
  return over.reduce((now, { id }) => closeQuestions(now, id, { text: "Nothing conflicts any more." }), next);
}
