import { describe, expect, test } from "vitest";
import { jobsIn } from "../../../src/core/model/parts.js";
import { pullSection } from "../../../src/report/pull-request/section.js";
import {
  appendsTo,
  BASE,
  keepsBothSides,
  meanwhile,
  part,
  scriptedLoop,
  tag,
  tasks,
  WORK,
  writes,
} from "../../support/scripted-loop.js";
import { STATE } from "../../support/simulation/simulation.js";

const stack = (pullSize: number) => ({ pulls: "stack", pullSize }) as const;
const lines = (count: number) => "line\n".repeat(count);

describe("parts, on git alone", () => {
  const local = (count: number, pullSize = 2) => scriptedLoop(tasks(count), { mode: "local", resume: stack(pullSize) });

  test("a part ends before the commit that would take it past the size, and lock files do not count", async () => {
    const { night, parts } = await local(5);
    const agent = {
      "T2.1": writes({ "T2.txt": lines(1), "yarn.lock": lines(500) }),
      "T4.1": writes({ "big.txt": lines(9) }),
    };
    await night({ agent, maxIterations: 1 });
    await night({ agent });
    expect(await parts()).toEqual(["1: T1 T2", "2: T3", "3: T4", "4: T5"]);
  });

  test.each(["merge", "squash", "cherryPick"])("after a part's %s, the rest is carried over", async (how) => {
    const loop = await local(5);
    const agent = { "*": appendsTo("log.txt") };
    await loop.night({ agent, maxIterations: 4 });
    await loop.sim.commit(BASE, { "other.txt": "\n" });
    await (how === "cherryPick" ? loop.cherryPick(`${part(1)}~`, part(1)) : loop[how](part(1)));
    await loop.night({ agent });
    expect([await loop.parts(), loop.partBranches()]).toEqual([
      ["2: T3 T4", "3: T5"],
      [2, 3],
    ]);
    expect((await loop.filesAt())["log.txt"]).toBe("T1\nT2\nT3\nT4\nT5\n");
  });

  test("a person's commit on a part stays there, and the later ones are replayed and checked", async () => {
    const { sim, night, parts, checked } = await local(4);
    await night();
    checked.test = [];
    await sim.commit(part(1), { "mine.txt": "\n" }, "mine");
    await night();
    expect(await parts()).toEqual(["1: T1 T2 mine", "2: T3 T4"]);
    expect(checked.test).toEqual(["feat: task number 3", "feat: task number 4"]);
    expect(sim.tip).toBe(sim.branches.get(part(2)));
  });

  test("a commit that a person drops, from a part or from the work branch, does not come back", async () => {
    const { sim, night, parts, commitAt } = await local(4);
    await night();
    for (const branch of [part(1), WORK]) await sim.setBranch(branch, await commitAt(`${branch}~`));
    await night({ agent: { "*": tag("BLOCKED:no") } });
    expect(await parts()).toEqual(["1: T1", "2: T3"]);
  });

  test("a revert of a merged part is a new commit", async () => {
    const { night, parts, squash, say } = await local(1, 1);
    await night();
    await squash(part(1));
    say("revert T1");
    expect([(await night()).open, await parts()]).toEqual([["T1"], ["2: revert: task number 1"]]);
  });

  test("a later commit that a person's edit breaks goes to an agent", async () => {
    const { sim, night, parts, filesAt } = await local(3);
    const passes = (files) => !(files["T3.txt"] && files["mine.txt"]) || "fixed.txt" in files;
    await night({ passes });
    await sim.commit(part(1), { "mine.txt": "\n" }, "mine");
    await night({ passes, agent: { "conflict-1.1": writes({ "fixed.txt": "\n" }) } });
    expect(await parts()).toEqual(["1: T1 T2 mine", "2: T3"]);
    expect(["fixed.txt" in (await filesAt(`${WORK}~`)), "fixed.txt" in (await filesAt())]).toEqual([false, true]);
  });

  test("ship ends a part at the task, also inside another and after the base was merged", async () => {
    const { sim, night, parts, say, subjects } = await scriptedLoop(tasks(4), { mode: "local" });
    await night({ maxIterations: 2 });
    await sim.commit(BASE, { "other.txt": "\n" });
    await night({ maxIterations: 1 });
    for (const id of ["T2", "T1"]) {
      say(`ship ${id}`);
      await night({ maxIterations: 0 });
    }
    await night();
    expect(await parts()).toEqual(["2: T1", "1: T2"]);
    expect(await subjects()).toEqual([1, 2, 3, 4].map((number) => `feat: task number ${number}`));
  });

  test("without the state, the parts are found again", async () => {
    const { sim, night, parts } = await local(4);
    await night({ maxIterations: 3 });
    await sim.setBranch(STATE, undefined);
    await night();
    expect(await parts()).toEqual(["1: T1 T2", "2: T3", "3: T4"]);
  });
});

