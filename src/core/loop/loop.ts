import { messageOf } from "../../errors/runner-error.js";
import { awaitsJudge } from "../acceptance/judge-branch.js";
import { outOfAttempts } from "../attempt/judge.js";
import { checkBaseline, checkWhatWasSkipped } from "../checking/baseline.js";
import { CUT_SHORT } from "../events/apply.js";
import { Ledger } from "../events/ledger.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import { type Ending, isFailure } from "../model/outcome.js";
import type { Ports } from "../model/ports.js";
import { openQuestions, type Question, type State } from "../model/state.js";
import { whatChanged } from "../model/state-commit.js";
import type { Workspace } from "../model/workspace.js";
import { newRunContext, type RunContext, type Settings } from "../run/context.js";
import { Outage } from "../run/outage.js";
import { isWorthWaiting, otherRunners } from "../sharing/leases.js";
import { endingAfter, endingAfterJudging, endingOf, moreSevere, whyNotJudge, whyStop } from "./ending.js";
import { Leasing } from "./leasing.js";
import { recover } from "./recover.js";
import { isIdle, refresh } from "./refresh.js";
import { runIteration, type Tally } from "./run-iteration.js";
import { parkEvent } from "./verdict-events.js";
import { WorkerPool } from "./worker-pool.js";

export interface LoopResult extends Ending {
  iterations: number;
  state: State;
  /** Whether it is for this run to report the end. Of those that share a list, the last does. */
  reports: boolean;
  /** The iterations that the next run is to go on with, when this one ran out of time and `continue` is on. */
  carry?: number | undefined;
}

type RunJob = (workspace: Workspace, job: Job) => Promise<Ending | undefined>;

interface RunProgress extends Tally {
  /** Whether the state has been told of this run. */
  started: boolean;
  finishedLast: boolean;
}

function start({ ledger, settings, ports, peers }: RunContext, progress: RunProgress): void {
  const { runId: id, runUrl: url, resume, unknownMatrix: size, runner } = settings;
  if (progress.started) return;
  ledger.stage({ type: "run-started", id, url, at: ports.clock.now(), resume, runner: peers.presence() });
  if (size) ledger.stage({ type: "matrix-joined", group: runner.group, size, runner: id });
  progress.started = true;
}

const LEFT_TO_OTHERS: Ending = { outcome: "shared", detail: "Other runners have the work that is left." };

/** Why this run has nothing to do and nothing to wait for, if that is so. */
function whyLeave(run: RunContext, leasing: Leasing): Ending | undefined {
  const { state } = run.ledger;
  const stays = (): boolean =>
    leasing.next(state) !== undefined || isWorthWaiting(state, run.settings.runId, run.ports.clock.now());
  return whyStop(run) ?? (run.peers.others.length === 0 || stays() ? undefined : LEFT_TO_OTHERS);
}

/** Starts jobs while there is one, a workspace for it, and budget. */
async function dispatch(run: RunContext, pool: WorkerPool, leasing: Leasing, runJob: RunJob): Promise<void> {
  function spent(job: Job): Event {
    const { failure = CUT_SHORT, failureCode } = job.record;
    return parkEvent(run, job, outOfAttempts(failure, failureCode), "");
  }
  while (!pool.ending && pool.free) {
    const { allFree } = pool;
    const taken = await leasing.take(
      allFree.map(({ worker }) => worker),
      spent,
    );
    const workspace = allFree.find(({ worker }) => worker === taken?.worker);
    if (!taken || !workspace) return;
    pool.start(workspace, taken.job, runJob(workspace, taken.job));
  }
}

/** Returns when one of this run's jobs has ended, or what the others did has made a difference to it. */
async function untilNews(
  run: RunContext,
  pool: WorkerPool,
  leasing: Leasing,
  sync: () => Promise<void>,
): Promise<void> {
  const busy = pool.jobs.length;
  let shown = run.ledger.stored;
  const hasNews = (): boolean =>
    pool.jobs.length < busy ||
    leasing.next(run.ledger.state) !== undefined ||
    (busy === 0 && whyLeave(run, leasing) !== undefined);
  while (pool.free && !pool.ending && run.peers.others.length > 0 && !whyStop(run)) {
    if (hasNews()) return;
    if (whatChanged(shown, run.ledger.stored) !== "nothing") {
      shown = run.ledger.stored;
      await sync();
      continue;
    }
    await Promise.race([run.peers.wait(), ...(busy > 0 ? [pool.anyDone()] : [])]);
  }
  if (busy > 0 && pool.jobs.length === busy) await pool.anyDone();
}

