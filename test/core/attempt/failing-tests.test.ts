import { expect, test } from "vitest";
import { failingTests } from "../../../src/core/attempt/failing-tests.js";

test.each([
  ["ok 1 - a\n    not ok 2 - adds up\nnot ok 3 - later # TODO", "adds up"],
  ["✔ a (1ms)\n✖ adds up (0.93ms)\n✖ failing tests:\n✖ adds up (0.93ms)", "adds up"],
  [" FAIL  sum.test.ts > sum > adds up", "sum.test.ts > sum > adds up"],
  ["  ● Console\n  ● sum › adds up", "sum › adds up"],
  ["    ✔ a\n    1) adds up", "adds up"],
  ["FAILED tests/test_sum.py::test_adds - assert 1 == 2", "tests/test_sum.py::test_adds"],
  ["FAIL: test_adds (tests.Sum.test_adds)", "test_adds (tests.Sum.test_adds)"],
  ["--- FAIL: TestAdds (0.00s)\nFAIL\tsum\t0.002s", "TestAdds"],
  ["test a ... ok\ntest sum::adds ... FAILED", "sum::adds"],
  ["[ERROR] org.SumTest.adds -- Time elapsed: 0.01 s <<< FAILURE!", "org.SumTest.adds"],
  ["SumTest > adds() FAILED\n> Task :test FAILED", "SumTest > adds()"],
  ["  Failed Sum.Adds [12 ms]", "Sum.Adds"],
])("%j names one failing test", (output, name) => {
  expect(failingTests(output)).toEqual([name]);
});

test("a compiler's errors name none", () => {
  expect(failingTests("src/a.ts(1,2): error TS2304: Cannot find name 'x'.\nFAILED")).toEqual([]);
});
