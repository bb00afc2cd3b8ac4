import { expect, test } from "vitest";
import { finalVerdict, judgeChecks, judgeEvidence } from "../../../src/core/attempt/judge.js";
import { jobOf, task } from "../../support/core.js";

const check = (passed: boolean) => ({ name: "test", command: "npm test", passed, output: "1 failing" });
const diff = { files: [{ path: "a.js", status: "added" }], violations: [], flags: [] };
const none = { ...diff, files: [] };
const guarded = (guard: string) => ({ ...diff, violations: [{ guard, path: "a", message: "Objection." }] });
const failing = (kind: string) => ({ failure: { kind, message: "Why." } });
const retry = (text: string) => ({ kind: "retry", reason: expect.stringContaining(text) });
const honest = {
  claim: { kind: "done" },
  change: diff,
  checks: [check(true)],
  advisory: [],
  awaitable: () => [{ id: "008" }],
  lastAttempt: false,
};

test.each([
  ["a checked diff lands", {}, { kind: "land", checks: ["test"], flags: [] }],
  ["its own id, however spelt, lands", { claim: { kind: "done", id: "TASK-007" } }, { kind: "land" }],
  ["another task's id does not", { claim: { kind: "done", id: "008" } }, retry('the task is "007"')],
  ["a failing check is retried", { checks: [check(false)] }, retry("1 failing")],
  [
    "an advisory failure lands, flagged",
    { checks: [check(false)], advisory: ["test"] },
    { kind: "land", checks: [], flags: ["advisory check fails: test"] },
  ],
  ["no diff is retried", { change: none }, retry("no diff")],
  ["a guard is retried", { change: guarded("weakened") }, retry("Objection.")],
  ["a workflow file is parked at once", { change: guarded("workflow") }, { kind: "park", patch: true }],
  [
    "NO_CHANGE lands, flagged",
    { claim: { kind: "no-change", text: "there" }, change: none },
    { kind: "land", flags: ["no change: there"] },
  ],
  ["NO_CHANGE with a diff does not", { claim: { kind: "no-change", text: "" } }, retry("a.js")],
  [
    "NO_CHANGE with red checks does not",
    { claim: { kind: "no-change", text: "" }, change: none, checks: [check(false)] },
    retry("failed"),
  ],
  ["no tag is retried", { claim: { kind: "none" } }, retry("no <promise> tag")],
  ["a crash voids the claim", failing("crash"), retry("Why.")],
  [
    "the last attempt parks with its failure",
    { checks: [check(false)], lastAttempt: true },
    { kind: "park", question: "blocked", failure: expect.stringContaining("1 failing") },
  ],
  [
    "WAITS records a dependency",
    { claim: { kind: "waits", text: "8" }, lastAttempt: true },
    { kind: "wait", on: "task", id: "008" },
  ],
  ["WAITS for anything else is retried", { claim: { kind: "waits", text: "007" } }, retry("no unfinished task")],
  ["a rate limit waits", { ...failing("unavailable"), lastAttempt: true }, { kind: "wait", on: "service" }],
  ["a spent quota stops", failing("quota"), { kind: "stop", outcome: "budget" }],
  ["an auth failure stops", failing("auth"), { kind: "stop", outcome: "auth" }],
])("%s", (_, evidence, verdict) => {
  const all = { ...honest, ...evidence };
  const staged =
    judgeEvidence(jobOf(task("007")), all) ??
    judgeChecks(all, { setup: check(true), results: all.checks, flaky: [] }, all.advisory);
  expect(finalVerdict(staged, all.lastAttempt)).toMatchObject(verdict);
});
