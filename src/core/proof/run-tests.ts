import type { Check, CheckResult } from "../model/check.js";
import type { Verifier } from "../model/workspace.js";
import { classesRun, ranTests, readFailure } from "./test-output.js";

const TESTS =
  /(?:\b|_)(?:tests?|specs?|e2e|pytest|unittest|nextest|vitest|jest|mocha|ava|jasmine|tox|nox|rspec|phpunit|ctest|bats|junit)(?:\b|_)|\bmvnw?\b.*\b(?:verify|package|install)\b|\bgradlew?\b.*\b(?:check|build)\b|\bmake check\b/i;
const LINTS =
  /lint|\b(?:biome|prettier|ruff|flake8|black|isort|mypy|pyright|clippy|(?:go)?fmt|format|vet|type-?check|noEmit|grep)\b/i;
/** The shell's own `test`, which compares things. */
const SHELL_TEST = /(?:^|[;&|(!]|\bif)\s*test\s[^;&|]*/g;

const commandsOf = ({ name, command }: Check): string[] =>
  [name, command].flatMap((text) => text.replace(SHELL_TEST, ";").split(/[;&|\n]/));

/** By what it printed when it passed, or else by its name or its command. `eslint test/` runs none. */
export const runsTests = (passed: CheckResult): boolean =>
  ranTests(passed.output) || commandsOf(passed).some((part) => TESTS.test(part) && !LINTS.test(part));

/** Of the checks that passed: those that run tests, and those before them that may build what the tests need. */
export function testChecks(passed: readonly CheckResult[]): CheckResult[] {
  return passed
    .slice(0, passed.findLastIndex(runsTests) + 1)
    .filter((check) => runsTests(check) || !LINTS.test(`${check.name} ${check.command}`));
}

export const isLint = (text: string): boolean => LINTS.test(text);

/** The wanted checks, and before them those that neither test nor lint, and so may build what they need. */
export function withBuilds(checks: readonly Check[], isWanted: (check: Check) => boolean): Check[] {
  const mayBuild = (check: Check): boolean =>
    commandsOf(check).some((part) => /\S/.test(part) && !TESTS.test(part) && !LINTS.test(part));
  return checks.slice(0, checks.findLastIndex(isWanted) + 1).filter((check) => isWanted(check) || mayBuild(check));
}

export type TestRun =
  | { kind: "passed"; classes?: string[]; ranTests?: boolean }
  | { kind: "failed" | "not loaded"; check: CheckResult }
  | { kind: "unclear"; cause: string };

/** `before` is the same check on the candidate, where it passed. */
function readResult(check: CheckResult, before: CheckResult | undefined): TestRun {
  if (check.passed) return { kind: "passed" };
  // A runner that we do not know has only its exit code. One that we know also fails for coverage, or for a linter before it.
  const byExitCode =
    before && runsTests(before) && !ranTests(before.output) && /\[exit code (?!12[67]\])\d+\]$/.test(check.output);
  const kind = readFailure(check.output) ?? (byExitCode ? "failed" : undefined);
  return kind ? { kind, check } : { kind: "unclear", cause: `"${check.name}" failed, but named no test` };
}

/** `checks` come from `testChecks`. */
export async function runTests(
  verifier: Verifier,
  commit: string,
  checks: readonly CheckResult[],
  job: string,
): Promise<TestRun> {
  const { setup, results } = await verifier.check(commit, checks, { job });
  if (!setup.passed) return readResult(setup, undefined);
  const runs = results.map((result, index) => readResult(result, checks[index]));
  // After a build that failed, the tests may have run an older one.
  const build = runs.find(({ kind }, index) => kind !== "passed" && checks[index] && !runsTests(checks[index]));
  const first = (wanted: TestRun["kind"]): TestRun | undefined => runs.find(({ kind }) => kind === wanted);
  const classes = results.flatMap(({ output }) => classesRun(output));
  return (
    build ??
    first("failed") ??
    first("not loaded") ??
    first("unclear") ?? { kind: "passed", classes, ranTests: results.some(({ output }) => ranTests(output)) }
  );
}
