import { expect, test } from "vitest";
import { runTests, testChecks } from "../../../src/core/proof/run-tests.js";
import { readFailure } from "../../../src/core/proof/test-output.js";

test.each([
  ["node:test", "  failureType: 'testCodeFailure'\n  error: 'SyntaxError was not thrown'\n# fail 1", "failed"],
  ["node:test", "# SyntaxError: no export\n  failureType: 'testCodeFailure'\n  exitCode: 1\n# fail 1", "not loaded"],
  ["node:test", "  failureType: 'testCodeFailure'\n  exitCode: 1\n# fail 1", "failed"],
  ["node:test", "Error [ERR_MODULE_NOT_FOUND]\n✖ /p/test/a.test.js (41.2ms)\nℹ fail 1", "not loaded"],
  ["node:test", "Error [ERR_MODULE_NOT_FOUND]\n✖ /p/test/a.test.js (41.2ms)\n✖ adds up (1.2ms)", "failed"],
  ["Jest", "  ● Test suite failed to run\nTest Suites: 1 failed, 1 total\nTests:       0 total", "not loaded"],
  ["Jest", "Tests:       1 failed, 2 passed, 3 total", "failed"],
  ["Vitest", "⎯ Failed Suites 1 ⎯\n Test Files  1 failed (1)\n      Tests  no tests", "not loaded"],
  ["pytest", "E   ImportError: no\n1 failed, 1 passed in 0.02s", "failed"],
  ["pytest", "__ ERROR collecting tests/test_b.py __\n1 error in 0.05s", "not loaded"],
  ["unittest", "ERROR: test_b (unittest.loader._FailedTest.test_b)\nFAILED (errors=1)", "not loaded"],
  ["unittest", "ERROR: test_x (test_b.T.test_x)\nFAILED (errors=1)", "failed"],
  ["Go", "--- FAIL: TestA (0.00s)\nFAIL\tx\t0.002s", "failed"],
  ["Go", "./b_test.go:3:30: undefined: g\nFAIL\tx [build failed]", "not loaded"],
  ["Maven", "[ERROR] Tests run: 2, Failures: 0, Errors: 1, Skipped: 0", "failed"],
  ["Maven", "[INFO] Tests run: 2, Failures: 0, Errors: 0\n[ERROR] COMPILATION ERROR : ", "not loaded"],
  ["Gradle", "3 tests completed, 1 failed", "failed"],
  [".NET", "Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3", "failed"],
  [".NET", "BTests.cs(1,9): error CS0117: 'C' does not contain a definition for 'g'", "not loaded"],
  ["Jest", "Tests:       3 passed, 3 total\nJest: coverage threshold for lines (90%) not met", undefined],
])("%s: %j is %s", (_, output, expected) => {
  expect(readFailure(output)).toBe(expected);
});

const passed = (command: string, output = "") => ({ name: command, command, passed: true, output });

test("tests run with the builds before them, and without linters", () => {
  const commands = (...checks) => testChecks(checks).map(({ command }) => command);
  const all = ["make", "eslint test/", "npm test", "./smoke"].map((command) => passed(command));
  expect(commands(...all)).toEqual(["make", "npm test"]);
  expect(commands(passed("./ci", "# tests 3"))).toEqual(["./ci"]);
  expect(commands(passed("true"), passed("test ! -e broken"), passed("make && test -f out"))).toEqual([]);
});

test.each([
  ["an unknown runner goes by its exit code", [passed("sh test/all.sh")], ["[exit code 1]"], "failed"],
  ["a missing program is no test", [passed("sh test/all.sh")], ["[exit code 127]"], "unclear"],
  ["nor is a time-out", [passed("sh test/all.sh")], ["[stopped after 9 s: check-timeout]"], "unclear"],
  ["a known runner has to name a test", [passed("npm test", "# tests 1")], ["lint\n[exit code 1]"], "unclear"],
  [
    "a failed build hides the tests",
    [passed("tsc"), passed("npm test")],
    ["error TS2305: x", "# fail 1"],
    "not loaded",
  ],
])("%s", async (_, checks, outputs, kind) => {
  const results = checks.map((check, index) => ({ ...check, passed: false, output: outputs[index] }));
  const verifier = { check: async () => ({ setup: passed("setup"), results }) };
  expect((await runTests(verifier, "commit", checks, "T1")).kind).toBe(kind);
});
