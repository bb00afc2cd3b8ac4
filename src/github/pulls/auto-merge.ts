import { needingReview } from "../../core/jobs/needs-review.js";
import { jobsIn, splitReverts, targetOf } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { isTransient } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";

const ENABLE = `mutation($id: ID!, $how: PullRequestMergeMethod!, $head: GitObjectID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: $how, expectedHeadOid: $head }) { clientMutationId }
}`;
const DISABLE =
  "mutation($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
const TURNED_OFF = `query($id: ID!) { node(id: $id) { ... on PullRequest {
  timelineItems(last: 100, itemTypes: [AUTO_MERGE_DISABLED_EVENT]) {
    nodes { __typename ... on AutoMergeDisabledEvent { actor { __typename } } }
  }
} } }`;
const NEEDS =
  'It needs "Allow auto-merge" under Settings > General, a requirement on the base that is not met yet, and write access to contents.';

interface TimelineItem {
  __typename: string;
  actor?: { __typename: string } | null;
}

/** With `accept`, whether the branch as it is now has been judged, and no finding still awaits its job. */
function isAccepted({ resume, acceptance, jobs }: State): boolean {
  if (!resume.accept) return true;
  const hasFindings = jobs.some(
    ({ request, status, pending }) =>
      request?.kind === "accept" && (status === "open" || status === "parked" || pending),
  );
  return acceptance !== undefined && !acceptance.outdated && acceptance.judge === undefined && !hasFindings;
}

/** Whether nobody needs to read the pull request, and nothing more will join it. */
function mayMergeUnread(state: State, pull: Pull, part: Part | undefined): boolean {
  const { base } = state.resume;
  const jobs = jobsIn(state, part);
  const waiting = state.jobs.filter(
    ({ status, chore, pending }) => status === "open" || status === "parked" || chore || pending,
  );
  const isFinal = part
    ? part.sealed &&
      pull.head === part.head &&
      splitReverts(state, part).undoneLater.length === 0 &&
      !waiting.some(
        (job) =>
          job.request?.part === part.number || jobs.some(({ id }) => id === job.id || id === job.request?.amends),
      )
    : state.run?.outcome === "complete" && !waiting.some((job) => job.request || job.chore);
  return (
    isFinal &&
    isAccepted(state) &&
    !pull.draft &&
    pull.target === base &&
    targetOf(state, part) === base &&
    state.paused === undefined &&
    !state.purged &&
    jobs.length > 0 &&
    needingReview(state, jobs).length === 0
  );
}

/** Turns auto-merge off if the runner or the App turned it on. If a person did, it stays on. */
export async function stopAutoMerge(cache: GitHubCache, state: State, pull: Pull): Promise<void> {
  const { autoMergeBy: by } = pull;
  if (by === undefined) return;
  const [isBot, isRunner] = [by.endsWith("[bot]"), cache.isRunner(state, by)];
  // With the option on, any bot counts, since a run need not know the App's login.
  if (!(state.resume.autoMerge ? isBot || isRunner : isBot && isRunner)) return;
  await cache.client.octokit.graphql(DISABLE, { id: pull.nodeId });
  pull.autoMergeBy = undefined;
}

/** Whether a person has turned auto-merge off. A runner that uses a person's token counts as that person. */
async function wasRefused({ client }: GitHubCache, { nodeId: id }: Pull): Promise<boolean> {
  const { node } = await client.octokit.graphql<{ node: { timelineItems: { nodes: TimelineItem[] } } }>(TURNED_OFF, {
    id,
  });
  return node.timelineItems.nodes.some(
    ({ __typename, actor }) => __typename === "AutoMergeDisabledEvent" && actor?.__typename !== "Bot",
  );
}

/** Turns GitHub's auto-merge on, and off again. Once a person has turned it off, it stays off. */
export async function syncAutoMerge(cache: GitHubCache, state: State, pull: Pull, part?: Part): Promise<void> {
  const { graphql } = cache.client.octokit;
  const method = state.resume.autoMerge?.toUpperCase();
  if (method === undefined || !mayMergeUnread(state, pull, part)) return stopAutoMerge(cache, state, pull);
  const { nodeId: id, head } = pull;
  const key = `auto-merge ${pull.number} ${head}`;
  if (pull.autoMergeBy !== undefined || cache.givenUp.has(key)) return;
  if (await wasRefused(cache, pull)) return cache.giveUp(key);
  try {
    await graphql(ENABLE, { id, how: method, head });
    pull.autoMergeBy = pull.author ?? "";
  } catch (error) {
    // GraphQL refuses with a list of errors.
    if (isTransient(error) || !(error as { errors?: unknown }).errors) throw error;
    cache.giveUp(key);
    cache.giveUp("auto-merge", `Could not turn on auto-merge. ${NEEDS} ${oneLine(messageOf(error), 300)}`);
  }
}
