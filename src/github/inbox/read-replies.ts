import { apply } from "../../core/events/apply.js";
import type { Reply, ReplyCommand } from "../../core/model/reply.js";
import type { State } from "../../core/model/state.js";
import { type Response, respond } from "../../core/replies/respond.js";
import { marker } from "../../report/markers.js";
import { isGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import { readIssue } from "../objects/issue.js";
import { type Discussion, keyOf, type Post } from "../objects/posts.js";
import { findPull } from "../objects/pull-request.js";
import { pullForReplies } from "../objects/questions.js";
import { isUnaltered, mayWrite } from "./permissions.js";
import { commandsIn } from "./reply-text.js";
import { inlineComments, reviewCommands, threadCommands } from "./reviews.js";

/** A maintainer's reply that the state has not consumed, and what it will do. */
export interface PendingReply {
  post: Post;
  reply: Reply;
  response: Response;
}

export interface Inbox {
  pending: PendingReply[];
  /** All that was read, consumed or not. */
  posts: Post[];
}

/** Lists are read one after another, so a post can be older than another that we saw first. */
const OVERLAP_MS = 10 * 60_000;

async function readPull(cache: GitHubCache, state: State): Promise<Discussion | undefined> {
  const known = cache.pull?.number ?? state.github.pull;
  if (known !== undefined || state.jobs.some((job) => job.commit))
    cache.pull = await findPull(cache.client, state, known);
  // A closed pull request is still where people say `/ralph resume`.
  const number = cache.pull?.number ?? known ?? pullForReplies(cache, state);
  if (number === undefined) return undefined;
  const discussion = cache.discussion(number);
  const reviewsSeen = discussion.reviews.length;
  try {
    await discussion.readReviews();
  } catch (error) {
    if (cache.pull || !isGone(error)) throw error;
    return undefined;
  }
  // Every comment in a thread comes with a review.
  if (cache.pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
    await discussion.readThreads();
  // Their count does not show a comment that was edited, or deleted and written again. The App dispatches a run for
  // such a one, so with the App they are read only when the count differs, or a newer post is about to move `readTo`.
  const others = [
    ...(cache.issue === undefined ? [] : cache.discussion(cache.issue).comments),
    ...discussion.reviews,
    ...discussion.threads,
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || cache.pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return discussion;
}

function commandsOf(cache: GitHubCache, state: State, post: Post): ReplyCommand[] {
  const discussion = cache.discussion(post.place.number);
  if (post.kind === "thread") return threadCommands(discussion, post);
  if (post.kind === "review") return reviewCommands(post, inlineComments(discussion, post));
  if (post.place.number !== cache.issue) return commandsIn(post.body);
  const isBefore = (key: string): boolean =>
    discussion.comments.some(
      (other) => other.id < post.id && cache.isOurs(state, other, marker("question", state.name, key)),
    );
  return commandsIn(
    post.body,
    state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key),
  );
}

/** Reads the tracking issue and the pull request. Throws unless it could decide on every post, so none is passed over. */
export async function readReplies(cache: GitHubCache, before: State): Promise<Inbox> {
  const issue = await readIssue(cache, before);
  const pull = await readPull(cache, before);
  const posts = [
    ...(issue === undefined ? [] : cache.discussion(issue).comments),
    ...(pull ? [...pull.comments, ...pull.reviews, ...pull.threads] : []),
  ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);

  const consumed = new Set(before.consumed);
  const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const appearedAt = (post: Post): number =>
    Math.max(post.updatedAt, pull?.reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0);
  const strangers = new Set<string>();
  const pending: PendingReply[] = [];
  let state = before;
  for (const post of posts) {
    const key = keyOf(post);
    const version = `${key} ${post.updatedAt}`;
    if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || cache.dismissed.has(version))
      continue;
    if (appearedAt(post) < horizon) continue;
    const reply = {
      key,
      by: post.author,
      at: post.createdAt,
      place: post.place,
      commands: commandsOf(cache, state, post),
    };
    if (respond(state, reply).effect === "talk") continue;
    if (strangers.has(post.author) || !(await mayWrite(cache.client, post.author))) strangers.add(post.author);
    if (strangers.has(post.author) || !(await isUnaltered(cache.client, post))) {
      cache.dismissed.add(version);
      continue;
    }
    if (post.kind === "review" && pull)
      reply.commands = reviewCommands(post, await unaltered(cache, inlineComments(pull, post)));
    pending.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  return { pending, posts };
}

async function unaltered(cache: GitHubCache, posts: readonly Post[]): Promise<Post[]> {
  const kept: Post[] = [];
  for (const post of posts) if (await isUnaltered(cache.client, post)) kept.push(post);
  return kept;
}
