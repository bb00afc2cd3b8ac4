import type { State } from "../core/state.js";
import type { Hub } from "./hub.js";
import { findPull, markReady, openPull, type Pull, updatePull } from "./pull.js";

/** What one caller has already learnt from GitHub, so that it need not ask again. It may always be thrown away. */
export interface Memory {
  pull?: Pull | undefined;
}

/** Makes GitHub show what the state says. It writes only what differs, so it is safe to call at any time. */
export async function sync(hub: Hub, state: State, memory: Memory): Promise<void> {
  if (!state.jobs.some((job) => job.commit)) return;
  memory.pull = (await findPull(hub, state, memory.pull?.number)) ?? (await openPull(hub, state));
  const { pull } = memory;
  if (pull.status !== "open") return;
  await updatePull(hub, state, pull);
  if (pull.draft && state.run?.endedAt !== undefined) await markReady(hub, pull);
}
