import { Octokit } from "@octokit/rest";
import { GitHubCache } from "../../src/github/objects/cache.js";
import type { World } from "../support/world.js";

/** A caller that knows nothing yet. Its client has no throttle, so that races are close. */
export function newView({ github, repo, token }: World, warn?: (text: string) => void): GitHubCache {
  const quiet = () => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const octokit = new Octokit({ auth: token, baseUrl: github.url, log });
  return new GitHubCache(
    { octokit, repo: { owner: repo.owner, repo: repo.name }, url: repo.htmlUrl },
    () => false,
    warn,
  );
}
