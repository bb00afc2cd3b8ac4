import { jobsIn, splitReverts, targetOf } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { needingEyes } from "../../report/needs-eyes.js";
import { oneLine } from "../../text/untrusted.js";
import { isRateLimit } from "../api/rate-limit.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";

const ENABLE = `mutation($id: ID!, $how: PullRequestMergeMethod!, $head: GitObjectID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: $how, expectedHeadOid: $head }) { clientMutationId }
}`;
const DISABLE =
  "mutation($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
const NEEDS =
  'It needs "Allow auto-merge" under Settings > General, a requirement on the base that is not met yet, and write access to contents.';

/** Whether nobody needs to read the pull request, and nothing more will join it. */
function mayMergeUnread(state: State, pull: Pull, part: Part | undefined): boolean {
  const { base } = state.resume;
  const jobs = jobsIn(state, part);
  const waiting = state.jobs.filter(({ status, chore }) => status === "open" || status === "parked" || chore);
  const isFinal = part
    ? part.sealed &&
      pull.head === part.head &&
      splitReverts(state, part).undoneLater.length === 0 &&
      !waiting.some((job) => job.request?.part === part.number || jobs.includes(job))
    : state.run?.outcome === "complete" && !waiting.some((job) => job.request || job.chore);
  return (
    isFinal &&
    !pull.draft &&
    pull.target === base &&
    targetOf(state, part) === base &&
    state.paused === undefined &&
    !state.purged &&
    jobs.length > 0 &&
    needingEyes(state, jobs).length === 0
  );
}

/** Turns GitHub's auto-merge on, and off again. One that a person turned on is theirs. */
export async function syncAutoMerge(cache: GitHubCache, state: State, pull: Pull, part?: Part): Promise<void> {
  const { graphql } = cache.client.octokit;
  const method = state.resume.autoMerge?.toUpperCase();
  const wanted = method !== undefined && mayMergeUnread(state, pull, part);
  const { nodeId: id, autoMergeBy: by, head } = pull;
  if (by !== undefined && !wanted && (method !== undefined || by.endsWith("[bot]")) && cache.isRunner(state, by)) {
    await graphql(DISABLE, { id });
    pull.autoMergeBy = undefined;
  }
  const key = `auto-merge ${pull.number} ${head}`;
  if (by !== undefined || !wanted || cache.givenUp.has(key)) return;
  try {
    await graphql(ENABLE, { id, how: method, head });
    pull.autoMergeBy = pull.author ?? "";
  } catch (error) {
    // GraphQL refuses with a list of errors.
    if (isRateLimit(error) || !(error as { errors?: unknown }).errors) throw error;
    cache.giveUp(key);
    cache.giveUp("auto-merge", `Could not turn on auto-merge. ${NEEDS} ${oneLine(messageOf(error), 300)}`);
  }
}
