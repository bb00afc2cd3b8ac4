import { describe, expect, test } from "vitest";
import { questionComment } from "../../../src/report/comments.js";
import { pullSection } from "../../../src/report/pull-request/section.js";
import {
  BASE,
  keepsBothSides,
  LIST,
  meanwhile,
  part,
  type ScriptedLoop,
  scriptedLoop,
  tag,
  tasks,
  WORK,
  writes,
} from "../../support/scripted-loop.js";
import { STATE } from "../../support/simulation/simulation.js";

const URL = "https://github.test/a/b";
const once = { maxIterations: 1 };
const marks = async ({ filesAt }: ScriptedLoop) => JSON.parse((await filesAt())[LIST]).map(({ passes }) => passes);

describe("a base that moves", () => {
  test("brings its new tasks, next to a ticked line too", async () => {
    const list = (...ids: string[]) =>
      `[\n${ids.map((id) => `{"id": "${id}", "title": "Do ${id}", "passes": false}`).join(",\n")}\n]\n`;
    const { sim, night, landed, filesAt } = await scriptedLoop({ [LIST]: list("A") });
    await night();
    await sim.commit(BASE, { [LIST]: list("B", "A", "C"), "new.md": "new" });
    expect([(await night()).outcome, await landed(), (await filesAt())["new.md"]]).toEqual([
      "complete",
      "A B C",
      "new",
    ]);
  });

  test("is not merged while there is nothing to do", async () => {
    const { sim, night } = await scriptedLoop(tasks(2));
    await night();
    await sim.commit(BASE, { "new.md": "new" });
    const before = new Map(sim.branches);
    await night();
    expect(sim.branches).toEqual(before);
  });

  test("is not merged if the checks then fail, and nor is a revert made that fails them", async () => {
    const passes = (files) => !files["T2.txt"] || (files["T1.txt"] && !files.rival) === true;
    const { sim, night, say, filesAt } = await scriptedLoop(tasks(3), { passes });
    await night({ maxIterations: 2 });
    say("revert T1");
    await night({ maxIterations: 0 });
    await sim.commit(BASE, { rival: "x\n" });
    const { done, questions } = await night();
    expect(done).toEqual(["T1", "T2", "T3"]);
    expect(questions.map(({ text }) => text).join()).toContain("Out of attempts");
    for (const { sha } of await sim.log()) expect(passes(await filesAt(sha))).toBe(true);
  });
});

describe("a conflict with the base", () => {
  /** T1 and then the base each add to the end of a file. */
  async function conflicting(resume = {}) {
    const loop = await scriptedLoop({ ...tasks(2), "a.txt": "start\n" }, { resume });
    await loop.night({ ...once, agent: { "T1.1": writes({ "a.txt": "start\nwork\n" }) } });
    await loop.sim.commit(BASE, { "a.txt": "start\nbase\n" });
    return loop;
  }

  test("that the agent asks about is asked about once, and the work goes on", async () => {
    const { night, say, runs } = await conflicting();
    const agent = { "conflict-1.1": tag("DECIDE:Which line?"), "conflict-1.2": keepsBothSides("a.txt") };
    await night({ agent });
    expect(await night({ agent })).toMatchObject({
      done: ["T1", "T2"],
      questions: [{ text: expect.stringMatching(/a\.txt.*Which line/s) }],
    });
    say("answer Both.");
    expect([(await night({ agent })).questions, runs()]).toEqual([[], "T1 conflict-1 T2 conflict-1"]);
  });

  test("that the agent cannot resolve is asked about once, and the work goes on with the base's list", async () => {
    const loop = await scriptedLoop(tasks(2));
    const { sim, night, runs } = loop;
    const asked = () => sim.state.questions.map((question) => questionComment(sim.state, question, URL));
    await night(once);
    await sim.commit(BASE, { "T1.txt": "theirs\n", ...tasks(4) });
    await night({ maxIterations: 3, maxAttempts: 2 });
    await night(once);
    expect([await marks(loop), asked()]).toEqual([[true, true, true, false], [expect.stringContaining("T1.txt")]]);

    await sim.commit(BASE, { "T1.txt": undefined });
    expect([(await night()).outcome, await marks(loop)]).toEqual(["complete", [true, true, true, true]]);
    expect(asked()).toEqual([expect.stringContaining("Nothing conflicts any more.")]);
    expect(runs()).toBe("T1 conflict-1 conflict-1 T2 T3 T4");
  });

  test("in a stack is resolved in the commit that has it, and the parts stay linear", async () => {
    const { sim, night, landed, commitAt } = await conflicting({ pulls: "stack", pullSize: 1 });
    await night({ agent: { "conflict-1.1": keepsBothSides("a.txt") } });
    expect(await landed()).toBe("T1 T2");
    expect([await commitAt(`${part(1)}~`), await commitAt(part(2))]).toEqual([sim.branches.get(BASE), sim.tip]);
    expect(sim.state.jobs).toMatchObject([{ id: "T1", flags: ["resolves a conflict in a.txt"] }, { id: "T2" }]);
  });
});

