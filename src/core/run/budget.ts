import type { Ending } from "../model/outcome.js";
import type { Clock } from "../model/ports.js";
import type { Presence, State } from "../model/state.js";
import { DAY_MS } from "../model/state.js";

export interface Limits {
  maxIterations: number;
  maxCredits: number;
  /** When all work must have stopped, or Infinity. */
  deadline: number;
  parallel: number;
  /** How many runs are known to start on the list together. */
  runners: number;
  runner: Pick<Presence, "group" | "seat" | "process">;
}

export const OUT_OF_TIME: Ending = { outcome: "budget", detail: "The run reached max-time.", outOfTime: true };

/** The iterations, time and credits that a run may still use. */
export class Budget {
  /** This run's own. */
  iterations = 0;

  constructor(
    private readonly limits: Limits,
    private readonly clock: Pick<Clock, "now">,
    /** The lowest credit cap that the agent takes. */
    private readonly minCredits = 0,
  ) {}

  /** For all the runs of the group. What a reply grants takes the place of `max-iterations`. */
  iterationsLeft({ groups, allowance }: State): number {
    const { used = 0, allowed = this.limits.maxIterations } =
      groups.find(({ id }) => id === this.limits.runner.group) ?? {};
    return allowance ?? allowed - used;
  }

  /** What one agent run may spend. Workers cannot see what the others are spending, so each gets its share. */
  creditShare(state: State): number {
    const { parallel, runners } = this.limits;
    const left = this.creditsLeft(state);
    return Math.min(left, Math.max(this.minCredits, left / Math.max(parallel * runners, state.leases.length)));
  }

  /** Whether the credits cover one more agent beside those that are running, each at the lowest cap. */
  coversAnother(state: State, running: number): boolean {
    return this.creditsLeft(state) >= this.minCredits * (running + 1);
  }

  /** Which budget forbids another iteration, if any does. */
  exhausted(state: State): Ending | undefined {
    const used = state.groups.find(({ id }) => id === this.limits.runner.group)?.used;
    if (this.iterationsLeft(state) <= 0)
      return { outcome: "budget", detail: `The run reached max-iterations (${used}).` };
    return this.outOfTimeOrCredits(state);
  }

  /** These two also bound the agent runs that are no iterations. */
  outOfTimeOrCredits(state: State): Ending | undefined {
    if (this.clock.now() >= this.limits.deadline) return OUT_OF_TIME;
    const left = this.creditsLeft(state);
    if (left > 0 && left >= this.minCredits) return undefined;
    const { maxCredits } = this.limits;
    const floor = `The agent takes no cap under ${this.minCredits} credits`;
    if (maxCredits < this.minCredits)
      return { outcome: "budget", detail: `${floor}. Raise max-credits (${maxCredits}).` };
    const rest = left > 0 ? ` ${floor}, and only ${Math.floor(left)} remain.` : "";
    return { outcome: "budget", detail: `The last 24 hours used up max-credits (${maxCredits}).${rest}` };
  }

  creditsLeft({ spend }: State): number {
    const recent = spend.filter(({ at }) => at > this.clock.now() - DAY_MS);
    return this.limits.maxCredits - recent.reduce((sum, { credits }) => sum + credits, 0);
  }
}
