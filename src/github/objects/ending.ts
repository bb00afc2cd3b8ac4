import { openQuestions, type State } from "../../core/model/state.js";
import { digestComment, type Undone } from "../../report/digest.js";
import { marker } from "../../report/markers.js";
import { isRefused } from "../api/repo-client.js";
import type { Steps } from "../api/steps.js";
import type { GitHubCache } from "./cache.js";
import type { Comments } from "./comments.js";
import { setIssueState } from "./issue.js";
import { markReady } from "./pull-request.js";

/** Marks the pull request ready, and closes a finished loop's issue. Gives what could not be done. */
async function wrapUp(cache: GitHubCache, state: State, steps: Steps): Promise<Undone[]> {
  const { pull, issue } = cache;
  const undone: Undone[] = [];
  if (pull?.status === "open" && pull.draft) {
    let allowed = true;
    const done = await steps.run(async () => {
      allowed = await markReady(cache.client, pull);
    });
    if (!done || !allowed) undone.push(allowed ? "ready" : "may-not-ready");
  }
  if (issue !== undefined && state.run?.outcome === "complete" && openQuestions(state).length === 0) {
    if (!(await steps.run(() => setIssueState(cache, issue, "closed")))) undone.push("close");
  }
  return undone;
}

/**
 * The digest goes last, as the record that the rest is done: what people change afterwards is left as they set it.
 * While it says that something is not done, each `sync` tries that again.
 */
export async function syncEnding(cache: GitHubCache, state: State, comments: Comments, steps: Steps): Promise<void> {
  const { run } = state;
  if (run?.endedAt === undefined || (run.iterations === 0 && run.landed.length === 0)) return;
  const places = [cache.pull?.number ?? state.github.pull, cache.issue];
  const [first, second] = places.filter((number) => number !== undefined);
  if (first === undefined) return;
  const mark = marker("digest", state.name, run.id);
  const unfinished = marker("unfinished", state.name);
  const posted = await comments.findOn(places, mark);
  if (posted && !posted.body.trimEnd().endsWith(unfinished)) return;

  const incomplete = steps.worthRetrying;
  const undone = await wrapUp(cache, state, steps);
  // The next try may yet open the pull request, which is where the digest belongs.
  if (incomplete && !posted && places[0] === undefined && state.jobs.some((job) => job.commit)) return;
  const digest = digestComment(state, run, cache.questionsOn, undone);
  const text = incomplete || undone.length > 0 ? `${digest}\n\n${unfinished}` : digest;
  await steps.run(() =>
    posted
      ? comments.update(posted, mark, text)
      : comments.post({ number: first }, mark, text).catch((error: unknown) => {
          if (second === undefined || !isRefused(error)) throw error;
          return comments.post({ number: second }, mark, text);
        }),
  );
}