describe("during a run", () => {
  test("a person's push is kept, and the work is checked again on top of it", async () => {
    const { sim, night, filesAt } = await scriptedLoop(tasks(2));
    let lastChecked: string[];
    const result = await night({
      agent: { "T2.1": meanwhile(() => sim.commit(WORK, { "mine.txt": "mine" })) },
      passes(files) {
        lastChecked = Object.keys(files);
        return true;
      },
    });
    expect(result).toMatchObject({ outcome: "complete", iterations: 2 });
    expect(lastChecked).toEqual([LIST, "T1.txt", "T2.txt", "mine.txt"]);
    expect((await filesAt(`${WORK}~`))["mine.txt"]).toBe("mine");
  });

  test("a force-push that drops a task's commit opens the task again", async () => {
    const { sim, night, landed } = await scriptedLoop(tasks(2));
    const forcePush = async () => sim.setBranch(WORK, await sim.commit("other", { "mine.txt": "mine" }));
    expect((await night({ agent: { "T2.1": meanwhile(forcePush) } })).outcome).toBe("complete");
    expect(await landed()).toBe("T2 T1");
  });

  test.each([
    ["merge", false],
    ["squash", false],
    ["squash", true],
  ] as const)(
    "after a %s (branch deleted: %s) the rest is carried over to a new pull request",
    async (how, deleted) => {
      const { sim, night, mergePull, landed, commitAt, runs } = await scriptedLoop(tasks(3));
      const { outcome } = await night({ agent: { "T2.1": meanwhile(() => mergePull(WORK, how, deleted)) } });
      expect([outcome, sim.github.open.map(({ number }) => number)]).toEqual(["complete", [2]]);
      expect([await landed(), runs(), await commitAt(`${WORK}~2`)]).toEqual([
        "T2 T3",
        "T1 T2 T3",
        await commitAt(BASE),
      ]);
      expect(sim.state.jobs.map(({ id, commit }) => [id, commit])).toEqual([
        ["T2", await commitAt(`${WORK}~`)],
        ["T3", sim.tip],
      ]);
    },
  );
});

describe("a loop's pull request", () => {
  test.each(["closed", "deleted"])("that is %s pauses the loop until /ralph resume", async (how) => {
    const { sim, night, say, landed } = await scriptedLoop(tasks(2));
    await night(once);
    await (how === "closed" ? sim.github.end(sim.github.pulls[0], "closed") : sim.setBranch(WORK, undefined));
    expect(await night()).toMatchObject({ outcome: "paused", iterations: 0 });
    say("resume");
    expect([(await night()).outcome, await landed()]).toEqual(["complete", "T1 T2"]);
    expect(sim.github.pulls.map(({ status }) => status)).toEqual(["closed", "open"]);
  });

  const reopen = (pull) => Object.assign(pull, { status: "open", closedAt: undefined });

  test.each([
    ["one job", "one"],
    ["two jobs", "one"],
    ["two jobs", "stack"],
  ] as const)("ends the pause when the last closed one is reopened (%s, pulls: %s)", async (mode, pulls) => {
    const { sim, night } = await scriptedLoop(tasks(3), { mode, resume: { pulls, pullSize: 1 } });
    await night({ maxIterations: 2 });
    for (const pull of sim.github.pulls) sim.github.end(pull, "closed");
    for (const pull of sim.github.pulls) {
      await night();
      expect(sim.state.paused).toContain(`Pull request ${pull.number} was closed`);
      reopen(pull);
    }
    expect([(await night()).outcome, sim.state.paused]).toEqual(["complete", undefined]);
  });

  test.each([
    ["both are closed and their branches deleted", [2, 1]],
    ["both are closed and the lower branch is deleted", [1]],
    ["the lower is merged afterwards", []],
  ])("of a part that a person closed is not replaced when %s", async (_, deleted) => {
    const { sim, time, night, say, mergePull } = await scriptedLoop(tasks(3), {
      resume: { pulls: "stack", pullSize: 1 },
    });
    await night({ maxIterations: 2 });
    sim.github.end(sim.github.pulls[1], "closed");
    time.now += 5000;
    if (deleted.length === 0) await mergePull(part(1), "squash", true);
    for (const number of deleted) await sim.setBranch(part(number), undefined);
    expect([(await night()).outcome, sim.github.open]).toEqual(["paused", []]);
    say("resume");
    await night();
    expect(sim.github.open).toHaveLength(deleted.length === 0 ? 2 : 3);
  });

  test("that is closed and reopened leaves a maintainer's pause", async () => {
    const { sim, night, say } = await scriptedLoop(tasks(2));
    await night(once);
    say("pause");
    await night();
    sim.github.end(sim.github.pulls[0], "closed");
    await night();
    reopen(sim.github.pulls[0]);
    expect(await night()).toMatchObject({ outcome: "paused", detail: "Paused by maintainer." });
  });

  test("that was closed and reopened is the loop's again, so closing it pauses again", async () => {
    const { sim, night } = await scriptedLoop(tasks(3));
    await night(once);
    const [pull] = sim.github.pulls;
    sim.github.end(pull, "closed");
    await night(once);
    reopen(pull);
    await night(once);
    sim.github.end(pull, "closed");
    expect(await night()).toMatchObject({ outcome: "paused", done: ["T1", "T2"] });
    expect(sim.github.pulls).toHaveLength(1);
  });

  test("stays the same without the state branch, since the loop goes on from the work branch", async () => {
    const { sim, night, runs, commitAt } = await scriptedLoop(tasks(2));
    await night(once);
    await sim.setBranch(STATE, undefined);
    await night();
    expect([runs(), sim.github.pulls.length]).toEqual(["T1 T2", 1]);
    expect(pullSection(sim.state, URL, 60_000)).toContain(await commitAt(`${WORK}~`));
  });

  test("that is squashed and deleted between runs leaves the saved work of the next task", async () => {
    const agent = { "T2.1": writes({ "T1.txt": "work\nmore\n" }, ""), "T2.2": tag("DONE") };
    const { night, mergePull, landed, filesAt } = await scriptedLoop(tasks(2), { agent });
    await night({ maxIterations: 2 });
    await mergePull(WORK, "squash", true);
    expect([(await night()).outcome, await landed(), (await filesAt())["T1.txt"]]).toEqual([
      "complete",
      "T2",
      "work\nmore\n",
    ]);
  });
});

