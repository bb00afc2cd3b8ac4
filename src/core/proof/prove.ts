import { posix } from "node:path";
import { head } from "../../text/untrusted.js";
import type { Attempt } from "../attempt/attempt.js";
import { failingTests } from "../attempt/failing-tests.js";
import { describeFailures } from "../attempt/judge.js";
import type { Check, CheckResult } from "../model/check.js";
import { type Rejection, retryVerdict } from "../model/outcome.js";
import { NOT_TRIED, type Proof, type TestChanges } from "../model/proof.js";
import type { RunContext } from "../run/context.js";
import { meansNewTestsToPass, meansOldTestsToFail, promisesSameBehaviour } from "./meant.js";
import { narrowedChecks } from "./narrow-tests.js";
import { runsTests, runTests, type TestRun, testChecks } from "./run-tests.js";

type Context = Pick<RunContext, "ledger" | "ports" | "settings" | "checks">;

/** Undefined: there was nothing to run. */
type Result = TestRun | undefined;

const INLINE: TestRun = { kind: "unclear", cause: "tests share a file with the code" };
const NO_CHECK: TestRun = { kind: "unclear", cause: "no check is known to run these tests" };

const NEW_TESTS = {
  failed: "fail without the change",
  "not loaded": "do not load without the change",
  passed: "pass without the change",
  unclear: NOT_TRIED,
} as const;
const OLD_TESTS = { failed: "fail", "not loaded": "fail", passed: "pass", unclear: NOT_TRIED } as const;

const MAX_TRIES_IF_FLAKY = 3;

const isFailure = (result: Result): result is Extract<TestRun, { check: CheckResult }> =>
  result !== undefined && "check" in result;

function proofOf(fresh: Result, old: Result, oldFiles: readonly string[] = []): Proof {
  const cause = [fresh, old].find((result) => result?.kind === "unclear")?.cause;
  const names = isFailure(old) ? failingTests(old.check.wholeOutput ?? old.check.output) : [];
  return {
    newTests: fresh ? NEW_TESTS[fresh.kind] : "none",
    ...(old && { oldTests: OLD_TESTS[old.kind] }),
    ...(isFailure(old) && { failing: head((names.length > 0 ? names : oldFiles).join("; "), 200) }),
    ...(cause && { cause }),
  };
}

/** The proof of a change that needs no test run for it. */
export function proofAtSight({ tests, support, old, inline }: TestChanges): Proof | undefined {
  if (tests.length + support.length + old.length > 0) return undefined;
  return proofOf(inline.new ? INLINE : undefined, inline.old ? INLINE : undefined);
}

function isTasksOwn({ checks }: Context, { job }: Attempt, { command }: Check): boolean {
  const isSame = (check: Check): boolean => check.command === command;
  return job.checks.some(isSame) && !checks.all.some(isSame);
}

/** The project's checks that pass both with the change and before it, so that a failure can only come from mixing the two. */
async function reliableChecks(run: Context, attempt: Attempt, passed: readonly CheckResult[]): Promise<CheckResult[]> {
  const { job, tip, workspace } = attempt;
  const { advisory, red } = run.ledger.state;
  const checks = testChecks(
    passed.filter((check) => !isTasksOwn(run, attempt, check) && !advisory.includes(check.name)),
  );
  // Any other job starts from a branch that is known to pass.
  if (checks.length === 0 || !(red || job.repeats)) return checks;
  const { results } = await workspace.prover.verifier.check(tip, checks, { job: job.id });
  return testChecks(checks.filter((_, index) => results[index]?.passed));
}

/** A failure counts once it has come `tries` times, and more often from a check that has flaked before. */
async function tryCommit(
  { ledger, ports }: Context,
  { job, workspace }: Attempt,
  commit: string,
  checks: readonly CheckResult[],
  tries: number,
): Promise<TestRun> {
  for (let done = 1; ; done++) {
    const result = await runTests(workspace.prover.verifier, commit, checks, job.id);
    if (result.kind !== "failed" || ports.signal.aborted) return result;
    if (done >= (ledger.state.flaky.includes(result.check.name) ? MAX_TRIES_IF_FLAKY : tries)) return result;
  }
}

/** Go leaves such a file out in silence, even when it is given its package. */
async function hasBuildTags({ ports }: Context, { workspace }: Attempt, tests: readonly string[]): Promise<boolean> {
  const files = ports.repo.files(workspace.candidate.tree);
  const texts = await Promise.all(tests.filter((path) => path.endsWith(".go")).map((path) => files.read(path)));
  return texts.some((text) => text?.includes("//go:build"));
}

