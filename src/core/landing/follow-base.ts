import { conflictJobs } from "../events/conflict-events.js";
import { hasUnmergedCommits, isAnyMerged, isGivenUp, liveParts } from "../model/parts.js";
import type { BaseContext } from "../run/context.js";
import { knownBase, mustFollow } from "../series/follow.js";
import { baseTaken } from "../series/purged.js";
import { otherRunners } from "../sharing/leases.js";
import { type Followed, type Merging, mergeBase } from "./merge-base.js";

// When the base is followed, and when the parts are lined up. What failed is not tried again until its cause has changed.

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

const askedEdits = ({ ledger: { state } }: BaseContext): string[] => [
  ...state.jobs.flatMap(({ id, chore, commit, pending, attempts }) =>
    (chore && commit) || pending ? `${id} ${attempts}` : [],
  ),
  ...state.shipping.flatMap(({ only }) => only?.join() ?? []),
];

function partsAreDue(run: BaseContext): boolean {
  const { state, tip } = run.ledger;
  const { resume } = run.settings;
  const top = liveParts(state).at(-1);
  const uncut = resume.pulls === "stack" && top?.head !== tip && hasUnmergedCommits(state);
  const { pull = 0, retired, superseded } = state.github;
  const leavesPullEmpty = top?.head === tip && pull > retired && superseded === undefined;
  return (
    uncut ||
    leavesPullEmpty ||
    state.shipping.length + askedEdits(run).length > 0 ||
    movedParts(run).length > 0 ||
    state.parts.some((part) => isGivenUp(resume, part))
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

/** Whether the last fetch found a base that has to be followed at once. Each of its commits is looked at only once. */
export async function baseIsUrgent({ ledger, ports, followed }: BaseContext): Promise<boolean> {
  const now = ports.store.remoteBase;
  if (now === undefined || now === followed.searchedBase) return false;
  followed.searchedBase = now;
  const [{ tip, state }, base] = [ledger, await knownBase(ports)];
  if (now === base.commit) return false;
  if (await mustFollow(ports, { tip, now, taken: state.baseTaken })) return true;
  // Another runner may have started the work branch on this newer base. A later force-push shows only if that is recorded.
  const taken = await baseTaken(ports.repo, tip, { ...base, commit: now }, state.baseTaken);
  if (taken && taken.commit !== state.baseTaken?.commit)
    ledger.stage({ type: "base-taken", taken, over: { commit: state.baseTaken?.commit } });
  return false;
}

/** Follows the base if `withBase` or something else calls for that, and then sees to the parts. Says whether it tried the base. */
export async function followBase(run: BaseContext, merging: Merging): Promise<boolean> {
  const { withBase, check } = merging;
  const { followed } = run;
  const ships = run.ledger.state.shipping.length > 0;
  const causes = (): string =>
    [...baseCauses(run), ...(isAnyMerged(run.ledger.state) ? movedParts(run) : [])].join("\n");
  const refetch = merging.refetch || followed.lacksConflict === true;
  followed.lacksConflict = false;
  const triesBase = refetch || withBase || (causes() !== "" && causes() !== followed.baseCauses);
  // A part that someone moved may sit on a newer base.
  const askAgain = (): boolean => refetch || movedParts(run).length + askedEdits(run).length > 0;
  const isOptional = !refetch && causes() === "";
  if (triesBase && (await untilSettled(run, { refetch: askAgain(), withBase: true, check }, isOptional)) !== "later")
    followed.baseCauses = causes();

  const partCauses = (): string =>
    [...baseCauses(run), ...movedParts(run), ...askedEdits(run), run.ledger.state.shipping.length].join("\n");
  const { state } = run.ledger;
  // A replay without the base could meet the same commit's conflict in another form, and each would undo the other's resolution.
  const awaitsAgent =
    movedParts(run).length + askedEdits(run).length > 0 && conflictJobs(state).some(({ status }) => status === "open");
  if (
    !isAnyMerged(state) &&
    !state.purged &&
    !awaitsAgent &&
    (ships || partsAreDue(run)) &&
    partCauses() !== followed.stuckParts
  ) {
    const lineUp = (): Promise<Followed> => untilSettled(run, { refetch: askAgain(), withBase: false, check });
    let result = await lineUp();
    // A cut needs no checks, so it is made first. It may lie below a merge of the base, which then calls for a replay.
    if (ships && result === "done" && run.ledger.state.parts.length > 0) result = await lineUp();
    // Some edits go one at a time.
    for (let left = askedEdits(run).length; result === "done" && left > 0 && askedEdits(run).length > 0; left--)
      result = await lineUp();
    followed.stuckParts = result === "stuck" ? partCauses() : undefined;
  }
  return triesBase;
}
