import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import { messageOf } from "../../errors/runner-error.js";
import { debug } from "../../text/debug-log.js";
import { tokenOf } from "./access.js";
import type { AppTokens } from "./app-tokens.js";
import { fetchWithProxy } from "./proxy.js";
import { NO_QUICK_RETRY } from "./rate-limit.js";
import { nameFailedRequests, ownRetryCount, type RepoClient } from "./repo-client.js";

export interface GitHubAccess {
  /** The job's or the user's own. `tokenOf` gives the one to send. */
  token: string;
  app?: Pick<AppTokens, "current" | "login" | "failure"> | undefined;
  apiUrl: string;
  serverUrl: string;
  /** `owner/name` */
  repository: string;
}

const REQUEST_TIMEOUT_MS = 20_000;
/** What to do about a longer rate limit is for the caller to decide. */
const MAX_WAIT_SECONDS = 20;

export interface ClientSettings {
  retryWaitMs: number;
  /** Ends any request, so that a cancelled run has its few seconds for saving. */
  signal: AbortSignal;
  /** While this returns false, a write throws instead of being sent. */
  mayWrite?(): boolean;
}

/** Logs each request. It sits below the retries, so that each try gets a line in the debug log. */
async function loggedFetch(url: string, init: RequestInit): Promise<Response> {
  const since = performance.now();
  const { pathname, search } = new URL(url);
  const log = (result: unknown): void => debug(since, () => `${init.method} ${pathname}${search} -> ${result}`);
  try {
    const response = await fetchWithProxy(url, init);
    log(response.status);
    return response;
  } catch (error) {
    log(`no response: ${messageOf((error as Error).cause ?? error)}`);
    throw error;
  }
}

export function connect(
  access: GitHubAccess,
  { retryWaitMs, signal, mayWrite = () => true }: ClientSettings,
): RepoClient {
  const [owner = "", repo = ""] = access.repository.split("/");
  const waitBriefly = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    retries < 1 && seconds <= MAX_WAIT_SECONDS;
  const quiet = (): void => {};
  const octokit = new (Octokit.plugin(retry, throttling, ownRetryCount, nameFailedRequests))({
    baseUrl: access.apiUrl,
    userAgent: "ralph-runner",
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    retry: { retries: 2, doNotRetry: NO_QUICK_RETRY, retryAfterBaseValue: Math.min(1000, retryWaitMs / 10) },
    throttle: { onRateLimit: waitBriefly, onSecondaryRateLimit: waitBriefly },
    request: {
      // The token is asked for here, because a request may have waited long for its turn.
      async fetch(url: string, init: RequestInit) {
        const headers = { ...init.headers, authorization: `token ${await tokenOf(access)}` };
        const limit = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
        return loggedFetch(url, { ...init, headers, signal: limit });
      },
    },
  });
  octokit.hook.before("request", ({ method, url }) => {
    if (method !== "GET" && !mayWrite()) throw new Error(`Not sent: ${method} ${url}`);
  });
  return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}` };
}
