import { fence } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import { nextJob } from "../jobs/pick.js";
import type { Workspace } from "../model/ports.js";
import type { RunContext } from "../run/context.js";

/**
 * Runs on the branch itself each check that has not yet been run there: all at the start and after an outside change,
 * and otherwise only newly detected ones. So no task is blamed for what was broken before it.
 */
export async function checkBaseline(
  { ledger, checks, ports }: Pick<RunContext, "ledger" | "checks" | "ports">,
  workspace: Workspace,
): Promise<void> {
  const { tip } = ledger;
  await checks.learn(tip);
  checks.recheck = false;
  const [known, due] = [checks.all, checks.dueOn(tip)];
  if (!due) return;
  if (known.length === 0 && !checks.everRan)
    ports.report({
      type: "warning",
      text: "No checks were given or detected, so the work is unverified. Set `checks`.",
    });
  // A job that repeats until the checks pass may well be there to make them pass.
  if (nextJob(ledger.state, ledger.tasks)?.repeats) return checks.noteRan(tip, known);
  await workspace.begin(tip);
  const results = await workspace.check(due);
  if (ports.signal.aborted) return;
  checks.noteRan(tip, known);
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
