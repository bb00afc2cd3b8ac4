import {
  account,
  type Comment,
  type Issue,
  type IssueEvent,
  isPull,
  type Json,
  notify,
  type Post,
  type Pull,
  type Reaction,
  type Repo,
  type Review,
  type ReviewComment,
  type World,
} from "./model.js";
import { shape } from "./schema.js";

export const apiUrl = (repo: Repo, path = "") => `${repo.world.url}/repos/${repo.fullName}${path}`;
export const htmlUrl = (repo: Repo, path = "") => `${repo.world.url}/${repo.fullName}${path}`;
export const issueUrl = (repo: Repo, number: number) =>
  htmlUrl(repo, `/${repo.pulls.some((pull) => pull.number === number) ? "pull" : "issues"}/${number}`);

export function userJson(world: World, login: string): Json {
  const { id, type } = account(world, login);
  const html_url = `${world.url}/${encodeURIComponent(login)}`;
  return shape("simple-user", { login, id, type, node_id: `U_${id}`, html_url });
}

/** With another owner, that person's fork. */
export function repoJson(repo: Repo, owner = repo.owner): Json {
  const fork = owner !== repo.owner;
  const id = fork ? repo.id * 1e6 + account(repo.world, owner).id : repo.id;
  const full_name = `${owner}/${repo.name}`;
  const path = `${encodeURIComponent(owner)}/${repo.name}`;
  return shape("full-repository", {
    id,
    node_id: `R_${id}`,
    name: repo.name,
    full_name,
    fork,
    owner: userJson(repo.world, owner),
    private: repo.settings.private,
    default_branch: repo.defaultBranch,
    delete_branch_on_merge: repo.settings.deleteBranchOnMerge,
    has_issues: repo.settings.hasIssues,
    url: `${repo.world.url}/repos/${path}`,
    html_url: `${repo.world.url}/${path}`,
    clone_url: `${repo.world.url}/${path}.git`,
  });
}

function postJson(repo: Repo, post: Post): Json {
  const role = repo.roles.get(post.author.toLowerCase()) ?? "none";
  return {
    id: post.id,
    node_id: post.nodeId,
    user: userJson(repo.world, post.author),
    body: post.body,
    created_at: post.createdAt,
    updated_at: post.updatedAt,
    author_association: post.author === repo.owner ? "OWNER" : role === "none" ? "NONE" : "COLLABORATOR",
  };
}

function viaApp({ world }: Repo, { author }: Post): Json {
  const app = world.apps.get(author);
  if (!app) return {};
  const { appId: id, slug, permissions, events } = app;
  const owner = userJson(world, `${slug}-owner`);
  return { performed_via_github_app: shape("integration", { id, slug, name: slug, permissions, events, owner }) };
}

function reactionTotals({ reactions }: Post): Json {
  const totals: Record<string, number> = { total_count: reactions.length };
  for (const { content } of reactions) totals[content] = (totals[content] ?? 0) + 1;
  return totals;
}

export const labelJson = (name: string) => ({ name, color: "ededed" });

const threadJson = (repo: Repo, issue: Issue): Json => ({
  ...postJson(repo, issue),
  number: issue.number,
  title: issue.title,
  body: issue.body || null,
  state: issue.state,
  locked: issue.locked,
  closed_at: issue.closedAt,
  labels: issue.labels.map(labelJson),
  comments: repo.comments.filter((comment) => comment.number === issue.number).length,
  html_url: issueUrl(repo, issue.number),
});

const mergedAt = (pull: Pull) => (pull.merged ? pull.closedAt : null);

export function issueJson(repo: Repo, issue: Issue): Json {
  const thread = threadJson(repo, issue);
  const asPull = isPull(issue) && {
    draft: issue.draft,
    pull_request: {
      url: apiUrl(repo, `/pulls/${issue.number}`),
      html_url: thread.html_url,
      merged_at: mergedAt(issue),
    },
  };
  const url = apiUrl(repo, `/issues/${issue.number}`);
  return shape("issue", { ...thread, ...asPull, ...viaApp(repo, issue), url, state_reason: issue.stateReason });
}

