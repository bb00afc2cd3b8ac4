import { expect, test } from "vitest";
import { finalVerdict, judgeChecks } from "../../../src/core/attempt/judge.js";
import { parkEvent } from "../../../src/core/loop/verdict-events.js";
import { respond } from "../../../src/core/replies/respond.js";
import { questionComment } from "../../../src/report/comments.js";
import { rowsOf } from "../../../src/report/rows.js";
import { jobJson, jobText } from "../../../src/report/terminal/job.js";
import { verdictLines } from "../../../src/report/terminal/run.js";
import { statusJson, statusText } from "../../../src/report/terminal/status.js";
import { verifiedLine } from "../../../src/report/verified.js";
import { jobOf, landing, parking, reverting, stateOf, task } from "../../support/core.js";

const sha = (digit) => digit.repeat(40);
const failing = (job, reason) => [
  { type: "attempt-started", job },
  { type: "attempt-failed", job, reason },
];
const said = (command, more = {}) => ({ key: "k", by: "maintainer", at: 1, commands: [command], ...more });
const view = (state, id) => ({ state, row: rowsOf(state).find((row) => row.id === id), flags: [] });

test("status gives commits with their reasons, parts, the queue, and each question whole with its command", () => {
  const text = `${"Which store? ".repeat(200)}\n\u001b[31mA or B?`;
  const landed = stateOf(
    [task("T1"), task("T2"), task("it's 3"), task("T4", { dependsOn: ["it's 3"] })],
    ...landing("T1", { commit: sha("a") }),
    ...landing("T2", { commit: sha("b"), contents: { dependencies: ["left-pad"] } }),
    ...parking("it's 3", { text }),
    { type: "reply", reply: said({ kind: "add", text: "Draw a logo" }) },
  );
  const part = { number: 1, head: sha("a"), commits: [sha("a")], status: "open", pull: 7 };
  const state = { ...landed, parts: [part] };
  const status = { outcome: "budget", iterations: 3, state, next: "add-1", flags: ["--name=night"] };
  const shown = statusText(status);
  expect(shown).toMatch(
    /Needs review \(1 of 2 commits\)\n {2}bbbbbbb T2: .*\n +- New dependency: left-pad\n\n.*\n {2}aaaaaaa T1/,
  );
  expect(shown).toContain("ralph-part/main/1 → main · #7 · 1 commit · T1");
  expect(shown).toContain("add-1: Draw a logo · next\n  T4: Title of T4 · waits for it's 3");
  expect(shown).toContain(`${"Which store? ".repeat(200)}\n  A or B?`);
  expect(shown).toContain(`ralph answer 'it'\\''s 3' 'YOUR ANSWER' --name=night`);
  expect(statusJson(status)).toMatchObject({
    done: ["T1", "T2"],
    questions: [{ task: "it's 3", kind: "decide", text }],
    commits: [{ reasons: [] }, { sha: sha("b"), reasons: [{ kind: "dependency" }] }],
    parts: [{ branch: "ralph-part/main/1", pull: 7, tasks: ["T1"] }],
    queued: [{ id: "add-1" }, { id: "T4" }],
  });
});

test("show gives every attempt its own verdict, also one whose run died, and none to an outage", () => {
  const started = { type: "attempt-started", job: "T1" };
  const refunded = (iteration) => [started, { type: "attempt-refunded", job: "T1", iteration }];
  const events = [...failing("T1", "red"), started, ...refunded(true), ...refunded(false), ...landing("T1")];
  expect(jobJson(view(stateOf([task("T1")], ...events), "T1")).attempts).toEqual([
    { number: 1, verdict: "failed", text: "red" },
    { number: 2, verdict: "unfinished", text: "" },
    { number: 3, verdict: "stopped", text: "" },
    { number: 3, verdict: "passed", text: "Did it." },
  ]);
});

test("show makes do with the last failure in a state that noted no attempts", () => {
  const state = stateOf([task("T1")], ...failing("T1", "first"), ...failing("T1", "second"));
  const old = { ...state, jobs: state.jobs.map((job) => ({ ...job, history: undefined })) };
  expect(jobText(view(old, "T1"))).toContain("Attempt 1 is not on record.\n\nAttempt 2: ✗ failed\n  second");
});

test("the attempts' output is bounded, and an unfinished job's is the last to go", () => {
  const ids = Array.from({ length: 100 }, (_, index) => `T${index}`);
  const output = `It failed.\n${"x".repeat(6000)}`;
  const events = ids.flatMap((id) => [...failing(id, output), ...(id === "T0" ? [] : landing(id))]);
  const state = stateOf(
    ids.map((id) => task(id)),
    ...events,
  );
  expect(JSON.stringify(state).length).toBeLessThan(300_000);
  expect([0, 1, 99].map((index) => state.jobs[index].history[0].text)).toEqual([output, "It failed.", output]);
});

test("with several checks failing, each output stands under its own check's name", () => {
  const names = ["lint", "types", "unit"];
  const results = names.map((name) => ({ name, command: name, passed: false, output: `from-${name}\n`.repeat(900) }));
  const retry = judgeChecks({}, { setup: { passed: true }, results, flaky: [] }, []);
  const [job, parked] = [jobOf(task("T1")), finalVerdict(retry, true)];
  const run = { settings: { runId: "r" }, ports: { clock: { now: () => 0 } } };
  const state = stateOf([task("T1")]);
  const texts = [
    ...[retry, parked].map((verdict) => verdictLines({ job, verdict, state }).join("\n")),
    questionComment(state, parkEvent(run, job, parked, "Tried.").question, "https://github.example"),
  ];
  for (const text of texts) expect(text).toContain('3 checks failed: "lint", "types", "unit".');
  for (const text of [...texts, verifiedLine({ sha: sha("a"), subject: "feat: one", checks: 3, failed: results })]) {
    const sections = text.split(/^(?:The check "| {2})?(lint|types|unit)(?::|" failed\.)$/m).slice(1);
    const found = sections.map((part, index) => (index % 2 ? [...new Set(part.match(/from-\w+/g))] : part));
    expect(found).toEqual(names.flatMap((name) => [name, [`from-${name}`]]));
  }
});

test("revert names the landed tasks that depend on it, at any remove, in a comment and in its question", () => {
  const needs = (id, other) => task(id, { dependsOn: [other] });
  const tasks = [task("T1"), needs("T2", "T1"), needs("T3", "T2"), needs("T4", "T1"), task("T5")];
  const state = stateOf(tasks, ...["T1", "T2", "T3", "T5"].flatMap((id) => landing(id)));
  const comment = (id) => respond(state, said({ kind: "revert", id }, { place: { number: 1 } })).message;
  expect(comment("T1")).toBe(
    "`T2`, `T3` depend on `T1`, and stay on the branch. To take them out too, start with `/ralph revert T3`.",
  );
  expect(comment("T5")).toBe("");
  expect(reverting(state, "T1").questions[0].text).toContain("T2, T3.");
});
