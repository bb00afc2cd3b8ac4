import type { State } from "../../core/model/state.js";
import { issueBody, issueTitle } from "../../report/comments.js";
import { marker } from "../../report/markers.js";
import { isGone, isRefused } from "../api/repo-client.js";
import type { GitHubCache } from "./cache.js";
import { isByDispatcher } from "./posts.js";

/** The numbers of the loop's tracking issues, oldest first. There are none where issues are off, or not ours to read. */
async function list(
  cache: GitHubCache,
  state: State,
  filter: { state: "open" } | { state: "closed"; since: string },
): Promise<number[]> {
  const { octokit, repo } = cache.client;
  const issues = await octokit
    .paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 })
    .catch((error: unknown) => (isRefused(error) ? [] : Promise.reject(error)));
  const mark = marker("issue", state.name);
  return issues
    .sort((a, b) => a.number - b.number)
    .filter((issue) => {
      const post = { author: issue.user?.login ?? "", body: issue.body ?? "", byDispatcher: isByDispatcher(issue) };
      return !issue.pull_request && cache.isOurs(state, post, mark);
    })
    .map((issue) => issue.number);
}

/** Finds the tracking issue. There is none before the first question. */
export async function findIssue(cache: GitHubCache, state: State): Promise<number | undefined> {
  cache.issue ??= state.github.issue;
  if (cache.issue !== undefined || state.questions.length === 0) return cache.issue;
  const since = new Date(state.createdAt - 60_000).toISOString();
  cache.issue = (await oldestOpen(cache, state)) ?? (await list(cache, state, { state: "closed", since }))[0];
  return cache.issue;
}

async function oldestOpen(cache: GitHubCache, state: State): Promise<number | undefined> {
  const [oldest, ...duplicates] = await list(cache, state, { state: "open" });
  cache.duplicateIssues = duplicates;
  return oldest;
}

/** Closes the newer issues that the last search came across. */
export async function closeDuplicates(cache: GitHubCache): Promise<void> {
  const { octokit, repo } = cache.client;
  for (const issue_number of cache.duplicateIssues) {
    const body = `Replaced by #${cache.issue}.`;
    await octokit.rest.issues.update({ ...repo, issue_number, state: "closed", state_reason: "not_planned", body });
  }
  cache.duplicateIssues = [];
}

export async function openIssue(cache: GitHubCache, state: State): Promise<number> {
  const { octokit, repo } = cache.client;
  const body = `${marker("issue", state.name)}\n${issueBody(state)}`;
  const { data } = await octokit.rest.issues.create({ ...repo, title: issueTitle(state), body });
  if (data.user) cache.authors.add(data.user.login);
  // The App and the Action may have done this at the same moment. Each then keeps the older.
  cache.issue = (await oldestOpen(cache, state)) ?? data.number;
  return cache.issue;
}

export async function setIssueState(cache: GitHubCache, issue_number: number, state: "open" | "closed"): Promise<void> {
  const { octokit, repo } = cache.client;
  const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
  if (data.state !== state) await octokit.rest.issues.update({ ...repo, issue_number, state });
}

/** Reads the issue's comments. An issue that is gone is forgotten, so that the next question opens another. */
export async function readIssue(cache: GitHubCache, state: State): Promise<number | undefined> {
  const number = await findIssue(cache, state);
  if (number === undefined) return undefined;
  try {
    await cache.discussion(number).readComments();
    return number;
  } catch (error) {
    if (number !== state.github.issue || !isGone(error)) throw error;
    cache.issue = undefined;
    return readIssue(cache, { ...state, github: { ...state.github, issue: undefined } });
  }
}