/** As a list gives it: there is `merged_at`, but no `merged`. */
export function listedPullJson(repo: Repo, pull: Pull): Json {
  const side = (owner: string, { ref, sha }: Pull["base"]) => ({
    label: `${owner}:${ref}`,
    ref,
    sha,
    user: userJson(repo.world, owner),
    repo: repoJson(repo, owner),
  });
  return shape("pull-request-simple", {
    ...threadJson(repo, pull),
    url: apiUrl(repo, `/pulls/${pull.number}`),
    head: side(pull.head.owner, pull.head),
    base: side(repo.owner, pull.base),
    draft: pull.draft,
    merged_at: mergedAt(pull),
    merge_commit_sha: pull.mergeCommitSha,
    stack: pull.stack && { number: pull.stack, base: repo.pulls.find(({ stack }) => stack === pull.stack)?.base },
    auto_merge: pull.autoMerge
      ? { enabled_by: userJson(repo.world, pull.autoMerge.by), merge_method: pull.autoMerge.method }
      : null,
  });
}

export const pullJson = (repo: Repo, pull: Pull): Json =>
  shape("pull-request", {
    ...listedPullJson(repo, pull),
    merged: pull.merged,
    review_comments: repo.reviewComments.filter((comment) => comment.number === pull.number).length,
  });

export const commentJson = (repo: Repo, comment: Comment): Json =>
  shape("issue-comment", {
    ...postJson(repo, comment),
    ...viaApp(repo, comment),
    reactions: reactionTotals(comment),
    url: apiUrl(repo, `/issues/comments/${comment.id}`),
    issue_url: apiUrl(repo, `/issues/${comment.number}`),
    html_url: `${issueUrl(repo, comment.number)}#issuecomment-${comment.id}`,
  });

export const reviewJson = (repo: Repo, review: Review): Json =>
  shape("pull-request-review", {
    ...postJson(repo, review),
    created_at: undefined,
    updated_at: undefined,
    submitted_at: review.createdAt,
    state: review.state,
    commit_id: review.commitId,
    pull_request_url: apiUrl(repo, `/pulls/${review.number}`),
    html_url: `${issueUrl(repo, review.number)}#pullrequestreview-${review.id}`,
  });

export const reviewCommentJson = (repo: Repo, comment: ReviewComment): Json =>
  shape("pull-request-review-comment", {
    ...postJson(repo, comment),
    reactions: reactionTotals(comment),
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment.inReplyTo,
    path: comment.path,
    line: comment.line,
    original_line: comment.line,
    diff_hunk: comment.diffHunk,
    commit_id: comment.commitId,
    original_commit_id: comment.commitId,
    url: apiUrl(repo, `/pulls/comments/${comment.id}`),
    pull_request_url: apiUrl(repo, `/pulls/${comment.number}`),
    html_url: `${issueUrl(repo, comment.number)}#discussion_r${comment.id}`,
  });

export const reactionJson = (repo: Repo, { id, author, content, createdAt }: Reaction): Json => ({
  id,
  content,
  user: userJson(repo.world, author),
  created_at: createdAt,
});

export const issueEventJson = (repo: Repo, { id, event, actor, createdAt, details }: IssueEvent): Json => ({
  id,
  event,
  actor: userJson(repo.world, actor),
  created_at: createdAt,
  ...details,
});

/** Tells the repository's listeners, and every installed App, of an event. */
export function emit(repo: Repo, name: string, sender: string, details: () => object): void {
  const listeners = [...repo.eventListeners, ...repo.world.subscribers];
  if (listeners.length === 0) return;
  const payload = { ...details(), repository: repoJson(repo), sender: userJson(repo.world, sender) };
  notify(repo.world, listeners, name, payload);
}
