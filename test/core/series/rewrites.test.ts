import { describe, expect, test } from "vitest";
import { needingReview } from "../../../src/core/jobs/needs-review.js";
import { openQuestions, recordOf } from "../../../src/core/model/state.js";
import { makePatch } from "../../../src/core/series/state-branch.js";
import { edit, LIST, textOf } from "../../support/simulation/project.js";
import { loop, part } from "../../support/simulation/scenario.js";
import { BASE, WORK } from "../../support/simulation/simulation.js";

const notices = (sim) => sim.state.notices.map(({ text }) => text).join("\n");
const changeIds = async (sim) => (await sim.log()).map(({ trailers }) => trailers.Change);
const inOneSection = () => ({ path: "shared-1", section: "first" });

describe.each([
  ["one pull request", {}, false],
  ["a stack", { pulls: "stack", pullSize: 1 }, false],
  ["signing", {}, true],
])("with %s", (_, layout, signs) => {
  async function threeLanded(placeOf?) {
    const world = loop(3, layout);
    Object.assign(world.sim, { signs }, placeOf && { placeOf });
    await world.night();
    return world;
  }

  test("fix amends the commit, replays the later ones, and leaves the earlier alone", async () => {
    const { sim, record, people, night, ahead } = await threeLanded();
    const [before, ids] = [await sim.log(), await changeIds(sim)];
    people.say("fix T2 more", 1);
    expect([await night(), await ahead(), await changeIds(sim)]).toEqual(["complete", ["T1", "T2", "T3"], ids]);
    const [first, second] = await sim.log();
    expect([first.sha, [...(await record.linesAt(second.sha))].join()]).toEqual([
      before[0].sha,
      expect.stringContaining("fix-1"),
    ]);
    expect(notices(sim)).toContain(`compare/${before[1].sha}..${second.sha}`);
  });

  test("retry brings back the version from before an amend, with no agent, and then the amended one", async () => {
    const { people, night, owners, agents } = await threeLanded();
    people.say("fix T1 more");
    await night();
    people.revert("T1", "retry");
    await night();
    expect([await owners(), agents.slice(3)]).toEqual(["T1 T2 T3", ["fix-1"]]);
    people.say("retry T1");
    await night();
    expect(await owners()).toBe("T1 T2 T3 fix-1");
  });

  test("a dropped task stays out after the merge, until retry", async () => {
    const { sim, people, night, owners, agents, ahead } = await threeLanded();
    people.revert("T2", "drop");
    expect([await night(), await ahead(), agents.length]).toEqual(["complete", ["T1", "T3"], 3]);
    while (await people.merge(people.lowestPull(), "squash", false)) await night();
    expect([await owners(), agents.length, sim.branches.has(WORK)]).toEqual(["T1 T3", 3, false]);
    expect(sim.state.merged.map(({ id }) => id)).toEqual(["T1", "T3"]);
    people.say("retry T2");
    await night();
    expect(await ahead()).toEqual(["T2"]);
  });

  test("revert leaves no commit, asks, and keeps a person's commit above it", async () => {
    const { sim, people, night, ahead } = await threeLanded();
    await sim.commit(WORK, { mine: "x" }, "Mine");
    people.revert("T1");
    expect([await night(), await ahead()]).toEqual(["blocked", ["T2", "T3", "Mine"]]);
    expect([openQuestions(sim.state).length, await textOf(sim.repo.files(sim.tip), LIST)]).toEqual([
      1,
      "[ ] T1\n[x] T2\n[x] T3\n",
    ]);
  });

  test("a later commit that no longer applies is a job, and nothing is pushed until that is done", async () => {
    const { sim, people, night, owners, ahead } = await threeLanded(inOneSection);
    const { tip } = sim;
    people.revert("T2", "drop");
    sim.behaviours.push("blocks");
    await night();
    expect(sim.tip).toBe(tip);
    people.say("retry conflict-1");
    await night();
    expect([await ahead(), await owners()]).toEqual([["T1", "T3"], "T1 T3"]);
  });

  test("a conflict that an agent resolves lets the drop go through, and one that is skipped calls it off", async () => {
    const done = await threeLanded(inOneSection);
    done.people.revert("T2", "drop");
    await done.night({ startedByReply: true });
    expect([await done.ahead(), await done.owners()]).toEqual([["T1", "T3"], "T1 T3"]);

    const { sim, people, night, ahead } = await threeLanded(inOneSection);
    people.revert("T2", "drop");
    sim.behaviours.push("blocks");
    await night();
    people.say("skip conflict-1");
    await night();
    expect([await ahead(), sim.state.withdrawn, notices(sim)]).toEqual([
      ["T1", "T2", "T3"],
      [],
      expect.stringContaining("cannot be taken out"),
    ]);
  });

  test("ship only moves commits to the front, or says which others they need", async () => {
    const free = await threeLanded();
    free.people.say("ship only T3");
    await free.night();
    const front = free.people.lowestPull().branch;
    expect([await free.ahead(), await free.owners(front)]).toEqual([["T3", "T1", "T2"], "T3"]);

    const { sim, people, night, ahead, agents } = await threeLanded((job) =>
      job === "T1" ? { path: "own" } : inOneSection(),
    );
    people.say("ship only T3", 1);
    await night();
    expect([await ahead(), agents.length]).toEqual([["T1", "T2", "T3"], 3]);
    expect(notices(sim)).toContain("cannot move to the front without T2.");
  });

  test("at whichever step a person pushes during an edit, their commit stays and the edit is made again", async () => {
    for (let at = 1; at <= 25; at++) {
      const { sim, people, night, ahead } = await threeLanded();
      people.revert("T1", "drop");
      let steps = 0;
      sim.onStep = () => ++steps === at && sim.commit(WORK, { mine: "x" }, "Mine");
      await sim.run({ resume: sim.state.resume });
      await night();
      expect(await ahead(), `step ${at}`).toEqual(["T2", "T3", ...(steps >= at ? ["Mine"] : [])]);
    }
  });
});

