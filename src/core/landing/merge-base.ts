import { head } from "../../text/untrusted.js";
import { apply } from "../events/apply.js";
import { checksOfTask } from "../jobs/pick.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import type { Event } from "../model/event.js";
import type { BaseMerge } from "../model/ports.js";
import { BASE_QUESTION, workBranch } from "../model/state.js";
import type { RunContext } from "../run/context.js";
import type { OwnCommitCheck, OwnCommitResult } from "./check-own-commit.js";

/** A base that only moved is no reason to write: it is merged when that changes the list, or there is work to do. */
async function worthPushing(run: RunContext, commit: string): Promise<boolean> {
  const { state } = run.ledger;
  const after = (await run.ledger.describe(commit, false)).events.reduce(apply, state);
  const listChanged = JSON.stringify(after.tasks) !== JSON.stringify(state.tasks);
  return listChanged || state.red !== undefined || stopCondition(after, run.settings.onQuestion) === undefined;
}

function unmergedEvents({ ledger, ports, settings }: RunContext, text: string, purged: boolean): Event[] {
  if (ledger.state.unmerged && Boolean(ledger.state.purged) === purged) return [];
  const { runId, runUrl, resume } = settings;
  const key = purged ? `purged-${runId}-${ports.clock.now().toString(36)}` : `base-${runId}`;
  const title = `${purged ? "Rebase onto" : "Merge"} ${resume.base}`;
  return [
    {
      type: "base-unmerged",
      purged,
      question: { key, job: BASE_QUESTION, title, kind: "blocked", text, tried: "", runUrl },
    },
  ];
}

/** Asks once, and goes on unmerged with the base's task list. */
async function goOnUnmerged(run: RunContext, cause: string, events: Event[]): Promise<boolean> {
  const { ledger, ports, settings } = run;
  const { tip } = ledger;
  const commit = await ports.base.takeList(tip);
  if (events.length === 0 && !ledger.state.purged && !(await worthPushing(run, commit))) return true;
  const text = `${settings.resume.base} cannot be merged into the work branch. ${head(cause, 2000)}\nThe work goes on without it. Please merge it by hand.`;
  const all = [...events, ...unmergedEvents(run, text, false)];
  if (commit === tip) {
    if (all.length > 0) await ledger.save(...all);
    return true;
  }
  return (await ledger.moveTo(tip, commit, all, false)).kind !== "stale";
}

/** Nothing more is built on commits that were removed from the base. */
async function haltForRebase(run: RunContext, cause: string, [purged]: readonly string[]): Promise<boolean> {
  const { base } = run.settings.resume;
  const branch = workBranch(run.ledger.state.name);
  const text =
    `${base} was force-pushed, and the work branch still holds commits that were removed from it. Do not merge it: ` +
    `that would bring them back. Its own commits cannot be moved over. ${head(cause, 2000)}\n` +
    `Run \`git rebase --onto origin/${base} ${purged} ${branch}\` and force-push, or delete ${branch} to have its tasks done again.`;
  const events = unmergedEvents(run, text, true);
  if (events.length > 0) await run.ledger.save(...events);
  return true;
}

/** Checks the merge, or each replayed commit whose trailer names checks. The base's own commits are not the runner's to check. */
async function checkMerge(
  run: RunContext,
  merge: Exclude<BaseMerge, { kind: "conflict" }>,
  check: OwnCommitCheck,
): Promise<OwnCommitResult | undefined> {
  if (merge.kind === "merged") return check(merge.commit);
  for (const { commit, job } of merge.carried.filter(({ claimsChecks }) => claimsChecks)) {
    const task = run.ledger.tasks.find(({ id }) => id === job);
    const result = await check(commit, task && checksOfTask(task));
    if (result.kind !== "passed") return result;
  }
  return undefined;
}

/** False when someone pushed meanwhile, so that it has to be done again. */
async function tryToMergeBase(run: RunContext, anew: boolean, check: OwnCommitCheck): Promise<boolean> {
  const { ledger, ports } = run;
  const { merged } = ledger.state.github;
  const { tip } = ledger;
  const result = await ports.base.follow(tip, ledger.state, anew);
  const purged = result.purged.length > 0;
  async function taken(commit: string): Promise<Event> {
    return { type: "base-taken", taken: await ports.base.taken(commit, ledger.state.baseTaken) };
  }
  if (!purged) ledger.stage(await taken(tip));
  const settled: Event[] = merged === undefined ? [] : [{ type: "merge-settled" }];
  const giveUp = (cause: string): Promise<boolean> =>
    purged ? haltForRebase(run, cause, result.purged) : goOnUnmerged(run, cause, settled);
  if (result.kind === "conflict") return giveUp(`These files conflict: ${result.paths.join(", ")}.`);

  const delivered = result.kind === "afresh" && ledger.state.jobs.some((job) => job.commit);
  const events: Event[] = [...settled, ...(ledger.state.unmerged ? [{ type: "base-merged" } as const] : [])];
  if (result.commit === tip) {
    if (events.length > 0) await ledger.save(...events);
    return true;
  }
  if (events.length === 0 && !delivered && !purged && !(await worthPushing(run, result.commit))) return true;
  const checked = await checkMerge(run, result, check);
  if (checked?.kind === "later") return true;
  if (checked?.kind === "failed") return giveUp(`Together they fail the checks.\n${checked.output}`);
  const all = [...events, await taken(result.commit)];
  const pushed = await ledger.moveTo(tip, result.commit, all, result.kind === "afresh");
  if (pushed.kind === "refused") return giveUp(pushed.message);
  if (purged && pushed.kind === "pushed")
    ports.report({ type: "info", text: "The base was force-pushed, so the work was moved onto its new history." });
  return pushed.kind === "pushed";
}

/** Brings the work branch up to date with the base, or starts it afresh once its work is merged. */
export async function mergeBase(run: RunContext, anew: boolean, check: OwnCommitCheck): Promise<void> {
  while (!(await tryToMergeBase(run, anew, check)));
}
