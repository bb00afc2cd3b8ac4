import { Mutex } from "async-mutex";
import { type AgentRequest, addUsage, NO_USAGE, type Usage } from "../../core/model/agent.js";

export type Budget = Pick<AgentRequest, "maxCredits" | "onUsage" | "reserve">;

/** Lets one agent's model calls start only while its credits last. */
export class Spending {
  usage: Usage = NO_USAGE;
  private highestCallCost: number | undefined;
  private readonly running = new Set<Promise<void>>();
  private readonly admission = new Mutex();

  constructor(private readonly budget: Budget) {}

  /** Gives the function that records the call's cost, or undefined if the credits are spent. */
  admit(): Promise<((usage: Usage) => void) | undefined> {
    return this.admission.runExclusive(async () => {
      // Near the cap, calls take turns, so that subagents cannot pass it by one call each.
      while (!(await this.hasRoom())) {
        if (this.running.size === 0) return (await this.hasRoom()) ? this.begin() : undefined;
        await Promise.race(this.running);
      }
      return this.begin();
    });
  }

  /** Whether credits will be left even if each running call costs twice as much as the most expensive one so far. */
  private async hasRoom(): Promise<boolean> {
    const { maxCredits, reserve } = this.budget;
    if (this.running.size > 0 && this.highestCallCost === undefined) return false;
    const expected = 2 * this.running.size * (this.highestCallCost ?? 0);
    // With reservations, the agent may go past its share, for as long as no other worker needs the credits.
    return reserve ? reserve(expected) : this.usage.credits + expected < maxCredits;
  }

  private begin(): (usage: Usage) => void {
    let ended = (): void => {};
    const call = new Promise<void>((resolve) => {
      ended = resolve;
    });
    this.running.add(call);
    return (usage) => {
      this.running.delete(call);
      ended();
      if (usage === NO_USAGE) return;
      this.usage = addUsage(this.usage, usage);
      this.highestCallCost = Math.max(this.highestCallCost ?? 0, usage.credits);
      this.budget.onUsage?.(this.usage);
    };
  }
}
