import type { Ending } from "../model/outcome.js";
import type { Clock } from "../model/ports.js";
import type { State } from "../model/state.js";
import { DAY_MS } from "../model/state.js";

export interface Limits {
  maxIterations: number;
  maxCredits: number;
  /** When all work must have stopped, or Infinity. */
  deadline: number;
  parallel: number;
}

export const OUT_OF_TIME: Ending = { outcome: "budget", detail: "The run reached max-time.", outOfTime: true };

/** The iterations, time and credits that a run may still use. */
export class Budget {
  private used = 0;
  private maxIterations: number;

  constructor(
    private readonly limits: Limits,
    private readonly clock: Pick<Clock, "now">,
  ) {
    this.maxIterations = limits.maxIterations;
  }

  get iterations(): number {
    return this.used;
  }

  get iterationsLeft(): number {
    return this.maxIterations - this.used;
  }

  useIteration(): void {
    this.used++;
  }

  refundIteration(): void {
    this.used--;
  }

  /** From here on the run has this many, whatever `max-iterations` says. */
  allow(iterations: number): void {
    this.maxIterations = this.used + iterations;
  }

  /** What one agent run may spend. Workers cannot see what the others are spending, so each gets its share. */
  creditShare(state: State): number {
    return this.creditsLeft(state) / this.limits.parallel;
  }

  /** Which budget forbids another iteration, if any does. */
  exhausted(state: State): Ending | undefined {
    if (this.iterationsLeft <= 0)
      return { outcome: "budget", detail: `The run reached max-iterations (${this.maxIterations}).` };
    if (this.clock.now() >= this.limits.deadline) return OUT_OF_TIME;
    if (this.creditsLeft(state) <= 0)
      return { outcome: "budget", detail: `The last 24 hours used up max-credits (${this.limits.maxCredits}).` };
    return undefined;
  }

  private creditsLeft({ spend }: State): number {
    const recent = spend.filter(({ at }) => at > this.clock.now() - DAY_MS);
    return this.limits.maxCredits - recent.reduce((sum, { credits }) => sum + credits, 0);
  }
}
