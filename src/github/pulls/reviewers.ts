import type { State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { isDenied } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";

/** One name that GitHub refuses would keep all from being asked, so then each is asked alone. */
export async function requestReviews(cache: GitHubCache, { resume }: State, pull: Pull): Promise<void> {
  const { octokit, repo } = cache.client;
  async function ask(names: string[]): Promise<void> {
    if (names.length === 0) return;
    const reviewers = names.filter((name) => !name.includes("/"));
    const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
    try {
      await octokit.rest.pulls.requestReviewers({ ...repo, pull_number: pull.number, reviewers, team_reviewers });
    } catch (error) {
      if (!isDenied(error)) throw error;
      if (names.length > 1) for (const name of names) await ask([name]);
      else
        cache.giveUp(
          `reviewer ${names[0]}`,
          `Could not ask ${names[0]} for a review. A reviewer needs access to the repository, and a team must be visible to the token, which the workflow's own token sees none of. ${oneLine(messageOf(error), 300)}`,
        );
    }
  }
  const isAuthor = (name: string): boolean => name.toLowerCase() === pull.author?.toLowerCase();
  await ask(resume.reviewers.filter((name) => !isAuthor(name) && !cache.givenUp.has(`reviewer ${name}`)));
}
