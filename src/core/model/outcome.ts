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
} as const;

export type Outcome = keyof typeof EXIT_CODES;

/** A fault that the user can fix. Its message says what happened, where, and what to do next. */
export class RunnerError extends Error {
  constructor(
    readonly outcome: "invalid" | "auth" | "environment",
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
