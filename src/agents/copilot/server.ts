import { join } from "node:path";
import * as z from "zod";
import type { AgentRequest, Allowance } from "../../core/model/agent.js";
import { type ProcessSpec, runProcess } from "../../process/spawn.js";
import { parseJson } from "../../text/json.js";
import { readUserJson, userFolder } from "../driver/login.js";

// What the runner asks the CLI outside an agent run: what is left of the plan, and the token of `copilot login`.

const TIMEOUT_MS = 30_000;

/** In this mode the CLI answers JSON-RPC calls, as it does for its SDK, and asks no model. */
export const SERVER_ARGS = ["--headless", "--stdio", "--no-auto-update"];

/** The answer to our call, once all of it has come. */
function answerIn(output: string): unknown {
  const messages = output.split(/Content-Length: \d+\r\n\r\n/).map(parseJson);
  return messages.find((message) => z.object({ id: z.literal(1) }).safeParse(message).success);
}

/** Makes one call to the CLI, started with `SERVER_ARGS`. Undefined is no answer. */
async function callServer(server: ProcessSpec, method: string, params: object, signal: AbortSignal): Promise<unknown> {
  const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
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
  }).catch(() => undefined);
  return answer;
}

const QuotaAnswer = z.object({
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
  const quota = QuotaAnswer.safeParse(answer).data?.result.quotaSnapshots.premium_interactions;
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

const User = z.object({ host: z.string(), login: z.string() });
const Config = z.object({ lastLoggedInUser: User });
const UsersAnswer = z.object({ result: z.array(z.object({ authInfo: User.partial(), token: z.string().optional() })) });

/** Whom `copilot login` has signed in. */
export const loggedInUser = (env: Record<string, string>): z.infer<typeof User> | undefined =>
  Config.safeParse(readUserJson(join(userFolder(env, "COPILOT_HOME", ".copilot"), "config.json"))).data
    ?.lastLoggedInUser;

/**
 * The token of `copilot login`, and its host. It may be in the system's keyring, so the program `file` is asked for it,
 * outside the sandbox and away from the repository.
 */
export async function ownLogin(
  file: () => Promise<string>,
  env: Record<string, string>,
  signal: AbortSignal,
): Promise<{ token: string; host: string } | undefined> {
  const user = loggedInUser(env);
  if (!user) return undefined;
  const answer = await callServer(
    { file: await file(), args: SERVER_ARGS, cwd: "/", env },
    "account.getAllUsers",
    {},
    signal,
  );
  const users = UsersAnswer.safeParse(answer).data?.result ?? [];
  const token = users.find(
    ({ authInfo, token }) => token && authInfo.login === user.login && authInfo.host === user.host,
  )?.token;
  return token ? { token, host: user.host } : undefined;
}
