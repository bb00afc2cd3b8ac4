import { conflictJobs } from "../events/conflict-events.js";
import { isWithdrawn, liveParts } from "../model/parts.js";
import type { BaseContext } from "../run/context.js";
import { otherRunners } from "../sharing/leases.js";
import { type Followed, type Merging, mergeBase } from "./merge-base.js";

// When the base is taken in, and when the parts are lined up. What failed is not tried again until its cause has changed.

/** What has happened that calls for the base, as text to compare. Nothing, if nothing has. */
function baseCauses({ ledger: { state } }: BaseContext): string[] {
  const merged = state.parts.filter(({ status }) => status === "merged").map(({ pull }) => `part ${pull}`);
  const ended = conflictJobs(state).filter(({ status }) => status !== "open");
  return [
    ...(state.github.merged ? [state.github.merged] : []),
    ...merged,
    ...ended.map((job) => `${job.id} ${job.status} ${job.attempts}`),
  ];
}

const movedParts = ({ ledger, ports }: BaseContext): string[] =>
  ledger.state.parts.flatMap(({ number, head }) => {
    const now = ports.store.partHeads.get(number);
    return now === head ? [] : `${number} ${now}`;
  });

const anyMerged = ({ ledger: { state } }: BaseContext): boolean =>
  state.github.merged !== undefined || state.parts.some(({ status }) => status === "merged");

function partsAreDue(run: BaseContext): boolean {
  const { state, tip } = run.ledger;
  const { resume } = run.settings;
  const top = liveParts(state).at(-1);
  const uncut =
    resume.pulls === "stack" && top?.head !== tip && (top !== undefined || state.jobs.some((job) => job.commit));
  return (
    uncut ||
    state.shipping.length > 0 ||
    movedParts(run).length > 0 ||
    state.parts.some((part) => isWithdrawn(resume, part))
  );
}

/** Others go on landing during a merge that nothing calls for. For any other, each of them stops to try it too. */
async function untilSettled(run: BaseContext, merging: Merging, isOptional = false): Promise<Followed> {
  for (let tries = 1; ; tries++) {
    const result = await mergeBase(run, merging);
    if (result !== "stale") return result;
    if (isOptional && tries > 1 && otherRunners(run.ledger.state, run.settings.runId).length > 0) return "later";
  }
}

/** Takes in the base if `withBase` or something else calls for that, and then sees to the parts. Says whether it tried the base. */
export async function followBase(run: BaseContext, { anew, withBase, check }: Merging): Promise<boolean> {
  const { followed } = run;
  const causes = (): string => [...baseCauses(run), ...(anyMerged(run) ? movedParts(run) : [])].join("\n");
  const triesBase = anew || withBase || (causes() !== "" && causes() !== followed.baseCauses);
  // A part that someone moved may sit on a newer base.
  const askAgain = (): boolean => anew || anyMerged(run) || movedParts(run).length > 0;
  const isOptional = !anew && causes() === "";
  if (triesBase && (await untilSettled(run, { anew: askAgain(), withBase: true, check }, isOptional)) !== "later")
    followed.baseCauses = causes();

  const partCauses = (): string =>
    [...baseCauses(run), ...movedParts(run), run.ledger.state.shipping.length].join("\n");
  if (!anyMerged(run) && !run.ledger.state.purged && partsAreDue(run) && partCauses() !== followed.stuckParts) {
    const result = await untilSettled(run, { anew: askAgain(), withBase: false, check });
    followed.stuckParts = result === "stuck" ? partCauses() : undefined;
  }
  return triesBase;
}
