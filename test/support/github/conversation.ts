// Changes to issues, comments and reviews, whether a person or the API makes them.
import { found, invalid } from "./http.js";
import {
  type Comment,
  type Issue,
  isPull,
  type Json,
  newPost,
  nextId,
  type Post,
  type Pull,
  type Reaction,
  type Repo,
  type Review,
  type ReviewComment,
  timestamp,
} from "./model.js";
import { commentJson, emit, issueJson, labelJson, pullJson, reviewCommentJson, reviewJson } from "./render.js";

export type NewIssue = { title: string; body?: string; labels?: string[] };
export type IssueChange = Partial<NewIssue> & { state?: Issue["state"]; stateReason?: string };
export type Inline = Pick<ReviewComment, "path" | "line" | "diffHunk" | "body"> & { inReplyTo?: number };

export const getPull = (repo: Repo, number: number): Pull => found(repo.pulls.find((it) => it.number === number));
export const getIssue = (repo: Repo, number: number): Issue =>
  repo.issues.find((it) => it.number === number) ?? getPull(repo, number);
export const byId = <T extends Post>(posts: T[], id: number): T => found(posts.find((post) => post.id === id));

function checkLength(resource: string, field: string, text: string | undefined, limit: number): void {
  if (text && text.length > limit && [...text].length > limit) {
    const name = field === "body" ? "Body" : "Title";
    throw invalid(resource, { field, message: `${name} is too long (maximum is ${limit} characters)` });
  }
}

function checkIssue({ title, body }: IssueChange): void {
  if (title?.trim() === "") throw invalid("Issue", { field: "title", code: "missing_field" });
  checkLength("Issue", "title", title, 256);
  checkLength("Issue", "body", body, 65_536);
}

function checkComment(body: string): void {
  if (body.trim() === "") throw invalid("IssueComment", { field: "body", message: "Body cannot be blank" });
  checkLength("IssueComment", "body", body, 65_536);
}

export function announce(repo: Repo, login: string, issue: Issue, action: string, more: object = {}): void {
  issue.updatedAt = timestamp(repo.world);
  emit(repo, isPull(issue) ? "pull_request" : "issues", login, () => ({
    action,
    ...(isPull(issue)
      ? { number: issue.number, pull_request: pullJson(repo, issue) }
      : { issue: issueJson(repo, issue) }),
    ...more,
  }));
}

export function logEvent(repo: Repo, actor: string, issue: Issue, event: string, details: object = {}): void {
  issue.events.push({ id: nextId(repo.world), event, actor, createdAt: timestamp(repo.world), details });
}

export function newIssue(repo: Repo, login: string, prefix: string, fields: NewIssue): Issue {
  checkIssue(fields);
  const number = repo.issues.length + repo.pulls.length + 1;
  const post = newPost(repo.world, prefix, login, fields.body ?? "");
  const open = { state: "open", stateReason: null, closedAt: null } as const;
  return { ...post, ...open, number, title: fields.title, labels: [], locked: false, events: [] };
}

export function openIssue(repo: Repo, login: string, fields: NewIssue): Issue {
  const issue = newIssue(repo, login, "I", fields);
  repo.issues.push(issue);
  issue.labels = [...new Set(fields.labels)];
  announce(repo, login, issue, "opened");
  for (const name of issue.labels) noteLabel(repo, login, issue, "labeled", name);
  return issue;
}

function noteLabel(repo: Repo, login: string, issue: Issue, event: string, name: string): void {
  logEvent(repo, login, issue, event, { label: labelJson(name) });
  announce(repo, login, issue, event, { label: labelJson(name) });
}

function rewrite(repo: Repo, login: string, post: Post, body: string | undefined): Json {
  if (body === undefined || body === post.body) return {};
  const from = post.body;
  const at = timestamp(repo.world);
  if (post.edits.length === 0)
    post.edits.push({ editor: post.author, editedAt: post.createdAt, deletedAt: null, diff: from });
  post.edits.push({ editor: login, editedAt: at, deletedAt: null, diff: body });
  // GitHub keeps the first version and the last 99.
  if (post.edits.length > 100) post.edits.splice(1, 1);
  Object.assign(post, { body, editor: login, lastEditedAt: at, updatedAt: at });
  return { body: { from } };
}

