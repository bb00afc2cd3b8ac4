import { awaitsCi } from "../../core/events/red-ci.js";
import type { Event } from "../../core/model/event.js";
import type { Clock } from "../../core/model/ports.js";
import type { State } from "../../core/model/state.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { logsOf } from "./logs.js";
import type { StuckCheck } from "./needs-person.js";
import { CiVerdicts } from "./verdicts.js";

/** After a run's first poll, at most one head is polled in this interval, and only one that is at least this old. */
const INTERVAL_MS = 5 * 60_000;

/** Turns red CI into events, for one run. */
export class CiWatch {
  private lookedAt: number | undefined;
  /** When each head was first seen, or last read. */
  private readonly seen = new Map<string, number>();
  private readonly green = new Set<string>();
  /** The checks that only a person can fix, by pull request. Whoever reports them takes them out. */
  readonly stuck = new Map<number, StuckCheck[]>();

  constructor(
    private readonly cache: GitHubCache,
    private readonly run: { clock: Clock; signal: AbortSignal; reruns: boolean },
  ) {}

  /** Uses the pull requests as they were last read. */
  async events(state: State): Promise<Event[]> {
    if (!state.resume.fixCi || state.paused !== undefined) return [];
    const now = this.run.clock.now();
    const verdicts = new CiVerdicts(this.cache, state, this.run.reruns);
    const events: Event[] = [];
    const due = this.due(state, now);
    for (const pull of due) {
      const { number, head } = pull;
      const verdict = await verdicts.of(pull);
      if (verdict.stuck.length > 0) this.stuck.set(number, verdict.stuck);
      if (verdict.kind === "green" && wasRed(state, pull)) events.push({ type: "ci-passed", pull: number });
      else if (verdict.kind === "green") this.green.add(head);
      if (verdict.kind !== "red" || !awaitsCi(state, number, head)) continue;
      const log = await logsOf(this.cache.client, verdict.failed, this.run.signal);
      events.push({ type: "ci-failed", pull: number, head, checks: verdict.failed.map(({ name }) => name), log });
    }
    for (const { head } of due) this.seen.set(head, now);
    if (due.length > 0 || this.lookedAt === undefined) this.lookedAt = now;
    return events;
  }

  private due(state: State, now: number): Pull[] {
    const open = this.cache.pulls.open(state).filter(({ head }) => !this.green.has(head));
    for (const { head } of open) if (!this.seen.has(head)) this.seen.set(head, now);
    if (this.lookedAt === undefined) return open;
    if (now - this.lookedAt < INTERVAL_MS) return [];
    const since = ({ head }: Pull): number => this.seen.get(head) ?? now;
    return open
      .filter((pull) => now - since(pull) >= INTERVAL_MS && awaitsCi(state, pull.number, pull.head))
      .sort((a, b) => since(a) - since(b))
      .slice(0, 1);
  }
}

const wasRed = ({ redCi }: State, { number }: Pull): boolean => redCi.some(({ pull }) => pull === number);
