import { head } from "../../text/untrusted.js";
import { apply } from "../events/apply.js";
import { checksOfTask } from "../jobs/pick.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import type { Event } from "../model/event.js";
import type { BaseMerge } from "../model/ports.js";
import { BASE_QUESTION } from "../model/state.js";
import type { RunContext } from "../run/context.js";
import type { OwnCommitCheck, OwnCommitResult } from "./check-own-commit.js";

/** A base that only moved is no reason to write: it is merged when that changes the list, or there is work to do. */
async function worthPushing(run: RunContext, commit: string): Promise<boolean> {
  const { state } = run.ledger;
  const after = (await run.ledger.describe(commit, false)).events.reduce(apply, state);
  const listChanged = JSON.stringify(after.tasks) !== JSON.stringify(state.tasks);
  return listChanged || state.red !== undefined || stopCondition(after, run.settings.onQuestion) === undefined;
}

/** Asks once, and goes on unmerged with the base's task list. */
async function goOnUnmerged(run: RunContext, cause: string, events: Event[]): Promise<boolean> {
  const { ledger, ports, settings } = run;
  const { base } = settings.resume;
  const { tip } = ledger;
  const commit = await ports.base.takeList(tip);
  if (events.length === 0 && !(await worthPushing(run, commit))) return true;
  const question = {
    key: `base-${settings.runId}`,
    job: BASE_QUESTION,
    title: `Merge ${base}`,
    kind: "blocked",
    text: `${base} cannot be merged into the work branch. ${head(cause, 2000)}\nThe work goes on without it. Please merge it by hand.`,
    tried: "",
    runUrl: settings.runUrl,
  } as const;
  const all: Event[] = [...events, ...(ledger.state.unmerged ? [] : [{ type: "base-unmerged", question } as const])];
  if (commit === tip) {
    if (all.length > 0) await ledger.save(...all);
    return true;
  }
  return (await ledger.moveTo(tip, commit, all, false)).kind !== "stale";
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
  const result = await ports.base.follow(tip, merged, anew);
  const settled: Event[] = merged === undefined ? [] : [{ type: "merge-settled" }];
  if (result.kind === "conflict")
    return goOnUnmerged(run, `These files conflict: ${result.paths.join(", ")}.`, settled);

  const delivered = result.kind === "afresh" && ledger.state.jobs.some((job) => job.commit);
  const events: Event[] = [...settled, ...(ledger.state.unmerged ? [{ type: "base-merged" } as const] : [])];
  if (result.commit === tip) {
    if (events.length > 0) await ledger.save(...events);
    return true;
  }
  if (events.length === 0 && !delivered && !(await worthPushing(run, result.commit))) return true;
  const checked = await checkMerge(run, result, check);
  if (checked?.kind === "later") return true;
  if (checked?.kind === "failed")
    return goOnUnmerged(run, `Together they fail the checks.\n${checked.output}`, settled);
  const pushed = await ledger.moveTo(tip, result.commit, events, result.kind === "afresh");
  if (pushed.kind === "refused") return goOnUnmerged(run, pushed.message, settled);
  return pushed.kind === "pushed";
}

/** Brings the work branch up to date with the base, or starts it afresh once its work is merged. */
export async function mergeBase(run: RunContext, anew: boolean, check: OwnCommitCheck): Promise<void> {
  while (!(await tryToMergeBase(run, anew, check)));
}
