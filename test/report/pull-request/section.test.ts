import { expect, test } from "vitest";
import { withRecord, withRequest } from "../../../src/core/jobs/records.js";
import type { State } from "../../../src/core/model/state.js";
import { pullSection, pullTitle } from "../../../src/report/pull-request/section.js";
import { landing, stateOf, task } from "../../support/core.js";

/** T1 and T2 were planned from issue 5, and T3 was not. T1 is in a part. */
function planned(...done: string[]): State {
  const state = stateOf([task("T1"), task("T2"), task("T3")], ...done.flatMap((id) => landing(id, { commit: id })));
  const tasks = state.tasks.map((one) => (one.id === "T3" ? one : { ...one, plannedFrom: 5 }));
  return {
    ...state,
    tasks,
    parts: [{ number: 1, head: "T1", commits: ["T1"], status: "open", sealed: true, retired: 0 }],
  };
}

const closes = (state: State) =>
  [state.parts[0], undefined].map((part) => /^Closes #5$/m.test(pullSection(state, "", 60_000, part)));

test("only the pull request in which a plan ends closes its issue", () => {
  expect(closes(planned("T1"))).toEqual([false, false]);
  expect(closes(planned("T1", "T3"))).toEqual([false, false]);
  expect(closes(planned("T1", "T2"))).toEqual([false, true]);
  expect(closes(withRecord(planned("T1", "T3"), "T2", () => ({ status: "skipped" })))).toEqual([true, false]);
});

test("a job for a missed criterion holds the issue open until it lands", () => {
  const { state, id } = withRequest(planned("T1", "T2"), "Meet it", {
    kind: "accept",
    body: "",
    meets: { task: "T1", criterion: "" },
  });
  expect(closes(state)).toEqual([false, false]);
  expect(closes(withRecord(state, id, () => ({ status: "landed", commit: "fix" })))).toEqual([false, true]);
});

test("many criteria fit the body, with those that are not met first", () => {
  const criteria = Array.from(
    { length: 500 },
    (_, index) => ({ text: "x|".repeat(200), verdict: index < 499 ? "met" : "not met" }) as const,
  );
  const state = withRecord(planned("T1", "T2"), "T2", () => ({ criteria }));
  const acceptance = { rounds: 2, outdated: true, dropped: 0, usage: state.jobs[0].usage };
  const section = pullSection({ ...state, acceptance }, "", 60_000);
  expect(section.length).toBeLessThanOrEqual(60_000);
  expect(section).toMatch(/1 not met, 499 met.*has changed since.*❌ not met.*✅ met.*And \d+ more/s);
});

test.each([
  ["feat: add a cart", "T1", "feat: revert T1 and add a cart"],
  ["Add a cart", "T1", "Revert T1 and add a cart"],
  ["Add a cart", "12", "Revert task 12 and add a cart"],
])("the title beside %j names the revert of the merged task %s", (subject, job, title) => {
  const state = stateOf([task("T1"), task("T2")], ...landing("T2", { subject }));
  expect(pullTitle({ ...state, reverts: [{ job, commit: "d".repeat(40) }] })).toBe(title);
});
