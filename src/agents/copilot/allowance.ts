import * as z from "zod";
import type { AgentRequest, Allowance } from "../../core/model/agent.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { callServer } from "./server.js";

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
  return allowanceOf(await callServer(server, "account.getQuota", params, signal));
}
