import { expect } from "vitest";
import { RESUME, task } from "../core.js";
import { People } from "./people.js";
import { ownerOf } from "./project.js";
import { checkPullsShowOwnChanges } from "./rules/own-changes.js";
import { BASE, Simulation, WORK } from "./simulation.js";
import { MINUTE, seeded } from "./timeline.js";
import { withRules } from "./week.js";

export const part = (number: number) => `ralph-part/main/${number}`;

/** A loop of this many tasks, for nights and mornings that a test lays out. Every rule of the simulation watches them. */
export function loop(count: number, layout = {}) {
  const sim = new Simulation(Array.from({ length: count }, (_, at) => task(`T${at + 1}`)));
  const record = withRules(sim);
  const agents: string[] = [];
  sim.observers.push({ agentStarts: async (_, { job }) => void agents.push(job.id) });
  return {
    sim,
    record,
    agents,
    people: new People(sim, record, seeded(1)),
    /** Whose work the branch holds. */
    owners: async (branch = sim.branches.has(WORK) ? WORK : BASE) =>
      [...(await record.linesAt(sim.branches.get(branch)))].map(ownerOf).sort().join(" "),
    ahead: async () => (await sim.log()).map(({ job, message }) => job ?? message.split("\n")[0]),
    async night(more = {}) {
      sim.ticks += 600 * MINUTE;
      const outcome = await sim.run({ resume: { ...RESUME, ...layout }, ...more });
      sim.ticks += 600 * MINUTE;
      expect(sim.broken).toBeUndefined();
      await checkPullsShowOwnChanges(sim, record).catch(async (error) =>
        expect.fail([...(await sim.story()), error].join("\n")),
      );
      return outcome;
    },
  };
}
