import { ownerOf } from "../project.js";
import { BASE, type Observer, type Simulation, STATE } from "../simulation.js";
import type { WorkRecord } from "../work-record.js";

const mayBeGone = (record: WorkRecord, line: string): boolean =>
  record.removed.has(line) ||
  record.optional.has(line) ||
  [ownerOf(line), record.amends.get(ownerOf(line))].some((id) => record.reverted.has(id));

/** No push of the runner's loses a job's work or a person's, and none holds a job's work twice. */
export function workIsKept(record: WorkRecord): Observer {
  return {
    async pushed(by, all) {
      const updates = all.filter(({ branch }) => branch !== STATE);
      if (by !== "runner" || updates.length === 0) return;
      const kept = await record.linesOnLoop();
      for (const { branch, from, to } of updates) {
        for (const line of await record.linesAt(from))
          if (!kept.has(line) && !record.delivered.has(line) && !mayBeGone(record, line))
            throw new Error(`"${line}" was lost from ${branch}.`);
        const owners = [...(await record.linesAt(to))].filter((line) => !record.optional.has(line)).map(ownerOf);
        const twice = owners.find((owner, index) => owner !== "person" && owners.indexOf(owner) < index);
        if (twice) throw new Error(`${branch} holds the work of ${twice} twice.`);
      }
    },
  };
}

/** Once all is merged, the base holds each task's work, and all that people wrote. */
export async function checkAllArrived(sim: Simulation, record: WorkRecord): Promise<void> {
  const lines = await record.linesAt(sim.branches.get(BASE));
  for (const line of [...record.written, ...record.delivered])
    if (!lines.has(line) && !mayBeGone(record, line)) throw new Error(`"${line}" is not on the base.`);
  const owners = new Set([...lines, ...record.removed.keys(), ...record.optional].map(ownerOf));
  const ids = [...sim.tasks.map(({ id }) => id), ...record.listedOnWork];
  const missing = ids.find((id) => !owners.has(id) && !record.ticked.has(id));
  if (missing) throw new Error(`The list is finished, and the work of ${missing} is not on the base.`);
}
