/** The line by which each test runner names a test that failed. */
const FAILING = [
  /^ *not ok \d+ - (.+?)$(?<!# (?:TODO|SKIP).*)/, // TAP, node:test
  /^ *✖ (.+) \([\d.]+ms\)$/, // node:test
  /^ *FAIL {2}(.+ > .+)$/, // Vitest
  /^ *● (?!Console$|Test suite failed)(.+)$/, // Jest
  /^ {2,}\d+\) (\S.*[^:])$/, // Mocha, Playwright, RSpec
  /^ *✘ \[fail\]: (.+)$/, // AVA
  /^(?:FAILED|ERROR) (\S+::\S+)/, // pytest
  /^(?:FAIL|ERROR): (\w+ \([\w.]+\))/, // unittest
  /^ *--- FAIL: (\S+)/, // Go
  /^test (\S+) \.\.\. FAILED$/, // Cargo
  /^\[ERROR\] (\S+) +(?:-- )?Time elapsed.* <<< (?:FAILURE|ERROR)!$/, // Maven
  /^(\S+ > .+) FAILED$/, // Gradle
  /^ +Failed (\S.*) \[[^\]]*s\]$/, // .NET
];

const LONGEST_LINE = 500;

export function failingTests(output: string): string[] {
  const lines = output.split("\n").filter((line) => line.length <= LONGEST_LINE);
  return [...new Set(lines.flatMap((line) => FAILING.flatMap((pattern) => pattern.exec(line)?.[1] ?? [])))];
}

/** What test runners print for a test that passed. TAP has a block of details under each. */
const PASSING =
  /^(?: *# Subtest: .*\n)? *ok \d+ .*\n(?: *---\n(?: +\w+: .*\n)* *\.\.\.\n)?|^ *(?:[✓✔√] |PASS |--- PASS: |=== RUN |ok +\t|test \S+ \.\.\. ok$|\S+::\S+ PASSED|\w+ \([\w.]+\) \.\.\. ok$).*\n/gm;

/** So that the end of a long output holds the failures. */
export const withoutPassingTests = (output: string): string => output.slice(-300_000).replace(PASSING, "");
