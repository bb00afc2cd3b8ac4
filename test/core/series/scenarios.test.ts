import { describe, expect, test } from "vitest";
import { RESUME } from "../../support/core.js";
import { LIST, LOCK_FILE, textOf, withLine } from "../../support/simulation/project.js";
import { loop, part } from "../../support/simulation/scenario.js";
import { BASE, WORK } from "../../support/simulation/simulation.js";
import { MINUTE } from "../../support/simulation/timeline.js";

// Nights and mornings in which two features meet. Every rule of the simulation watches them.

describe.each([
  ["one pull request", {}],
  ["a stack", { pulls: "stack" }],
])("with %s", (_, layout) => {
  test.each(["merge", "squash", "rebase", "by hand"])(
    "a file that the base deletes after a merge (%s) stays deleted",
    async (how) => {
      const { sim, people, night, owners, agents, ahead } = loop(3, layout);
      await night({ maxIterations: 2 });
      await (how === "by hand" ? people.squashByHand() : people.merge(people.lowestPull(), how));
      await sim.commit(BASE, { "work-T1": undefined, "work-T2": "person 1.99.0\n" });
      expect([await night(), await owners(), agents, await ahead()]).toEqual([
        "complete",
        "T3 person",
        ["T1", "T2", "T3"],
        ["T3"],
      ]);
    },
  );

  test("a squash by hand counts although the base had the task's tick already", async () => {
    const { sim, people, night, owners } = loop(1, layout);
    await night();
    await sim.commit(BASE, { [LIST]: "[x] T1\n" });
    await people.squashByHand();
    await people.remove(BASE);
    await people.addTask();
    await night();
    expect(await owners()).toBe("T2");
  });

  test("a commit that the base loses by a force-push goes, also if only Update branch had brought it", async () => {
    const { people, night, owners } = loop(1, layout);
    await night();
    await people.write(BASE);
    await people.updateBranch();
    await people.dropLast(BASE);
    await night();
    expect(await owners(people.lowestPull().branch)).toBe("T1");
  });

  test.each([1, 2])(
    "at whichever step a reviewer trims, squashes and deletes, %i runners bring nothing back",
    async (runners) => {
      for (let at = 1; at <= 40; at++) {
        const { sim, people, night, owners, agents } = loop(3, layout);
        await night({ maxIterations: 2 });
        let [steps, trimming] = [0, undefined];
        sim.onStep = async () => {
          if (++steps === at) trimming = people.trimAndSquash();
          await trimming;
        };
        await Promise.all(Array.from({ length: runners }, () => sim.run({ resume: { ...RESUME, ...layout } })));
        sim.onStep = () => {};
        await night();
        expect([agents, (await owners(sim.branches.has(WORK) ? WORK : BASE)).split(" ").length], `step ${at}`).toEqual([
          ["T1", "T2", "T3"],
          trimming ? 2 : 3,
        ]);
      }
    },
  );

  test("a task whose push gets through only after the pull request was merged is carried over", async () => {
    const { sim, people, night, agents, ahead } = loop(2, layout);
    await night({ maxIterations: 1 });
    let failures = 0;
    sim.pushFails = () => (agents.length === 2 && ++failures <= 3 ? { kind: "failed", message: "502" } : undefined);
    sim.onStep = async () => {
      sim.ticks += 10 * MINUTE;
      if (failures === 3 && sim.github.open[0]?.number === 1) await people.merge(people.lowestPull(), "squash", false);
    };
    await night();
    expect([agents, await ahead()]).toEqual([["T1", "T2"], ["T2"]]);
  });

  test("a pull request that a squash by hand has left empty is closed, and pauses nothing", async () => {
    const { sim, people, night } = loop(1, layout);
    await night();
    await people.squashByHand();
    await night();
    await people.addTask();
    expect([await night(), sim.github.pulls.map(({ status }) => status)]).toEqual(["complete", ["closed", "open"]]);
  });

  test("a commit that a person drops before they merge and delete the branch does not come back", async () => {
    const { people, night, agents } = loop(2, layout);
    await night();
    await people.dropLast(people.lowestPull().branch);
    await people.merge(people.lowestPull(), "squash", true);
    await night();
    expect(agents).toEqual(["T1", "T2", "T2"]);
  });

  test("a finished list's branch follows a base whose tick conflicts with its own as text", async () => {
    const { sim, people, night, owners } = loop(2, layout);
    await night();
    await sim.commit(BASE, { [LIST]: "[ ] T1\n[x] T2\n" });
    expect(await people.merge(people.lowestPull(), "merge")).toBeUndefined();
    await night();
    await people.merge(people.lowestPull(), "merge");
    expect(await owners(BASE)).toBe("T1 T2");
  });

  test("a reverted task is not in the squash, and stays parked", async () => {
    const { sim, people, night, agents, ahead } = loop(3, layout);
    await night({ maxIterations: 2 });
    people.revert("T2");
    await night({ maxIterations: 0 });
    await people.squashByHand();
    await sim.commit(BASE, { "work-T2": "mine\n" });
    expect([await night(), agents, await ahead()]).toEqual(["blocked", ["T1", "T2", "T3"], ["T3"]]);
  });

  test("a closed pull request that is reopened and merged between two runs counts as merged", async () => {
    const { sim, people, night, ahead } = loop(3, layout);
    await night({ maxIterations: 2 });
    const pull = people.lowestPull();
    sim.github.end(pull, "closed");
    expect(await night()).toBe("paused");
    pull.status = "open";
    await people.remove(pull.branch);
    await people.merge(pull, "squash", false);
    people.say("resume");
    expect([await night(), await ahead()]).toEqual(["complete", ["T3"]]);
  });
});

