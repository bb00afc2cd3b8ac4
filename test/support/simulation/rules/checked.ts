import { claimsChecks, commitsOf } from "../../../../src/core/series/commits.js";
import { type Observer, type Simulation, STATE } from "../simulation.js";

/** Each commit of the runner's that names checks, and each of its merges, has passed them with its own tree. */
export function everyCommitIsChecked(sim: Simulation): Observer {
  const passed = new Set<string>();
  const onServer = new Set<string>();
  return {
    checkPassed: (tree) => void passed.add(tree),
    async pushed(by, updates) {
      const tips = updates.flatMap(({ branch, to }) => (to && branch !== STATE ? to : []));
      for (const commit of by === "runner" ? await commitsOf(sim.repo, tips, { not: [...onServer] }) : [])
        if ((claimsChecks(commit) || commit.message.startsWith("chore: merge")) && !passed.has(commit.tree))
          throw new Error(`${commit.sha.slice(0, 7)} was pushed unchecked: ${commit.message}`);
      for (const tip of tips) onServer.add(tip);
    },
  };
}
