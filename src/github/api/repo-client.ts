import type { Octokit } from "@octokit/rest";
import { messageOf } from "../../errors/runner-error.js";
import { isRateLimit } from "./rate-limit.js";

/** One repository on GitHub, through the Action's client or the App's. */
export interface RepoClient {
  octokit: Pick<Octokit, "rest" | "paginate" | "graphql" | "request">;
  repo: { owner: string; repo: string };
  /** The repository's page. */
  url: string;
}

/** Options for the throttling plugin, with which it spaces out writes and never sends a request again. */
export const ONLY_SPACE_WRITES = { onRateLimit: (): boolean => false, onSecondaryRateLimit: (): boolean => false };

interface RequestFailure extends Error {
  request?: { method: string; url: string };
  response?: { status: number } | undefined;
}

/** A request that needs a token first fails with the error of the request for that token. */
const named = new WeakSet<Error>();

/** A plugin. Each error starts with its request's method, path and status, where no shortening cuts them off. */
export function nameFailedRequests(octokit: Pick<Octokit, "hook" | "request">): void {
  const failed = ({ method, url }: { method: string; url: string }, status: number | undefined): string =>
    `${method} ${new URL(url).pathname} failed (${status === undefined ? "no response" : `status ${status}`}):`;

  octokit.hook.error("request", (error: RequestFailure, options) => {
    if ((error.request || error.response) && !named.has(error)) {
      named.add(error);
      const request = error.request ?? octokit.request.endpoint.parse(options);
      error.message = `${failed(request, error.response?.status)} ${error.message}`;
    }
    throw error;
  });
  // GraphQL fails with status 200, and Octokit makes its error from these messages after the hooks have run.
  octokit.hook.after("request", ({ data, status }, options) => {
    const first = options.url.endsWith("/graphql") ? data?.errors?.[0] : undefined;
    if (first) first.message = `${failed(octokit.request.endpoint.parse(options), status)} ${first.message}`;
  });
}

export const statusOf = (error: unknown): number | undefined => (error as { status?: number } | undefined)?.status;

/** Whether the same call may work a little later. Octokit reports a lost connection as 500. */
export function isTransient(error: unknown): boolean {
  // GraphQL reports a fault of the server with status 200.
  const isQueryFault = /Something went wrong while executing your query/.test(messageOf(error));
  return (statusOf(error) ?? 0) >= 500 || isQueryFault || isRateLimit(error);
}

/** It was deleted, or the repository's issues are turned off. */
export const isGone = (error: unknown): boolean => [404, 410].includes(statusOf(error) ?? 0);

export function unlessGone(error: unknown): undefined {
  if (!isGone(error)) throw error;
}

/** A locked conversation refuses the comments and reactions of any bot. */
export const isLocked = (error: unknown): boolean => statusOf(error) === 403 && /\blocked\b/i.test(messageOf(error));

/** Whether the write is refused for good, so that retrying cannot help. */
export const isRefused = (error: unknown): boolean => isGone(error) || (statusOf(error) === 403 && !isTransient(error));

/** Whether GitHub will not do this, for want of a permission or by a rule of its own. */
export const isDenied = (error: unknown): boolean => isRefused(error) || statusOf(error) === 422;

/** GitHub trims a body, and its editor turns every line end into CRLF. */
export function sameText(a: string, b: string): boolean {
  return a.replaceAll("\r\n", "\n").trim() === b.replaceAll("\r\n", "\n").trim();
}
