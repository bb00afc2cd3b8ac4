import { hasWorkOutsideParts, isGrowing, jobsIn, liveParts, targetOf, wantsWorkPull } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import type { Steps } from "../api/steps.js";
import type { GitHubCache } from "../objects/cache.js";
import { isPartOf, type Pull } from "../objects/pulls.js";
import { syncAutoMerge } from "./auto-merge.js";
import { removePart } from "./finished-parts.js";
import { changePull, markReady, openPull, updateBody } from "./pull-request.js";
import { syncStack } from "./stack.js";

/** Whether the part below has been merged, or lost its pull request, and the runner has yet to act on that. */
function awaitsRunner({ pulls }: GitHubCache, state: State, part: Part | undefined): boolean {
  const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
  const below = lower.findLast(({ status }) => status !== "finished");
  if (!below) return false;
  return below.status === "merged" || (pulls.current(state, below)?.status ?? "open") !== "open";
}

/** A target that a person chose among their own branches stays. */
function isOffTarget(state: State, pull: Pull, part: Part | undefined): boolean {
  const target = targetOf(state, part);
  return pull.target !== target && (isPartOf(state, pull.target) || isPartOf(state, target));
}

/** A part stops growing when the next begins. Once that has its pull request, a draft is a draft by someone's choice. */
function isDue({ pulls }: GitHubCache, state: State, part: Part): boolean {
  const live = liveParts(state);
  const above = live[live.indexOf(part) + 1];
  return above !== undefined && !isGrowing(state, part) && above.retired === 0 && !pulls.current(state, above);
}

/** Brings one pull request into line. Says whether it was opened or retargeted. */
async function syncOne(cache: GitHubCache, state: State, part: Part | undefined): Promise<boolean> {
  const { paused, github, run } = state;
  const pull = cache.pulls.current(state, part);
  const held = awaitsRunner(cache, state, part);
  if (!pull) {
    const wanted = part !== undefined || (wantsWorkPull(state) && paused === undefined && github.merged === undefined);
    // What is carried over between two runs has no run's end to wait for. Nor has a revert by itself.
    const awaitsEnd = (run?.endedAt === undefined || github.retired === 0) && jobsIn(state).length > 0;
    const draft = part ? isGrowing(state, part) : awaitsEnd;
    if (wanted && !held) await openPull(cache, state, part, draft);
    return wanted && !held;
  }
  if (pull.status !== "open") return false;
  const moves = !held && isOffTarget(state, pull, part) && (part !== undefined || hasWorkOutsideParts(state));
  if (moves) await changePull(cache, state, pull, { base: targetOf(state, part) });
  await updateBody(cache, state, pull, part);
  if (part && pull.draft && isDue(cache, state, part)) await markReady(cache, state, pull);
  return moves;
}

/** The pull requests of the parts, the lowest first, and then that of the work branch. */
export async function syncPulls(cache: GitHubCache, state: State, steps: Steps): Promise<void> {
  const { pulls } = cache;
  await pulls.read(state);
  const superseded = pulls.get(state.github.superseded);
  if (superseded?.status === "open") await steps.run(() => changePull(cache, state, superseded, { state: "closed" }));
  let reshaped = false;
  for (const part of [...state.parts.filter(({ status }) => status === "open"), undefined]) {
    const done = await steps.run(async () => {
      if (await syncOne(cache, state, part)) reshaped = true;
    });
    const pull = pulls.current(state, part);
    if (pull?.status === "open") await steps.run(() => syncAutoMerge(cache, state, pull, part));
    // Whatever keeps this one from being opened would keep the others too.
    if (!done && (!pull || steps.worthRetrying)) return;
  }
  // From the top, so that a finished part's own pull request is closed before its target goes.
  for (const part of state.parts.filter(({ status }) => status === "finished").reverse())
    await steps.run(() => removePart(cache, state, part));
  if (reshaped) await steps.run(() => syncStack(cache, state));
}
