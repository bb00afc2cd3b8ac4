import { messageOf } from "../../errors/runner-error.js";
import { isRateLimit } from "./rate-limit.js";
import { isTransient } from "./repo-client.js";

/** Steps of which any may fail without holding up the others. Only a rate limit stops them all. */
export class Steps {
  private readonly failures: unknown[] = [];

  /** Says whether the step was done. */
  async run(step: () => Promise<unknown>): Promise<boolean> {
    if (this.failures.some(isRateLimit)) return false;
    try {
      await step();
      return true;
    } catch (error) {
      this.failures.push(error);
      return false;
    }
  }

  /** Whether anything has failed that may work a little later. */
  get worthRetrying(): boolean {
    return this.failures.some(isTransient);
  }

  /** Throws the failure that decides when to try again, or else all of them as one. */
  end(): void {
    const [first, second] = this.failures;
    if (first === undefined) return;
    const passing = this.failures.find(isRateLimit) ?? this.failures.find(isTransient);
    if (passing || second === undefined) throw passing ?? first;
    throw new AggregateError(this.failures, [...new Set(this.failures.map(messageOf))].slice(0, 5).join("\n"));
  }
}
