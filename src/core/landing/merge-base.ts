import type { OwnCommitCheck } from "../checking/check-own-commit.js";
import { apply } from "../events/apply.js";
import { conflictJobs } from "../events/conflict-events.js";
import type { PushAnswer } from "../events/push-with-retries.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import type { Event, EventOf } from "../model/event.js";
import { hasPendingEdits, isAnyMerged, liveParts } from "../model/parts.js";
import type { Rebased, Rewrite } from "../model/series.js";
import { type Conflict, recordOf } from "../model/state.js";
import type { BaseContext } from "../run/context.js";
import { takeList } from "../series/edits.js";
import { follow, knownBase } from "../series/follow.js";
import { mergedCommits } from "../series/merged.js";
import { baseTaken } from "../series/purged.js";
import { askToMerge, askToMergeLists, askToRebase } from "./base-questions.js";
import { conflictEvent, resolutionsOf } from "./conflict-jobs.js";
import { missedAmends, pendingRewrites, refuseRewrites, rewriteEvents } from "./pending-edits.js";
import { submit } from "./submit.js";

/** `stale`: someone pushed meanwhile. `later`: it could not be checked now. `stuck`: it waits for an agent or a person. */
export type Followed = "done" | "stale" | "later" | "stuck";

export interface Merging {
  refetch: boolean;
  withBase: boolean;
  check: OwnCommitCheck;
  /** Leaves the pending rewrites for a later try, to find out whether the base is at fault. */
  withoutRewrites?: boolean;
}

/** One try, with the rewrites that it makes. */
interface Try extends Merging {
  rewrites: readonly Rewrite[];
}

/** Marks that the runner merges without trouble may conflict as text, and then GitHub refuses to merge the pull request. */
async function conflictsAsText({ ledger, ports: { repo, base } }: BaseContext): Promise<boolean> {
  const [onto, head] = [await base.head(false), liveParts(ledger.state)[0]?.head ?? ledger.tip];
  const fork = await repo.mergeBase(onto, head);
  return (
    fork !== undefined && fork !== onto && fork !== head && (await repo.merge(fork, onto, head)).conflicts.length > 0
  );
}

/** A base that only moved is no reason to write: it is merged when that changes the list, there is work to do, or it conflicts. */
async function worthPushing(run: BaseContext, commit: string): Promise<boolean> {
  const { ledger, settings } = run;
  const { state } = ledger;
  const after = (await ledger.describe(commit, false)).events.reduce(apply, state);
  const listChanged = JSON.stringify(after.tasks) !== JSON.stringify(state.tasks);
  const hasWork = state.red !== undefined || stopCondition(after, settings.onQuestion) === undefined;
  return listChanged || hasWork || conflictsAsText(run);
}

const isStacked = ({ ledger, settings }: BaseContext): boolean =>
  settings.resume.pulls === "stack" || ledger.state.parts.length > 0;

/** Goes on unmerged with the base's task list. `asking` is left out when there is nothing else to write. */
async function goOnUnmerged(run: BaseContext, { withBase }: Merging, asking: Event[]): Promise<Followed> {
  const { ledger, ports } = run;
  const { tip, state } = ledger;
  const commit = withBase ? await takeList(ports, tip) : tip;
  // Without parts, the work goes into a new pull request as it is.
  const settled: Event[] = state.github.merged === undefined || isStacked(run) ? [] : [{ type: "merge-settled" }];
  if (settled.length === 0 && !state.purged && !isStacked(run) && !(await worthPushing(run, commit))) return "stuck";
  const events = [...settled, ...asking];
  if (commit !== tip) {
    const pushed = await submit(run, { from: tip, tip: commit, changes: "list" }, () => events);
    return pushed.kind === "stale" ? "stale" : "stuck";
  }
  if (events.length > 0) await ledger.save(...events);
  return "stuck";
}

/** The work goes on although an edit has failed. With its branch deleted it would start from the base, and do the parts' tasks again. */
async function restoreWorkBranch(run: BaseContext): Promise<PushAnswer["kind"] | undefined> {
  const { state, tip } = run.ledger;
  const { heads, partHeads } = run.ports.store;
  const top = state.parts.findLast(({ number }) => partHeads.has(number));
  const head = heads.work === undefined && top ? partHeads.get(top.number) : undefined;
  return head === undefined ? undefined : (await submit(run, { from: tip, tip: head, changes: "list" }, () => [])).kind;
}

