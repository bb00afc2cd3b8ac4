import { awaitsCi } from "../core/events/red-ci.js";
import type { State } from "../core/model/state.js";
import { pullEvents } from "../core/pulls/read-pulls.js";
import { marker } from "../report/markers.js";
import { startWorkflow } from "./api/dispatch.js";
import { postStuck } from "./ci/needs-person.js";
import { CiVerdicts } from "./ci/verdicts.js";
import type { GitHubCache } from "./objects/cache.js";
import { Comments } from "./objects/comments.js";
import { pullHost } from "./pulls/pull-host.js";

// The runs that the App starts after a merge or red CI. It starts none for a loop that does not have `app` set, which
// would treat each as a full run.

const isOurs = ({ resume }: State): boolean => resume.reporter === "app" && resume.workflow !== undefined;

/** Starts the run that moves the remaining work onto the base, unless a run has already recorded the merge. */
export async function handleMerge(cache: GitHubCache, state: State, dispatched: Set<string>): Promise<void> {
  if (!isOurs(state)) return;
  await cache.pulls.read(state);
  const events = await pullEvents(pullHost(cache, state), state);
  const merged = events.flatMap(({ status, number }) => (status === "merged" ? `merged-${number}` : []));
  if (merged.every((key) => dispatched.has(key))) return;
  const refusal = await startWorkflow(cache.client, state.resume);
  if (refusal !== undefined) cache.giveUp("dispatch", refusal);
  for (const key of merged) dispatched.add(key);
}

/** Starts a run for each of these commits that is a pull request's head and stays red. A comment records that it did. */
export async function handleRedCi(
  cache: GitHubCache,
  state: State,
  heads: readonly string[],
  dispatched: Set<string>,
): Promise<void> {
  if (!isOurs(state) || !state.resume.fixCi || state.paused !== undefined) return;
  await cache.pulls.read(state);
  const [verdicts, comments] = [new CiVerdicts(cache, state, true), new Comments(cache, state)];
  for (const pull of cache.pulls.open(state)) {
    const { number, head } = pull;
    if (!heads.includes(head) || !awaitsCi(state, number, head)) continue;
    const key = `ci-${head}`;
    const record = marker("dispatch", state.name, key);
    const verdict = await verdicts.of(pull);
    for (const check of verdict.stuck) await postStuck(comments, state.name, number, check);
    if (verdict.kind !== "red" || (await comments.find({ number }, record))) continue;
    const refusal = dispatched.has(key) ? undefined : await startWorkflow(cache.client, state.resume);
    if (refusal === undefined) dispatched.add(key);
    await comments.post(
      { number },
      record,
      `CI fails on ${head.slice(0, 7)}. ${refusal ?? "Starting a run to fix it."}`,
    );
  }
}