test.each(["squash", "merge", "rebase"])(
  "work that was merged (%s) is never rewritten: a fix and a revert are new commits",
  async (how) => {
    const { sim, people, night, owners } = loop(2);
    await night();
    await people.merge(people.lowestPull(), how, true);
    const base = sim.branches.get(BASE);
    people.say("fix T1 more");
    people.revert("T2");
    await night();
    const commits = (await sim.log()).map(({ trailers }) => trailers.Revert ?? trailers.Task);
    expect([commits, await owners(), sim.branches.get(BASE)]).toEqual([["T2", "fix-1"], "T1 fix-1", base]);
  },
);

test("at whichever step the pull request is merged during an amend, the fix reaches the base", async () => {
  for (let at = 1; at <= 40; at++) {
    const { sim, people, night, owners } = loop(2);
    await night();
    people.say("fix T1 more");
    let steps = 0;
    sim.onStep = () => ++steps === at && people.merge(people.lowestPull(), "squash", false);
    await sim.run();
    sim.onStep = () => {};
    await night();
    await people.merge(people.lowestPull(), "squash", false);
    expect(await owners(BASE), `step ${at}`).toBe("T1 T2 fix-1");
  }
});

test("a part's old pull request that is merged before it could be closed counts, with what the reviewer removed", async () => {
  const { sim, people, night, owners } = loop(2, { pulls: "stack", pullSize: 1 });
  await night();
  const old = people.lowestPull();
  people.say("ship only T1");
  people.say("fix T1 more");
  sim.github.refuses = () => sim.state.consumed.length === 2;
  await sim.run({ resume: sim.state.resume });
  sim.github.refuses = () => false;
  expect([old.status, sim.state.parts.find(({ pull }) => pull === old.number).status]).toEqual(["open", "finished"]);

  await people.remove(old.branch);
  await people.merge(old, "squash", true);
  await night();
  expect(await owners()).toBe("T2 fix-1");
});

test("two commits that take the base's list both outlive a replay, although signing gives them one date", async () => {
  const { sim, people, night, agents } = loop(1, { pulls: "stack" });
  Object.assign(sim, { signs: true, now: () => 1e12 });
  await night();
  await sim.commit(BASE, { "work-T1": "theirs\n" });
  sim.behaviours.push("blocks");
  for (const words of ["ok T1", "ok T2", "fix T1 more"]) {
    await people.addTask();
    people.say(words);
    await night();
  }
  expect(agents).toEqual(["T1", "conflict-1", "T2", "T3", "fix-2", "T4"]);
  expect(await textOf(sim.repo.files(sim.tip), LIST)).not.toContain("[ ]");
});

test("a fix that was begun before its task landed keeps the task's work when it becomes an amend", async () => {
  const { sim, people, night, owners } = loop(1, { pulls: "stack" });
  await night();
  await people.dropLast(part(1));
  people.say("fix T1 more");
  people.say("resume");
  sim.behaviours.push("blocks");
  await night();
  people.say("answer fix-1 go on");
  await night();
  expect(await owners()).toBe("T1 fix-1");
});

test("the files that a killed amend left are saved as a change to the old commit", async () => {
  const { sim, record, people, night, owners } = loop(2);
  await night();
  people.say("fix T1 more");
  sim.behaviours.push("silent");
  await night({ maxIterations: 1 });
  const [parent] = (await sim.log())[0].parents;
  // The killed agent had removed the file that T1 added.
  const left = await makePatch(sim.repo, parent, await edit(sim.repo, parent, { other: "x\n" }));
  sim.adapt = (ports) => {
    const { workspaces } = ports;
    const abandoned = () => ({ id: "fix-1", title: recordOf(sim.state, "fix-1").title, attempt: 1 });
    ports.workspaces = async () =>
      (await workspaces()).map((one) => ({ ...one, abandoned, salvage: async () => left }));
  };
  record.reverted.add("T1");
  await night();
  expect([await owners(), await textOf(sim.repo.files(sim.tip), "other")]).toEqual(["T2 fix-1", "x\n"]);
});

