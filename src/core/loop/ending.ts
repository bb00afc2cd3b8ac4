import type { Verdict } from "../attempt/judge.js";
import { isRepair } from "../jobs/pick.js";
import { type Ending, stopCondition } from "../jobs/stop-conditions.js";
import { EXIT_CODES, messageOf, RunnerError } from "../model/outcome.js";
import { backoff, DAY_MS, OUT_OF_TIME, spentBudget } from "../run/budget.js";
import type { RunContext } from "../run/context.js";

// The ways in which a run comes to an end.

function stopped({ ports }: RunContext): Ending {
  return ports.interrupt.aborted ? { outcome: "interrupted" } : { outcome: "budget", detail: OUT_OF_TIME };
}

/** Why no further job may start, if that is so. */
export function whyStop(run: RunContext): Ending | undefined {
  const { ledger, settings, ports } = run;
  const { state } = ledger;
  // Checks that were red on another commit may pass on this one.
  const worthChecking = state.red && state.red.tip !== ledger.tip;
  const hopeful = worthChecking ? { ...state, jobs: state.jobs.filter((job) => !isRepair(job)) } : state;
  const ending = run.ending ?? stopCondition(hopeful, settings.onQuestion);
  if (ending) return ending;
  if (ports.signal.aborted) return stopped(run);
  const detail = spentBudget(state, settings, run.iterations, ports.clock.now());
  return detail === undefined ? undefined : { outcome: "budget", detail };
}

/** Whether a verdict ends the run. A service that is down is waited for here, which costs no attempt and no iteration. */
export async function endingAfter(run: RunContext, verdict: Verdict | undefined): Promise<Ending | undefined> {
  if (verdict?.kind === "stop")
    return verdict.outcome === "interrupted" ? stopped(run) : { outcome: verdict.outcome, detail: verdict.reason };
  if (verdict?.kind !== "wait" || verdict.on !== "service") {
    run.outage = { waits: 0, since: undefined };
    return undefined;
  }
  const { clock, signal, report } = run.ports;
  const { waits, since = clock.now() } = run.outage;
  const ms = Math.max(verdict.retryAfterMs ?? 0, backoff(run.settings.retryWaitMs, waits));
  run.iterations--;
  run.outage = { waits: waits + 1, since };
  if (clock.now() + ms >= Math.min(run.settings.deadline, since + DAY_MS / 4)) {
    return {
      outcome: "budget",
      detail: `The agent's service is unavailable for longer than the run can wait. ${verdict.reason}`,
    };
  }
  report({ type: "info", text: `Waiting ${Math.ceil(ms / 1000)} s for the agent's service.` });
  await clock.sleep(ms, signal);
  return undefined;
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
