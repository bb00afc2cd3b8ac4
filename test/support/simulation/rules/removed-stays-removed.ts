import { isAncestor } from "../../../../src/core/series/commits.js";
import { BASE, type Observer, type Simulation, STATE } from "../simulation.js";
import type { WorkRecord } from "../work-record.js";

/** A branch that the runner pushes does not hold a line if it comes after the commit that took the line out. */
export function removedStaysRemoved({ repo }: Simulation, record: WorkRecord): Observer {
  const isExcused = (line: string) => record.optional.has(line) || record.optionalOnLoop.has(line);
  return {
    async pushed(by, updates) {
      for (const { branch, to } of updates.filter((update) => by === "runner" && update.branch !== STATE))
        for (const line of await record.linesAt(to))
          for (const commit of isExcused(line) ? [] : (record.removed.get(line) ?? []))
            if (await isAncestor(repo, commit, to)) throw new Error(`"${line}" was removed, and is back on ${branch}.`);
    },
  };
}

export async function checkNothingReturned(sim: Simulation, record: WorkRecord): Promise<void> {
  for (const line of await record.linesAt(sim.branches.get(BASE)))
    if (record.removed.has(line) && !record.optional.has(line))
      throw new Error(`"${line}" was removed, and is back on the base.`);
}
