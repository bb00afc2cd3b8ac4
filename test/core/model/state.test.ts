import { expect, test } from "vitest";
import { buildPrompt } from "../../../src/core/attempt/prompt.js";
import { apply } from "../../../src/core/events/apply.js";
import { awaitable } from "../../../src/core/jobs/dependencies.js";
import { findJob, nextJob } from "../../../src/core/jobs/pick.js";
import { stopCondition } from "../../../src/core/jobs/stop-conditions.js";
import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";
import { parseState } from "../../../src/core/model/migrations/parse-state.js";
import { openQuestions } from "../../../src/core/model/state.js";
import { landing, parking, stateOf, task } from "../../support/core.js";

test("a replaced list that reuses an id inherits nothing", () => {
  const tasks = [task("US-001", { title: "Something else" })];
  const state = apply(stateOf([task("US-001")], ...parking("US-001")), { type: "listed", tasks });
  expect(openQuestions(state)).toEqual([]);
  expect(nextJob(state, tasks)).toMatchObject({ id: "US-001", record: { attempts: 0 } });
});

test("a task that a person unticked is open again", () => {
  const tasks = [task("T1")];
  expect(nextJob(apply(stateOf(tasks, ...landing("T1")), { type: "listed", tasks }), tasks)?.id).toBe("T1");
});

test("a task cannot wait for one that waits for it", () => {
  const tasks = [
    task("A"),
    task("B", { dependsOn: ["A"] }),
    task("C", { dependsOn: ["B"] }),
    task("D"),
    task("E", { done: true }),
  ];
  const state = stateOf(tasks);
  expect(awaitable(state, findJob(state, tasks, "A")).map(({ id }) => id)).toEqual(["D"]);
});

test("the state survives being stored", () => {
  const state = stateOf([task("T1"), task("T2")], ...landing("T1"), ...parking("T2"));
  expect(parseState(JSON.stringify(state), "main")).toEqual(state);
});

test("the prompt does not grow with history, and ends with the contract whatever else is cut", () => {
  const promptAfter = (count: number, instructions = "Be good.") => {
    const tasks = Array.from({ length: count + 1 }, (_, index) => task(`T${1000 + index}`));
    const state = stateOf(tasks, ...tasks.slice(0, -1).flatMap(({ id }) => landing(id)));
    const job = findJob(state, tasks, tasks.at(-1).id);
    return buildPrompt({ job, state, checks: [], instructions, lessons: [], habit: DEFAULT_HABIT });
  };
  expect(promptAfter(300)).toHaveLength(promptAfter(10).length);
  expect(promptAfter(1, "x".repeat(1e6)).length).toBeLessThan(30_000);
  expect(promptAfter(1, "x".repeat(1e6))).toMatch(/Say what would unblock you.\n$/);
});

test("a WAITS that an edited list turns into a cycle is dropped", () => {
  const waited = stateOf([task("A"), task("B")], {
    type: "attempt-refunded",
    job: "A",
    iteration: false,
    waitsFor: "B",
  });
  const tasks = [task("A"), task("B", { dependsOn: ["A"] })];
  expect(nextJob(apply(waited, { type: "listed", tasks }), tasks)?.id).toBe("A");
});

test("a maintainer's job whose commit reached the branch, but not the state, is not done twice", () => {
  const reply = { key: "k", by: "maintainer", at: 0, commands: [{ kind: "add", text: "More" }] };
  const started = stateOf([], { type: "reply", reply }, { type: "attempt-started", job: "add-1" });
  const commits = [{ id: "add-1", commit: "c", subject: "", checks: [], attempts: 1 }];
  expect(nextJob(started, [])?.id).toBe("add-1");
  expect(nextJob(apply(started, { type: "history", commits, prune: false }), [])).toBeUndefined();
});

const said = (key: string, command: object) => ({
  type: "reply",
  reply: { key, by: "maintainer", at: 0, commands: [command] },
});
const RED = { type: "baseline", tip: "a", failed: ["npm test"], passed: [], output: "" };

test("a new state gives out no id that a commit on the branch already has", () => {
  const history = {
    type: "history",
    commits: [{ id: "fix-3", commit: "c", subject: "", checks: [], attempts: 1 }],
    prune: false,
  };
  expect(nextJob(stateOf([], history, said("k", { kind: "fix", text: "More" })), [])?.id).toBe("fix-4");
});

test("a finished list on a branch that could not be repaired is not complete", () => {
  expect(
    stopCondition(stateOf([task("T1", { done: true })], RED, ...parking("repair-1", { kind: "blocked" })), "continue")
      ?.outcome,
  ).toBe("blocked");
});

test("a landing that passes the red checks makes their repair needless", () => {
  expect(stateOf([task("T1")], RED, ...landing("T1"))).toMatchObject({ red: undefined, jobs: [{ id: "T1" }] });
});

test("a reply keeps asking for a run until its own task has started", () => {
  const answered = stateOf(
    [task("T1"), task("T2")],
    ...parking("T2"),
    said("k", { kind: "answer", text: "A" }),
    ...landing("T1"),
  );
  expect(answered.wake).toBe("k");
  expect(apply(answered, { type: "attempt-started", job: "T2" }).wake).toBeUndefined();
});
