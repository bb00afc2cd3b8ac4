import pRetry from "p-retry";

const MAX_WAIT_MS = 15 * 60 * 1000;

/** The wait after this many earlier failures: it doubles each time, up to 15 minutes. */
export function backoff(firstMs: number, failures: number): number {
  return Math.min(firstMs * 2 ** failures, Math.max(firstMs, MAX_WAIT_MS));
}

export interface RetryRules {
  tries: number;
  /** Without it, every error is worth another try. `failures` counts the earlier ones. */
  when?(error: Error, failures: number): boolean;
  /** The caller does the waiting, because an interrupt has to shorten the wait and still allow the next try. */
  wait?(error: Error, failures: number): Promise<unknown>;
}

/** Calls again until it succeeds, and throws the last error when it never does. */
export function retry<T>(call: () => Promise<T>, { tries, when, wait }: RetryRules): Promise<T> {
  return pRetry(call, {
    retries: tries - 1,
    minTimeout: 0,
    async shouldRetry({ error, retriesConsumed }) {
      if (when && !when(error, retriesConsumed)) return false;
      await wait?.(error, retriesConsumed);
      return true;
    },
  });
}
