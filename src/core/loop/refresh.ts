import type { Job } from "../jobs/pick.js";
import { differsFromSeen } from "../jobs/steering.js";
import { unfinished } from "../jobs/stop-conditions.js";
import { makeManualCommits } from "../landing/manual-commits.js";
import { mergeBase } from "../landing/merge-base.js";
import type { RunContext } from "../run/context.js";

/** A run that a comment started works only if a reply needs that. */
export const isIdle = ({ settings, ledger }: RunContext): boolean =>
  settings.startedByReply && ledger.state.wake === undefined;

/** Says whether the base has a new version. With a finished list, guidance waits for the next task. */
async function readSteering({ ledger, ports, started }: RunContext): Promise<boolean> {
  if (!started && unfinished(ledger.state).length === 0) return false;
  const { versions, baseMoved } = await ports.project.steering(ledger.tip);
  if (!differsFromSeen(ledger.state, versions)) return false;
  ledger.stage({ type: "steering", versions });
  return baseMoved;
}

/** Takes in what others pushed and said since the last iteration. */
export async function refresh(run: RunContext, busy: readonly Job[]): Promise<void> {
  const { ledger, ports } = run;
  const first = !run.started;
  if (!first) await ledger.refresh();
  const pendingEvents = await ports.forge.pendingEvents(ledger.state);
  // A reply is consumed in the same push as its effect.
  const replied = pendingEvents.some(
    ({ type }) => type === "reply" || type === "pull-closed" || type === "pull-reopened",
  );
  if (replied) await ledger.save(...pendingEvents);
  else ledger.stage(...pendingEvents);
  const keepOpen = [...run.attempted.splice(0), ...busy.map(({ id }) => id)];
  if (await ports.project.settle(ledger.tip, keepOpen)) await ledger.reread();
  const baseSteers = !first && (await readSteering(run));
  if (ledger.state.github.merged !== undefined || baseSteers || (first && !isIdle(run))) {
    await mergeBase(run, baseSteers);
    await readSteering(run);
  }
  const hadManualCommits = ledger.state.jobs.some((job) => job.chore);
  await makeManualCommits(ledger, ports);
  if (hadManualCommits && (await ports.project.settle(ledger.tip, []))) await ledger.reread();
  if (replied || hadManualCommits) await ports.forge.sync(ledger.state);
  if (first && !isIdle(run) && ledger.state.red && ledger.state.red.tip !== ledger.tip) run.recheck = true;
  const { allowance } = ledger.state;
  if (allowance !== undefined) run.settings = { ...run.settings, maxIterations: run.iterations + allowance };
}
