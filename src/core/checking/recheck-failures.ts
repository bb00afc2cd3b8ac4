import { type Check, type CheckRun, failuresOf } from "../model/check.js";
import type { CheckRequest, Verifier } from "../model/workspace.js";
import { withBuilds } from "../proof/run-tests.js";
import type { VerdictContext, Verdicts } from "./verdicts.js";

const TRIES = 2;
const TRIES_IF_FLAKY = 3;

export interface Checking extends VerdictContext {
  verifier: Verifier;
  signal: AbortSignal;
}

/** `flaky` names the checks that failed, and then passed on the same commit. */
export type Outcomes = CheckRun & { flaky: string[] };

/** Runs the failed checks of `first` again before anyone is blamed. Each try starts from what set-up left. */
export async function recheckFailures(
  { verifier, ledger, signal }: Checking,
  { commit, checks, job }: { commit: string; checks: readonly Check[]; job?: string | undefined },
  first: CheckRun,
): Promise<Outcomes> {
  const { advisory, flaky: known } = ledger.state;
  const failing = (run: CheckRun): string[] =>
    failuresOf(run)
      .map(({ name }) => name)
      .filter((name) => !advisory.includes(name));
  let run = first;
  const mayTry = (tries: number): boolean =>
    failing(run).every((name) => tries <= (known.includes(name) ? TRIES_IF_FLAKY : TRIES));
  for (let tries = 2; failing(run).length > 0 && mayTry(tries) && !signal.aborted; tries++) {
    const due = withBuilds(checks, (check) => !run.setup.passed || !run.results[checks.indexOf(check)]?.passed);
    const again = await verifier.check(commit, due, { job });
    const results = checks.flatMap((check, index) => again.results[due.indexOf(check)] ?? run.results[index] ?? []);
    run = { setup: again.setup, results };
  }
  if (failing(first).length === 0 || failing(run).length > 0) return { ...run, flaky: [] };
  // A set-up that failed explains the checks that failed after it.
  const flaky = !first.setup.passed && failing(first).includes(first.setup.name) ? [first.setup.name] : failing(first);
  ledger.stage({ type: "flaked", checks: flaky });
  return { ...run, flaky };
}

/** Runs `due`, of the checks of a commit that is no agent's work. What a check rewrites there is dropped. */
export async function checkCommit(
  checking: Checking,
  { commit, verdicts, due }: { commit: string; verdicts: Verdicts; due: readonly Check[] },
  request: CheckRequest = {},
): Promise<Outcomes> {
  const first = await checking.verifier.check(commit, due, request);
  const outcomes = await recheckFailures(checking, { commit, checks: due, job: request.job }, first);
  if (!checking.signal.aborted) verdicts.note(outcomes);
  return outcomes;
}
