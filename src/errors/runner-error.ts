/** An error that the user can fix. Its message says what happened, where, and what to do next. */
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
