import { apply } from "../../core/events/apply.js";
import type { State } from "../../core/model/state.js";
import type { Command, Reply } from "../../core/replies/parse-command.js";
import { type Response, respond } from "../../core/replies/respond.js";
import { marker } from "../../report/markers.js";
import type { View } from "../objects/cache.js";
import { readIssue } from "../objects/issue.js";
import { type Discussion, keyOf, type Post } from "../objects/posts.js";
import { findPull } from "../objects/pull-request.js";
import { isUnaltered, mayWrite } from "./permissions.js";
import { commandsIn } from "./reply-text.js";
import { inlineComments, reviewCommands, threadCommands } from "./reviews.js";

/** A maintainer's reply that the state has not consumed, and what it will do. */
export interface Letter {
  post: Post;
  reply: Reply;
  response: Response;
}

export interface Inbox {
  letters: Letter[];
  /** All that was read, consumed or not. */
  posts: Post[];
}

/** Lists are read one after another, so a post can be older than another that we saw first. */
const OVERLAP_MS = 10 * 60_000;

async function readPull(view: View, state: State): Promise<Discussion | undefined> {
  const known = view.pull?.number ?? state.github.pull;
  if (known === undefined && !state.jobs.some((job) => job.commit)) return undefined;
  view.pull = await findPull(view.hub, state, known);
  // A closed pull request is still where people say `/ralph resume`.
  const number = view.pull?.number ?? known;
  if (number === undefined) return undefined;
  const discussion = view.discussion(number);
  const reviewsSeen = discussion.reviews.length;
  await discussion.readReviews();
  // Every comment in a thread comes with a review.
  if (view.pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
    await discussion.readThreads();
  // Their count does not show a comment that was edited, or deleted and written again. The App dispatches a run for
  // such a one, so with the App they are read only when the count differs, or a newer post is about to move `readTo`.
  const others = [
    ...(view.issue === undefined ? [] : view.discussion(view.issue).comments),
    ...discussion.reviews,
    ...discussion.threads,
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || view.pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return discussion;
}

function commandsOf(view: View, state: State, post: Post): Command[] {
  const discussion = view.discussion(post.place.number);
  if (post.kind === "thread") return threadCommands(discussion, post);
  if (post.kind === "review") return reviewCommands(post, inlineComments(discussion, post));
  if (post.place.number !== view.issue) return commandsIn(post.body);
  const isBefore = (key: string): boolean =>
    discussion.comments.some(
      (other) => other.id < post.id && view.isOurs(state, other, marker("question", state.name, key)),
    );
  return commandsIn(
    post.body,
    state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key),
  );
}

/** Reads the tracking issue and the pull request. Throws unless it could decide on every post, so none is passed over. */
export async function readInbox(view: View, before: State): Promise<Inbox> {
  const issue = await readIssue(view, before);
  const pull = await readPull(view, before);
  const posts = [
    ...(issue === undefined ? [] : view.discussion(issue).comments),
    ...(pull ? [...pull.comments, ...pull.reviews, ...pull.threads] : []),
  ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);

  const consumed = new Set(before.consumed);
  const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const appearedAt = (post: Post): number =>
    Math.max(post.updatedAt, pull?.reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0);
  const strangers = new Set<string>();
  const letters: Letter[] = [];
  let state = before;
  for (const post of posts) {
    const key = keyOf(post);
    const version = `${key} ${post.updatedAt}`;
    if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || view.dismissed.has(version)) continue;
    if (appearedAt(post) < horizon) continue;
    const reply = {
      key,
      by: post.author,
      at: post.createdAt,
      place: post.place,
      commands: commandsOf(view, state, post),
    };
    if (respond(state, reply).effect === "talk") continue;
    if (strangers.has(post.author) || !(await mayWrite(view.hub, post.author))) strangers.add(post.author);
    if (strangers.has(post.author) || !(await isUnaltered(view.hub, post))) {
      view.dismissed.add(version);
      continue;
    }
    if (post.kind === "review" && pull)
      reply.commands = reviewCommands(post, await unaltered(view, inlineComments(pull, post)));
    letters.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  return { letters, posts };
}

async function unaltered(view: View, posts: readonly Post[]): Promise<Post[]> {
  const kept: Post[] = [];
  for (const post of posts) if (await isUnaltered(view.hub, post)) kept.push(post);
  return kept;
}