async function tryNewTests(
  run: Context,
  attempt: Attempt,
  { tests, support }: TestChanges,
  whole: readonly CheckResult[],
): Promise<Result> {
  const { prover } = attempt.workspace;
  const checks = await narrowedChecks(run.ports, attempt.tip, whole, tests);
  if (tests.length + support.length === 0) return undefined;
  if (checks.length === 0) return tests.length > 0 ? NO_CHECK : undefined;
  const result = await tryCommit(run, attempt, await prover.newTestsOnOldCode(), checks, 1);
  if (result.kind !== "passed") return result;
  if (tests.length === 0) return undefined;
  // Maven also compiles the classes that it does not run, such as `SumIT` under `mvn test`.
  const { classes = [] } = result;
  const isLeftOut = (path: string): boolean =>
    path.endsWith(".java") && !classes.includes(posix.basename(path, ".java"));
  if (classes.length > 0 && tests.every(isLeftOut)) return NO_CHECK;
  const isNarrowed = checks.every((check, index) => check.command !== whole[index]?.command || !runsTests(check));
  if (isNarrowed && result.ranTests && !(await hasBuildTags(run, attempt, tests))) return result;
  // Tests that nothing runs would seem to pass too. Checks that do run them cannot pass once they are broken.
  const broken = await runTests(prover.verifier, await prover.newTestsOnOldCode(tests), checks, attempt.job.id);
  return broken.kind === "passed" ? NO_CHECK : result;
}

async function tryOldTests(
  run: Context,
  attempt: Attempt,
  { old, tests }: TestChanges,
  whole: readonly CheckResult[],
): Promise<TestRun> {
  if (whole.length === 0) return NO_CHECK;
  // An old helper or fixture may be for any test.
  const checks = await narrowedChecks(
    run.ports,
    attempt.tip,
    whole,
    old.every((path) => tests.includes(path)) ? old : [],
  );
  return tryCommit(run, attempt, await attempt.workspace.prover.oldTestsOnNewCode(), checks, 2);
}

function judgeProof(
  { job }: Attempt,
  isRequired: boolean,
  changes: TestChanges,
  fresh: Result,
  old: Result,
): Rejection | undefined {
  const ask = "If this is meant, end with DECIDE and say why, so that a maintainer can allow it.";
  // A refactoring may move code, so that an old test no longer loads. It may not make one fail.
  const breaksPromise = old?.kind === "failed" && promisesSameBehaviour(job) && !job.record.allowed;
  if (isFailure(old) && (breaksPromise || (isRequired && !meansOldTestsToFail(job, changes.old))))
    return retryVerdict(
      `The tests as they were before the change fail on the new code: ${head(changes.old.join(", "), 500)}. ` +
        `${breaksPromise ? "The task promises no change of behaviour" : "The task does not say that they should"}.\n` +
        `Restore them, and make them pass. ${ask}\n\n${describeFailures([old.check])}`,
    );
  if (isRequired && fresh?.kind === "passed" && !meansNewTestsToPass(job))
    return retryVerdict(
      `The new tests also pass without the change: ${head(changes.tests.join(", "), 500)}.\n` +
        `Write one that fails on the old code. ${ask}`,
    );
  return undefined;
}

/** Tries the change's tests on the old code, and the old tests on its code. `passed` are the checks that it has passed. */
export async function prove(
  run: Context,
  attempt: Attempt,
  changes: TestChanges,
  passed: readonly CheckResult[],
): Promise<Proof | Rejection> {
  const { report, signal } = run.ports;
  const announce = (text: string): void => report({ type: "activity", worker: attempt.workspace.worker, text });
  const checks = await reliableChecks(run, attempt, passed);
  // A task's own check may fail on the old code for any reason, unless it is there to run one of the new tests.
  const named = passed.filter(({ command }) => changes.tests.some((path) => command.includes(posix.basename(path))));
  const own = testChecks(named.filter((check) => isTasksOwn(run, attempt, check)));

  if (checks.length + own.length > 0) announce("Trying the tests and the code apart");
  const tried = await tryNewTests(run, attempt, changes, [...checks, ...own]);
  const triedOld =
    changes.old.length > 0 && !signal.aborted ? await tryOldTests(run, attempt, changes, checks) : undefined;
  if (signal.aborted) return { kind: "stop", outcome: "interrupted", reason: "The proof of the tests was stopped." };

  // A failure stands, whatever the tests that could not be taken apart would have done.
  const fresh = changes.inline.new && !isFailure(tried) ? INLINE : tried;
  // The checks that do not run a test file did not run its old version either.
  const oldLeftOut = tried === NO_CHECK && changes.old.every((path) => changes.tests.includes(path));
  const oldResult = oldLeftOut && triedOld?.kind === "passed" ? NO_CHECK : triedOld;
  const old = changes.inline.old && !isFailure(oldResult) ? INLINE : oldResult;
  return judgeProof(attempt, run.settings.proof === "require", changes, fresh, old) ?? proofOf(fresh, old, changes.old);
}