async function work(run: RunContext, progress: RunProgress): Promise<Ending> {
  const { ledger, ports, checks, peers, settings } = run;
  const leasing = new Leasing(run);
  // One at a time shows the state on GitHub, or each might post the same question.
  const sync = async (): Promise<void> => (peers.reports ? ports.forge.sync(leasing.shown) : undefined);
  await peers.sweep();
  await refresh(run, { first: true, keepOpen: [], free: async () => (await ports.workspaces())[0], sync });
  const idle: Ending = { outcome: "paused", detail: "No reply needs work, so the list waits for the next run." };
  const onlyJudges = !isIdle(run) && awaitsJudge(run, ledger.state);
  const early = onlyJudges ? whyNotJudge(run) : (whyStop(run) ?? (isIdle(run) ? idle : whyLeave(run, leasing)));
  if (early && !(checks.recheck && early.outcome === "complete")) return early;

  start(run, progress);
  await ports.prepare();
  const workspaces = await ports.workspaces();
  for (const workspace of workspaces) await recover(run, workspace);
  // What is staged would go stale during the first checks, and be applied to a state that has dealt with it.
  if (settings.expectsPeers || peers.others.length > 0) await ledger.save();
  // A pull request must not merge by itself while the work that a maintainer asked for is still being done.
  if (settings.resume.autoMerge) await sync();
  const pool = new WorkerPool(workspaces);
  const outage = new Outage(ports, settings);
  const runJob: RunJob = async (workspace, job) => {
    const verdict = await runIteration(run, leasing, workspace, job, progress).catch((error: unknown) => {
      leasing.done(workspace.worker);
      throw error;
    });
    // Only the run that finishes the last job checks the whole.
    progress.finishedLast = ledger.state.leases.length === 0;
    return endingAfter(run, outage, verdict);
  };
  const ending = (): Ending | undefined => pool.ending ?? whyLeave(run, leasing);
  try {
    for (;;) {
      if (pool.free && (!ending() || checks.recheck)) await checkBaseline(run, pool.free.verifier);
      await dispatch(run, pool, leasing, runJob);
      const ended = pool.jobs.length === 0 && ending();
      if (ended) {
        const anyLanded = progress.landed > 0 || (peers.hadOthers && (ledger.state.run?.landed.length ?? 0) > 0);
        const mayCheck = anyLanded && progress.finishedLast && !ports.signal.aborted && !isFailure(ended.outcome);
        // A failure makes a repair job, so the run may go on.
        if (mayCheck && pool.free && (await checkWhatWasSkipped(run, pool.free.verifier))) continue;
        if (ended.outcome !== "complete" || !pool.free || !awaitsJudge(run, ledger.state)) return ended;
        // So may a finding.
        const unjudged = await endingAfterJudging(run, outage, pool.free);
        if (unjudged) return unjudged;
      }
      const landedBefore = progress.landed;
      await untilNews(run, pool, leasing, sync);
      if (ports.signal.aborted || pool.ending) continue;
      // In a stack, the commit that just landed is shown once it has its part.
      if (settings.resume.pulls === "one" || landedBefore === progress.landed) await sync();
      const keepOpen = [...progress.attempted.splice(0), ...pool.jobs.map(({ id }) => id)];
      await refresh(run, { first: false, free: async () => pool.free, keepOpen, sync });
    }
  } finally {
    await pool.allDone();
  }
}