export function changeIssue(repo: Repo, login: string, issue: Issue, change: IssueChange): void {
  checkIssue(change);
  const changes = rewrite(repo, login, issue, change.body);
  if (change.title !== undefined && change.title !== issue.title) {
    changes.title = { from: issue.title };
    logEvent(repo, login, issue, "renamed", { rename: { from: issue.title, to: change.title } });
    issue.title = change.title;
  }
  if (changes.body || changes.title) announce(repo, login, issue, "edited", { changes });

  const before = issue.labels;
  issue.labels = [...new Set(change.labels ?? before)];
  for (const name of before) if (!issue.labels.includes(name)) noteLabel(repo, login, issue, "unlabeled", name);
  for (const name of issue.labels) if (!before.includes(name)) noteLabel(repo, login, issue, "labeled", name);

  if (change.state === undefined || change.state === issue.state) return;
  const closing = change.state === "closed";
  issue.state = change.state;
  issue.closedAt = closing ? timestamp(repo.world) : null;
  issue.stateReason = closing ? (change.stateReason ?? "completed") : "reopened";
  logEvent(repo, login, issue, closing ? "closed" : "reopened");
  announce(repo, login, issue, closing ? "closed" : "reopened");
}

function announceComment(repo: Repo, login: string, post: Comment, action: string, more: object = {}): void {
  const issue = getIssue(repo, post.number);
  issue.updatedAt = timestamp(repo.world);
  const tell = (name: string, details: () => object) =>
    emit(repo, name, login, () => ({ action, ...details(), ...more }));
  const pull_request = () => pullJson(repo, issue as Pull);
  if ("reviewId" in post) {
    const comment = post as ReviewComment;
    tell("pull_request_review_comment", () => ({
      comment: reviewCommentJson(repo, comment),
      pull_request: pull_request(),
    }));
  } else if ("state" in post) {
    const review = post as Review;
    // Webhooks give the state in lower case, and REST in upper case.
    const differences = { state: review.state.toLowerCase(), body: review.body || null };
    tell("pull_request_review", () => ({
      review: { ...reviewJson(repo, review), ...differences },
      pull_request: pull_request(),
    }));
  } else {
    tell("issue_comment", () => ({ comment: commentJson(repo, post), issue: issueJson(repo, issue) }));
  }
}

export function addComment(repo: Repo, login: string, { number }: Issue, body: string): Comment {
  checkComment(body);
  const comment = { ...newPost(repo.world, "IC", login, body), number };
  repo.comments.push(comment);
  announceComment(repo, login, comment, "created");
  return comment;
}

export function editComment(repo: Repo, login: string, comment: Comment, body: string): void {
  checkComment(body);
  const changes = rewrite(repo, login, comment, body);
  if (changes.body) announceComment(repo, login, comment, "edited", { changes });
}

export function deleteComment(repo: Repo, login: string, comment: Comment): void {
  const list: Comment[] = "reviewId" in comment ? repo.reviewComments : repo.comments;
  list.splice(list.indexOf(comment), 1);
  announceComment(repo, login, comment, "deleted");
}

export function addReview(
  repo: Repo,
  login: string,
  pull: Pull,
  state: Review["state"],
  body: string,
  inline: Inline[],
) {
  for (const comment of inline) checkComment(comment.body);
  const where = { number: pull.number, commitId: pull.head.sha };
  const review: Review = { ...newPost(repo.world, "PRR", login, body), ...where, state };
  const comments = inline.map(
    ({ body, path, line, diffHunk, inReplyTo }): ReviewComment => ({
      ...newPost(repo.world, "PRRC", login, body),
      ...where,
      ...{ reviewId: review.id, path, line, diffHunk, inReplyTo },
    }),
  );
  repo.reviews.push(review);
  repo.reviewComments.push(...comments);
  announceComment(repo, login, review, "submitted");
  for (const comment of comments) announceComment(repo, login, comment, "created");
  return Object.assign(review, { comments });
}

/** As on GitHub, a reply belongs to a new review with no body, and points at the first comment of its thread. */
export function addReply(repo: Repo, login: string, parent: ReviewComment, body: string): ReviewComment {
  const reply = { ...parent, body, inReplyTo: parent.inReplyTo ?? parent.id };
  return found(addReview(repo, login, getPull(repo, parent.number), "COMMENTED", "", [reply]).comments[0]);
}

export function react(repo: Repo, author: string, post: Post, content: string): { reaction: Reaction; isNew: boolean } {
  const existing = post.reactions.find((it) => it.author === author && it.content === content);
  const reaction = existing ?? { id: nextId(repo.world), author, content, createdAt: timestamp(repo.world) };
  if (!existing) post.reactions.push(reaction);
  return { reaction, isNew: !existing };
}
