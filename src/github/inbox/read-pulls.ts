import type { State } from "../../core/model/state.js";
import { isGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Discussion } from "../objects/posts.js";
import { hasParts, type Pull } from "../objects/pulls.js";
import { pullForReplies } from "../objects/questions.js";

async function readOnlyPull(cache: GitHubCache, state: State): Promise<Discussion[]> {
  const pull = cache.pulls.current(state);
  // A closed pull request is still where people say `/ralph resume`.
  const number = pullForReplies(cache, state);
  if (number === undefined) return [];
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
  // Their count does not show a comment that was edited, or deleted and written again. The App dispatches a run for
  // such a one, so with the App they are read only when the count differs, or a newer post is about to move `readTo`.
  const others = [
    ...(cache.issue === undefined ? [] : cache.discussion(cache.issue).comments),
    ...discussion.reviews,
    ...discussion.threads,
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return [discussion];
}

async function readIfChanged(cache: GitHubCache, { number, updatedAt }: Pull): Promise<void> {
  if (cache.readAt.get(number) === updatedAt) return;
  const discussion = cache.discussion(number);
  await discussion.readReviews();
  if (discussion.reviews.length > 0) await discussion.readThreads();
  await discussion.readComments();
  // Until its second is over, the same time may come to stand for a later post too.
  if (updatedAt < (cache.pulls.listedAt ?? 0)) cache.readAt.set(number, updatedAt);
}

/** What is written under the loop's pull requests. Of many, only those are read that changed, and not before `horizon`. */
export async function readPulls(cache: GitHubCache, state: State, horizon: number): Promise<Discussion[]> {
  const { pulls } = cache;
  await pulls.read(state);
  if (!hasParts(state)) return readOnlyPull(cache, state);
  const named = [...state.parts, undefined].map(
    (part) => pulls.current(state, part) ?? pulls.get((part ?? state.github).pull),
  );
  const heard = [...new Set([...named, pulls.get(pullForReplies(cache, state))])]
    .filter((pull) => pull !== undefined)
    .filter(({ updatedAt }) => updatedAt >= horizon);
  for (const pull of heard) await readIfChanged(cache, pull);
  return heard.map(({ number }) => cache.discussion(number));
}