/** Leaves the list. Whoever finds no other run there ends the night, with the outcome as it stands by then. */
async function leave(run: RunContext, given: Ending): Promise<Pick<LoopResult, "carry" | "reports"> & Ending> {
  const { ledger, ports, settings, budget, peers } = run;
  if (peers.others.length > 0) await peers.look();
  // The last parts were pushed after the pull requests were read. What these show now tells later what a person dropped.
  if (ledger.state.parts.length > 0 && !ports.signal.aborted)
    ledger.stage(
      ...(await ports.forge.pullChanges(ledger.state)).filter(({ status, reopened }) => status === "open" && !reopened),
    );
  let [ending, carry, reports]: [Ending, number | undefined, boolean] = [given, undefined, true];
  await ledger.transact((state) => {
    reports = otherRunners(state, settings.runId).length === 0;
    const mayBeOver = ["budget", "shared"].includes(given.outcome) && peers.hadOthers && !awaitsJudge(run, state);
    ending = (mayBeOver && stopCondition(state, settings.onQuestion)) || given;
    if (reports && ending.outcome === "shared")
      ending = { outcome: "budget", detail: "The other runners have left too." };
    // Without progress, another run would only run out of time in the same place.
    const goesOn = reports && settings.continues && ending.outOfTime && (state.run?.landed.length ?? 0) > 0;
    carry = (goesOn && Math.max(0, budget.iterationsLeft(state))) || undefined;
    const { outcome, detail } = ending;
    return [{ type: "run-ended", runner: settings.runId, at: ports.clock.now(), outcome, detail, carry }];
  });
  return { ...ending, carry, reports };
}

export async function runLoop(ports: Ports, settings: Settings): Promise<LoopResult> {
  const ledger = await Ledger.open(ports, settings.retryWaitMs);
  const run = newRunContext(ports, settings, ledger);
  const progress: RunProgress = { started: false, finishedLast: false, launches: 0, landed: 0, attempted: [] };
  if (settings.prompt !== null) ledger.stage({ type: "prompted", prompt: settings.prompt });
  const entries = settings.spentOutside?.filter(
    ({ id, at }) => !ledger.state.spend.some((known) => known.id === id && known.at === at),
  );
  if (entries?.length) ledger.stage({ type: "spent-outside", entries });
  // What an earlier local run left is pushed even when there is nothing to add to it.
  const publishes = settings.resume.pushed && ports.store.isAhead;
  const ending = await work(run, progress).catch(endingOf);
  // Otherwise a task that an agent closed in a tracker, just before the run had to stop, would pass for done.
  if (progress.attempted.length > 0)
    await ports.project
      .settle(ledger.tip, progress.attempted)
      .catch((error: unknown) => ports.report({ type: "warning", text: messageOf(error) }));

  // A run with nothing to do writes nothing, and one that only answered `help` leaves the night's result standing.
  const acted = ledger.wrote && (progress.started || !isIdle(run));
  const last = ledger.stored.run;
  const lastDied = last !== undefined && last.endedAt === undefined && run.peers.others.length === 0;
  // GitHub is brought into line with the state, so a finished list would keep its auto-merge for good.
  const reconfigured =
    ledger.stored.resume.autoMerge !== settings.resume.autoMerge && !isIdle(run) && run.peers.others.length === 0;
  // A true merge leaves nothing to push, but the state has to say that the list is over.
  const wasMerged =
    ending.outcome === "complete" && ledger.state.merged.at(-1)?.commit !== ledger.stored.merged.at(-1)?.commit;
  // The list itself can raise a question, such as that of a task for a person. The App sees only what is stored.
  const isNew = ({ key }: Question): boolean => !ledger.stored.questions.some((asked) => asked.key === key);
  // During a pause it waits, since a refused publish job can be run again only while no later run has written.
  const asks = openQuestions(ledger.state).some(isNew) && !isIdle(run) && ending.outcome !== "paused";
  const mustPush = (publishes || asks) && !isFailure(ending.outcome);
  if (!acted && !lastDied && !reconfigured && !wasMerged && !mustPush) {
    const reports =
      !run.peers.hadOthers &&
      !(settings.expectsPeers && ledger.state.groups.some(({ id }) => id === settings.runner.group));
    return { ...ending, iterations: 0, reports, state: { ...ledger.state, run: last } };
  }
  start(run, progress);
  const hosts = ports.refusedHosts?.() ?? [];
  if (hosts.length > 0) ledger.stage({ type: "hosts-refused", hosts });
  const left = await leave(run, ending).catch(async (error: unknown) => {
    const { outcome, detail } = ending;
    ledger.stage({ type: "run-ended", runner: settings.runId, at: ports.clock.now(), outcome, detail });
    await ledger.withhold();
    return { ...(moreSevere(ending, endingOf(error)) ?? ending), reports: true };
  });
  return { ...left, iterations: run.budget.iterations, state: ledger.state };
}
