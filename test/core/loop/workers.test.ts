import { describe, expect, test } from "vitest";
import { digestComment } from "../../../src/report/digest.js";
import { LIST, MINUTE, meanwhile, scriptedLoop, taskList, tasks, writes } from "../../support/scripted-loop.js";

describe("with parallel workers", () => {
  test("two tasks that break only together never both land", async () => {
    const { night, landed, requests } = await scriptedLoop(tasks(2), { parallel: 2 });
    expect(await night({ passes: (files) => !(files["T1.txt"] && files["T2.txt"]) })).toMatchObject({
      outcome: "blocked",
      questions: [{ text: expect.stringContaining("Out of attempts") }],
    });
    expect(requests.slice(0, 2).map(({ worker }) => worker)).toEqual([1, 2]);
    expect(await landed()).toMatch(/^T\d$/);
  });

  test("a conflict goes back to the agent that came second", async () => {
    const { night, landed, prompt, filesAt } = await scriptedLoop(tasks(2), { parallel: 2 });
    const agent = {
      "*.1": (turn) => writes({ shared: `by ${turn.jobId}\n` })(turn),
      "*.2": writes({ shared: "both\n" }),
    };
    expect(await night({ agent })).toMatchObject({ outcome: "complete", iterations: 3 });
    const [, second] = (await landed()).split(" ");
    expect(prompt(`${second}.2`)).toContain("These files conflict: shared");
    expect((await filesAt()).shared).toBe("both\n");
  });

  test("the longest chain starts first among equal priorities, and the budget counts every worker", async () => {
    const list = taskList(
      ...[{ priority: 2 }, { priority: 2 }, { priority: 2 }],
      ...[{ dependencies: ["T3"] }, { dependencies: ["T4"] }, { priority: 1 }, { dependencies: ["T2"] }],
    );
    const { night, requests } = await scriptedLoop({ [LIST]: list }, { parallel: 3, maxIterations: 2 });
    expect(await night()).toMatchObject({ outcome: "budget", iterations: 2, done: ["T3", "T6"] });
    expect(requests).toHaveLength(2);
  });

  test("a check that one task adds binds the task that lands after it", async () => {
    const { night, prompt } = await scriptedLoop(tasks(2), { parallel: 2, checks: "detect" });
    const result = await night({
      agent: {
        "T1.*": writes({ "package.json": '{"scripts": {"test": "test ! -f bad"}}' }),
        "T2.1": (turn) => turn.sleep(10 * MINUTE).then(() => writes({ bad: "\n" })(turn)),
        "T2.2": writes({ bad: undefined, "T2.txt": "work\n" }),
      },
      passes: (files) => !files.bad,
    });
    expect(result).toMatchObject({ outcome: "complete", iterations: 3 });
    expect(prompt("T2.1")).not.toContain("npm test");
    expect(prompt("T2.2")).toContain('The check "npm test" failed');
  });
});

test("two runs on one name land each task once", async () => {
  const { sim, night, landed, runs } = await scriptedLoop(tasks(2));
  const { outcome } = await night({ agent: { "T1.1": meanwhile(() => night()) } });
  expect([outcome, await landed(), runs()]).toEqual(["complete", "T2 T1", "T1 T2"]);
  expect(sim.state.jobs).toMatchObject([{ status: "landed", saved: false }, { status: "landed" }]);
  expect(sim.github.pulls).toHaveLength(1);
});

describe("after a run was killed", () => {
  test("the next goes on by itself, and its digest has the work of both", async () => {
    const { sim, night, landed, prompt } = await scriptedLoop(tasks(2), { agent: { "T2.1": ({ die }) => die() } });
    expect([(await night()).outcome, (await night()).outcome, await landed()]).toEqual(["died", "complete", "T1 T2"]);
    expect(prompt("T2.2")).toContain("The run died during the attempt.");
    const named = digestComment(sim.state, sim.state.run, undefined).match(/\bT\d\b/g);
    expect(named.sort()).toEqual(["T1", "T2"]);
  });

  test("a task that kills the runner every time is parked", async () => {
    const { night, runs } = await scriptedLoop(tasks(2), { agent: { "T1.*": ({ die }) => die() }, maxAttempts: 1 });
    await night();
    expect(await night()).toMatchObject({
      outcome: "blocked",
      questions: [{ task: "T1", text: expect.stringContaining("The run died") }],
    });
    expect(runs()).toBe("T1 T2");
  });
});
