import type { CheckResult } from "./check.js";
import type { Proof } from "./proof.js";
import type { FailureCode } from "./state.js";
/** How a run can end, with its exit code. The first that applies wins. */
export const EXIT_CODES = {
  invalid: 64,
  auth: 5,
  environment: 4,
  error: 70,
  interrupted: 130,
  complete: 0,
  paused: 1,
  budget: 1,
  decide: 3,
  blocked: 2,
  /** Other runners have all the work that is left. */
  shared: 0,
} as const;

export type Outcome = keyof typeof EXIT_CODES;

/** How a run ends. `detail` is only for people to read. */
export interface Ending {
  outcome: Outcome;
  detail?: string | undefined;
  /** The budget that ran out was `max-time`. */
  outOfTime?: boolean;
}

export function isFailure(outcome: Outcome | null): boolean {
  return outcome === "invalid" || outcome === "auth" || outcome === "environment" || outcome === "error";
}

/** What becomes of an attempt. `failed` are the checks that its `reason` or `failure` describes. */
export type Verdict =
  | { kind: "land"; flags: string[]; checks: string[]; flaky: string[]; setupPassed: boolean }
  | { kind: "retry"; reason: string; code?: FailureCode; failed?: readonly CheckResult[] }
  | {
      kind: "park";
      question: "blocked" | "decide";
      text: string;
      failure?: string;
      failed?: readonly CheckResult[] | undefined;
      code?: FailureCode | undefined;
      patch?: boolean;
    }
  | { kind: "wait"; on: "task"; id: string }
  /** The checks fail without the change too. */
  | { kind: "wait"; on: "repair" }
  | { kind: "wait"; on: "service"; reason: string; retryAfterMs: number | undefined }
  /** Its tests fail, as they were asked to. */
  | { kind: "hold"; proof: Proof }
  /** `atCap`: an agent run used up its own share of the credits. */
  | { kind: "stop"; outcome: Outcome; reason: string; atCap?: boolean };

export type Passed = Extract<Verdict, { kind: "land" }>;

export type Parked = Extract<Verdict, { kind: "park" }>;

/** Any verdict that keeps the change off the branch. */
export type Rejection = Exclude<Verdict, Passed>;

export const retryVerdict = (reason: string): Rejection => ({ kind: "retry", reason });
