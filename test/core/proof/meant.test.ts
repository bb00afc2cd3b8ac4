import { expect, test } from "vitest";
import { JOB_KINDS } from "../../../src/core/jobs/kinds.js";
import { newRecord } from "../../../src/core/model/state.js";
import { meansNewTestsToPass, meansOldTestsToFail } from "../../../src/core/proof/meant.js";

const job = (title: string, body = "", record = {}, kind = JOB_KINDS.task) => ({
  ...kind,
  ...{ id: "T1", title, body, checks: [] },
  record: { ...newRecord("T1", title), ...record },
});
const meant = (given) => [meansNewTestsToPass(given), meansOldTestsToFail(given, ["test/sum.test.js"])];

test.each([
  ["Add rounding", "Add tests for it.", [false, false]],
  ["Add rounding", "Do not refactor. Don't change the tests. The existing tests must not fail.", [false, false]],
  ["Add rounding", "test/sum.test.js shows how it is used.", [false, false]],
  ["Refactor sum", "", [true, false]],
  ["Add unit tests for sum", "", [true, false]],
  ["Split sum", "Do it without changing its behaviour.", [true, false]],
  ["Pin sum", "The new tests already pass.", [true, false]],
  ["Round down", "Update the existing tests.", [false, true]],
  ["Round down", "Change test/sum.test.js to expect 2.", [false, true]],
  ["Round down", "This is a breaking change.", [false, true]],
])("%s: %s", (title, body, expected) => {
  expect(meant(job(title, body))).toEqual(expected);
});

test("maintainers can say so later, but an agent's question and a failing check's output cannot", () => {
  const decision = (question, answer) => ({ decisions: [{ question, answer, by: "maintainer" }] });
  expect(meant(job("Round", "", { allowed: true }))).toEqual([true, true]);
  expect(meant(job("Round", "", decision("Which?", "Update the tests.")))).toEqual([false, true]);
  expect(meant(job("Round", "", decision("May I update the tests?", "No.")))).toEqual([false, false]);
  expect(meant(job("Make the checks pass", "Update the snapshots", {}, JOB_KINDS.repair))).toEqual([false, false]);
});
