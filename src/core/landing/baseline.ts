import { fence } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import { nextJob } from "../jobs/pick.js";
import type { Workspace } from "../model/ports.js";
import { noteVerified, type RunContext } from "../run/context.js";

export async function learnChecks(run: RunContext, tip: string): Promise<void> {
  const { checks } = await run.ports.project.context(tip);
  run.checks.push(...checks.filter((found) => !run.checks.some((check) => check.command === found.command)));
}

/**
 * Runs on the branch itself each check that has not yet been run there: all at the start and after an outside change,
 * and otherwise only newly detected ones. So no task is blamed for what was broken before it.
 */
export async function checkBaseline(run: RunContext, workspace: Workspace): Promise<void> {
  const { ledger } = run;
  const { signal, report } = run.ports;
  const { tip } = ledger;
  await learnChecks(run, tip);
  run.recheck = false;
  const seen = run.verified.findLast((known) => known.tip === tip)?.count;
  const due = run.checks.slice(seen ?? 0);
  if (seen !== undefined && due.length === 0) return;
  if (run.checks.length === 0 && run.verified.length === 0) {
    report({ type: "warning", text: "No checks were given or detected, so the work is unverified. Set `checks`." });
  }

  // A job that repeats until the checks pass may well be there to make them pass.
  if (nextJob(ledger.state, ledger.tasks)?.repeats) return noteVerified(run, tip, run.checks.length);
  await workspace.begin(tip);
  const results = await workspace.check(due);
  if (signal.aborted) return;
  noteVerified(run, tip, run.checks.length);
  const failed = results.filter((result) => !result.passed && !ledger.state.advisory.includes(result.name));
  const wasRed = ledger.state.red !== undefined;
  ledger.stage({
    type: "baseline",
    tip,
    failed: failed.map((result) => result.name),
    passed: results.filter((result) => result.passed).map((result) => result.name),
    output: fence(describeFailures(failed)),
  });
  // There may be no job whose push would take the news along.
  if (wasRed) await ledger.save();
}
