import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import { messageOf } from "../../errors/runner-error.js";
import { debug } from "../../text/debug-log.js";
import { tokenOf } from "./access.js";
import type { AppTokens } from "./app-tokens.js";
import { fetchWithProxy } from "./proxy.js";
import { nameFailedRequests, ONLY_SPACE_WRITES, type RepoClient } from "./repo-client.js";
import { type Retry, type RetrySettings, retrier } from "./retries.js";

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

/** The client sends each request once. Whoever calls it puts `retry` around a whole operation. */
export interface RunnerClient extends RepoClient {
  retry: Retry;
}

export interface ClientSettings extends RetrySettings {
  /** Otherwise `signal` also ends any request, so that a cancelled run has its few seconds for saving. */
  finishesRequests?: boolean;
  /** While this returns false, a write throws instead of being sent. */
  mayWrite?(): boolean;
}

/** Gives each request a line in the debug log. */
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

export function connect(access: GitHubAccess, settings: ClientSettings): RunnerClient {
  const { signal, finishesRequests, mayWrite = () => true } = settings;
  const [owner = "", repo = ""] = access.repository.split("/");
  const quiet = (): void => {};
  const octokit = new (Octokit.plugin(throttling, nameFailedRequests))({
    baseUrl: access.apiUrl,
    userAgent: "ralph-runner",
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    throttle: ONLY_SPACE_WRITES,
    request: {
      // The token is asked for here, because a request may have waited long for its turn.
      async fetch(url: string, init: RequestInit) {
        const headers = { ...init.headers, authorization: `token ${await tokenOf(access)}` };
        const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
        const limit = finishesRequests ? timeout : AbortSignal.any([signal, timeout]);
        return loggedFetch(url, { ...init, headers, signal: limit });
      },
    },
  });
  octokit.hook.before("request", ({ method, url }) => {
    if (method !== "GET" && !mayWrite()) throw new Error(`Not sent: ${method} ${url}`);
  });
  return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}`, retry: retrier(settings) };
}
