import {
  branchOf,
  currentPull,
  isGrowing,
  isPartOf,
  jobsIn,
  liveParts,
  type Pull,
  type PullHost,
  targetOf,
  wantsWorkPull,
} from "../model/parts.js";
import type { Part, State } from "../model/state.js";

/** Runs steps of which any may fail without holding up the others. */
export interface StepRunner {
  /** Says whether the step was done. */
  run(step: () => Promise<unknown>): Promise<boolean>;
  /** Whether anything has failed that may work a little later. */
  readonly worthRetrying: boolean;
}

/** Whether the part below has been merged, or lost its pull request, and the runner or a maintainer has yet to act on that. */
function awaitsRunner(all: readonly Pull[], state: State, part: Part | undefined): boolean {
  const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
  const below = lower.findLast(({ status }) => status !== "finished");
  if (!below) return false;
  return below.status !== "open" || (currentPull(all, state, below)?.status ?? "open") !== "open";
}

/** A target that a person chose among their own branches stays. */
function isOffTarget(state: State, pull: Pull, part: Part | undefined): boolean {
  const target = targetOf(state, part);
  return pull.target !== target && (isPartOf(state, pull.target) || isPartOf(state, target));
}

/** A part stops growing when the next begins. Once that has its pull request, a draft is a draft by someone's choice. */
function isDue(all: readonly Pull[], state: State, part: Part): boolean {
  const live = liveParts(state);
  const above = live[live.indexOf(part) + 1];
  return above !== undefined && !isGrowing(state, part) && above.retired === 0 && !currentPull(all, state, above);
}

/** Brings one pull request into line. Says whether it was opened or retargeted. */
async function syncOne<P extends Pull>(host: PullHost<P>, state: State, part: Part | undefined): Promise<boolean> {
  const { paused, github, run } = state;
  const pull = currentPull(host.all(), state, part);
  const held = awaitsRunner(host.all(), state, part);
  if (!pull) {
    const wanted = part !== undefined || (wantsWorkPull(state) && paused === undefined && github.merged === undefined);
    // What is carried over between two runs has no run's end to wait for. Nor has a revert by itself.
    const awaitsEnd = (run?.endedAt === undefined || github.retired === 0) && jobsIn(state).length > 0;
    if (wanted && !held) await host.open(part, part ? isGrowing(state, part) : awaitsEnd);
    return wanted && !held;
  }
  if (pull.status !== "open") return false;
  // GitHub refuses a target that leaves a pull request with no commits. The runner supersedes such a one.
  const isEmpty = !part && pull.head === liveParts(state).at(-1)?.head;
  const moves = !held && !isEmpty && isOffTarget(state, pull, part);
  if (moves) await host.retarget(pull, targetOf(state, part));
  await host.syncBody(pull, part);
  if (part && pull.draft && isDue(host.all(), state, part)) await host.markReady(pull);
  return moves;
}

/** Deleting a branch closes the pull requests that target it, so that goes last. A commit that someone added keeps it. */
async function removePart<P extends Pull>(host: PullHost<P>, state: State, part: Part): Promise<void> {
  const branch = branchOf(state, part);
  if (!host.mayDelete(branch) || (await host.branchHead(branch)) === undefined) return;
  for (const pull of await host.into(branch)) await host.retarget(pull, targetOf(state, part));
  const own = currentPull(host.all(), state, part);
  if (own?.status === "open") await host.close(own);
  // GitHub deletes a branch whatever it holds, so the look at its head is the last request before that.
  if ((await host.branchHead(branch)) === part.head) await host.deleteBranch(branch);
}

/** Makes the pull requests match the state: those of the parts, the lowest first, and then that of the work branch. */
export async function syncPulls<P extends Pull>(host: PullHost<P>, state: State, steps: StepRunner): Promise<void> {
  const superseded = host.all().find(({ number }) => number === state.github.superseded);
  if (superseded?.status === "open") await steps.run(() => host.close(superseded));
  let reshaped = false;
  for (const part of [...state.parts.filter(({ status }) => status === "open"), undefined]) {
    const done = await steps.run(async () => {
      if (await syncOne(host, state, part)) reshaped = true;
    });
    const pull = currentPull(host.all(), state, part);
    if (pull?.status === "open") await steps.run(() => host.syncAutoMerge(pull, part));
    // Whatever keeps this one from being opened would keep the others too.
    if (!done && (!pull || steps.worthRetrying)) return;
  }
  // From the top, so that a finished part's own pull request is closed before its target goes.
  for (const part of state.parts.filter(({ status }) => status === "finished").reverse())
    await steps.run(() => removePart(host, state, part));
  if (reshaped) await steps.run(() => host.syncStack());
}
