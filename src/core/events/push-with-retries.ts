import { backoff, retry } from "../../errors/retry.js";
import { RunnerError } from "../../errors/runner-error.js";
import type { Ports } from "../model/ports.js";
import type { PushResult } from "../model/repo.js";

const TRIES = 6;
const HURRIED_TRIES = 2;

/** The remote's answer to a push. */
export type PushAnswer = Exclude<PushResult, { kind: "failed" }>;

/** The remote could not be reached, or gave no clear answer. */
export class PushFailed extends RunnerError {
  constructor(
    message: string,
    readonly final = false,
  ) {
    super("environment", message);
  }
}

export interface PushWaiting extends Pick<Ports, "clock" | "interrupt" | "report"> {
  retryWaitMs: number;
  /** As after an interrupt, there is only one more try. */
  hurried?: boolean;
}

export function pushWithRetries(push: () => Promise<PushResult>, waiting: PushWaiting): Promise<PushAnswer> {
  const { clock, interrupt, report, retryWaitMs, hurried } = waiting;
  async function once(): Promise<PushAnswer> {
    const result = await push();
    if (result.kind === "failed") throw new PushFailed(result.message, result.final);
    return result;
  }
  return retry(once, {
    tries: TRIES,
    when: (error, failures) =>
      error instanceof PushFailed && !error.final && (failures + 1 < HURRIED_TRIES || !(hurried || interrupt.aborted)),
    wait(error, failures) {
      report({ type: "warning", text: `${error.message}\nTrying again.` });
      return clock.sleep(backoff(retryWaitMs, failures), interrupt);
    },
  });
}
