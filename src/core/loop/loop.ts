import { messageOf } from "../../errors/runner-error.js";
import { outOfAttempts } from "../attempt/judge.js";
import { recover } from "../attempt/recover.js";
import { CUT_SHORT } from "../events/apply.js";
import { Ledger } from "../events/ledger.js";
import { nextJob, presentName } from "../jobs/pick.js";
import { checkBaseline, checkFromNothing } from "../landing/baseline.js";
import type { Job } from "../model/job.js";
import type { Ending } from "../model/outcome.js";
import { isFailure } from "../model/outcome.js";
import type { Ports } from "../model/ports.js";
import type { State } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";
import { newRunContext, type RunContext, type Settings } from "../run/context.js";
import { Outage } from "../run/outage.js";
import { endingAfter, endingOf, moreSevere, whyStop } from "./ending.js";
import { isIdle, refresh } from "./refresh.js";
import type { Tally } from "./run-iteration.js";
import { attemptsUsed, parkEvent, runIteration } from "./run-iteration.js";
import { WorkerPool } from "./worker-pool.js";

export interface LoopResult extends Ending {
  iterations: number;
  state: State;
  /** The iterations that the next run is to go on with, when this one ran out of time and `continue` is on. */
  carry?: number | undefined;
}

type RunJob = (workspace: Workspace, job: Job) => Promise<Ending | undefined>;

interface RunProgress extends Tally {
  /** Whether the state has been told of this run. */
  started: boolean;
}

function start({ ledger, settings, ports }: RunContext, progress: RunProgress): void {
  const { runId: id, runUrl: url, resume } = settings;
  if (!progress.started) ledger.stage({ type: "run-started", id, url, at: ports.clock.now(), resume });
  progress.started = true;
}

/** Starts jobs while there is one, a workspace for it, and budget. */
async function dispatch(run: RunContext, pool: WorkerPool, runJob: RunJob): Promise<void> {
  const { ledger, settings } = run;
  while (!pool.ending && !whyStop(run)) {
    const busy = pool.jobs.map((job) => presentName(ledger.state, job) ?? job);
    const pick = (but: { id: string }[]): Job | undefined =>
      nextJob(ledger.state, ledger.tasks, { busy: but, chainsFirst: settings.parallel > 1 });
    const usual = pick(busy);
    const job = usual?.first ? usual : (pick([...busy, ...run.quickFailures.doubtful]) ?? usual);
    const workspace = job && pool.roomFor(job);
    if (!job || !workspace) return;
    if (attemptsUsed(job) >= settings.maxAttempts) {
      const { failure = CUT_SHORT, failureCode } = job.record;
      await ledger.save(parkEvent(run, job, outOfAttempts(failure, failureCode), ""));
      continue;
    }
    run.budget.useIteration();
    pool.start(workspace, job, runJob(workspace, job));
  }
}

async function work(run: RunContext, progress: RunProgress): Promise<Ending> {
  const { ledger, ports, checks } = run;
  await refresh(run, { first: true, keepOpen: [], free: async () => (await ports.workspaces())[0] });
  const idle: Ending = { outcome: "paused", detail: "No reply needs work, so the list waits for the next run." };
  const early = whyStop(run) ?? (isIdle(run) ? idle : undefined);
  if (early && !(checks.recheck && early.outcome === "complete")) return early;

  start(run, progress);
  await ports.prepare();
  const workspaces = await ports.workspaces();
  for (const workspace of workspaces) await recover(ledger, workspace);
  const pool = new WorkerPool(workspaces);
  const outage = new Outage(ports, run.settings);
  const runJob: RunJob = async (workspace, job) =>
    endingAfter(run, outage, await runIteration(run, workspace, job, progress));
  const ending = (): Ending | undefined => pool.ending ?? whyStop(run);
  try {
    for (;;) {
      if (pool.free && (!ending() || checks.recheck)) await checkBaseline(run, pool.free.verifier);
      await dispatch(run, pool, runJob);
      const ended = pool.jobs.length === 0 && ending();
      if (ended) {
        const mayCheck = progress.landed > 0 && !ports.signal.aborted && !isFailure(ended.outcome);
        // A failure makes a repair job, so the run may go on.
        if (mayCheck && pool.free && (await checkFromNothing(run, pool.free.verifier))) continue;
        return ended;
      }
      const landedBefore = progress.landed;
      if (pool.jobs.length > 0) await pool.anyDone();
      if (ports.signal.aborted || pool.ending) continue;
      // In a stack, the commit that just landed is shown once it has its part.
      if (run.settings.resume.pulls === "one" || landedBefore === progress.landed) await ports.forge.sync(ledger.state);
      await refresh(run, {
        first: false,
        free: async () => pool.free,
        keepOpen: [...progress.attempted.splice(0), ...pool.jobs.map(({ id }) => id)],
      });
    }
  } finally {
    await pool.allDone();
  }
}

export async function runLoop(ports: Ports, settings: Settings): Promise<LoopResult> {
  const ledger = await Ledger.open(ports, settings.retryWaitMs);
  const before = ledger.state.run;
  const run = newRunContext(ports, settings, ledger);
  const progress: RunProgress = { started: false, launches: 0, landed: 0, attempted: [] };
  if (settings.prompt !== null) ledger.stage({ type: "prompted", prompt: settings.prompt });
  let ending = await work(run, progress).catch(endingOf);
  // Otherwise a task that an agent closed in a tracker, just before the run had to stop, would pass for done.
  if (progress.attempted.length > 0)
    await ports.project
      .settle(ledger.tip, progress.attempted)
      .catch((error: unknown) => ports.report({ type: "warning", text: messageOf(error) }));

  // A run with nothing to do writes nothing, and one that only answered `help` leaves the night's result standing.
  const acted = ledger.wrote && (progress.started || !isIdle(run));
  const lastDied = before !== undefined && before.endedAt === undefined;
  if (!acted && !lastDied) return { ...ending, iterations: 0, state: { ...ledger.state, run: before } };
  start(run, progress);
  const { iterations, iterationsLeft } = run.budget;
  // Without progress, another run would only run out of time in the same place.
  const goesOn = settings.continues && ending.outOfTime && progress.landed > 0 && iterationsLeft > 0;
  let carry = goesOn ? iterationsLeft : undefined;
  try {
    await ledger.save({
      type: "run-ended",
      at: ports.clock.now(),
      outcome: ending.outcome,
      detail: ending.detail,
      carry,
    });
  } catch (error) {
    await ledger.withhold();
    ending = moreSevere(ending, endingOf(error)) ?? ending;
    carry = undefined;
  }
  return { ...ending, iterations, state: ledger.state, carry };
}
