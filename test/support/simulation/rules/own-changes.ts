import { conflictJobs } from "../../../../src/core/events/conflict-events.js";
import type { State } from "../../../../src/core/model/state.js";
import { BASE, type Simulation } from "../simulation.js";
import type { WorkRecord } from "../work-record.js";

/** False while the runner cannot bring the branches into line, and says so. */
export const isLinedUp = (state: State): boolean =>
  !state.unmerged && state.paused === undefined && conflictJobs(state).length === 0;

/** After a night that nothing disturbed, each pull request shows only its own changes, and all of the jobs' work is shown. */
export async function checkPullsShowOwnChanges(sim: Simulation, record: WorkRecord): Promise<void> {
  const { state, branches, repo } = sim;
  if (!isLinedUp(state) || sim.mode === "local") return;
  const shownBy = new Map<string, number>();
  for (const { number, head, target } of sim.github.open) {
    const before = await record.linesAt(await repo.mergeBase(head, branches.get(target)));
    for (const line of [...(await record.linesAt(head))].filter(
      (one) => !before.has(one) && !record.optional.has(one),
    )) {
      if (record.delivered.has(line)) throw new Error(`Pull request ${number} shows "${line}", which is merged.`);
      if (shownBy.has(line)) throw new Error(`Pull requests ${shownBy.get(line)} and ${number} both show "${line}".`);
      shownBy.set(line, number);
    }
  }
  for (const line of await record.linesAt(sim.tip))
    if (!shownBy.has(line) && !record.delivered.has(line) && !record.optional.has(line) && !record.written.has(line))
      throw new Error(`No pull request shows "${line}".`);
  const shown = await repo.log(
    sim.github.open.map(({ head }) => head),
    { not: [branches.get(BASE)] },
  );
  for (const { sha, trailers } of await sim.log())
    if (trailers.Revert && !shown.some((commit) => commit.sha === sha))
      throw new Error(`No pull request shows the revert of ${trailers.Revert}.`);
}
