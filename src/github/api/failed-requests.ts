import type { Octokit } from "@octokit/rest";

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
