import { backoff } from "../../errors/retry.js";
import { type Agent, type AgentResult, addUsage } from "../model/agent.js";
import type { Clock } from "../model/ports.js";

/** At the default `retry-wait`, the waits come to five minutes. */
const RETRIES = 5;

const RESTART_NOTE =
  "An earlier session on this prompt was cut off by a service error. The files are as it left them: go on from there.";

const isRefused = ({ failure }: AgentResult): boolean => failure?.kind === "auth";

/**
 * Model services send a 401 or 403 in passing, to a token that is good. So once the token has worked, a refused agent is
 * started again after a wait, on its files as they are. A token that has never worked fails at once.
 */
export function withAuthRetries(run: Agent["run"], clock: Clock, retryWaitMs: number): Agent["run"] {
  let tokenHasWorked = false;
  const running = new Set<Promise<unknown>>();

  const runOnce: Agent["run"] = async (request) => {
    const pending = run(request);
    const ended: Promise<unknown> = pending
      .then(({ failure, usage }) => {
        tokenHasWorked ||= !failure || usage.outputTokens > 0 || usage.credits > 0;
      })
      .catch(() => {})
      .finally(() => running.delete(ended));
    running.add(ended);
    await ended;
    return pending;
  };

  return async (request) => {
    const deadline = clock.now() + request.timeoutMs;
    let result = await runOnce(request);
    // Another worker's agent may be using the same token with success, which shows only when that agent ends.
    while (isRefused(result) && !tokenHasWorked && running.size > 0) await Promise.race(running);
    for (let retries = 0; isRefused(result) && tokenHasWorked && retries < RETRIES; retries++) {
      const [waitMs, spent] = [backoff(retryWaitMs, retries), result.usage];
      const cause = result.failure?.message.split("\n")[0] ?? "";
      // Too little of the time-out is left to try here, so the loop waits and starts the job again.
      if (clock.now() + 2 * waitMs >= deadline) return { ...result, failure: { kind: "unavailable", message: cause } };
      request.onWarning(
        `The token has worked before, so the agent restarts in ${Math.ceil(waitMs / 1000)} s. ${cause}`,
      );
      await clock.sleep(waitMs, request.signal);
      if (request.signal.aborted) return { ...result, failure: { kind: "stopped", message: "The agent was stopped." } };
      const next = await runOnce({
        ...request,
        prompt: spent.outputTokens > 0 ? `${request.prompt}\n\n${RESTART_NOTE}` : request.prompt,
        label: `${request.label}-retry-${retries + 1}`,
        timeoutMs: Math.max(1, deadline - clock.now()),
        maxCredits: request.maxCredits - spent.credits,
        onUsage: (usage) => request.onUsage?.(addUsage(spent, usage)),
      });
      result = { ...next, usage: addUsage(spent, next.usage) };
    }
    return result;
  };
}
