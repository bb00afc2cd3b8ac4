import { RunnerError } from "../../errors/runner-error.js";
import type { Event, EventOf } from "../model/event.js";
import { partOfBranch } from "../model/parts.js";
import type { Forge, Heads } from "../model/ports.js";
import type { PushResult, RefUpdate, Remote } from "../model/repo.js";
import type { State } from "../model/state.js";
import { headsOf, partHeadsOf } from "../series/store.js";

/** What a job that may not push would have pushed. The publish job believes none of it. */
export interface Bundle {
  /** Where the remote had the branches when the run started. */
  from: Partial<Heads>;
  to: Partial<Heads> & { state: string };
  moves: { number: number; from?: string | undefined; to: string }[];
}

export const refused = (cause: string): RunnerError =>
  new RunnerError(
    "environment",
    `The bundle was refused, and nothing was pushed. ${cause} It stays among the run's artifacts.`,
  );

/** A refusal that the next run's work would meet again. */
export class LastingRefusal extends RunnerError {
  /** The state that was pushed in place of the work. */
  paused: State | undefined;

  constructor(message: string) {
    super("environment", message);
  }
}

export const lostRace = (): RunnerError =>
  new RunnerError(
    "environment",
    "The loop's branches moved after the run started, so nothing was pushed. The bundle stays among the run's " +
      "artifacts, and the next run does the work again. A push to them does this, and so does a merge that deletes " +
      "its branch. If it was another run, set `concurrency` on the whole workflow.",
  );

/** Whether the remote has one of the bundle's branches somewhere else than the run found it. */
export const hasMoved = ({ from, moves }: Bundle, heads: Heads, partHeads: ReadonlyMap<number, string>): boolean =>
  from.state !== heads.state ||
  from.work !== heads.work ||
  moves.some((move) => move.from !== partHeads.get(move.number));

export interface Holding {
  name: string;
  /** The branches that the run goes on from. */
  start: ReadonlyMap<string, string>;
  /** Where the remote had the work branch and the state, and each part, when the job started. */
  from: Bundle["from"];
  partFrom(number: number): string | undefined;
  /** Is given the whole bundle after each push. */
  keep(bundle: Bundle): void;
}

/** The remote of a job that may not push. What is pushed to it becomes the bundle. */
export function heldRemote({ name, start, from, partFrom, keep }: Holding): Remote {
  const held = new Map(start);
  return {
    onlyHolds: true,
    heads: async () => held,
    async push(updates: readonly RefUpdate[]): Promise<PushResult> {
      for (const { branch, to } of updates) to ? held.set(branch, to) : held.delete(branch);
      const { work, state } = headsOf(name, held);
      const parts = [...partHeadsOf(name, held)].map(([number, to]) => ({ number, from: partFrom(number), to }));
      if (state) keep({ from, to: { work, state }, moves: parts.filter((move) => move.from !== move.to) });
      return { kind: "pushed" };
    },
  };
}

/**
 * GitHub as that job may know it. Its parts stay as it found them, so work that is merged into one later would seem to be
 * gone, and be done again. Such a merge is left to the next run.
 */
export function heldForge(forge: Forge): Forge {
  let atStart: Set<number> | undefined;
  const isIntoPart = (event: Event): event is EventOf<"pull"> =>
    event.type === "pull" && event.status === "merged" && partOfBranch(event.into) !== undefined;
  function known<E extends Event>(events: E[]): E[] {
    atStart ??= new Set(events.flatMap((event) => (isIntoPart(event) ? event.number : [])));
    return events.filter((event) => !isIntoPart(event) || atStart?.has(event.number));
  }
  return {
    pendingEvents: async (state) => known(await forge.pendingEvents(state)),
    pullChanges: async (state) => known(await forge.pullChanges(state)),
    sync: async () => {},
  };
}
