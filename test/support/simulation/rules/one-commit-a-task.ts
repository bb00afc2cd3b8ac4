import { isDropped } from "../../../../src/core/jobs/dependencies.js";
import { recordOf } from "../../../../src/core/model/state.js";
import { type Observer, type Simulation, WORK } from "../simulation.js";
import { isLinedUp } from "./own-changes.js";

/** A task has at most one commit in the series, and none once it was taken out. No agent starts on one that was dropped. */
export function oneCommitATask(sim: Simulation): Observer {
  return {
    async agentStarts(_, { job }) {
      const state = sim.heldState ?? sim.state;
      if (isDropped(state, recordOf(state, job.id))) throw new Error(`${job.id} was dropped, and has an agent.`);
    },
    async pushed(by, updates) {
      const { state } = sim;
      if (by !== "runner" || !updates.some(({ branch }) => branch === WORK) || !isLinedUp(state)) return;
      const commits = (await sim.log()).filter(({ job, parents }) => job && parents.length === 1);
      for (const { job, sha } of commits) {
        if (commits.filter((other) => other.job === job).length > 1) throw new Error(`${job} has two commits.`);
        const record = recordOf(state, job);
        if (!record?.commit && record?.replaced?.commit === sha && !state.reverts)
          throw new Error(`${job} was taken out, and is still there.`);
      }
    },
  };
}
