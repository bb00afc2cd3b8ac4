import { trailersOf } from "../../text/trailers.js";
import { head } from "../../text/untrusted.js";
import type { Attempt, Destination } from "../attempt/attempt.js";
import { judgeChecks } from "../attempt/judge.js";
import { recheckFailures } from "../checking/recheck-failures.js";
import { verdictsOn, withPasses } from "../checking/verdicts.js";
import { commitMessage } from "../message/commit-message.js";
import { type Check, type CheckRun, failuresOf, nameOf } from "../model/check.js";
import { type Passed, type Rejection, retryVerdict, type Verdict } from "../model/outcome.js";
import { type Blame, blameFor, ownTests } from "../proof/own-tests.js";
import type { RunContext } from "../run/context.js";
import { checksAt } from "./destination.js";

/** A change's verdict in one place. */
export interface Checked {
  destination: Destination;
  /** The project's checks as they were then. */
  known: readonly Check[];
  /** All of them ran in full. */
  complete: boolean;
  verdict: Verdict;
  /** Once the checks have run to the end. */
  results?: CheckRun["results"];
  onlyOwnTestsFail?: boolean;
}

type Context = Pick<RunContext, "ledger" | "checks" | "ports">;

export const STOPPED: Rejection = { kind: "stop", outcome: "interrupted", reason: "The checks were stopped." };

export async function messageOfCommit(
  { ports }: Pick<RunContext, "ports">,
  attempt: Attempt,
  passed: Passed,
): Promise<string> {
  return ports.secrets.redact(commitMessage(await ports.project.habit(), attempt, { ...passed, proof: attempt.proof }));
}

export async function commitOf(
  run: Pick<RunContext, "ports">,
  attempt: Attempt,
  passed: Passed,
): Promise<string | undefined> {
  const { job, workspace, started } = attempt;
  const message = await messageOfCommit(run, attempt, passed);
  // An amended commit sets the mark that it had.
  const marking = started.kind === "amend" && job.amends ? { ...job.amends, id: trailersOf(message).Task ?? "" } : job;
  return workspace.candidate.commit(message, marking);
}

/** Checks the commit that would land if all passed, so that a check may read its message too. */
async function runOnce(run: Context, attempt: Attempt, checks: Check[], nameRewriters: boolean) {
  const { job, workspace } = attempt;
  const hoped = judgeChecks(attempt, { ...withPasses(checks), flaky: [] }, []);
  const commit = (hoped.kind === "land" && (await commitOf(run, attempt, hoped))) || attempt.tip;
  const message =
    hoped.kind === "land" && commit !== attempt.tip ? await messageOfCommit(run, attempt, hoped) : undefined;
  const verdicts = await verdictsOn(run, commit, { message });
  const isKnown = checks.length > 0 && !job.fixesBranch && verdicts.due(checks).length === 0;
  if (isKnown) return { commit, checks, verdicts, result: withPasses(checks), rewritten: [] };
  const request = { job: job.id, fromNothing: job.fixesBranch, nameRewriters };
  const result = await workspace.verifier.check(commit, checks, request);
  const rewritten = run.ports.signal.aborted ? [] : await workspace.candidate.takeRewrites(job);
  return { commit, checks, verdicts, result, rewritten };
}

function keepsRewriting({ results }: CheckRun, paths: readonly string[]): Rejection {
  const names = results.filter(({ rewrote }) => rewrote).map(({ name }) => `"${name}"`);
  return retryVerdict(
    `The check ${names.join(" and ")} changes files again on its own result: ${head(paths.join(", "), 500)}.\n` +
      "A check that rewrites tracked files has to leave them the same the second time.",
  );
}

export async function withUncommitted(verdict: Verdict, { workspace }: Attempt): Promise<Verdict> {
  if (verdict.kind !== "retry" || !verdict.failed) return verdict;
  const paths = await workspace.uncommittedFiles();
  if (paths.length === 0) return verdict;
  const note =
    "The checks see only the commit and what set-up installs. You made or changed these, which git ignores or does not keep, " +
    "so the checks did not see them. They may be only caches. If the work needs one, make it part of the commit or of set-up:";
  return { ...verdict, reason: `${verdict.reason}\n\n${note}\n${head(paths.join("\n"), 2000)}` };
}