describe("parts, with their pull requests", () => {
  // Each task adds a line to one file, so that a commit which is replayed twice conflicts or shows.
  const agent = { "conflict-*": keepsBothSides("log.txt"), "T*": appendsTo("log.txt") };
  const onGitHub = (count: number, resume = {}, more = {}) =>
    scriptedLoop({ ...tasks(count), "log.txt": "start\n" }, { agent, resume, ...more });

  test("a part that is rebased and merged during a run leaves the others their own changes", async () => {
    const { night, shown, mergePull, partBranches, runs } = await onGitHub(6, stack(2));
    await night({ agent: { "T5.1": meanwhile(() => mergePull(part(1), "rebase"), agent["T*"]), ...agent } });
    expect(await shown()).toEqual(["2 on main: T3 T4", "3 on 2: T5 T6"]);
    expect([partBranches(), runs()]).toEqual([[2, 3], "T1 T2 T3 T4 T5 T6"]);
  });

  test("a part that is merged into the one below, before or after that one is merged, is not lost", async () => {
    const { night, shown, mergePull, runs } = await onGitHub(4, stack(1));
    await night();
    for (const number of [4, 1, 2]) await mergePull(part(number), "squash");
    await night();
    expect([await shown(), runs()]).toEqual([["1 on main: T2", "3 on 1: T3 T4"], "T1 T2 T3 T4"]);
  });

  test("the tasks of a part that is squashed into the one below are all in that one's description", async () => {
    const { sim, night, mergePull } = await onGitHub(4, stack(2));
    await night();
    await mergePull(part(2), "squash");
    await night();
    const ids = jobsIn(sim.state, sim.state.parts[0]).map(({ id }) => id);
    expect([ids, sim.state.merged]).toEqual([["T1", "T2", "T3", "T4"], []]);
  });

  test("a part that is closed pauses the loop, and gets a new pull request when that resumes", async () => {
    const { sim, night, shown, pullOf, say } = await onGitHub(3, stack(1));
    await night({ maxIterations: 2 });
    sim.github.end(pullOf(part(1)), "closed");
    expect(await night()).toMatchObject({ outcome: "paused", iterations: 0 });
    say("resume");
    await night();
    expect(await shown()).toEqual(["1 on main: T1", "2 on 1: T2", "3 on 2: T3"]);
  });

  test("ship opens a pull request for a prefix, and the rest is carried over when that merges", async () => {
    const { sim, night, shown, pullOf, mergePull, partBranches, say } = await onGitHub(4);
    await night({ maxIterations: 3 });
    say("ship T2");
    await night();
    expect(await shown()).toEqual(["1 on main: T1 T2", "ralph/main on 1: T3 T4"]);
    await mergePull(part(1), "squash");
    await night();
    expect([await shown(), partBranches()]).toEqual([["ralph/main on main: T3 T4"], []]);

    // With nothing left, the work's own pull request ends without pausing the loop.
    say("ship T4");
    await night();
    expect(await shown()).toEqual(["2 on main: T3 T4"]);
    sim.github.end(pullOf(part(2)), "closed");
    expect((await night()).outcome).toBe("complete");
    expect([await shown(), partBranches()]).toEqual([["ralph/main on main: T3 T4"], []]);
  });

  test("a part whose only task is taken out loses its pull request, and the loop does not pause", async () => {
    const { night, shown, say } = await onGitHub(2);
    await night({ agent: { "T2.*": writes({ "T2.txt": "T2\n" }), ...agent } });
    for (const command of ["ship T1", "revert T1"]) {
      say(command);
      await night();
    }
    expect([(await night()).outcome, await shown()]).toEqual(["blocked", ["ralph/main on main: T2"]]);
  });

  test("a runner goes on from the newer base that another has moved the parts onto", async () => {
    const { night, shown, mergePull, landed, runs, told } = await onGitHub(3, stack(1), { agent: {} });
    await night({ agent: { "T2.1": meanwhile(() => mergePull(part(1), "squash").then(() => night())) } });
    expect(told()).not.toContain("force-pushed");
    expect([await landed(), runs()]).toEqual(["T3 T2", "T1 T2 T3"]);
    expect(await shown()).toEqual(["2 on main: work", "3 on 2: work"]);
  });

  test("three nights of a stack, with a squash, a review, a red check and a conflict, end with every task once", async () => {
    const ids = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, n) => `T${from + n}`).join(" ");
    const fixes = { "fix-*": writes({ "a-review.txt": "reviewed\n" }), "ci-*": writes({ "a-ci.txt": "green\n" }) };
    const loop = await onGitHub(30, stack(5), { agent: { ...fixes, ...agent } });
    const { sim, night, shown, pullOf, mergePull, filesAt } = loop;
    const commits = async () => (await sim.log()).length;

    await night({ maxIterations: 15 });
    expect(await commits()).toBe(15);
    await mergePull(part(1), "squash");
    const { number, head } = pullOf(part(2));
    const review = { kind: "fix", title: "Review", text: "Add a note.", comments: [] } as const;
    sim.github.inbox.push({ key: "review", by: "maintainer", at: sim.now(), place: { number }, commands: [review] });
    sim.github.red.set(number, { log: "a-ci.txt is missing", heads: new Set([head]), more: 0 });

    await night({ maxIterations: 12 });
    expect(await commits()).toBe(22);
    expect((await shown()).slice(0, 2)).toEqual([`2 on main: green reviewed ${ids(6, 10)}`, `3 on 2: ${ids(11, 15)}`]);
    expect(loop.prompt("ci-1.1")).toContain("a-ci.txt is missing");
    await sim.commit(BASE, { "log.txt": `${(await filesAt(BASE))["log.txt"]}base\n` });

    expect([(await night()).outcome, await commits()]).toEqual(["complete", 27]);
    const lowest = sim.state.parts.find((one) => one.number === 2);
    expect(pullSection(sim.state, "https://github.test/a/b", 60_000, lowest)).toContain("conflict in log.txt");
    for (const { branch } of sim.github.open.toReversed()) await mergePull(branch, "merge");
    await night();
    expect((await filesAt(BASE))["log.txt"].trim().replaceAll("\n", " ")).toBe(`start ${ids(1, 5)} base ${ids(6, 30)}`);
    expect(loop.runs()).toBe(`${ids(1, 15)} ci-1 fix-2 ${ids(16, 25)} conflict-3 ${ids(26, 30)}`);
    expect([sim.github.open, loop.partBranches()]).toEqual([[], []]);
  });
});
