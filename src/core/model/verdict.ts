import type { Outcome } from "./outcome.js";
import type { FailureCode } from "./state.js";

/** What becomes of an attempt. */
export type Verdict =
  | { kind: "land"; flags: string[]; checks: string[]; flaky: string[]; setupPassed: boolean }
  | { kind: "retry"; reason: string; code?: FailureCode }
  | {
      kind: "park";
      question: "blocked" | "decide";
      text: string;
      failure?: string;
      code?: FailureCode | undefined;
      patch?: boolean;
    }
  | { kind: "wait"; on: "task"; id: string }
  | { kind: "wait"; on: "service"; reason: string; retryAfterMs: number | undefined }
  | { kind: "stop"; outcome: Outcome; reason: string };

export type Passed = Extract<Verdict, { kind: "land" }>;

export type Parked = Extract<Verdict, { kind: "park" }>;

/** Any verdict that keeps the change off the branch. */
export type Rejection = Exclude<Verdict, Passed>;

export const retryVerdict = (reason: string): Rejection => ({ kind: "retry", reason });
