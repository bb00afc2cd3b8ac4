// What test runners and compilers print. Each pattern is for one line, unless it spells out a line break.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "m");

/** A runner's closing lines, whatever the result. */
const SUMMARY = anyOf(
  /^[#ℹ] (?:tests|pass) \d+$/, // node:test
  /^ *Tests:? +\d+ (?:passed|failed|skipped)/, // Jest, Vitest
  /^ *\d+ (?:passing|passed|tests? passed|specs?, \d+ failures?|examples?, \d+ failures?)\b/, // Mocha, Playwright, AVA, Jasmine, RSpec
  /\b\d+ (?:passed|failed)\b.{0,200} in [\d.]+s/, // pytest
  /^Ran \d+ tests? in /, // unittest
  /^ok +\t\S+\t/, // Go
  /\bTests run: \d+, +Failures: \d+/, // Maven
  /^ *(?:Passed|Failed)! +- Failed: |^Test (?:run )?summary: /, // .NET
  /^test result: /, // Cargo
);

/** A test ran, and failed. */
const FAILED = anyOf(
  // node:test reports a file that did not load as a failed test, but with an exit code, and under the file's name.
  /failureType: '(?:testCodeFailure|testTimeoutFailure)'\n *error:/,
  /^ *✖ (?!\S+\.[cm]?[jt]sx? \().+ \([\d.]+ms\)$/,
  /^(?:# )?AssertionError\b/,
  /^ *Tests:? +[1-9]\d* failed/,
  /^ *[1-9]\d* (?:failing|tests? failed|failed)$/,
  /^ *\d+ (?:specs?|examples?), [1-9]\d* failures?/,
  /\b[1-9]\d* failed\b.{0,200} in [\d.]+s/,
  /^(?:FAIL|ERROR): \w+ \((?!unittest\.loader\.)/,
  /^ *--- FAIL: /,
  /\bTests run: \d+, +Failures: (?:[1-9]|0, Errors: [1-9])/,
  /^\d+ tests? completed, [1-9]\d* failed/, // Gradle
  /^ *Failed! +- Failed: +[1-9]|^Test summary: .*failed: [1-9]|^Test run summary: Failed!/,
  /^test result: FAILED/,
);

/** A test file could not be compiled or imported. */
const NOT_LOADED = anyOf(
  /\b(?:ERR_)?MODULE_NOT_FOUND\b|\bCannot find (?:module|package)\b|\bSyntaxError\b/,
  /\bTest suite failed to run\b|\bFailed Suites \d|\bException during run\b|\berror TS\d+:/,
  /\b(?:ImportError|ModuleNotFoundError)\b|\bERROR collecting\b|\berrors? during collection\b|\bunittest\.loader\._FailedTest\b/,
  /\[(?:build|setup) failed\]$/,
  /\bCOMPILATION ERROR\b|\bCompilation (?:failed|failure|error)\b|\.java:\d+: error: /,
  /\berror (?:CS|FS|BC)\d+:/,
  /^error: could not compile /,
);

/** Something failed that may be a whole file, such as a plain script that exits with 1. */
const FILE_FAILED = anyOf(/^[#ℹ] fail [1-9]/, /^FAIL\t\S+\t[\d.]+s$/, /\b[1-9]\d* errors?\b.{0,200} in [\d.]+s/);

export const ranTests = (output: string): boolean => SUMMARY.test(output);

/** The classes that Maven says it ran, without their packages. */
export const classesRun = (output: string): string[] =>
  /\bTests run: \d/.test(output)
    ? [...output.matchAll(/^(?:\[INFO\] )?Running (?:\w+\.)*(\w+)(?:\$\S+)?$/gm)].map(([, name = ""]) => name)
    : [];

/** What a failed command's output says of the tests, if it says anything. One test that fails outweighs others that do not load. */
export function readFailure(output: string): "failed" | "not loaded" | undefined {
  if (FAILED.test(output)) return "failed";
  if (NOT_LOADED.test(output)) return "not loaded";
  return FILE_FAILED.test(output) ? "failed" : undefined;
}
