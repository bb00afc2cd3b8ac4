import { oneLine } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import type { Ledger } from "../events/ledger.js";
import { type Check, failuresOf, passedNames } from "../model/check.js";
import type { Ports } from "../model/ports.js";
import type { Verifier } from "../model/workspace.js";
import { joinChecks, type KnownChecks } from "../run/known-checks.js";
import { checkCommit } from "./recheck-failures.js";
import { verdictsOn, withPasses } from "./verdicts.js";

/** What became of a commit that the runner made without an agent. `later`: it could not be checked now. */
export type OwnCommitResult =
  | { kind: "passed"; checks: string[]; flaky: string[] }
  | { kind: "failed"; failed: string[]; output: string }
  | { kind: "later" };

/** `more` are checks besides the project's. */
export type OwnCommitCheck = (commit: string, more?: readonly Check[]) => Promise<OwnCommitResult>;

/** No job has this id, so what the checks of a commit that does not land leave reaches no job. */
const NO_JOB = "(runner)";

/** For a revert, a merge of the base or a replay, before it is pushed. `open` is called only if there is a check to run. */
export function ownCommitCheck(
  {
    ledger,
    ports,
    checks: known,
  }: {
    ledger: Ledger;
    ports: Pick<Ports, "repo" | "project" | "signal"> & Partial<Pick<Ports, "report">>;
    checks?: KnownChecks;
  },
  open: () => Promise<Verifier | undefined>,
): OwnCommitCheck {
  const { project, signal } = ports;
  return async (commit, more = []) => {
    const checks = joinChecks((await project.context(commit)).checks, more);
    if (checks.length === 0) return { kind: "passed", checks: [], flaky: [] };
    const verdicts = await verdictsOn({ ledger, ports }, commit);
    const due = verdicts.due(checks);
    if (due.length === 0) return { kind: "passed", checks: passedNames(withPasses(checks).results), flaky: [] };
    const verifier = signal.aborted ? undefined : await open();
    if (!verifier) return { kind: "later" };
    ports.report?.({ type: "info", text: `Checking "${oneLine(verdicts.subject, 100)}" before it is pushed.` });
    const result = await checkCommit({ verifier, ledger, ports, signal }, { commit, verdicts, due }, { job: NO_JOB });
    if (signal.aborted) return { kind: "later" };
    const failed = failuresOf(result).filter(({ name }) => !ledger.state.advisory.includes(name));
    if (failed.length > 0)
      return { kind: "failed", failed: failed.map(({ name }) => name), output: describeFailures(failed) };
    verifier.landed();
    // Only the baseline closes a repair, or makes an advisory check binding again.
    if (!ledger.state.red && ledger.state.advisory.length === 0) known?.noteRan(commit, checks, true);
    return { kind: "passed", checks: passedNames(withPasses(checks, { due, result }).results), flaky: result.flaky };
  };
}
