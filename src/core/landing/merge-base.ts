import { apply } from "../events/apply.js";
import { conflictJobs } from "../events/conflict-events.js";
import { checksOfTask } from "../jobs/pick.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import type { BaseMerge, CarriedCommit } from "../model/base.js";
import type { Event } from "../model/event.js";
import type { Conflict } from "../model/state.js";
import type { BaseContext } from "../run/context.js";
import { askToMerge, askToRebase } from "./base-questions.js";
import type { OwnCommitCheck, OwnCommitResult } from "./check-own-commit.js";
import { conflictEvent, resolutionsOf } from "./conflict-jobs.js";

/** `stale`: someone pushed meanwhile. `later`: it could not be checked now. `stuck`: it waits for an agent or a person. */
export type Followed = "done" | "stale" | "later" | "stuck";

export interface Merging {
  anew: boolean;
  withBase: boolean;
  check: OwnCommitCheck;
}

type Moved = Exclude<BaseMerge, { kind: "conflict" }>;

/** A base that only moved is no reason to write: it is merged when that changes the list, or there is work to do. */
async function worthPushing({ ledger, settings }: BaseContext, commit: string): Promise<boolean> {
  const { state } = ledger;
  const after = (await ledger.describe(commit, false)).events.reduce(apply, state);
  const listChanged = JSON.stringify(after.tasks) !== JSON.stringify(state.tasks);
  return listChanged || state.red !== undefined || stopCondition(after, settings.onQuestion) === undefined;
}

const isStacked = ({ ledger, settings }: BaseContext): boolean =>
  settings.resume.pulls === "stack" || ledger.state.parts.length > 0;

/** Goes on unmerged with the base's task list. `asking` is left out when there is nothing else to write. */
async function goOnUnmerged(run: BaseContext, { withBase }: Merging, asking: Event[]): Promise<Followed> {
  const { ledger, ports } = run;
  const { tip, state } = ledger;
  const commit = withBase ? await ports.base.takeList(tip) : tip;
  // Without parts, the work goes into a new pull request as it is.
  const settled: Event[] = state.github.merged === undefined || isStacked(run) ? [] : [{ type: "merge-settled" }];
  if (settled.length === 0 && !state.purged && !isStacked(run) && !(await worthPushing(run, commit))) return "stuck";
  const events = [...settled, ...asking];
  if (commit !== tip)
    return (await ledger.moveTo(tip, await ports.store.sign(commit), events)).kind === "stale" ? "stale" : "stuck";
  if (events.length > 0) await ledger.save(...events);
  return "stuck";
}

async function giveUp(run: BaseContext, merging: Merging, purged: readonly string[], cause: string): Promise<Followed> {
  if (purged.length === 0) return goOnUnmerged(run, merging, askToMerge(run, cause, isStacked(run)));
  // Nothing more is built on commits that were removed from the base, and no agent decides what becomes of them.
  const events = askToRebase(run, cause, purged);
  if (events.length > 0) await run.ledger.save(...events);
  return "stuck";
}

/** The job's own question, if it comes to one, is the only one. */
async function handToAgent(
  run: BaseContext,
  merging: Merging,
  conflict: Conflict,
  failure?: string,
): Promise<Followed> {
  run.ledger.stage(await conflictEvent(run, conflict, failure));
  const job = conflictJobs(run.ledger.state).find(({ request }) => request?.conflict?.key === conflict.key);
  return job?.status === "open" ? "stuck" : goOnUnmerged(run, merging, []);
}

/** Checks the merge, or each replayed commit whose trailer names checks. The base's own commits are not the runner's to check. */
async function checkMerge(
  { ledger, followed }: BaseContext,
  merge: Moved,
  check: OwnCommitCheck,
): Promise<(OwnCommitResult & { carried?: CarriedCommit }) | undefined> {
  if (merge.kind === "merged") return check(merge.commit);
  for (const carried of merge.carried.filter(
    ({ claimsChecks, tree }) => claimsChecks && !followed.passedTrees.has(tree),
  )) {
    const id = ledger.state.jobs.find(({ landedAs }) => landedAs?.id === carried.job)?.id ?? carried.job;
    const task = ledger.tasks.find((candidate) => candidate.id === id);
    const result = await check(carried.commit, task && checksOfTask(task));
    if (result.kind !== "passed") return { ...result, carried };
    followed.passedTrees.add(carried.tree);
  }
  return undefined;
}