async function giveUp(run: BaseContext, merging: Try, purged: readonly string[], cause: string): Promise<Followed> {
  if (merging.rewrites.length > 0) {
    if (merging.withBase || purged.length > 0)
      return mergeBase(run, { ...merging, refetch: false, withoutRewrites: true });
    return refuseRewrites(run, merging.rewrites, cause).then(() => "stale");
  }
  if (conflictJobs(run.ledger.state).some(({ status }) => status === "open"))
    run.ledger.stage({ type: "conflicts-outdated" });
  if (purged.length === 0) return goOnUnmerged(run, merging, askToMerge(run, cause, isStacked(run)));
  // Nothing more is built on commits that were removed from the base, and no agent decides what becomes of them.
  const events = askToRebase(run, cause, purged);
  if (events.length > 0) await run.ledger.save(...events);
  return "stuck";
}

/** Nobody can say which tasks are wanted, so none is worked on. */
async function waitForLists(run: BaseContext, paths: readonly string[]): Promise<Followed> {
  const events = askToMergeLists(run, paths);
  if (events.length > 0) await run.ledger.save(...events);
  return "stuck";
}

/** The job's own question, if it comes to one, is the only one. */
async function handToAgent(run: BaseContext, merging: Try, conflict: Conflict, failure?: string): Promise<Followed> {
  const cause = failure ?? `These files conflict: ${conflict.paths.join(", ")}.`;
  if (merging.rewrites.some(({ kind }) => kind === "move")) return giveUp(run, merging, [], cause);
  run.ledger.stage(await conflictEvent(run, conflict, failure));
  const job = conflictJobs(run.ledger.state).find(({ request }) => request?.conflict?.key === conflict.key);
  if (job?.status === "skipped" && merging.rewrites.length > 0) return giveUp(run, merging, [], cause);
  return job?.status === "open" ? "stuck" : goOnUnmerged(run, merging, []);
}

/** What the state has to learn when the branches move there. */
function eventsFor(
  { ledger: { state }, ports }: BaseContext,
  edit: Rebased,
  { withBase, withoutRewrites }: Merging,
): Event[] {
  const { parts, shipped, moves, hasRest, used } = edit;
  const events = rewriteEvents(edit.rewritten, ports.clock.now());
  const all = withBase && !withoutRewrites;
  if (state.github.merged !== undefined) events.push({ type: "merge-settled" });
  if (state.unmerged && withBase) events.push({ type: "base-merged" });
  if (used.length > 0 || (all && conflictJobs(state).length > 0)) events.push({ type: "conflicts-settled", used, all });
  const { pull, retired } = state.github;
  const superseded = !hasRest && pull !== undefined && pull > retired ? pull : undefined;
  const same =
    JSON.stringify(parts) === JSON.stringify(state.parts) &&
    moves.length + shipped.length === 0 &&
    (superseded === undefined || superseded === state.github.superseded);
  return same ? events : [...events, { type: "restacked", parts, shipped, superseded, at: ports.clock.now() }];
}

async function baseTakenEvent({ ledger, ports }: BaseContext, tip: string): Promise<EventOf<"base-taken">> {
  return {
    type: "base-taken",
    taken: await baseTaken(ports.repo, tip, await knownBase(ports), ledger.state.baseTaken),
  };
}

async function mergedPulls({ ledger, ports }: Pick<BaseContext, "ledger" | "ports">): Promise<Event[]> {
  return ((await ports.forge?.pullChanges(ledger.state)) ?? []).filter(({ status }) => status === "merged");
}

/** Whether the base has taken in any of the tip's work since it was last fetched. */
async function baseTookWork({ ledger, ports }: BaseContext, tip: string): Promise<boolean> {
  const [before, now] = [await ports.base.head(false), await ports.base.head(true)];
  if (now === before) return false;
  ledger.stage(...(await mergedPulls({ ledger, ports })));
  const takenBy = async (base: string): Promise<string> =>
    `${await ports.repo.mergeBase(base, tip)} ${(await mergedCommits(ports, base, tip)).size}`;
  return (await takenBy(now)) !== (await takenBy(before));
}

