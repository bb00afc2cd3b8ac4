import type { Ledger } from "../events/ledger.js";
import type { Check, CheckRun } from "../model/check.js";
import { failuresOf } from "../model/check.js";
import type { CheckRequest, Verifier } from "../model/workspace.js";

const TRIES = 2;
const TRIES_IF_FLAKY = 3;

const ONLY_AGAIN = "\nIt passes on a second run in the same folder, but not in a fresh clone.";

export interface Checking {
  verifier: Verifier;
  ledger: Pick<Ledger, "state" | "stage">;
  signal: AbortSignal;
}

/** `flaky` names the checks that failed, and then passed on the same commit. */
export type Outcomes = CheckRun & { flaky: string[] };

/** Runs the failed checks of `first` again before anyone is blamed. */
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
  if (failing(first).length === 0 || signal.aborted) return { ...first, flaky: [] };
  const leftFiles = await verifier.leftFiles();

  let run = first;
  const mayTry = (tries: number): boolean =>
    failing(run).every((name) => tries <= (known.includes(name) ? TRIES_IF_FLAKY : TRIES));
  for (let tries = 2; failing(run).length > 0 && mayTry(tries) && !signal.aborted; tries++) {
    const due = checks.filter((_, index) => !run.setup.passed || !run.results[index]?.passed);
    const again = await verifier.check(commit, due, { job });
    const results = checks.flatMap((check, index) => again.results[due.indexOf(check)] ?? run.results[index] ?? []);
    run = { setup: again.setup, results, fromNothing: first.fromNothing };
  }
  if (failing(run).length > 0) return { ...run, flaky: [] };

  // The pass may be owed to what the failed run left, which a fresh clone would not have.
  for (let tries = 1; leftFiles && (first.setup.passed || first.setup.service) && !signal.aborted; tries++) {
    run = await verifier.check(commit, checks, { job, fromNothing: true });
    if (failing(run).length === 0) break;
    if (tries < TRIES_IF_FLAKY) continue;
    verifier.distrust();
    const results = run.results.map((result) =>
      result.passed ? result : { ...result, output: result.output + ONLY_AGAIN },
    );
    return { ...run, results, flaky: [] };
  }
  // A set-up that failed explains the checks that failed after it.
  const flaky = failing(first).slice(
    0,
    failing(first).includes(first.setup.name) && !first.setup.passed ? 1 : undefined,
  );
  ledger.stage({ type: "flaked", checks: flaky });
  return { ...run, flaky };
}

/** Checks a commit that is no agent's work. What a check rewrites there is dropped. */
export async function checkCommit(
  checking: Checking,
  commit: string,
  checks: readonly Check[],
  request: CheckRequest = {},
): Promise<Outcomes> {
  const first = await checking.verifier.check(commit, checks, request);
  return recheckFailures(checking, { commit, checks, job: request.job }, first);
}
