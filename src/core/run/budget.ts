import type { Agent } from "../model/agent.js";
import type { Ending } from "../model/outcome.js";
import type { Clock } from "../model/ports.js";
import { DAY_MS, type Presence, type State, stillCounts, type WorkerId } from "../model/state.js";
import { isWorker } from "../sharing/leases.js";
import { monthlyLimitText } from "./plan-limit.js";

export interface Limits {
  maxIterations: number;
  maxCredits: number;
  /** When all work must have stopped, or Infinity. */
  deadline: number;
  parallel: number;
  /** How many runs are known to start on the list together. */
  runners: number;
  /** Set when the run is one of a matrix whose jobs may work on several lists. */
  unknownMatrix?: number | undefined;
  runId: string;
  runner: Pick<Presence, "group" | "seat" | "process">;
}

export const OUT_OF_TIME: Ending = { outcome: "budget", detail: "The run reached max-time.", outOfTime: true };

/** Credits are set aside a twentieth of the limit at a time. Each time takes a push, and a lost machine costs what it held. */
const SLICES = 20;

/** The iterations, time and credits that a run may still use. */
export class Budget {
  /** This run's own. */
  iterations = 0;

  constructor(
    private readonly limits: Limits,
    private readonly clock: Pick<Clock, "now">,
    private readonly agent: Pick<Agent, "minCredits" | "monthlyCredits" | "unmetered">,
  ) {}

  private get minCredits(): number {
    return this.agent.minCredits ?? 0;
  }

  /** For all the runs of the group. What a reply grants takes the place of `max-iterations`. */
  iterationsLeft({ groups, allowance }: State): number {
    const { used = 0, allowed = this.limits.maxIterations } =
      groups.find(({ id }) => id === this.limits.runner.group) ?? {};
    return allowance ?? allowed - used;
  }

  /** The cap for an agent that takes one when it starts: its share of what is left. */
  creditShare(state: State, worker: number): number {
    const share = this.creditsLeft(state) / Math.max(this.workers(state), state.leases.length);
    return Math.min(this.creditsFor(state, worker), Math.max(this.minCredits, share));
  }

  /** What a worker should have set aside, once its agent has used or is about to use `needed` credits. */
  toReserve(state: State, worker: number, needed: number): number {
    return this.agent.unmetered ? 0 : Math.min(this.creditsFor(state, worker), needed + this.slice(state));
  }

  slice(state: State): number {
    const limit = Math.min(this.limits.maxCredits, this.agent.monthlyCredits ?? Infinity) * this.portion(state);
    return Number.isFinite(limit) ? limit / Math.max(SLICES, 2 * this.workers(state)) : 0;
  }

  /** Whether the credits cover one more agent beside those that are running. `free` is a worker that is about to be free. */
  coversAnother(state: State, running: number, free = 0): boolean {
    const available = this.creditsFor(state, free);
    return available > 0 && available >= this.minCredits && this.creditsLeft(state) >= this.minCredits * (running + 1);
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
    const { maxCredits, unknownMatrix } = this.limits;
    const floor = `The agent takes no cap under ${this.minCredits} credits`;
    if (maxCredits < this.minCredits)
      return { outcome: "budget", detail: `${floor}. Raise max-credits (${maxCredits}).` };
    const rest = left > 0 ? ` ${floor}, and only ${Math.floor(left)} remain.` : "";
    const shared =
      this.portion(state) < 1
        ? ` This list has ${this.jobsOnList(state)} of the matrix's ${unknownMatrix} equal shares.`
        : "";
    const cause =
      this.leftThisMonth(state) === left
        ? monthlyLimitText(left)
        : `The last 24 hours used up max-credits (${maxCredits}).`;
    return { outcome: "budget", detail: `${cause}${shared}${rest}` };
  }

  /** What is left, less what other workers have set aside. */
  private creditsFor(state: State, worker: number): number {
    const self: WorkerId = { runner: this.limits.runId, worker };
    return this.creditsLeft(state) - sumOf(state.reserved.filter((held) => !isWorker(held, self)));
  }

  private creditsLeft(state: State): number {
    const today = this.limits.maxCredits * this.portion(state) - spentToday(state, this.clock.now());
    return Math.min(today, this.leftThisMonth(state));
  }

  private leftThisMonth(state: State): number {
    return (this.agent.monthlyCredits ?? Infinity) * this.portion(state) - spentFromPlan(state, this.clock.now());
  }

  /** Jobs on other lists have other state branches, and cannot be seen. So a list gets a share for each job that has joined it. */
  private portion(state: State): number {
    const { unknownMatrix } = this.limits;
    return unknownMatrix ? this.jobsOnList(state) / unknownMatrix : 1;
  }

  private jobsOnList({ matrix }: State): number {
    const { unknownMatrix, runners, runId, runner } = this.limits;
    if (!unknownMatrix || matrix?.size !== unknownMatrix) return runners;
    const now = matrix.group === runner.group ? new Set([...matrix.runners, runId]).size : 1;
    return Math.min(unknownMatrix, Math.max(now, matrix.most));
  }

  private workers(state: State): number {
    return this.limits.parallel * this.jobsOnList(state);
  }
}

export const sumOf = (entries: readonly { credits: number }[]): number =>
  entries.reduce((sum, { credits }) => sum + credits, 0);

export const spentToday = ({ spend }: Pick<State, "spend">, now: number): number =>
  sumOf(spend.filter(({ at }) => at > now - DAY_MS));

/** What was billed to a monthly plan in the last 30 days. */
export const spentFromPlan = ({ spend }: Pick<State, "spend">, now: number): number =>
  sumOf(spend.filter((entry) => entry.plan && stillCounts(entry, now)));