/** A replayed commit that fails its checks becomes a job, as a conflict does. Any other failure is a question. */
async function submitRebased(
  run: BaseContext,
  merging: Try,
  purged: readonly string[],
  edit: Rebased,
): Promise<Followed> {
  const events = [...eventsFor(run, edit, merging), await baseTakenEvent(run, edit.tip)];
  // A maintainer may take a request back while its edit is checked.
  const isAsked = ({ job, kind }: Rewrite): boolean =>
    kind === "move" || hasPendingEdits({ jobs: run.ledger.state.jobs.filter(({ id }) => id === job) });
  // Or merge the commits as they were, after which they must not be rewritten.
  let wasMerged = false;
  const check: OwnCommitCheck = async (commit, ...rest) => {
    const checked = await merging.check(commit, ...rest);
    if (merging.rewrites.length > 0 && commit === edit.unchecked.at(-1)?.commit)
      wasMerged = await baseTookWork(run, edit.from);
    return checked;
  };
  const holds = (): boolean => !wasMerged && merging.rewrites.every(isAsked);
  const result = await submit(run, { ...edit, holds }, () => events, check);
  if (result.kind === "stale" || (result.kind !== "pushed" && (await restoreWorkBranch(run)) === "stale"))
    return "stale";
  if (result.kind === "later") return result.kind;
  if (result.kind === "refused") return giveUp(run, merging, purged, result.message);
  if (result.kind === "failed") {
    const { commit, replay } = result.commit;
    if (replay && purged.length === 0 && !edit.used.some((one) => one.commit === commit))
      return handToAgent(run, merging, replay, result.output);
    return giveUp(run, merging, purged, `Together they fail the checks.\n${result.output}`);
  }
  for (const { job, kind, result: made } of edit.rewritten) {
    const amended = kind === "amend" && made === "made" && recordOf(run.ledger.state, job)?.request?.amends;
    if (amended) run.ports.report({ type: "info", text: `Amended the commit of ${amended}.` });
  }
  if (purged.length > 0)
    run.ports.report({ type: "info", text: "The base was force-pushed, so the work was moved onto its new history." });
  return "done";
}

/**
 * Fetches the base, and then asks which pull requests were merged, until none is new. In the other order the base could hold a
 * squash whose pull request still seemed open, and only that says what a reviewer removed.
 */
async function catchUp({ ledger, ports }: BaseContext, refetch: boolean): Promise<void> {
  for (;;) {
    // A part's branch is put back only if it was not deleted for its merge.
    const isAnyGone = liveParts(ledger.state).some(({ number }) => !ports.store.partHeads.has(number));
    if (!refetch && !isAnyGone && !isAnyMerged(ledger.state)) return;
    // A pull request may have been merged into a part, whose branch has then moved too.
    if (ledger.state.parts.length > 0) await ledger.refresh();
    const [before, now] = [await ports.base.head(false), await ports.base.head(true)];
    const merged = before === now && !isAnyGone ? [] : await mergedPulls({ ledger, ports });
    if (merged.length === 0) return;
    ledger.stage(...merged);
  }
}

/** One try at bringing the work branch, and any parts, up to date. */
export async function mergeBase(run: BaseContext, given: Merging): Promise<Followed> {
  const { ledger, ports, settings } = run;
  await catchUp(run, given.refetch);
  // Merged work leaves the series, so the rest has to go on a base that holds it.
  const withBase = given.withBase || isAnyMerged(ledger.state);
  const { tip, state: asked } = ledger;
  const rewrites = given.withoutRewrites ? [] : await pendingRewrites(ledger, withBase);
  const merging = { ...given, withBase, rewrites };
  const resolutions = await resolutionsOf(run);
  const following = { state: asked, layout: settings.resume, withBase, resolutions, rewrites };
  const { result, purged, prevailing } = await follow(ports, tip, following);
  ledger.stage(...missedAmends(ledger.state, prevailing));
  if (withBase && asked.listsDiffer && !("isList" in result)) await ledger.save({ type: "lists-agree" });
  const over = { commit: following.state.baseTaken?.commit };
  if (purged.length === 0 && withBase) ledger.stage({ ...(await baseTakenEvent(run, tip)), over });
  if ("paths" in result) {
    if ((await restoreWorkBranch(run)) === "stale") return "stale";
    if (result.conflict && purged.length === 0) return handToAgent(run, merging, result.conflict);
    if (result.isList && rewrites.length + purged.length === 0) return waitForLists(run, result.paths);
    return giveUp(run, merging, purged, `These files conflict: ${result.paths.join(", ")}.`);
  }

  const events = eventsFor(run, result, merging);
  const { state } = ledger;
  const wasMerged = state.parts.some(
    (part) =>
      part.status !== "finished" &&
      !result.parts.some((now) => now.number === part.number && now.status === part.status),
  );
  if (result.tip === tip && !wasMerged) {
    if (events.length === 0) return "done";
    const edit = { from: tip, fromParts: result.fromParts, moves: result.moves, patches: result.patches };
    const pushed = await submit(run, edit, () => events);
    if (pushed.kind === "refused") return giveUp(run, { ...merging, withBase: false }, purged, pushed.message);
    return pushed.kind === "stale" ? "stale" : "done";
  }
  const isDelivered = result.changes === "history" && result.parts.length === 0 && state.jobs.some((job) => job.commit);
  const mends = isDelivered || wasMerged || result.isUrgent;
  const needed = !withBase || mends || events.some(({ type }) => type !== "restacked");
  if (!needed && !(await worthPushing(run, result.tip))) return "done";
  return submitRebased(run, merging, purged, result);
}