test("a merged task is reverted although it took two attempts and the base had its tick already", async () => {
  const { sim, people, night, owners } = loop(2, { pulls: "stack" });
  sim.behaviours.push("breaks");
  await night({ maxIterations: 2 });
  await sim.commit(BASE, { [LIST]: "[x] T1\n[ ] T2\n" });
  await night();
  await people.merge(people.lowestPull(), "rebase", false);
  await night();
  people.revert("T1");
  await night();
  expect(await owners()).toBe("T2");
});

test("a task that a person squashed with a commit of their own is not taken out with that", async () => {
  const { sim, people, night, owners } = loop(2, { pulls: "stack", pullSize: 1 });
  await night();
  await people.write(part(2));
  const messages = (await sim.repo.log([sim.branches.get(part(2))], { not: [sim.branches.get(part(1))] })).map(
    ({ message }) => `* ${message}`,
  );
  const tree = await sim.repo.treeOf(sim.branches.get(part(2)));
  const squash = await sim.personsCommit(
    tree,
    [sim.branches.get(part(1))],
    ["Both", ...messages.reverse()].join("\n\n"),
  );
  await sim.setBranch(part(2), squash);
  await night();
  people.revert("T2", "drop");
  await night();
  expect([await owners(), notices(sim)]).toEqual(["T1 T2 person", expect.stringContaining("no commit of its own")]);
});

test("a review's comments amend the commits that wrote their lines, and the rest is a commit at the end of the part", async () => {
  const { sim, record, people, night, ahead } = loop(3);
  await night();
  people.say("ship T2");
  await night();
  const on = (path, line, thread) => ({ path, hunk: `@@ -0,0 +1 @@\n${line}`, text: "Change it", thread });
  const comments = [on("work-T2", "+T2 1.2.0", 7), on("work-T1", "+T1 1.1.0", 8), on("shared-1", " first", 9)];
  const place = { number: people.lowestPull().number };
  sim.github.inbox.push({
    key: "r",
    by: "maintainer",
    at: 0,
    place,
    commands: [{ kind: "fix", title: "Review", text: "", comments }],
  });
  await night();
  const [first, second] = await Promise.all(
    (await sim.log()).map(async ({ sha }) => [...(await record.linesAt(sha))].join()),
  );
  expect([await ahead(), /fix-2/.test(first), /fix-1/.test(first), /fix-1/.test(second)]).toEqual([
    ["T1", "T2", "fix-3", "T3"],
    true,
    false,
    true,
  ]);
  expect(sim.branches.get(part(1))).toBe(recordOf(sim.state, "fix-3").commit);
  expect(sim.state.notices.flatMap(({ place }) => place.thread ?? [])).toEqual([7, 8, 9]);
});

test("ok and an approval clear the flags that were seen, and an amend brings back those that still apply", async () => {
  const { sim, people, night } = loop(3);
  sim.behaviours.push("idle", "honest", "idle", "honest", "idle", "honest");
  await night();
  const flagged = () => needingReview(sim.state, sim.state.jobs).map(({ record }) => record.id);
  expect(flagged()).toEqual(["T1", "T2", "T3"]);
  const head = recordOf(sim.state, "T2").commit;
  sim.github.inbox.push({
    key: "a",
    by: "maintainer",
    at: 0,
    place: { number: 1 },
    commands: [{ kind: "approve", head }],
  });
  await night();
  expect(flagged()).toEqual(["T3"]);
  people.say("ok T3");
  people.say("fix T1 more");
  await night();
  expect(flagged()).toEqual(["T1"]);
});

test("a task that depends on a dropped one waits, until skip releases it", async () => {
  const { sim, people, night, ahead } = loop(2);
  sim.tasks[1].dependsOn = ["T1"];
  await night({ maxIterations: 1 });
  people.revert("T1", "drop");
  expect([await night(), sim.state.run.detail]).toEqual([
    "blocked",
    expect.stringContaining("depends on T1, which was dropped"),
  ]);
  people.say("skip T1");
  expect([await night(), await ahead()]).toEqual(["complete", ["T2"]]);
});

test("a repair amends the commit that first fails", async () => {
  const { sim, night, ahead } = loop(4);
  await night({ maxIterations: 3 });
  // A check that is new, and that T2's work fails until `mended` is there.
  sim.adapt = (ports) => {
    const { context } = ports.project;
    ports.project.context = async () => ({ ...(await context()), checks: [{ name: "new", command: "new" }] });
  };
  sim.fails = (files) => files.has("work-T2") && !files.has("mended");
  sim.observers.push({
    agentStarts: async (_, { job, edits }) => void (job.fixesBranch && Object.assign(edits, { mended: "x" })),
  });
  await night();
  expect([await ahead(), await textOf(sim.repo.files((await sim.log())[1].sha), "mended")]).toEqual([
    ["T1", "T2", "T3", "T4"],
    "x",
  ]);
});
