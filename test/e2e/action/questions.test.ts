import { expect, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { taskList } from "../../support/world.js";

async function local(cases, ...tasks) {
  const world = await makeWorld({ ".agent/tasks.json": taskList(...tasks) });
  const dir = await world.clone();
  const ralph = (...args) => world.cli(dir, args);
  const run = async (...args) => JSON.parse((await ralph("--json", "--agent-command", agent(cases), ...args)).stdout);
  return { world, ralph, run, git: (...args) => world.git(dir, ...args) };
}

test("a question holds back only its dependents, and its answer resumes the saved work and is in the commit", async () => {
  const cases = { "T1.1": 'echo half > half.txt; tag "DECIDE:A or B?"', "T1.2": "test -f half.txt && tag DONE" };
  const { world, ralph, run, git } = await local(cases, {}, { dependencies: ["T1"] }, {});
  const questions = [{ task: "T1", kind: "decide", text: "A or B?" }];
  expect(await run()).toMatchObject({ outcome: "decide", done: ["T3"], questions });
  expect(await run()).toMatchObject({ outcome: "decide", iterations: 0 });

  expect((await ralph("answer", "t1", "B,", "with", "--", "--force")).stdout).toContain("Answered `T1`.");
  expect(await run()).toMatchObject({ outcome: "complete", questions: [] });
  expect(world.note("runs")).toBe("T1 T3 T1 T2 ");
  expect(world.note("T1.2")).toContain("Asked: A or B?\n  maintainer answered: B, with --force");
  expect(await git("show", "ralph/main~")).toMatch(/Decision by maintainer: A or B\? B, with.*\+half/s);
});

test("three parked tasks in a row halt the loop, on later nights too, until a reply", async () => {
  const { world, ralph, run } = await local({ "T[123].1": 'tag "BLOCKED:no key"' }, {}, {}, {}, {});
  expect(await run()).toMatchObject({ outcome: "blocked", iterations: 3, done: [] });
  expect(await run()).toMatchObject({ outcome: "blocked", iterations: 0 });
  await ralph("retry", "T2");
  expect(await run()).toMatchObject({ outcome: "blocked", done: ["T2", "T4"] });
  expect(world.note("runs")).toBe("T1 T2 T3 T2 T4 ");
});

test("on-question: stop starts nothing while a question is open", async () => {
  const { ralph, run } = await local({ "T1.1": 'tag "DECIDE:A or B?"' }, {}, {});
  expect(await run("--on-question", "stop")).toMatchObject({ outcome: "decide", iterations: 1 });
  expect(await run("--on-question", "stop")).toMatchObject({ outcome: "decide", iterations: 0 });
  await ralph("answer", "B");
  expect(await run("--on-question", "stop")).toMatchObject({ outcome: "complete" });
});

test("WAITS puts a task after another, and costs no attempt and no question", async () => {
  const { world, run } = await local(
    { "T1.1": "if test -f T2.txt; then work; tag DONE; else tag WAITS:T2; fi" },
    {},
    {},
  );
  expect(await run("--max-attempts", "1")).toMatchObject({ outcome: "complete", questions: [] });
  expect(world.note("runs")).toBe("T1 T2 T1 ");
});
