import { differsFromSeen } from "../jobs/steering.js";
import { unfinished } from "../jobs/stop-conditions.js";
import { ownCommitCheck } from "../landing/check-own-commit.js";
import { followBase } from "../landing/follow-base.js";
import { makeManualCommits } from "../landing/manual-commits.js";
import type { Workspace } from "../model/workspace.js";
import type { RunContext } from "../run/context.js";

/** A run that a comment started works only if a reply needs that. */
export const isIdle = ({ settings, ledger }: Pick<RunContext, "settings" | "ledger">): boolean =>
  settings.startedByReply &&
  ledger.state.wake === undefined &&
  // In a matrix, the first job to start has used the reply up.
  !ledger.state.runners.some(({ id, group }) => id !== settings.runId && group === settings.runner.group);

/** Says whether the base has a new version. With a finished list, guidance waits for the next task. */
async function readSteering({ ledger, ports }: Pick<RunContext, "ledger" | "ports">, first: boolean): Promise<boolean> {
  if (first && unfinished(ledger.state).length === 0) return false;
  const { versions, baseMoved } = await ports.project.steering(ledger.tip);
  if (!differsFromSeen(ledger.state, versions)) return false;
  ledger.stage({ type: "steering", versions });
  return baseMoved;
}

interface Refreshing {
  first: boolean;
  keepOpen: readonly string[];
  free(): Promise<Workspace | undefined>;
  sync(): Promise<void>;
}

/** Takes in what others pushed and said since the last iteration. `keepOpen` are jobs that no tracker may call done. */
export async function refresh(run: RunContext, { first, keepOpen, free, sync }: Refreshing): Promise<void> {
  const { ledger, ports } = run;
  if (!first) await run.peers.look();
  const pendingEvents = await ports.forge.pendingEvents(ledger.state);
  // A reply is consumed in the same push as its effect.
  const replied = pendingEvents.some(({ type }) =>
    ["reply", "pull-closed", "pull-reopened", "part-closed", "ci-failed"].includes(type),
  );
  if (replied) await ledger.save(...pendingEvents);
  else ledger.stage(...pendingEvents);
  if (await ports.project.settle(ledger.tip, [...keepOpen, ...ledger.state.leases.map(({ job }) => job)]))
    await ledger.reread();
  const partsBefore = ledger.state.parts;
  const check = ownCommitCheck(run, async () => (await free())?.verifier);
  const baseSteers = !first && (await readSteering(run, first));
  const anew = baseSteers || (await ports.base.rewritten(ledger.state.baseTaken));
  if (await followBase(run, { anew, withBase: first && !isIdle(run), check })) await readSteering(run, first);
  const hadManualCommits = ledger.state.jobs.some((job) => job.chore);
  await makeManualCommits(ledger, ports, check);
  if (hadManualCommits && (await ports.project.settle(ledger.tip, []))) await ledger.reread();
  if (hadManualCommits) await followBase(run, { anew: false, withBase: false, check });
  if (replied || hadManualCommits || ledger.state.parts !== partsBefore) await sync();
  if (first && !isIdle(run) && ledger.state.red && ledger.state.red.tip !== ledger.tip) run.checks.recheck = true;
}
