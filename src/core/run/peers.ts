import type { Ledger } from "../events/ledger.js";
import type { Ports } from "../model/ports.js";
import type { Presence, Runner } from "../model/state.js";
import { hasExpired, otherRunners } from "../sharing/leases.js";

const LEAST_POLL_MS = 50;
/** How often the checks may run in one attempt: again after a failure, and for the proof. */
const CHECK_RUNS = 3;

export interface PeerSettings {
  runId: string;
  runUrl: string | undefined;
  runner: Pick<Presence, "group" | "seat" | "process">;
  iterationTimeoutMs: number;
  checkTimeoutMs: number;
  retryWaitMs: number;
  review: boolean;
  deadline: number;
}

/** This run among the others that share its list. */
export class Peers {
  /** The longest that the checks have taken here. */
  longestCheckMs = 0;
  /** Whether another run was ever seen at work. */
  hadOthers = false;
  /** How often this run has queued a change. */
  tickets = 0;
  /** The hash of the edit to STEERING.md that this run last saw on its own disk. */
  steeringOnDisk: string | undefined;
  readonly pollMs: number;
  /** When each runner's latest sign of life was first seen. */
  private readonly seen = new Map<string, { beat: number; at: number }>();

  constructor(
    private readonly ledger: Ledger,
    private readonly ports: Pick<Ports, "clock" | "random" | "hasEnded" | "signal" | "report" | "agent">,
    private readonly settings: PeerSettings,
    private readonly countChecks: () => number,
  ) {
    this.pollMs = Math.max(LEAST_POLL_MS, settings.retryWaitMs / 4);
  }

  get others(): Runner[] {
    return otherRunners(this.ledger.state, this.settings.runId);
  }

  /** Whether it is for this run to keep GitHub up to date: the one that came first does, unless it has long been silent. */
  get reports(): boolean {
    const { runId, iterationTimeoutMs } = this.settings;
    const now = this.ports.clock.now();
    const isHeard = ({ id }: Runner): boolean =>
      id === runId || now - (this.seen.get(id)?.at ?? now) < iterationTimeoutMs;
    return (this.ledger.state.runners.find(isHeard)?.id ?? runId) === runId;
  }

  /** A sign of life. It holds for as long as an attempt's time-outs allow, so none is needed while an agent or a check runs. */
  presence(): Presence {
    const { runId: id, runUrl: url, runner, iterationTimeoutMs, checkTimeoutMs, review, deadline } = this.settings;
    const at = this.ports.clock.now();
    const attemptMs = iterationTimeoutMs * (review ? 2 : 1) + checkTimeoutMs * (1 + this.countChecks() * CHECK_RUNS);
    const plan = this.ports.agent.billsPlan;
    return {
      id,
      url,
      ...runner,
      ...(plan && { plan }),
      at,
      ms: Math.min(attemptMs, Math.max(deadline - at, 0) + 60_000),
    };
  }

  async timed<T>(checks: () => Promise<T>): Promise<T> {
    const { clock } = this.ports;
    const since = clock.now();
    const result = await checks();
    this.longestCheckMs = Math.max(this.longestCheckMs, clock.now() - since);
    return result;
  }

  /** Frees what dead runs hold. It is only staged, and has no effect on a run that turns out to live. */
  async sweep(): Promise<void> {
    const { clock, hasEnded, report } = this.ports;
    for (const runner of this.others) {
      const { id, beat, number } = runner;
      if (this.seen.get(id)?.beat !== beat) this.seen.set(id, { beat, at: clock.now() });
      if (!hasExpired(runner, clock.now(), this.seen.get(id)?.at ?? 0) && !(await hasEnded(runner))) continue;
      const jobs = this.ledger.state.leases.filter((lease) => lease.runner === id).map(({ job }) => job);
      if (jobs.length > 0)
        report({ type: "info", text: `Runner ${number} has died, so ${jobs.join(", ")} is free again.` });
      this.ledger.stage({ type: "runner-gone", id, beat });
    }
    this.hadOthers ||= this.others.length > 0;
  }

  /** Sees what the others have done. */
  async look(): Promise<void> {
    await this.ledger.refresh();
    await this.sweep();
  }

  /** Returns when the state may have changed: at once if one of this run's workers changes it, and otherwise after a look. */
  async wait(): Promise<void> {
    const { ledger, ports } = this;
    if (this.others.length === 0) return ledger.changed();
    // What was staged would go stale meanwhile, and be applied again to a state that has dealt with it.
    if (ledger.hasStaged) return ledger.save();
    const over = new AbortController();
    const slept = ports.clock.sleep(this.pollMs * (0.5 + ports.random()), AbortSignal.any([ports.signal, over.signal]));
    const changed = await Promise.race([slept.then(() => false), ledger.changed().then(() => true)]);
    over.abort();
    if (changed || ports.signal.aborted) return;
    await this.look();
    const own = ledger.stored.runners.find(({ id }) => id === this.settings.runId);
    // In time for its lease, and for `reports`.
    const dueAt = own ? own.at + Math.min(own.ms, this.settings.iterationTimeoutMs) / 2 : Infinity;
    if (ports.clock.now() > dueAt) await ledger.save({ type: "alive", runner: this.presence() });
  }
}
