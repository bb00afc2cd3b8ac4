import { expect, test } from "vitest";
import { FIRST_FILES, SHARED_FILES, textOf, withLine } from "../../support/simulation/project.js";
import { loop } from "../../support/simulation/scenario.js";
import { BASE, WORK } from "../../support/simulation/simulation.js";

// Two jobs. One of the simulation's rules is that the second publishes what the first has made.

function twoJobs(count: number, layout = {}) {
  const made = loop(count, layout);
  made.sim.mode = "two jobs";
  return made;
}

test.each(["one", "stack"])("with pulls: %s, the work goes on after a squash, an amend and a drop", async (pulls) => {
  const { sim, people, night, owners, ahead } = twoJobs(4, { pulls, pullSize: 1 });
  await night({ maxIterations: 1 });
  await people.merge(people.lowestPull(), "squash");
  await night();
  people.say("fix T2 this too");
  people.revert("T3", "drop");
  await night();
  expect([await ahead(), await owners(), sim.state.consumed.length]).toEqual([["T2", "T4"], "T1 T2 T4 fix-1", 2]);
});

test("a night with nothing to push opens the pull request that the last one could not", async () => {
  const { sim, night } = twoJobs(1);
  sim.github.refuses = () => true;
  await sim.run();
  expect(sim.github.open).toEqual([]);
  sim.github.refuses = () => false;
  await night();
  await night();
  expect(sim.github.open.map(({ branch }) => branch)).toEqual([WORK]);
});

test("a branch is published although a resolved conflict has left nothing of a person's commit", async () => {
  const { sim, people, record, night, ahead } = twoJobs(2);
  sim.placeOf = () => ({ path: SHARED_FILES[0], section: "first" });
  await night();
  const text = await textOf(sim.repo.files(sim.tip), SHARED_FILES[0]);
  record.remove("T1 1.1.0");
  await sim.commit(WORK, { [SHARED_FILES[0]]: text.replace("T1 1.1.0\n", "") }, "Trim");
  await sim.commit(BASE, { [SHARED_FILES[0]]: withLine(FIRST_FILES[SHARED_FILES[0]], "person 1.9.0", "first") });
  await people.addTask();
  people.revert("T1", "drop");
  await night();
  expect(await ahead()).toEqual(["T2", "T3"]);
});

test("a branch that a refused `ship only` has replayed is published", async () => {
  const { sim, people, night, ahead } = twoJobs(2);
  sim.placeOf = () => ({ path: SHARED_FILES[0], section: "first" });
  await night();
  await sim.commit(BASE, { other: withLine("", "person 1.9.0", "") });
  await people.addTask();
  await night();
  people.say("ship only T2");
  await night();
  expect(await ahead()).toEqual(["T1", "T2", "T3"]);
});
