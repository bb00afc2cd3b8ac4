import * as z from "zod";
import type { AgentRequest, Allowance } from "../../core/model/agent.js";
import { type ProcessSpec, runProcess } from "../../process/spawn.js";
import { parseJson } from "../driver/lines.js";

const TIMEOUT_MS = 30_000;

/** In this mode the CLI answers JSON-RPC calls, as it does for its SDK, and asks no model. */
export const SERVER_ARGS = ["--headless", "--stdio", "--no-auto-update"];

const Answer = z.object({
  result: z.object({
    quotaSnapshots: z.object({
      premium_interactions: z.object({
        isUnlimitedEntitlement: z.boolean(),
        /** Despite its name this counts credits, unless `tokenBasedBilling` is false. */
        entitlementRequests: z.number(),
        remainingPercentage: z.number(),
        tokenBasedBilling: z.boolean().optional(),
      }),
    }),
  }),
});

/** The answer to our call, once all of it has come. */
function answerIn(output: string): unknown {
  const messages = output.split(/Content-Length: \d+\r\n\r\n/).map(parseJson);
  return messages.find((message) => z.object({ id: z.literal(1) }).safeParse(message).success);
}

function allowanceOf(answer: unknown): Allowance {
  const quota = Answer.safeParse(answer).data?.result.quotaSnapshots.premium_interactions;
  if (quota?.isUnlimitedEntitlement) return { kind: "unlimited" };
  if (!quota || quota.entitlementRequests <= 0) return { kind: "unknown" };
  const { entitlementRequests: included, remainingPercentage, tokenBasedBilling } = quota;
  const left = Math.round((included * remainingPercentage) / 100);
  return { kind: tokenBasedBilling === false ? "premium requests" : "credits", included, left };
}

/** Asks the CLI, started with `SERVER_ARGS`, what is left of the plan. Whatever stops it is left for the agent's run to report. */
export async function askAllowance(server: ProcessSpec, { signal }: AgentRequest): Promise<Allowance> {
  // A token that is named in the call is looked up anew, and not in the CLI's cache.
  const params = { gitHubToken: server.env.COPILOT_GITHUB_TOKEN };
  const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "account.getQuota", params });
  let [output, answer]: [string, unknown] = ["", undefined];
  const answered = new AbortController();
  await runProcess(server, {
    input: `Content-Length: ${Buffer.byteLength(call)}\r\n\r\n${call}`,
    // At the end of its input the CLI exits, even with a call unanswered.
    keepInput: true,
    timeoutMs: TIMEOUT_MS,
    signal: AbortSignal.any([signal, answered.signal]),
    onStdout(text) {
      output += text;
      answer ??= answerIn(output);
      if (answer) answered.abort();
    },
    onStderr: () => {},
  }).catch(() => undefined);
  return allowanceOf(answer);
}
