import type { CheckResult } from "./check.js";
import type { Outcome } from "./outcome.js";
import type { FailureCode } from "./state.js";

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
  | { kind: "wait"; on: "service"; reason: string; retryAfterMs: number | undefined }
  /** `atCap`: an agent run used up its own share of the credits. */
  | { kind: "stop"; outcome: Outcome; reason: string; atCap?: boolean };

export type Passed = Extract<Verdict, { kind: "land" }>;

export type Parked = Extract<Verdict, { kind: "park" }>;

/** Any verdict that keeps the change off the branch. */
export type Rejection = Exclude<Verdict, Passed>;

export const retryVerdict = (reason: string): Rejection => ({ kind: "retry", reason });
