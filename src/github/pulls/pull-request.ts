import { createHash } from "node:crypto";
import { branchOf, targetOf } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { BODY_LIMIT, marker } from "../../report/markers.js";
import { plainTitle, pullSection, pullTitle } from "../../report/pull-request/section.js";
import { oneLine } from "../../text/untrusted.js";
import { isRateLimit } from "../api/rate-limit.js";
import { isDenied, isTransient, sameText, statusOf } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { unstack } from "./stack.js";

/** Records the title that the runner gave. Any other is a person's, and stays. */
const titleMarker = ({ name }: State, title: string): string =>
  marker("title", name, createHash("sha256").update(title).digest("hex").slice(0, 8));

const reviewsOf = (branch: string): string => `reviews ${branch}`;

/** The body with the runner's section brought up to date, and all that people wrote around it. */
function bodyWith(body: string, state: State, url: string, part: Part | undefined): string {
  const [open, close] = [
    marker("section", state.name),
    `${titleMarker(state, pullTitle(state, part))}\n${marker("end", state.name)}`,
  ];
  const from = body.indexOf(open);
  const to = body.indexOf(marker("end", state.name), from);
  // With a marker missing we cannot tell our text from theirs, so all of it stays.
  const whole = from >= 0 && to >= 0;
  const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
  const after = whole ? body.slice(to + marker("end", state.name).length) : "";
  const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
  const section = pullSection(state, url, room, part);
  return section.length > room ? body : `${before}${open}\n${section}\n\n${close}${after}`;
}

/** Opens the pull request of a part, or of the work branch if there is no part. */
export async function openPull(
  cache: GitHubCache,
  state: State,
  part: Part | undefined,
  asDraft: boolean,
): Promise<void> {
  const { octokit, repo, url } = cache.client;
  const [head, base] = [branchOf(state, part), targetOf(state, part)];
  const create = async (draft: boolean): Promise<void> => {
    const fields = { title: pullTitle(state, part), body: bodyWith("", state, url, part), head, base, draft };
    const { data } = await octokit.rest.pulls.create({ ...repo, ...fields });
    const pull = cache.pulls.note(state, data);
    if (data.user) cache.authors.add(data.user.login);
    cache.readAt.set(pull.number, pull.updatedAt);
    if (!draft) await requestReviews(cache, state, pull);
  };
  try {
    await create(asDraft);
  } catch (error) {
    if (!asDraft && isTransient(error)) cache.unfinished.add(reviewsOf(head));
    if (isRateLimit(error) || cache.pulls.current(state, part)) throw error;
    if (/draft pull requests are not supported/i.test(messageOf(error))) return create(false);
    if (statusOf(error) === 403) {
      const fix = /not permitted to create/i.test(messageOf(error))
        ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General'
        : "Give the job `pull-requests: write`";
      const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head)}?expand=1`;
      throw new Error(
        `The work is pushed, but GitHub refused to open the pull request. ${fix}, or open it yourself: ${link}\n${messageOf(error)}`,
      );
    }
    await cache.pulls.readBranch(state, head);
    if (cache.pulls.current(state, part)?.status !== "open") throw error;
  }
}

export async function changePull(
  cache: GitHubCache,
  state: State,
  pull: Pick<Pull, "number" | "stack">,
  change: { title?: string; body?: string; base?: string; state?: "closed" },
): Promise<void> {
  const { octokit, repo } = cache.client;
  // GitHub lets nobody else change the target of a stack's member.
  if (change.base !== undefined && pull.stack !== undefined) await unstack(cache, pull.stack);
  cache.readAt.delete(pull.number);
  cache.pulls.note(state, (await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, ...change })).data);
}

export async function updateBody(cache: GitHubCache, state: State, pull: Pull, part: Part | undefined): Promise<void> {
  const body = bodyWith(pull.body, state, cache.client.url, part);
  const title = pullTitle(state, part);
  const isOurs = pull.body.includes(titleMarker(state, pull.title)) || pull.title === plainTitle(state, part);
  const retitled = isOurs && title !== pull.title && { title };
  if (retitled || !sameText(body, pull.body)) await changePull(cache, state, pull, { body, ...retitled });
}

/** Returns false if the token may not do it: that takes `contents: write` as well as `pull-requests: write`. */
export async function markReady(cache: GitHubCache, state: State, pull: Pull): Promise<boolean> {
  cache.readAt.delete(pull.number);
  try {
    await cache.client.octokit.graphql(
      "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }",
      { id: pull.nodeId },
    );
  } catch (error) {
    if ((error as { errors?: { type?: string }[] }).errors?.some(({ type }) => type === "FORBIDDEN")) return false;
    if (isTransient(error)) cache.unfinished.add(reviewsOf(pull.branch));
    throw error;
  }
  pull.draft = false;
  await requestReviews(cache, state, pull);
  return true;
}

/** Requests reviews. One name that GitHub refuses fails the whole request, so then each reviewer is requested alone. */
async function requestReviews(cache: GitHubCache, { resume }: State, pull: Pull): Promise<void> {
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
  cache.unfinished.add(reviewsOf(pull.branch));
  await ask(resume.reviewers.filter((name) => !isAuthor(name) && !cache.givenUp.has(`reviewer ${name}`)));
  cache.unfinished.delete(reviewsOf(pull.branch));
}

/** Requests the reviews of each pull request that became ready in a try that then failed. */
export async function finishReviewRequests(cache: GitHubCache, state: State): Promise<void> {
  for (const pull of cache.pulls.open(state))
    if (!pull.draft && cache.unfinished.has(reviewsOf(pull.branch))) await requestReviews(cache, state, pull);
}
