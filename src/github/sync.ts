import type { State } from "../core/model/state.js";
import type { Shown } from "../core/model/state-commit.js";
import { syncPulls } from "../core/pulls/sync-pulls.js";
import { marker } from "../report/markers.js";
import { isGone, isLocked } from "./api/repo-client.js";
import { Steps } from "./api/steps.js";
import { syncEnding, syncListEnd } from "./ending.js";
import type { GitHubCache } from "./objects/cache.js";
import { Comments } from "./objects/comments.js";
import { syncQuestions } from "./objects/questions.js";
import { pullHost } from "./pulls/pull-host.js";
import { finishReviewRequests } from "./pulls/pull-request.js";
import { syncStack } from "./pulls/stack.js";

async function syncNotices(state: State, comments: Comments, steps: Steps): Promise<void> {
  for (const { key, place, text } of state.notices)
    await steps.run(() =>
      comments.postOnce(place, marker("notice", state.name, key), text).catch((error: unknown) => {
        // No later try would do better.
        if (!isGone(error) && !isLocked(error)) throw error;
      }),
    );
}

/** Reviews are requested, and the stack registered, only just after a change to a pull request. A failure may come between. */
async function finishEarlierTry(cache: GitHubCache, state: State, steps: Steps): Promise<void> {
  if (steps.worthRetrying) return void cache.unfinished.add("stack");
  await finishReviewRequests(cache, state);
  if (cache.unfinished.has("stack")) await syncStack(cache, state);
  cache.unfinished.delete("stack");
}

/**
 * Makes GitHub show what the state says. It writes only what differs, so it is safe to call at any time, but only one
 * call for each name may be under way. It does all that it can before it throws.
 */
export async function sync(cache: GitHubCache, state: State, scope: Shown = "everything"): Promise<void> {
  if (scope === "nothing") return;
  const steps = new Steps();
  await steps.run(async () => {
    await cache.pulls.read(state);
    await syncPulls(pullHost(cache, state), state, steps);
    await finishEarlierTry(cache, state, steps);
  });
  if (scope === "progress") return steps.end();
  const comments = new Comments(cache, state);
  await steps.run(() => syncQuestions(cache, state, comments, steps));
  await syncNotices(state, comments, steps);
  await steps.run(() => syncEnding(cache, state, comments, steps));
  await steps.run(() => syncListEnd(cache, state, comments));
  steps.end();
}
