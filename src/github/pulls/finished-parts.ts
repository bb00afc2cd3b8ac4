import { branchOf, targetOf } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { isDenied, type RepoClient, unlessGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import { changePull } from "./pull-request.js";

export async function branchHead({ octokit, repo }: RepoClient, branch: string): Promise<string | undefined> {
  return (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
}

/** Deleting a branch closes the pull requests that target it, so that goes last. A commit that someone added keeps it. */
export async function removePart(cache: GitHubCache, state: State, part: Part): Promise<void> {
  const { client, pulls, givenUp } = cache;
  const { octokit, repo } = client;
  const branch = branchOf(state, part);
  const head = givenUp.has(`branch ${branch}`) ? undefined : await branchHead(client, branch);
  if (head === undefined) return;
  for (const data of await octokit.paginate(octokit.rest.pulls.list, { ...repo, base: branch, per_page: 100 }))
    await changePull(cache, state, pulls.note(state, data), { base: targetOf(state, part) });
  const own = pulls.current(state, part);
  if (own?.status === "open") await changePull(cache, state, own, { state: "closed" });
  if (head !== part.head) return;
  await octokit.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` }).catch(async (error: unknown) => {
    if (!isDenied(error)) throw error;
    if ((await branchHead(client, branch)) === undefined) return;
    const fix = "That takes write access to contents, and no rule against it. You can delete it yourself.";
    cache.giveUp(`branch ${branch}`, `Could not delete ${branch}. ${fix} ${oneLine(messageOf(error), 300)}`);
  });
}
