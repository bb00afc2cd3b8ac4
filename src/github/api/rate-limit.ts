import { messageOf } from "../../errors/runner-error.js";

interface Refusal {
  status?: number;
  response?: { headers?: Record<string, string | undefined> };
  /** Where GraphQL's errors have them. */
  headers?: Record<string, string | undefined>;
}

const WITHOUT_ADVICE_MS = 60_000;
/** A rate limit that ends within this time is always waited for, without a warning. */
export const SHORT_LIMIT_MS = 20_000;
/** Any rate limit resets within the hour. */
export const LONGEST_LIMIT_MS = 61 * 60_000;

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
