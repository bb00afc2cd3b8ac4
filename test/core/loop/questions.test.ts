import { expect, test } from "vitest";
import { patchPath } from "../../../src/core/model/state-commit.js";
import { statusText } from "../../../src/report/terminal/status.js";
import {
  DONE,
  LIST,
  meanwhile,
  scriptedLoop,
  tag,
  taskList,
  tasks,
  WORK,
  writes,
} from "../../support/scripted-loop.js";
import { STATE } from "../../support/simulation/simulation.js";

const ASKS = tag("DECIDE:A or B?");

test("a question holds back only its dependents, and its answer resumes the saved work and is in the commit", async () => {
  const agent = { "T1.1": writes({ "half.txt": "half\n" }, ASKS), "T1.2": DONE };
  const list = taskList({}, { dependencies: ["T1"] }, {});
  const { sim, night, say, runs, prompt, filesAt } = await scriptedLoop({ [LIST]: list }, { agent });
  const questions = [{ task: "T1", kind: "decide", text: "A or B?" }];
  expect(await night()).toMatchObject({ outcome: "decide", done: ["T3"], questions });
  expect(await night()).toMatchObject({ outcome: "decide", iterations: 0 });

  say("answer t1 B, with --force");
  expect(await night()).toMatchObject({ outcome: "complete", questions: [] });
  expect(runs()).toBe("T1 T3 T1 T2");
  expect(prompt("T1.2")).toContain("Asked: A or B?\n  maintainer answered: B, with --force");
  expect((await sim.log())[1].message).toContain("Decision by maintainer: A or B? B, with");
  expect((await filesAt(`${WORK}~`))["half.txt"]).toBe("half\n");
});

test("three parked tasks in a row halt the loop, on later nights too, until a reply", async () => {
  const { night, say, runs } = await scriptedLoop(tasks(4), { agent: { "T[123].1": tag("BLOCKED:no key") } });
  expect(await night()).toMatchObject({ outcome: "blocked", iterations: 3, done: [] });
  expect(await night()).toMatchObject({ outcome: "blocked", iterations: 0 });
  say("retry T2");
  expect(await night()).toMatchObject({ outcome: "blocked", done: ["T2", "T4"] });
  expect(runs()).toBe("T1 T2 T3 T2 T4");
});

test("on-question: stop starts nothing while a question is open", async () => {
  const { night, say } = await scriptedLoop(tasks(2), { agent: { "T1.1": ASKS }, onQuestion: "stop" });
  expect(await night()).toMatchObject({ outcome: "decide", iterations: 1 });
  expect(await night()).toMatchObject({ outcome: "decide", iterations: 0 });
  say("answer B");
  expect((await night()).outcome).toBe("complete");
});

test("WAITS puts a task after another, and costs no attempt and no question", async () => {
  const agent = { "T1.1": ({ files, work }) => (files["T2.txt"] ? work() : tag("WAITS:T2")) };
  const { night, runs } = await scriptedLoop(tasks(2), { agent, maxAttempts: 1 });
  expect(await night()).toMatchObject({ outcome: "complete", questions: [] });
  expect(runs()).toBe("T1 T2 T1");
});

test("a person's task starts no agent, is listed, and done releases the next phase", async () => {
  const list = taskList({ title: "Get approval from legal", manual: true, phase: 1 }, { phase: 2 }, { phase: 1 });
  const { night, say, runs } = await scriptedLoop({ [LIST]: list });
  const result = await night();
  expect(runs()).toBe("T3");
  expect(statusText({ ...result, flags: [] })).toMatch(/Get approval from legal.*ralph done T1/s);
  say("done T1");
  expect([(await night()).outcome, runs()]).toEqual(["complete", "T3 T2"]);
});

test.each([
  ["BLOCKED", tag("BLOCKED:no database"), "blocked", "no database", "T1 T3"],
  ["DECIDE", ASKS, "decide", "A or B?", "T1 T3"],
  ["no tag", "no tag", "blocked", expect.stringContaining("Out of attempts"), "T1 T1 T1 T3"],
  [
    "a crash after DONE",
    { finalMessage: DONE, failure: { kind: "crash", message: "It exited with code 1." } },
    "blocked",
    expect.stringContaining("exited with code 1"),
    "T1 T1 T1 T3",
  ],
  [
    "a time-out",
    { failure: { kind: "timeout", message: "It ran for 1s (`iteration-timeout`)." } },
    "blocked",
    expect.stringContaining("iteration-timeout"),
    "T1 T1 T1 T3",
  ],
] as const)(
  "%s parks the task with its work saved, holds its dependents and lets the rest go on",
  async (_, answer, kind, text, expectedRuns) => {
    const { sim, night, runs, filesAt } = await scriptedLoop({ [LIST]: taskList({}, { dependencies: ["T1"] }, {}) });
    expect(await night({ agent: { "T1.*": writes({ "half.txt": "half\n" }, answer) } })).toMatchObject({
      outcome: kind,
      done: ["T3"],
      open: ["T1", "T2"],
      questions: [{ task: "T1", kind, text }],
    });
    expect(await filesAt()).not.toHaveProperty(["half.txt"]);
    expect((await filesAt(STATE))[patchPath(sim.state.jobs[0])]).toContain("half.txt");
    expect([(await night()).outcome, runs()]).toEqual([kind, expectedRuns]);
  },
);

test("a review during a run is the next iteration's amend, and its thread is told the commit", async () => {
  const { sim, night, say, landed, prompt, commitAt } = await scriptedLoop(tasks(3));
  function review() {
    const comments = [{ path: "T1.txt", hunk: "@@ -0,0 +1 @@\n+work", text: "Say more.", thread: 7 }];
    const commands = [{ kind: "fix", title: "Review", text: "", comments }] as const;
    sim.github.inbox.push({ key: "review", by: "maintainer", at: sim.now(), place: { number: 1 }, commands });
    say("skip T3");
  }
  expect((await night({ agent: { "T2.1": meanwhile(review) } })).outcome).toBe("complete");
  expect(await landed()).toBe("T1 T2");
  expect(prompt("fix-1.1")).toMatch(/In T1\.txt.*\+work.*Say more/s);
  expect(sim.state.notices.filter(({ place }) => place.thread)).toMatchObject([
    { place: { thread: 7 }, text: expect.stringContaining(await commitAt(`${WORK}~`)) },
  ]);
});

test("a task for a person is stored with its question, although the run has nothing else to do", async () => {
  const { sim, night } = await scriptedLoop({ [LIST]: taskList({ manual: true }) });
  expect((await night()).outcome).toBe("blocked");
  expect(sim.state.questions.map(({ text }) => text)).toEqual([expect.stringContaining("for a person")]);
  const stored = new Map(sim.branches);
  await night();
  expect(sim.branches).toEqual(stored);
});
