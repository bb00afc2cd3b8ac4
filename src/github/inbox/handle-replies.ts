import type { State } from "../../core/model/state.js";
import { marker } from "../../report/markers.js";
import { startWorkflow } from "../api/dispatch.js";
import { isLocked } from "../api/repo-client.js";
import { Steps } from "../api/steps.js";
import type { GitHubCache } from "../objects/cache.js";
import { Comments } from "../objects/comments.js";
import { keyOf, type Post } from "../objects/posts.js";
import { readReplies } from "./read-replies.js";

// What the App does about replies. It stores nothing: a rocket from the App on a reply records that it dispatched.

const LOCAL =
  "This loop has only run outside GitHub Actions, so I cannot dispatch a run. Your reply takes effect at the next `ralph run --push`, or the next run in Actions.";

function reactions({ client }: GitHubCache, { kind, id }: Post) {
  const { reactions: api } = client.octokit.rest;
  const target = { ...client.repo, comment_id: id };
  return {
    add: (content: "eyes" | "rocket") =>
      (kind === "thread" ? api.createForPullRequestReviewComment : api.createForIssueComment)({ ...target, content }),
    async rockets(): Promise<(string | undefined)[]> {
      const list = kind === "thread" ? api.listForPullRequestReviewComment : api.listForIssueComment;
      return (await list({ ...target, content: "rocket", per_page: 100 })).data.map(({ user }) => user?.login);
    },
  };
}

/** Starts the workflow, or says why that cannot be done. Throws when trying again may help. */
async function dispatch({ client }: GitHubCache, { resume }: State): Promise<string | undefined> {
  if (resume.workflow === undefined || resume.ref === undefined) return LOCAL;
  const refusal = await startWorkflow(client, resume);
  return refusal && `${refusal} Your reply takes effect at the next run.`;
}

/**
 * Answers what needs no run, and dispatches one for each reply that changes something. It looks at the whole inbox, so
 * it does not matter which webhook led here, or how often. `dispatched` spares a second dispatch when a call that failed
 * halfway is tried again.
 */
export async function handleReplies(
  cache: GitHubCache,
  state: State,
  self: string,
  dispatched: Set<string>,
): Promise<void> {
  const { pending, posts } = await readReplies(cache, state);
  const comments = new Comments(cache, state);
  const changes = pending.filter(({ response }) => response.effect === "work" || response.effect === "recorded");
  // A run may have consumed a reply just as its budget ran out.
  const waiting = [...posts.filter((post) => keyOf(post) === state.wake), ...changes.map(({ post }) => post)];

  const steps = new Steps();
  // In a locked conversation nothing records the dispatch. A second run finds nothing to do.
  const write = (call: () => Promise<unknown>): Promise<boolean> =>
    steps.run(() => call().catch((error: unknown) => (isLocked(error) ? undefined : Promise.reject(error))));

  async function startRun(post: Post): Promise<void> {
    const key = keyOf(post);
    const record = marker("dispatch", state.name, key);
    // REST has no reactions on a review, so there a comment is the record.
    const react = post.kind === "review" ? undefined : reactions(cache, post);
    if ((await comments.find(post.place, record)) || (await react?.rockets())?.includes(self)) return;
    if (react) await write(() => react.add("eyes"));
    // The next try adds what is missing, which a rocket would prevent.
    if (steps.worthRetrying) return;
    const refusal = dispatched.has(key) ? undefined : await dispatch(cache, state);
    if (refusal === undefined) dispatched.add(key);
    if (react && refusal === undefined) await write(() => react.add("rocket"));
    else await write(() => comments.post(post.place, record, refusal ?? "Starting a run for this review."));
  }

  for (const post of waiting) await steps.run(() => startRun(post));
  for (const { post, reply, response } of pending.filter((entry) => !changes.includes(entry))) {
    if (response.message)
      await write(() => comments.postOnce(post.place, marker("notice", state.name, reply.key), response.message));
  }
  steps.end();
}
