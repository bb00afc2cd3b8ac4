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
