import type { Clock } from "../../core/model/ports.js";
import { messageOf } from "../../errors/runner-error.js";
import { duration } from "../../report/figures.js";

interface Refusal {
  status?: number;
  response?: { headers?: Record<string, string | undefined> };
  /** Where GraphQL's errors have them. */
  headers?: Record<string, string | undefined>;
}

const WITHOUT_ADVICE_MS = 60_000;

/** How long GitHub wants no request after this error. Undefined when the error is no rate limit. */
export function rateLimitWait(error: unknown, now: number): number | undefined {
  const { status, response, headers = response?.headers ?? {} } = (error ?? {}) as Refusal;
  if (status !== 429 && !/rate limit/i.test(messageOf(error))) return undefined;
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after * 1000;
  const reset = Number(headers["x-ratelimit-reset"]);
  // The reset is in whole seconds.
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) return Math.max(reset * 1000 - now, 0) + 1000;
  return WITHOUT_ADVICE_MS;
}

export const isRateLimit = (error: unknown): boolean => rateLimitWait(error, 0) !== undefined;

/** The statuses that Octokit must not try again at once: its own list, and 429. */
export const NO_QUICK_RETRY = [400, 401, 403, 404, 410, 422, 429, 451];

/** Remembers a rate limit, so that nothing is sent while it lasts. */
export class RateLimit {
  private last: { error: unknown; until: number } | undefined;

  constructor(
    private readonly run: { clock: Clock; signal: AbortSignal; deadline: number; warn(message: string): void },
  ) {}

  /** Waits for the rate limit to end, and calls. Throws its error if it ends after `maxWaitMs` or the deadline. */
  async respect<T>(call: () => Promise<T>, maxWaitMs: number): Promise<T> {
    const { clock, signal, deadline, warn } = this.run;
    const left = (this.last?.until ?? 0) - clock.now();
    if (this.last && left > 0) {
      if (left > maxWaitMs || this.last.until > deadline) throw this.last.error;
      warn(`GitHub limits the rate of requests. Waiting ${duration(left)}.`);
      await clock.sleep(left, signal);
    }
    return call().catch((error: unknown) => {
      const wait = rateLimitWait(error, clock.now());
      if (wait !== undefined) this.last = { error, until: clock.now() + wait };
      throw error;
    });
  }
}
