import { apply } from "../../core/events/apply.js";
import type { Reply, ReplyCommand } from "../../core/model/reply.js";
import type { State } from "../../core/model/state.js";
import { respond } from "../../core/replies/respond.js";
import type { Response } from "../../core/replies/response.js";
import { marker } from "../../report/markers.js";
import type { GitHubCache } from "../objects/cache.js";
import { readIssue } from "../objects/issue.js";
import { keyOf, type Post } from "../objects/posts.js";
import { hasParts } from "../objects/pulls.js";
import { isUnaltered, mayWrite } from "./permissions.js";
import { readPulls } from "./read-pulls.js";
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
  const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const pulls = await readPulls(cache, before, horizon);
  const posts = [
    ...(issue === undefined ? [] : cache.discussion(issue).comments),
    ...pulls.flatMap((pull) => [...pull.comments, ...pull.reviews, ...pull.threads]),
  ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);

  const consumed = new Set(before.consumed);
  const appearedAt = (post: Post): number =>
    Math.max(
      post.updatedAt,
      cache.discussion(post.place.number).reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0,
    );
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
    if (post.kind === "review")
      reply.commands = reviewCommands(
        post,
        await unaltered(cache, inlineComments(cache.discussion(post.place.number), post)),
      );
    pending.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  const changed = [...posts, ...(hasParts(before) ? cache.pulls.all : [])];
  const readTo = changed.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), horizon + OVERLAP_MS);
  return { pending, posts, readTo };
}

async function unaltered(cache: GitHubCache, posts: readonly Post[]): Promise<Post[]> {
  const kept: Post[] = [];
  for (const post of posts) if (await isUnaltered(cache.client, post)) kept.push(post);
  return kept;
}
