import type { Octokit } from "@octokit/rest";

/** One repository on GitHub, through the Action's client or the App's. */
export interface Hub {
  octokit: Pick<Octokit, "rest" | "paginate" | "graphql">;
  repo: { owner: string; repo: string };
  /** The repository's page. */
  url: string;
}

/** For every POST: one that seemed to fail may have worked, so the next `sync` looks before it tries again. */
export const ONCE = { request: { retries: 0 } } as const;

export const statusOf = (error: unknown): number | undefined => (error as { status?: number } | undefined)?.status;
