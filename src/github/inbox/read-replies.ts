import { apply } from "../../core/events/apply.js";
import { SECOND_MS } from "../../core/model/parts.js";
import type { Reply, ReplyCommand } from "../../core/model/reply.js";
import type { State } from "../../core/model/state.js";
import { respond } from "../../core/replies/respond.js";
import type { Response } from "../../core/replies/response.js";
import { marker } from "../../report/markers.js";
import { isGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import { readIssue } from "../objects/issue.js";
import { type Discussion, keyOf, type Post } from "../objects/posts.js";
import { hasParts, type Pull } from "../objects/pulls.js";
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
  /** The time of the newest change that was read. */
  readTo: number;
}

/** Lists are read one after another, so a post can be older than another that we saw first. */
const OVERLAP_MS = 10 * 60_000;

const postsIn = ({ comments, reviews, threads }: Discussion): Post[] => [...comments, ...reviews, ...threads];

/** `elsewhere` are the posts that were read on other pull requests. */
async function readOnlyPull(cache: GitHubCache, state: State, number: number, elsewhere: Post[]): Promise<Post[]> {
  const pull = cache.pulls.current(state);
  const discussion = cache.discussion(number);
  const reviewsSeen = discussion.reviews.length;
  try {
    await discussion.readReviews();
  } catch (error) {
    if (pull || !isGone(error)) throw error;
    return [];
  }
  // Every comment in a thread comes with a review.
  if (pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
    await discussion.readThreads();
  // The number of comments does not reveal one that was edited, or deleted and written again. The App dispatches a run
  // for those, so with the App the comments are read only if their number differs, or a newer post is about to move
  // `readTo`.
  const others = [
    ...(cache.issue === undefined ? [] : cache.discussion(cache.issue).comments),
    ...elsewhere,
    ...discussion.reviews,
    ...discussion.threads,
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return postsIn(discussion);
}

async function readIfChanged(cache: GitHubCache, { number, updatedAt }: Pull): Promise<void> {
  if (cache.readAt.get(number) === updatedAt) return;
  const discussion = cache.discussion(number);
  await discussion.readReviews();
  if (discussion.reviews.length > 0) await discussion.readThreads();
  await discussion.readComments();
  // GitHub's times are whole seconds, so within the same second a later post would get the same time.
  if (updatedAt < (cache.pulls.listedAt ?? 0)) cache.readAt.set(number, updatedAt);
}

/** Reads the posts on the loop's pull requests that changed after `since`, merged ones too. A loop's only one is always read. */
async function readPulls(cache: GitHubCache, state: State, since: number): Promise<Post[]> {
  await cache.pulls.read(state, true);
  const only = hasParts(state) ? undefined : pullForReplies(cache, state);
  // One that ended before the state began was an earlier loop's, whose ids meant other tasks.
  const changed = cache.pulls.all.filter(
    ({ number, updatedAt, closedAt = Infinity }) =>
      number !== only && updatedAt >= since && closedAt + SECOND_MS > state.createdAt,
  );
  for (const pull of changed) await readIfChanged(cache, pull);
  const posts = changed.flatMap(({ number }) => postsIn(cache.discussion(number)));
  return only === undefined ? posts : [...posts, ...(await readOnlyPull(cache, state, only, posts))];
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

/** Reads the tracking issue and the pull requests. Throws unless it could decide on every post, so none is passed over. */
export async function readReplies(cache: GitHubCache, before: State): Promise<Inbox> {
  const issue = await readIssue(cache, before);
  const since = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const onPulls = await readPulls(cache, before, since);
  const posts = [...(issue === undefined ? [] : cache.discussion(issue).comments), ...onPulls].sort(
    (a, b) => a.createdAt - b.createdAt || a.id - b.id,
  );

  const consumed = new Set(before.consumed);
  const appearedAt = (post: Post): number =>
    Math.max(
      post.updatedAt,
      cache.discussion(post.place.number).reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0,
    );
  const strangers = new Set<string>();
  const pending: PendingReply[] = [];
  // The publish job and the App open a part's pull request after the last push of the state.
  const parts = before.parts.map((part) => ({ ...part, pull: cache.pulls.current(before, part)?.number ?? part.pull }));
  let state: State = { ...before, parts };
  for (const post of posts) {
    const key = keyOf(post);
    const version = `${key} ${post.updatedAt}`;
    if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || cache.dismissed.has(version))
      continue;
    if (appearedAt(post) < since) continue;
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
    if (post.kind === "review")
      reply.commands = reviewCommands(
        post,
        await unaltered(cache, inlineComments(cache.discussion(post.place.number), post)),
      );
    pending.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  const changed = [...posts, ...(hasParts(before) ? cache.pulls.all : [])];
  const readTo = changed.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), since + OVERLAP_MS);
  return { pending, posts, readTo };
}

async function unaltered(cache: GitHubCache, posts: readonly Post[]): Promise<Post[]> {
  const kept: Post[] = [];
  for (const post of posts) if (await isUnaltered(cache.client, post)) kept.push(post);
  return kept;
}
