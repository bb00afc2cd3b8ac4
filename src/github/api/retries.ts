import type { Clock } from "../../core/model/ports.js";
import { backoff, retry } from "../../errors/retry.js";
import { clock as realClock } from "../../process/clock.js";
import { duration } from "../../report/figures.js";
import { isRateLimit, rateLimitWait, SHORT_LIMIT_MS } from "./rate-limit.js";
import { isTransient } from "./repo-client.js";

export interface RetrySettings {
  retryWaitMs: number;
  /** Ends the waiting. */
  signal: AbortSignal;
  /** No wait for a long rate limit goes past this time. */
  deadline?: number;
  clock?: Clock;
  warn?(message: string): void;
}

export interface RetryRules {
  tries?: number;
  /** Which errors are worth another try. By default the transient ones. */
  when?(error: unknown): boolean;
  /** The pause after a failure that is no rate limit. By default it starts at a second and doubles. */
  pauseMs?: number;
  /** How long the call may wait for long rate limits in all. By default not at all. */
  limitWaitMs?: number;
}

/**
 * Runs a call of one or more requests, and runs the whole of it again if it fails. A request that seemed to fail may
 * have worked, so a call that creates something must read first, or be retried only after a rate limit.
 */
export type Retry = <T>(call: () => Promise<T>, rules?: RetryRules) => Promise<T>;

const TRIES = 5;

/** The runner's only retries of GitHub's API. They remember a rate limit, so that nothing is sent while it lasts. */
export function retrier({ retryWaitMs, signal, deadline = Infinity, clock = realClock, warn }: RetrySettings): Retry {
  const firstPauseMs = Math.min(1000, retryWaitMs / 10);
  let limit: { error: unknown; until: number } | undefined;

  return <T>(call: () => Promise<T>, rules: RetryRules = {}): Promise<T> => {
    let { limitWaitMs = 0 } = rules;
    const { tries = TRIES, when = isTransient, pauseMs } = rules;

    async function once(): Promise<T> {
      const left = (limit?.until ?? 0) - clock.now();
      if (limit && left > SHORT_LIMIT_MS) {
        if (left > limitWaitMs || limit.until > deadline) throw limit.error;
        limitWaitMs -= left;
        warn?.(`GitHub limits the rate of requests. Waiting ${duration(left)}.`);
      }
      if (left > 0) await clock.sleep(left, signal);
      return call().catch((error: unknown) => {
        const wait = rateLimitWait(error, clock.now());
        if (wait !== undefined) limit = { error, until: clock.now() + wait };
        throw error;
      });
    }

    return retry(once, {
      tries,
      when: (error) => !signal.aborted && when(error),
      wait: async (error, failures) =>
        isRateLimit(error) || clock.sleep(pauseMs ?? backoff(firstPauseMs, failures), signal),
    });
  };
}
