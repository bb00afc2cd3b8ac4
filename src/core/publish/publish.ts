import { messageOf } from "../../errors/runner-error.js";
import { Ledger, type LedgerPorts } from "../events/ledger.js";
import { UnreadableState } from "../model/migrations/parse-state.js";
import type { Ports } from "../model/ports.js";
import type { State } from "../model/state.js";
import { readState } from "../series/state-branch.js";
import { type Bundle, hasMoved, LastingRefusal, lostRace, refused } from "./bundle.js";
import { pauseAfterRefusal, pauseCausedBy, withoutPause } from "./pause.js";
import { pushWork } from "./push-work.js";
import { validateBase, validateWork } from "./validate-branches.js";
import { confirmedState, type Known, validateState } from "./validate-state.js";

export interface PublishPorts extends Omit<LedgerPorts, "project">, Pick<Ports, "source"> {
  retryWaitMs: number;
  isProtected(path: string): boolean;
  /** What this job finds out for itself, to hold the bundle's state against. */
  confirm(claimed: State, stored: State): Promise<Omit<Known, "stored" | "now">>;
}

/**
 * Whether an earlier attempt pushed this very bundle: then the first state since that has another run has the bundle's.
 * Before it may come a pause, and the states of commits that were pushed one at a time.
 */
async function wasPushed({ repo, store }: PublishPorts, { from }: Bundle, claimed: State): Promise<boolean> {
  const { state } = store.heads;
  const since = await repo.log(state ? [state] : [], { not: from.state ? [from.state] : [], firstParent: true });
  for (const { sha } of since) {
    const { run, consumed } = await readState(repo, sha, claimed.name);
    if ((run?.startedAt ?? 0) >= (claimed.run?.startedAt ?? 0))
      return run?.id === claimed.run?.id && claimed.consumed.every((key) => consumed.includes(key));
  }
  return false;
}

/** Validates what a job that may not push has left, and submits it. Gives the pushed state, and that job's run if it made one. */
export async function publish(ports: PublishPorts, bundle: Bundle): Promise<{ state: State; run: State["run"] }> {
  const { repo, store, source, isProtected } = ports;
  // The bundle's state brings the list, so no tracker is asked for it.
  const project = { tasks: async () => [], forgetTasks: () => {} };
  const ledger = await Ledger.open({ ...ports, project }, ports.retryWaitMs);
  const { stored } = ledger;
  const claimed = await readState(repo, bundle.to.state, stored.name).catch((error: unknown) => {
    throw refused(
      `Its state cannot be read: it ${error instanceof UnreadableState ? error.problem : messageOf(error)}.`,
    );
  });
  const publisher = { ledger, ports };
  const pause = await pauseCausedBy(publisher, bundle, claimed);
  if (!pause && hasMoved(bundle, store.heads, store.partHeads)) {
    if (!(await wasPushed(ports, bundle, claimed))) throw lostRace();
    ports.report({ type: "info", text: "This bundle was pushed before." });
    return { state: stored, run: claimed.run };
  }

  const known = { ...(await ports.confirm(claimed, stored)), stored, now: ports.clock.now() };
  const base = { baseName: ports.base.name, base: await ports.base.head(false) };
  const remote = { repo, source, ...base, work: store.heads.work, partHeads: store.partHeads };
  const validated = validateState(claimed, known);
  const confirmed = confirmedState(claimed, known);
  try {
    const { baseTaken, purged } = await validateBase(remote, stored, claimed, bundle);
    await validateWork(remote, bundle, { confirmed, validated, purged, isProtected });
    const state = { ...(pause ? withoutPause(validated, pause) : validated), baseTaken };
    if (!(await pushWork(publisher, bundle, state))) throw lostRace();
  } catch (error) {
    if (error instanceof LastingRefusal)
      error.paused = await pauseAfterRefusal(publisher, bundle, { confirmed, validated }, error.message);
    throw error;
  }
  const { stored: state } = ledger;
  // A run that only answered a reply leaves the last run's record standing.
  return { state, run: state.run?.id === stored.run?.id ? undefined : state.run };
}
