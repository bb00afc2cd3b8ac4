import { expect, test } from "vitest";
import { textOf } from "../../support/simulation/project.js";
import { loop } from "../../support/simulation/scenario.js";
import { BASE } from "../../support/simulation/simulation.js";

test("an amend and a drop take their lines out of a union file that later tasks appended to", async () => {
  const { sim, people, night, agents, ahead } = loop(3);
  await sim.commitList();
  await sim.commit(BASE, { ".gitattributes": "NEWS merge=union\n", NEWS: "start\n" });
  sim.observers.push({
    async agentStarts(_, { job, start, edits }, repo) {
      const text = await textOf(repo.files(start), "NEWS");
      edits.NEWS = job.amends ? text.replace(job.amends.id, "reworded") : `${text}${job.id}\n`;
    },
  });
  const news = () => textOf(sim.repo.files(sim.tip), "NEWS");
  await night();

  people.say("fix T2 reword");
  await night();
  expect(await news()).toBe("start\nT1\nreworded\nT3\n");

  people.revert("T1", "drop");
  expect([await night(), await ahead(), await news()]).toEqual(["complete", ["T2", "T3"], "start\nreworded\nT3\n"]);
  expect(agents).toEqual(["T1", "T2", "T3", "fix-1"]);
});
