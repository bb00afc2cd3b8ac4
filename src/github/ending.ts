import { isListOver, jobsIn, liveParts } from "../core/model/parts.js";
import { openQuestions, type State } from "../core/model/state.js";
import { digestComment, listSummary, type Undone } from "../report/digest.js";
import { marker } from "../report/markers.js";
import { isRefused } from "./api/repo-client.js";
import type { Steps } from "./api/steps.js";
import type { GitHubCache } from "./objects/cache.js";
import type { Comments } from "./objects/comments.js";
import { setIssueState } from "./objects/issue.js";
import { mainPull } from "./objects/questions.js";
import { syncAutoMerge } from "./pulls/auto-merge.js";
import { markReady } from "./pulls/pull-request.js";

/** A run that only ships is recorded when it ends, a moment after the part is made. */
const SHIPPED_WITHIN_MS = 60_000;

/** Marks the pull requests ready that the run added to. Gives what could not be done. */
async function markPullsReady(cache: GitHubCache, state: State, steps: Steps): Promise<Undone[]> {
  const { pulls } = cache;
  const undone: Undone[] = [];
  const grown = liveParts(state).filter(
    (part) => !part.sealed || jobsIn(state, part).some(({ id }) => state.run?.landed.includes(id)),
  );
  for (const part of [...grown, undefined]) {
    const pull = pulls.current(state, part);
    if (pull?.status !== "open" || !pull.draft || undone.length > 0) continue;
    let allowed = true;
    await steps.run(async () => {
      allowed = await markReady(cache, state, pull);
      await syncAutoMerge(cache, state, pull, part);
    });
    if (pull.draft) undone.push(allowed ? "ready" : "may-not-ready");
  }
  return undone;
}

/**
 * The digest goes last, as the record that the rest is done: what people change afterwards is left as they set it.
 * While it says that something is not done, each `sync` tries that again.
 */
export async function syncEnding(cache: GitHubCache, state: State, comments: Comments, steps: Steps): Promise<void> {
  const { run } = state;
  if (run?.endedAt === undefined) return;
  // A part that was shipped makes the last digest's list of pull requests wrong.
  const shipped = state.notices.some(
    ({ about, at }) => about?.kind === "shipped" && at > run.startedAt - SHIPPED_WITHIN_MS,
  );
  if (run.iterations === 0 && run.landed.length === 0 && !run.judged && !shipped) return;
  const places = [mainPull(cache, state), cache.issue];
  const [first, second] = places.filter((number) => number !== undefined);
  if (first === undefined) return;
  const mark = marker("digest", state.name, run.id);
  const unfinished = marker("unfinished", state.name);
  // The pull request that has the digest may have been merged since.
  const { endedAt } = run;
  const ended = cache.pulls.all.filter(({ closedAt = 0 }) => closedAt + 1000 > endedAt).map(({ number }) => number);
  const posted = await comments.findOn([...places, ...ended, state.github.retired || undefined], mark);
  const isDone = posted && !posted.body.trimEnd().endsWith(unfinished);
  const incomplete = !isDone && steps.worthRetrying;
  const undone = isDone ? [] : await markPullsReady(cache, state, steps);
  // The next try may yet open the pull request, which is where the digest belongs.
  if (incomplete && !posted && places[0] === undefined && state.jobs.some((job) => job.commit)) return;
  const parts = liveParts(state).map((part) => ({ ...part, pull: cache.pulls.current(state, part)?.number }));
  const digest = digestComment({ ...state, parts }, run, cache.questionsOn, undone);
  const text = incomplete || undone.length > 0 ? `${digest}\n\n${unfinished}` : digest;
  // A finished digest is written again only for the parts, which `ship` may have changed since.
  if (isDone && parts.every(({ pull }) => !pull || posted.body.includes(`- #${pull} `))) return;
  await steps.run(() =>
    posted
      ? comments.update(posted, mark, text)
      : comments.post({ number: first }, mark, text).catch((error: unknown) => {
          if (second === undefined || !isRefused(error)) throw error;
          return comments.post({ number: second }, mark, text);
        }),
  );
}

/** Once the whole list is merged, the issue closes with a summary. That goes last, so an issue that a person reopens stays open. */
export async function syncListEnd(cache: GitHubCache, state: State, comments: Comments): Promise<void> {
  const { issue } = cache;
  if (issue === undefined || !isListOver(state) || openQuestions(state).length > 0) return;
  const mark = marker(
    "summary",
    state.name,
    `${state.merged.at(-1)?.commit ?? ""}${state.questions.at(-1)?.key ?? ""}`,
  );
  if (await comments.find({ number: issue }, mark)) return;
  await setIssueState(cache, issue, "closed");
  await comments.post({ number: issue }, mark, listSummary(state));
}
