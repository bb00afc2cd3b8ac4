import { messageOf } from "../../errors/runner-error.js";
import type { AgentRequest, AgentResult } from "../model/agent.js";
import type { Event } from "../model/event.js";
import type { State } from "../model/state.js";
import { isWorker } from "../sharing/leases.js";
import { spentFromPlan } from "./budget.js";
import type { RunContext } from "./context.js";

// An agent spends only credits that its worker has set aside in the state. So workers and runners cannot spend the same
// credits, and what a lost machine has spent is still known.

export type Spender = Pick<RunContext, "ports" | "ledger" | "budget" | "settings" | "peers">;

export function reservation(
  { budget, settings }: Spender,
  state: State,
  worker: number,
  job: string,
  needed = 0,
): Event {
  return { type: "reserved", runner: settings.runId, worker, job, credits: budget.toReserve(state, worker, needed) };
}

/** The parts of a request that hold one agent run to the budget. `used` gives the credits that it has used so far. */
export function withinBudget(
  run: Spender,
  worker: number,
  job: string,
  used: () => number,
): Pick<AgentRequest, "maxCredits" | "spentFromPlan" | "reserve"> {
  const { ledger, budget, settings, ports } = run;
  const self = { runner: settings.runId, worker };
  const heldIn = (state: State): number => state.reserved.find((held) => isWorker(held, self))?.credits ?? 0;
  async function reserve(expected: number): Promise<boolean> {
    const needed = used() + expected;
    const more = (state: State): Event[] => {
      // Even when nothing is left, the others must hear of a call that has passed the reservation.
      const credits = Math.max(used(), budget.toReserve(state, worker, needed));
      const held = heldIn(state);
      const runsLow = held - needed < budget.slice(state) / 4;
      const alive: Event = { type: "alive", runner: run.peers.presence() };
      return runsLow && credits > held ? [alive, { type: "reserved", ...self, job, credits }] : [];
    };
    await ledger
      .transact(more)
      .catch((error: unknown) =>
        ports.report({ type: "warning", text: `Could not set credits aside. ${messageOf(error)}` }),
      );
    return heldIn(ledger.state) > needed;
  }
  return {
    maxCredits: budget.creditShare(ledger.state, worker),
    spentFromPlan: spentFromPlan(ledger.state, ports.clock.now()),
    reserve: budget.slice(ledger.state) > 0 && !ports.agent.unmetered ? reserve : undefined,
  };
}

/** Charges a finished agent run to its job, out of its worker's reservation. */
export function charge({ ledger, settings, ports }: Spender, worker: number, job: string, result: AgentResult): void {
  const { usage, usageByModel } = result;
  const by = { runner: settings.runId, worker };
  ledger.stage({ type: "spent", job, usage, usageByModel, at: ports.clock.now(), by, plan: ports.agent.billsPlan });
}
