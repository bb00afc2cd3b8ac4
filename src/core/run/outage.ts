import { backoff } from "../../errors/retry.js";
import type { Ending } from "../model/outcome.js";
import type { Ports } from "../model/ports.js";
import { DAY_MS } from "../model/state.js";

const MAX_OUTAGE_MS = DAY_MS / 4;

/** Waits for an agent's service that is down, longer each time. */
export class Outage {
  private waits = 0;
  private since: number | undefined;

  constructor(
    private readonly ports: Pick<Ports, "clock" | "signal" | "report">,
    private readonly limits: { retryWaitMs: number; deadline: number },
  ) {}

  /** The service answered. */
  end(): void {
    this.waits = 0;
    this.since = undefined;
  }

  /** Gives the run's ending instead, when the wait would be too long. */
  async wait(reason: string, retryAfterMs = 0): Promise<Ending | undefined> {
    const { clock, signal, report } = this.ports;
    this.since ??= clock.now();
    const ms = Math.max(retryAfterMs, backoff(this.limits.retryWaitMs, this.waits++));
    if (clock.now() + ms >= Math.min(this.limits.deadline, this.since + MAX_OUTAGE_MS))
      return {
        outcome: "budget",
        detail: `The agent's service is unavailable for longer than the run can wait. ${reason}`,
      };
    report({ type: "info", text: `Waiting ${Math.ceil(ms / 1000)} s for the agent's service.` });
    await clock.sleep(ms, signal);
    return undefined;
  }
}
