import { expect, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { attemptsUsed } from "../../../src/core/loop/leasing.js";
import { stateOf } from "../../support/core.js";

test("a conflict whose resolutions never hold runs out of attempts", () => {
  const conflicted = { type: "conflicted", conflict: { key: "k", paths: ["a.js"] }, title: "Resolve", body: "" };
  let state = stateOf([], conflicted);
  const [{ id: job }] = state.jobs;
  const resolved = { type: "resolved", job, summary: "", flags: [], checks: [] };
  const used = Array.from({ length: 8 }, () => {
    state = [{ type: "attempt-started", job }, resolved, conflicted].reduce(apply, state);
    return attemptsUsed({ record: state.jobs[0] });
  });
  expect(used).toEqual([0, 0, 0, 0, 0, 1, 2, 3]);
});