test("the commits of a shipped part that is closed stay in the work when another part is shipped", async () => {
  const { sim, people, night, owners } = loop(3);
  await night();
  people.say("ship T2");
  await night();
  sim.github.end(people.lowestPull(), "closed");
  sim.github.refuses = () => sim.state.parts.some(({ status }) => status === "finished");
  people.say("ship T1");
  await sim.run();
  sim.github.refuses = () => false;
  await sim.commit(BASE, { other: "x" });
  await people.addTask();
  await night();
  expect([await owners(), await owners(part(2))]).toEqual(["T1 T2 T3 T4", "T1"]);
});

test("a part that ends below a merge of the base is replayed on it, and later tasks keep their ticks", async () => {
  const { sim, people, night, agents, ahead } = loop(1);
  await night();
  await people.write(BASE);
  await people.addTask();
  await night();
  for (const _ of ["first", "second"]) {
    people.say("ship T1");
    await night();
  }
  expect([agents, await ahead(), await textOf(sim.repo.files(sim.tip), LIST)]).toEqual([
    ["T1", "T2"],
    ["T1", "T2"],
    "[x] T1\n[x] T2\n",
  ]);
});

test("the work's pull request is retargeted when only a person's commit is left in it", async () => {
  const { sim, people, night } = loop(1);
  await night();
  await people.write(WORK);
  people.say("ship T1");
  await night();
  expect(sim.github.open.map(({ branch, target }) => [branch, target])).toEqual([
    [WORK, part(1)],
    [part(1), BASE],
  ]);
});

test("work that was merged into a part, and trimmed there, went to the base with that part", async () => {
  const { sim, record, people, night, owners } = loop(2);
  await night();
  people.say("ship T1");
  await night();
  await people.merge(sim.github.pulls[0], "squash", false);
  record.remove("T2 1.2.0", await sim.commit(part(1), { "work-T2": undefined }));
  sim.ticks += MINUTE;
  await people.merge(people.lowestPull(), "squash", true);
  await night();
  expect(await owners()).toBe("T1");
});

test("a runner finds a conflict again if the job for it names commits that only another machine has", async () => {
  const { sim, people, night, agents, owners } = loop(2, { pulls: "stack" });
  await night();
  await sim.commit(BASE, { "work-T2": "person 1.99.0\n" });
  sim.behaviours.push("crashes");
  await night({ maxIterations: 1 });
  // A run that a comment started does not look at the base.
  people.say("resume");
  await night({ startedByReply: true });
  expect([agents, await owners()]).toEqual([["T1", "T2", "conflict-1", "conflict-1"], "T1 T2 person"]);
});

test("a task is not reverted by undoing a squash that holds other tasks too", async () => {
  const { sim, people, night, owners } = loop(3);
  await night();
  people.say("ship T1");
  await night();
  const [{ message: second }, { message: third }] = (await sim.log()).slice(1);
  const squash = await sim.personsCommit(sim.tip, [sim.branches.get(part(1))], `Both\n\n* ${second}\n\n* ${third}`);
  await sim.setBranch(WORK, squash);
  people.say("revert T3");
  await night();
  expect([await owners(), sim.state.notices.at(-1).text]).toEqual([
    "T1 T2 T3",
    expect.stringContaining("cannot be taken out"),
  ]);
});

test("a lock file's resolution is not used once the work has changed that file again", async () => {
  const { sim, people, night, owners } = loop(1);
  sim.placeOf = () => ({ path: LOCK_FILE, section: "first" });
  await night();
  const addPin = async (branch, line) => {
    const text = await textOf(sim.repo.files(sim.branches.get(branch)), LOCK_FILE);
    await sim.commit(branch, { [LOCK_FILE]: withLine(text, line, "first") });
  };
  await addPin(BASE, "base 1.98.0");
  sim.observers.push({
    agentStarts: async () => void (sim.counts.agents === 2 && (await addPin(WORK, "late 1.99.0"))),
  });
  await night();
  expect([await owners(), people.lowestPull().head]).toEqual(["T1 base late", sim.tip]);
});

test("conflicts with the base and with a person's push to a part are each resolved once", async () => {
  const { sim, night, agents, owners } = loop(2, { pulls: "stack", pullSize: 1 });
  await night();
  await sim.commit(part(1), { "work-T2": "reviewer 1.98.0\n" });
  await sim.commit(BASE, { "work-T2": "base 1.99.0\n" });
  await night();
  expect([agents, await owners()]).toEqual([["T1", "T2", "conflict-1", "conflict-2"], "T1 T2 base reviewer"]);
});
