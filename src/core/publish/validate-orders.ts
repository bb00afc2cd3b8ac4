import { apply } from "../events/apply.js";
import { keptSteering, steeringJobText } from "../jobs/steering.js";
import { type JobRecord, type LineComment, recordOf, type State, stillCounts } from "../model/state.js";

// What later nights obey, and what they may spend, comes from the pushed state and the replies, never from a bundle.

export interface OrderSources {
  /** The guidance in STEERING.md, on the base and on the work branch. */
  steeringFiles: readonly string[];
  now: number;
}

type Orders = Pick<State, "jobs" | "steering" | "steeringFile" | "paused" | "allowance" | "consumed" | "spend">;

/** A bundle can add to the spending, but not take from it, nor date it so that it never runs out. */
function spending(claimed: State, trusted: State, now: number): State["spend"] {
  const unmatched = [...trusted.spend];
  const added = claimed.spend.filter(({ at, credits }) => {
    const index = unmatched.findIndex((entry) => entry.at === at && entry.credits === credits);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0 && credits > 0;
  });
  const dated = added.map(({ at, credits, plan }) => ({ at: Math.min(at, now), credits, ...(plan && { plan }) }));
  return [...trusted.spend, ...dated].filter((entry) => stillCounts(entry, now));
}

/** The run numbers its own requests among the maintainers', so one of those may have another id there. */
function counterpart(job: JobRecord, trusted: State): JobRecord | undefined {
  const same = recordOf(trusted, job.id);
  if (!isMaintainers(job)) return same?.request?.kind === job.request?.kind ? same : undefined;
  return [...(same ? [same] : []), ...trusted.jobs].find(
    ({ request }) => request?.kind === job.request?.kind && request?.body === job.request?.body,
  );
}

/** The other kinds of request only hold what a check, a merge or the judge of the branch printed. */
const isMaintainers = ({ request }: JobRecord): boolean =>
  ["add", "fix", "steering", "prompt"].includes(request?.kind ?? "");

/** The reason for a revert is a maintainer's word. */
const revertOf = (commit: string, own: JobRecord | undefined): JobRecord["reverted"] =>
  own?.chore && own.chore.kind !== "done" ? { commit, by: own.chore.by, reason: own.chore.reason } : own?.reverted;

/** `confirmed` is the pushed state, with the replies that the run says it has dealt with. */
export function validateOrders(claimed: State, confirmed: State, { steeringFiles, now }: OrderSources): Orders {
  // Answers follow a task to its new number.
  const trusted = apply(confirmed, { type: "listed", tasks: claimed.tasks });
  const guidance = ["", confirmed.steeringFile?.text ?? "", ...steeringFiles.map(keptSteering)];
  const hasNoList = confirmed.tasks.length + claimed.tasks.length === 0;
  const isCommitted = ({ request }: JobRecord): boolean =>
    request?.kind === "prompt"
      ? hasNoList
      : request?.kind === "steering" && guidance.some((text) => request.body === steeringJobText(text));

  const written = new Set(
    trusted.jobs.flatMap(({ request }) => request?.comments ?? []).map((one) => JSON.stringify(one)),
  );
  const isWritten = ({ path, hunk, text, thread }: LineComment): boolean =>
    written.has(JSON.stringify({ path, hunk, text, thread }));
  const jobs = claimed.jobs.flatMap((job): JobRecord[] => {
    const own = counterpart(job, trusted);
    const validated = {
      ...job,
      title: isMaintainers(job) && own ? own.title : job.title,
      request: job.request && { ...job.request, comments: job.request.comments?.filter(isWritten) },
      decisions: own?.decisions ?? [],
      chore: job.chore && own?.chore,
      reverted: job.reverted && revertOf(job.reverted.commit, own),
      allowed: job.allowed && own?.allowed === true,
    };
    if (!job.request || !isMaintainers(job) || own || isCommitted(job)) return [validated];
    // Its commit is on the branch, so its record stays, but a revert must not bring the order back.
    return job.status === "landed"
      ? [{ ...validated, request: { ...job.request, body: "", comments: undefined } }]
      : [];
  });
  return {
    jobs,
    steering: confirmed.steering,
    steeringFile: guidance.includes(claimed.steeringFile?.text ?? "") ? claimed.steeringFile : confirmed.steeringFile,
    paused: confirmed.paused ?? claimed.paused,
    allowance: claimed.allowance && confirmed.allowance,
    consumed: confirmed.consumed,
    spend: spending(claimed, confirmed, now),
  };
}
