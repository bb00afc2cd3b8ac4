import {
  addComment,
  byId,
  deleteComment,
  editComment,
  getIssue,
  type IssueChange,
  openIssue,
  react,
} from "../conversation.js";
import { listed, need, ok, page, Refusal, type RepoCall, type Routes } from "../http.js";
import { type Comment, can, type Issue, isPull, type Json, type Post, roleOf } from "../model.js";
import { update, withBranches } from "../pulls.js";
import { commentJson, issueEventJson, issueJson, reactionJson } from "../render.js";

export const scopeOf = (issue: Issue) => (isPull(issue) ? "pull_requests" : "issues");
export const inState = ({ query: { state = "open" } }: RepoCall, issue: Issue) =>
  state === "all" || state === issue.state;

function issueFor(call: RepoCall, level: "read" | "write", number: number = call.params.issue_number): Issue {
  const issue = getIssue(call.repo, number);
  need(call.caller, scopeOf(issue), level);
  if (!isPull(issue)) needIssues(call);
  return issue;
}

function needIssues({ repo }: RepoCall): void {
  if (!repo.settings.hasIssues) throw new Refusal(410, "Issues are disabled for this repo");
}

/** Only people with write access get past a lock. A bot does not, whatever its permissions. */
export function needUnlocked({ repo, caller }: RepoCall, number: number): void {
  if (getIssue(repo, number).locked && !["admin", "maintain", "write"].includes(roleOf(repo, caller.login)))
    throw new Refusal(403, "Unable to create comment because issue is locked.");
}

function commentFor(call: RepoCall, level: "read" | "write") {
  const comment = byId(call.repo.comments, call.params.comment_id);
  issueFor(call, level, comment.number);
  return comment;
}

export const changeFrom = (body: Json): IssueChange => ({
  title: body.title?.toString(),
  body: body.body === null ? "" : body.body,
  labels: body.labels?.map((label: Json) => label.name ?? label),
  state: body.state,
  stateReason: body.state_reason,
});

export function createReaction(call: RepoCall, post: Comment) {
  const { repo, caller, body } = call;
  needUnlocked(call, post.number);
  const { reaction, isNew } = react(repo, caller.login, post, body.content);
  return ok(reactionJson(repo, reaction), isNew ? 201 : 200);
}

export function listReactions(call: RepoCall, post: Post) {
  const reactions = post.reactions.filter(({ content }) => content === (call.query.content ?? content));
  return page(call, reactions, (reaction) => reactionJson(call.repo, reaction));
}

export const issueRoutes: Routes = {
  "issues/list-for-repo": (call) => {
    const { repo, caller, query } = call;
    need(caller, "issues", "read");
    const labels = query.labels?.toLowerCase().split(",").filter(Boolean) ?? [];
    const matches = (issue: Issue) =>
      inState(call, issue) &&
      issue.author === (query.creator ?? issue.author) &&
      labels.every((wanted) => issue.labels.some((label) => label.toLowerCase() === wanted.trim()));
    return withBranches(repo, () => {
      const issues = [
        ...(repo.settings.hasIssues ? repo.issues : []),
        ...(can(caller, "pull_requests", "read") ? repo.pulls : []),
      ].filter(matches);
      return page(call, listed(call, issues, "desc"), (issue) => issueJson(repo, issue));
    });
  },
  "issues/create": (call) => {
    const { repo, caller, body } = call;
    need(caller, "issues", "write");
    needIssues(call);
    return ok(issueJson(repo, openIssue(repo, caller.login, { ...changeFrom(body), title: String(body.title) })), 201);
  },
  "issues/get": (call) => ok(issueJson(call.repo, issueFor(call, "read"))),
  "issues/update": async (call) => {
    const issue = issueFor(call, "write");
    await update(call.repo, call.caller.login, issue, changeFrom(call.body));
    return ok(issueJson(call.repo, issue));
  },
  "issues/list-events": (call) => page(call, issueFor(call, "read").events, (it) => issueEventJson(call.repo, it)),
  "issues/list-comments": (call) => {
    const { number } = issueFor(call, "read");
    const comments = call.repo.comments.filter((comment) => comment.number === number);
    return page(call, listed(call, comments, "asc"), (comment) => commentJson(call.repo, comment));
  },
  "issues/create-comment": (call) => {
    const issue = issueFor(call, "write");
    needUnlocked(call, issue.number);
    return ok(commentJson(call.repo, addComment(call.repo, call.caller.login, issue, call.body.body)), 201);
  },
  "issues/get-comment": (call) => ok(commentJson(call.repo, commentFor(call, "read"))),
  "issues/update-comment": (call) => {
    const comment = commentFor(call, "write");
    editComment(call.repo, call.caller.login, comment, call.body.body);
    return ok(commentJson(call.repo, comment));
  },
  "issues/delete-comment": (call) => {
    deleteComment(call.repo, call.caller.login, commentFor(call, "write"));
    return { status: 204 };
  },
  "reactions/create-for-issue-comment": (call) => createReaction(call, commentFor(call, "write")),
  "reactions/list-for-issue-comment": (call) => listReactions(call, commentFor(call, "read")),
};
