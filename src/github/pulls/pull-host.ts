import type { PullHost } from "../../core/model/parts.js";
import type { State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { isDenied, unlessGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { syncAutoMerge } from "./auto-merge.js";
import { changePull, markReady, openPull, updateBody } from "./pull-request.js";
import { syncStack } from "./stack.js";

/** The core's `PullHost`, on GitHub's API. */
export function pullHost(cache: GitHubCache, state: State): PullHost<Pull> {
  const { pulls, client } = cache;
  const { octokit, repo } = client;
  const branchHead = async (branch: string): Promise<string | undefined> =>
    (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
  return {
    all: () => pulls.all,
    async into(base) {
      const found = await octokit.paginate(octokit.rest.pulls.list, { ...repo, base, per_page: 100 });
      return found.map((data) => pulls.note(state, data));
    },
    branchHead,
    open: (part, draft) => openPull(cache, state, part, draft),
    retarget: (pull, base) => changePull(cache, state, pull, { base }),
    close: (pull) => changePull(cache, state, pull, { state: "closed" }),
    markReady: (pull) => markReady(cache, state, pull),
    syncBody: (pull, part) => updateBody(cache, state, pull, part),
    syncAutoMerge: (pull, part) => syncAutoMerge(cache, state, pull, part),
    mayDelete: (branch) => !cache.givenUp.has(`branch ${branch}`),
    async deleteBranch(branch) {
      await octokit.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` }).catch(async (error: unknown) => {
        if (!isDenied(error)) throw error;
        if ((await branchHead(branch)) === undefined) return;
        const fix = "That takes write access to contents, and no rule against it. You can delete it yourself.";
        cache.giveUp(`branch ${branch}`, `Could not delete ${branch}. ${fix} ${oneLine(messageOf(error), 300)}`);
      });
    },
    syncStack: () => syncStack(cache, state),
  };
}