/** What the state has to learn when the branches move there. */
function eventsFor({ ledger: { state }, ports }: BaseContext, result: Moved, { withBase }: Merging): Event[] {
  const events: Event[] = [];
  if (state.github.merged !== undefined) events.push({ type: "merge-settled" });
  if (state.unmerged && withBase) events.push({ type: "base-merged" });
  if (result.used.length > 0 || (withBase && conflictJobs(state).length > 0))
    events.push({ type: "conflicts-settled", used: result.used, all: withBase });
  const stack = result.kind === "afresh" ? result.stack : undefined;
  if (!stack) return events;
  const { parts, shipped, moves, allInParts } = stack;
  const { pull, retired } = state.github;
  const superseded = allInParts && pull !== undefined && pull > retired ? pull : undefined;
  const same = JSON.stringify(parts) === JSON.stringify(state.parts) && moves.length + shipped.length === 0;
  return same ? events : [...events, { type: "restacked", parts, shipped, superseded, at: ports.clock.now() }];
}

async function baseTaken({ ledger, ports }: BaseContext, commit: string): Promise<Event> {
  return { type: "base-taken", taken: await ports.base.taken(commit, ledger.state.baseTaken) };
}

async function checkAndMove(
  run: BaseContext,
  merging: Merging,
  { tip, purged }: { tip: string; purged: readonly string[] },
  result: Moved,
): Promise<Followed> {
  const { ledger, ports } = run;
  const events = eventsFor(run, result, merging);
  const stack = result.kind === "afresh" ? result.stack : undefined;
  const checked = await checkMerge(run, result, merging.check);
  if (checked?.kind === "later") return "later";
  if (checked?.kind === "failed") {
    const { commit, replay } = checked.carried ?? {};
    if (stack && replay && purged.length === 0 && !result.used.some((one) => one.commit === commit))
      return handToAgent(run, merging, replay, checked.output);
    return giveUp(run, merging, purged, `Together they fail the checks.\n${checked.output}`);
  }
  const all = [...events, await baseTaken(run, result.commit)];
  const pushed = await ledger.moveTo(tip, result.commit, all, { prune: result.kind === "afresh", moves: stack?.moves });
  if (pushed.kind === "refused") return giveUp(run, merging, purged, pushed.message);
  if (purged.length > 0 && pushed.kind === "pushed")
    ports.report({ type: "info", text: "The base was force-pushed, so the work was moved onto its new history." });
  return pushed.kind === "pushed" ? "done" : "stale";
}

/** One try at bringing the work branch, and any parts, up to date. */
export async function mergeBase(run: BaseContext, merging: Merging): Promise<Followed> {
  const { ledger, ports, settings } = run;
  const { tip } = ledger;
  const { anew, withBase } = merging;
  const resolutions = await resolutionsOf(ledger, settings.resume.base);
  const result = await ports.base.follow(tip, {
    state: ledger.state,
    layout: settings.resume,
    anew,
    withBase,
    resolutions,
  });
  const { purged } = result;
  if (purged.length === 0 && withBase) ledger.stage(await baseTaken(run, tip));
  if (result.kind === "conflict") {
    if (result.conflict && purged.length === 0) return handToAgent(run, merging, result.conflict);
    return giveUp(run, merging, purged, `These files conflict: ${result.paths.join(", ")}.`);
  }

  const events = eventsFor(run, result, merging);
  const stack = result.kind === "afresh" ? result.stack : undefined;
  const { state } = ledger;
  const wasMerged = state.parts.some(
    (part) =>
      part.status !== "finished" &&
      !stack?.parts.some((now) => now.number === part.number && now.status === part.status),
  );
  if (result.commit === tip && !wasMerged) {
    if (events.length === 0) return "done";
    const pushed = await ledger.moveParts(stack?.moves ?? [], ...events);
    if (pushed.kind === "refused") return giveUp(run, { ...merging, withBase: false }, purged, pushed.message);
    return pushed.kind === "stale" ? "stale" : "done";
  }
  const delivered =
    result.kind === "afresh" &&
    (stack ? wasMerged || stack.parts.length === 0 : true) &&
    state.jobs.some((job) => job.commit);
  const needed =
    !withBase || delivered || wasMerged || purged.length > 0 || events.some(({ type }) => type !== "restacked");
  if (!needed && !(await worthPushing(run, result.commit))) return "done";

  // Before the checks, so that what is known of them is known of the commit that is pushed.
  return checkAndMove(run, merging, { tip, purged }, await ports.base.sign(result));
}
