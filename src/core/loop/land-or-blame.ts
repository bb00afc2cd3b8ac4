import type { Attempt } from "../attempt/attempt.js";
import { failsWithoutTheChange } from "../checking/baseline.js";
import { workToSave } from "../landing/destination.js";
import { land } from "../landing/land.js";
import type { Verdict } from "../model/outcome.js";
import type { RunContext } from "../run/context.js";
import { baseOfPatch } from "../series/state-branch.js";
import type { HandBack } from "./hand-back.js";
import { attemptsUsed } from "./leasing.js";

const SAME_AS_FAILED =
  "A test that this change adds or edits failed in the last attempt, and the files are the same. If it passes only sometimes, make it reliable.";

/** Lands the change. If that fails, says whether the change is to blame, or the branch. */
export async function landOrBlame(run: RunContext, attempt: Attempt, handBack: HandBack): Promise<Verdict> {
  const { job, workspace, started } = attempt;
  const diffOf = (patch: Buffer | undefined): string => patch?.subarray(patch.indexOf("\n")).toString("latin1") ?? "";
  if (job.record.failureCode === "own-test" && attemptsUsed(job) > 0) {
    const [now, before] = await Promise.all([
      workToSave(run, await workspace.candidate.patch(), started),
      run.ledger.savedWork(job.id),
    ]);
    const madeOn = started.kind === "amend" ? started.old.sha : attempt.tip;
    const isSame = diffOf(now) === diffOf(before) && baseOfPatch(before ?? Buffer.alloc(0)) === madeOn;
    if (isSame)
      return {
        kind: "retry",
        code: "own-test",
        reason: `${SAME_AS_FAILED}\n\n${job.record.failure?.replace(SAME_AS_FAILED, "").trim()}`,
      };
  }
  const verdict = await land(run, attempt, await handBack.triedAs(attempt));
  const mayBeTheBranch = verdict.kind === "retry" && verdict.failed && !job.fixesBranch && !job.repeats;
  return mayBeTheBranch && (await failsWithoutTheChange(run, workspace.verifier))
    ? { kind: "wait", on: "repair" }
    : verdict;
}
