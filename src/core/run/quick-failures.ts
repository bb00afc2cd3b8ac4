import type { AgentFailure } from "../model/agent.js";

/** At the default `retry-wait`, about an hour and a half. */
const MAX_REPEATS = 12;

export interface ReadFailure {
  failure: AgentFailure | undefined;
  /** A job whose last attempt turns out to have been lost to the same outage. */
  refund?: string | undefined;
}

/** Tells an agent that is down from a job that crashes it. Only the first is no attempt of the job's. */
export class QuickFailures {
  private streak: { signature: string; count: number; charged: string | undefined } | undefined;
  /** The jobs that failed in this streak. Others go first, to find out whether the agent works for them. */
  private readonly suspects = new Set<string>();
  /** The jobs that failed after doing some work, or while the agent worked for another, each with its signature. */
  private readonly toBlame = new Set<string>();

  /** The jobs to leave until no other is ready. */
  get doubtful(): { id: string }[] {
    return (this.streak?.count ?? 0) > 1 ? [...this.suspects].map((id) => ({ id })) : [];
  }

  read(
    job: string,
    failure: AgentFailure | undefined,
    { worked, lastAttempt }: { worked: boolean; lastAttempt: boolean },
  ): ReadFailure {
    if (worked && failure?.signature) this.toBlame.add(`${job}\n${failure.signature}`);
    const signature = worked ? undefined : failure?.signature;
    if (failure && signature !== undefined && this.toBlame.has(`${job}\n${signature}`)) return { failure };
    const earlier = this.streak;
    if (earlier && earlier.signature !== signature) {
      for (const id of this.suspects) if (id !== job) this.toBlame.add(`${id}\n${earlier.signature}`);
      this.suspects.clear();
      this.streak = undefined;
    }
    if (!failure || signature === undefined) return { failure };
    this.suspects.add(job);
    const { count = 0, charged } = this.streak ?? {};
    // One failure is no outage yet. But it parks nothing either, unless the job has failed in another way just before.
    const counts = count === 0 && (!lastAttempt || earlier !== undefined);
    this.streak = { signature, count: count + 1, charged: counts ? job : undefined };
    if (counts) return { failure };
    if (count > 0 && failure.notRunnable) return { failure: { ...failure, kind: "environment" }, refund: charged };
    const message =
      count > 0 ? `The agent fails at once, in the same way each time. ${failure.message}` : failure.message;
    return { failure: { kind: count < MAX_REPEATS ? "unavailable" : "quota", message }, refund: charged };
  }
}
