import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { judgeBranch } from "../acceptance/judge-branch.js";
import { traitsOf } from "../jobs/kinds.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import { type Ending, EXIT_CODES, type Verdict } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";
import { OUT_OF_TIME } from "../run/budget.js";
import type { RunContext } from "../run/context.js";
import type { Outage } from "../run/outage.js";

// The ways in which a run comes to an end.

function stopped(interrupt: AbortSignal): Ending {
  return interrupt.aborted ? { outcome: "interrupted" } : OUT_OF_TIME;
}

/** Why no further job may start, if that is so. */
export function whyStop({ ledger, settings, ports, budget }: RunContext, state = ledger.state): Ending | undefined {
  // Checks that were red on another commit may pass on this one.
  const worthChecking = state.red && state.red.tip !== ledger.tip;
  const hopeful = worthChecking ? { ...state, jobs: state.jobs.filter((job) => !traitsOf(job).fixesBranch) } : state;
  const ending = stopCondition(hopeful, settings.onQuestion);
  return ending ?? (ports.signal.aborted ? stopped(ports.interrupt) : budget.exhausted(state));
}

/** Judges a finished list's branch. Gives the run's ending, if that cannot be done now. */
export async function endingAfterJudging(
  run: RunContext,
  outage: Outage,
  workspace: Workspace,
): Promise<Ending | undefined> {
  const barred = whyNotJudge(run);
  if (barred) return barred;
  const held = await judgeBranch(run, workspace);
  return held?.kind === "wait" && held.on === "service"
    ? outage.wait(held.reason, held.retryAfterMs)
    : endingAfter(run, outage, held);
}

/** Judging is no iteration, so only time and credits can stand in its way. */
export function whyNotJudge({ ports, budget, ledger }: RunContext): Ending | undefined {
  const ending = ports.signal.aborted ? stopped(ports.interrupt) : budget.outOfTimeOrCredits(ledger.state);
  return ending && { ...ending, detail: `${ending.detail ?? ""} The branch has yet to be judged.`.trim() };
}

/** Whether a verdict ends the run. A service that is down is waited for here, which costs no attempt and no iteration. */
export async function endingAfter(
  { ports, budget }: Pick<RunContext, "ports" | "budget">,
  outage: Outage,
  verdict: Verdict | undefined,
): Promise<Ending | undefined> {
  if (verdict?.kind === "stop")
    return verdict.outcome === "interrupted"
      ? stopped(ports.interrupt)
      : { outcome: verdict.outcome, detail: verdict.reason };
  if (verdict?.kind !== "wait" || verdict.on !== "service") return void outage.end();
  budget.iterations--;
  return outage.wait(verdict.reason, verdict.retryAfterMs);
}

export function endingOf(error: unknown): Ending {
  if (error instanceof RunnerError) return { outcome: error.outcome, detail: error.message };
  return {
    outcome: "error",
    detail: `This is a bug in Ralph Runner. ${(error instanceof Error && error.stack) || messageOf(error)}`,
  };
}

/** Of two endings, the one whose outcome comes first. */
export function moreSevere(a: Ending | undefined, b: Ending | undefined): Ending | undefined {
  const rank = ({ outcome }: Ending): number => Object.keys(EXIT_CODES).indexOf(outcome);
  return a && b ? (rank(b) < rank(a) ? b : a) : (a ?? b);
}