describe("a commit that was purged from the base", () => {
  async function withLeak(mode?: "two jobs") {
    const loop = await scriptedLoop(tasks(3), { mode });
    const { sim } = loop;
    const start = sim.tip;
    return {
      ...loop,
      leak: () => sim.commit(BASE, { "leak.txt": "oops\n" }),
      purge: () => sim.setBranch(BASE, start).then(() => sim.commit(BASE, { "other.txt": "1\n" })),
      /** Whether any commit in the work branch's history has the file. */
      async holds(path: string) {
        const all = await Promise.all((await sim.repo.log([sim.tip])).map(({ sha }) => loop.filesAt(sha)));
        return all.some((files) => path in files);
      },
    };
  }

  test("leaves the work branch during a run", async () => {
    const { night, leak, purge, holds, landed } = await withLeak();
    await leak();
    await night({ agent: { "T2.1": meanwhile(purge) } });
    expect([await landed(), await holds("leak.txt")]).toEqual(["T1 T2 T3", false]);
  });

  test("leaves it when a person merged it in, and their own commit stays", async () => {
    const { sim, night, leak, purge, holds, subjects } = await withLeak();
    await night(once);
    const parents = [sim.tip, await leak()];
    const tree = await sim.repo.copyFiles(sim.tip, parents[1], new Set(["leak.txt"]));
    await sim.setBranch(WORK, await sim.personsCommit(tree, parents, "Merge branch 'main' into ralph/main"));
    await sim.commit(WORK, { "mine.txt": "\n" }, "mine");
    await purge();
    await night();
    expect([await holds("leak.txt"), await holds("mine.txt")]).toEqual([false, true]);
    expect((await subjects()).filter((subject) => subject === "mine")).toHaveLength(1);
  });

  test("leaves it with two jobs", async () => {
    const { night, leak, purge, holds, landed } = await withLeak("two jobs");
    await leak();
    await night(once);
    expect(await holds("leak.txt")).toBe(true);
    await purge();
    await night(once);
    expect([await landed(), await holds("leak.txt")]).toEqual(["T1 T2", false]);
  });
});

test.each([
  ['{"version": 99}', /version 99.*Upgrade/],
  ['{"version": 1, "na', /damaged.*delete/],
  ['{"version": 1}', /damaged \(name/],
])("the state %s is refused and left as it is", async (content, message) => {
  const { sim, night } = await scriptedLoop(tasks(1));
  const commit = await sim.repo.commitFiles(undefined, new Map([["state.json", Buffer.from(content)]]), "State");
  await sim.setBranch(STATE, commit);
  await expect(night()).rejects.toMatchObject({ outcome: "environment", message: expect.stringMatching(message) });
  expect(sim.branches.get(STATE)).toBe(commit);
});
