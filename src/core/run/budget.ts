import type { State } from "../model/state.js";

export const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_WAIT_MS = 15 * 60 * 1000;

export interface Limits {
  maxIterations: number;
  maxAttempts: number;
  maxCredits: number;
  /** When all work must have stopped, or Infinity. */
  deadline: number;
  iterationTimeoutMs: number;
  retryWaitMs: number;
  onQuestion: "continue" | "stop";
}

export function creditsLeft(state: State, limits: Limits, now: number): number {
  const recent = state.spend.filter((entry) => entry.at > now - DAY_MS);
  return limits.maxCredits - recent.reduce((sum, entry) => sum + entry.credits, 0);
}

export const OUT_OF_TIME = "The run reached max-time.";

/** Which budget forbids another iteration, if any does. */
export function spentBudget(state: State, limits: Limits, iterations: number, now: number): string | undefined {
  if (iterations >= limits.maxIterations) return `The run reached max-iterations (${limits.maxIterations}).`;
  if (now >= limits.deadline) return OUT_OF_TIME;
  if (creditsLeft(state, limits, now) <= 0) return `The last 24 hours used up max-credits (${limits.maxCredits}).`;
  return undefined;
}

export function backoff(firstMs: number, failures: number): number {
  return Math.min(firstMs * 2 ** failures, Math.max(firstMs, MAX_WAIT_MS));
}
