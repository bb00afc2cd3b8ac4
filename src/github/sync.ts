import { openQuestions, type State } from "../core/model/state.js";
import type { Shown } from "../core/model/state-commit.js";
import { digestComment, questionComment } from "../report/comments.js";
import { marker } from "../report/markers.js";
import { statusOf } from "./api/repo-client.js";
import type { GitHubCache } from "./objects/cache.js";
import { Comments } from "./objects/comments.js";
import { closeDoubles, findIssue, openIssue, readIssue, setIssueState } from "./objects/issue.js";
import { findPull, markReady, openPull, updatePull } from "./objects/pull-request.js";

async function syncPull(cache: GitHubCache, state: State): Promise<void> {
  const hasWork = state.jobs.some((job) => job.commit);
  if (!hasWork && (cache.pull?.number ?? state.github.pull) === undefined) return;
  cache.pull = await findPull(cache.client, state, cache.pull?.number ?? state.github.pull);
  if (hasWork && state.paused === undefined && state.github.merged === undefined)
    cache.pull ??= await openPull(cache.client, state);
  if (cache.pull?.status === "open") await updatePull(cache.client, state, cache.pull);
}

async function syncQuestions(cache: GitHubCache, state: State, comments: Comments): Promise<void> {
  const unread = cache.issue === undefined || cache.discussion(cache.issue).comments.length === 0;
  const found = await (unread ? readIssue : findIssue)(cache, state);
  if (found === undefined && openQuestions(state).length === 0) return;
  const place = { number: found ?? (await openIssue(cache, state)) };
  await closeDoubles(cache);
  for (const question of state.questions) {
    const mark = marker("question", state.name, question.key);
    const text = questionComment(state, question, cache.client.url);
    const posted = await comments.find(place, mark);
    if (posted) await comments.update(posted, mark, text);
    else if (!question.closed) {
      if (found !== undefined) await setIssueState(cache, found, "open");
      await comments.post(place, mark, text);
    }
  }
}

async function syncNotices(state: State, comments: Comments): Promise<void> {
  for (const { key, place, text } of state.notices)
    await comments.postOnce(place, marker("notice", state.name, key), text).catch((error: unknown) => {
      // Its issue was deleted, which must not hold up the rest for good.
      if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
    });
}

/** The digest goes last, as the record that the rest is done: what people change afterwards is left as they set it. */
async function syncEnding(cache: GitHubCache, state: State, comments: Comments): Promise<void> {
  const { run } = state;
  if (run?.endedAt === undefined || (run.iterations === 0 && run.landed.length === 0)) return;
  const { pull, issue } = cache;
  const number = pull?.number ?? issue;
  if (number === undefined) return;
  const mark = marker("digest", state.name, run.id);
  if (await comments.find({ number }, mark)) return;
  if (pull?.status === "open" && pull.draft) await markReady(cache.client, pull);
  if (issue !== undefined && run.outcome === "complete" && openQuestions(state).length === 0)
    await setIssueState(cache, issue, "closed");
  await comments.post({ number }, mark, digestComment(state, run, issue));
}

/**
 * Makes GitHub show what the state says. It writes only what differs, so it is safe to call at any time, but only one
 * call for each name may be under way.
 */
export async function sync(cache: GitHubCache, state: State, scope: Shown = "everything"): Promise<void> {
  if (scope === "nothing") return;
  if (scope === "progress") return syncPull(cache, state);
  const comments = new Comments(cache, state);
  // A pull request that cannot be opened must not keep a question from being asked.
  const failures: unknown[] = [];
  for (const step of [
    () => syncPull(cache, state),
    () => syncQuestions(cache, state, comments),
    () => syncNotices(state, comments),
  ]) {
    await step().catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
  await syncEnding(cache, state, comments);
}
