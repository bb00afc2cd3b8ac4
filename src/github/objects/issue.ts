import type { State } from "../../core/model/state.js";
import { issueBody, issueTitle } from "../../report/comments.js";
import { marker } from "../../report/markers.js";
import { ONCE, statusOf } from "../api/repo-client.js";
import type { View } from "./cache.js";

/** The numbers of the loop's tracking issues, oldest first. */
async function list(
  view: View,
  state: State,
  filter: { state: "open" } | { state: "closed"; since: string },
): Promise<number[]> {
  const { octokit, repo } = view.hub;
  const issues = await octokit.paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 });
  const mark = marker("issue", state.name);
  return issues
    .filter(
      ({ pull_request, user, body }) =>
        !pull_request && view.isOurs(state, { author: user?.login ?? "", body: body ?? "" }, mark),
    )
    .map((issue) => issue.number)
    .sort((a, b) => a - b);
}

/** There is none before the first question. */
export async function findIssue(view: View, state: State): Promise<number | undefined> {
  view.issue ??= state.github.issue;
  if (view.issue !== undefined || state.questions.length === 0) return view.issue;
  const since = new Date(state.createdAt - 60_000).toISOString();
  view.issue = (await oldestOpen(view, state)) ?? (await list(view, state, { state: "closed", since }))[0];
  return view.issue;
}

async function oldestOpen(view: View, state: State): Promise<number | undefined> {
  const [oldest, ...doubles] = await list(view, state, { state: "open" });
  view.doubleIssues = doubles;
  return oldest;
}

/** Closes the newer issues that the last search came across. */
export async function closeDoubles(view: View): Promise<void> {
  const { octokit, repo } = view.hub;
  for (const issue_number of view.doubleIssues) {
    const body = `Replaced by #${view.issue}.`;
    await octokit.rest.issues.update({ ...repo, issue_number, state: "closed", state_reason: "not_planned", body });
  }
  view.doubleIssues = [];
}

export async function openIssue(view: View, state: State): Promise<number> {
  const { octokit, repo } = view.hub;
  const body = `${marker("issue", state.name)}\n${issueBody(state)}`;
  const { data } = await octokit.rest.issues.create({ ...repo, title: issueTitle(state), body, ...ONCE });
  if (data.user) view.authors.add(data.user.login);
  // The App and the Action may have done this at the same moment. Each then keeps the older.
  view.issue = (await oldestOpen(view, state)) ?? data.number;
  return view.issue;
}

export async function setIssueState(view: View, issue_number: number, state: "open" | "closed"): Promise<void> {
  const { octokit, repo } = view.hub;
  const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
  if (data.state !== state) await octokit.rest.issues.update({ ...repo, issue_number, state });
}

/** Reads the issue's comments. An issue that was deleted is forgotten, so that the next question opens another. */
export async function readIssue(view: View, state: State): Promise<number | undefined> {
  const number = await findIssue(view, state);
  if (number === undefined) return undefined;
  try {
    await view.discussion(number).readComments();
    return number;
  } catch (error) {
    if (number !== state.github.issue || ![404, 410].includes(statusOf(error) ?? 0)) throw error;
    view.issue = undefined;
    return readIssue(view, { ...state, github: { ...state.github, issue: undefined } });
  }
}