/**
 * Adds the pictures that the passing checks took. The checks then run again, since only what was checked may
 * land. If the pictures make a difference, the commit that has passed lands without them.
 */
async function addScreenshots(run: Context, attempt: Attempt, checks: Check[], passed: CheckRun): Promise<void> {
  const { job, workspace } = attempt;
  const shots = passed.results.flatMap(({ screenshots = [] }) => screenshots);
  if (shots.length === 0) return;
  const warn = (text: string): void => run.ports.report({ type: "warning", text: `The commit of ${job.id} ${text}.` });
  const { leftOut, undo } = await workspace.candidate.addScreenshots(job, shots);
  if (leftOut) warn(leftOut);
  if (!undo) return;
  const { result, rewritten, verdicts } = await runOnce(run, attempt, checks, false);
  const failed = failuresOf(result).filter(({ name }) => !failuresOf(passed).some((before) => before.name === name));
  if (failed.length + rewritten.length === 0) return verdicts.note(result);
  undo();
  const cause = failed.length > 0 ? `"${failed.map(nameOf).join('", "')}" fails` : "a check rewrites files";
  if (!run.ports.signal.aborted) warn(`leaves out the checks' screenshots: with them, ${cause}`);
}

/** For each check whose failure counts. */
async function blamesOf(
  { ledger, ports }: Context,
  { workspace, change, job }: Attempt,
  commit: string,
  run: CheckRun,
): Promise<Blame[]> {
  const failed = failuresOf(run).filter(({ name }) => !ledger.state.advisory.includes(name));
  if (failed.length === 0 || !run.setup.passed || job.record.request?.conflict) return [];
  const own = await ownTests(ports.repo.files(commit), change.files, await workspace.prover.testChanges(change.files));
  return failed.map((check) => blameFor(check, own));
}

/** Replays the change where it is to land, and checks the commit that it makes there. */
export async function checkChange(run: Context, given: Attempt, destination: Destination): Promise<Checked> {
  const { ledger, ports } = run;
  const { signal } = ports;
  const attempt = { ...given, tip: destination.commit };
  const { job, workspace, change, tip } = attempt;
  // What landed while the agent worked may have added a check, or made an advisory one binding again.
  await run.checks.learn(ledger.tip);
  const at = { destination, known: run.checks.all, complete: false };
  const conflict = await workspace.candidate.moveTo(tip, destination.kind === "tip" && destination.speculative);
  if (conflict !== undefined) return { ...at, verdict: retryVerdict(conflict) };
  if (signal.aborted) return { ...at, verdict: STOPPED };

  const paths = change.files.flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]));
  const checksFor = async (changed: string[]): Promise<Check[]> =>
    (await checksAt(run, job, destination)) ?? run.checks.forChange(job, changed);
  let last = await runOnce(run, attempt, await checksFor(paths), false);
  // A rewrite is checked too.
  if (last.rewritten.length > 0)
    last = await runOnce(run, attempt, await checksFor([...paths, ...last.rewritten]), true);
  if (last.rewritten.length > 0) return { ...at, verdict: keepsRewriting(last.result, last.rewritten) };

  const blames = await blamesOf(run, attempt, last.commit, last.result);
  // A test that the change adds or edits gets no second try, or a flaky one would land.
  const isOwnTest = blames.some((blame) => blame !== "others");
  const checking = { verifier: workspace.verifier, ledger, ports, signal };
  const outcomes = isOwnTest
    ? { ...last.result, flaky: [] }
    : await recheckFailures(checking, { ...last, job: job.id }, last.result);
  if (signal.aborted) return { ...at, verdict: STOPPED };
  const judged = judgeChecks(attempt, outcomes, ledger.state.advisory);
  const verdict: Verdict = judged.kind === "retry" && isOwnTest ? { ...judged, code: "own-test" } : judged;
  if (verdict.kind === "land") last.verdicts.note(outcomes);
  // A picture is no work: it joins a change, and never makes one.
  if (verdict.kind === "land" && change.files.length > 0 && destination.kind !== "conflict")
    await addScreenshots(run, attempt, last.checks, outcomes);
  if (signal.aborted) return { ...at, verdict: STOPPED };
  const complete = at.known.every((check) => last.checks.includes(check));
  return {
    ...at,
    complete,
    verdict,
    results: outcomes.results,
    onlyOwnTestsFail: isOwnTest && blames.every((blame) => blame === "own"),
  };
}
