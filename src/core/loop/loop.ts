import { outOfAttempts } from "../attempt/judge.js";
import { recover } from "../attempt/recover.js";
import { attemptsUsed, iterate, parkEvent } from "../attempt/run-attempt.js";
import { CUT_SHORT } from "../events/apply.js";
import { Ledger } from "../events/ledger.js";
import { type Job, nextJob } from "../jobs/pick.js";
import type { Ending } from "../jobs/stop-conditions.js";
import { checkBaseline } from "../landing/baseline.js";
import { messageOf } from "../model/outcome.js";
import type { Ports, Workspace } from "../model/ports.js";
import type { State } from "../model/state.js";
import { OUT_OF_TIME } from "../run/budget.js";
import { newRun, type RunContext, type Settings } from "../run/context.js";
import { endingAfter, endingOf, moreSevere, whyStop } from "./ending.js";
import { isIdle, refresh } from "./refresh.js";
import { WorkerPool } from "./worker-pool.js";

export interface Result extends Ending {
  iterations: number;
  state: State;
  /** The iterations that the next run is to go on with, when this one ran out of time and `continue` is on. */
  carry?: number | undefined;
}

function start(run: RunContext): void {
  const { runId: id, runUrl: url, resume } = run.settings;
  if (!run.started) run.ledger.stage({ type: "run-started", id, url, at: run.ports.clock.now(), resume });
  run.started = true;
}

async function runJob(run: RunContext, workspace: Workspace, job: Job): Promise<void> {
  const ending = await iterate(run, workspace, job)
    .then((verdict) => endingAfter(run, verdict))
    .catch(endingOf);
  run.ending = moreSevere(run.ending, ending);
}

/** Starts jobs while there is one, a workspace for it, and budget. */
async function dispatch(run: RunContext, pool: WorkerPool): Promise<void> {
  const { ledger, settings } = run;
  while (!whyStop(run)) {
    const job = nextJob(ledger.state, ledger.tasks, { busy: pool.jobs, chainsFirst: settings.parallel > 1 });
    const workspace = job && pool.roomFor(job);
    if (!job || !workspace) return;
    if (attemptsUsed(job) >= settings.maxAttempts) {
      await ledger.save(parkEvent(run, job, outOfAttempts(job.record.failure ?? CUT_SHORT), ""));
      continue;
    }
    run.iterations++;
    pool.start(workspace, job, runJob(run, workspace, job));
  }
}

async function work(run: RunContext): Promise<Ending> {
  const { ledger, ports } = run;
  await refresh(run, []);
  const idle: Ending = { outcome: "paused", detail: "No reply needs work, so the list waits for the next run." };
  const early = whyStop(run) ?? (isIdle(run) ? idle : undefined);
  if (early && !(run.recheck && early.outcome === "complete")) return early;

  start(run);
  const workspaces = await ports.prepare();
  for (const workspace of workspaces) await recover(ledger, workspace);
  const pool = new WorkerPool(workspaces);
  try {
    for (;;) {
      if (pool.free && (!whyStop(run) || run.recheck)) await checkBaseline(run, pool.free);
      await dispatch(run, pool);
      const ending = pool.jobs.length === 0 ? whyStop(run) : undefined;
      if (ending) return ending;
      if (pool.jobs.length > 0) await pool.anyDone();
      if (ports.signal.aborted || run.ending) continue;
      await ports.forge.sync(ledger.state);
      await refresh(run, pool.jobs);
    }
  } finally {
    await pool.allDone();
  }
}

export async function runLoop(ports: Ports, settings: Settings): Promise<Result> {
  const ledger = await Ledger.open(ports, settings.retryWaitMs);
  const before = ledger.state.run;
  const run = newRun(ports, settings, ledger);
  if (settings.prompt !== null) ledger.stage({ type: "prompted", prompt: settings.prompt });
  let ending = await work(run).catch(endingOf);

  // Otherwise a task that an agent closed in a tracker, just before the run had to stop, would pass for done.
  if (run.attempted.length > 0)
    await ports.project
      .settle(ledger.tip, run.attempted)
      .catch((error: unknown) => ports.report({ type: "warning", text: messageOf(error) }));
  // A run with nothing to do writes nothing, and one that only answered `help` leaves the night's result standing.
  const acted = ledger.wrote && (run.started || !isIdle(run));
  const lastDied = before !== undefined && before.endedAt === undefined;
  if (!acted && !lastDied) return { ...ending, iterations: 0, state: { ...ledger.state, run: before } };
  start(run);
  const left = run.settings.maxIterations - run.iterations;
  // Without progress, another run would only run out of time in the same place.
  let carry = settings.continues && ending.detail === OUT_OF_TIME && run.landed > 0 && left > 0 ? left : undefined;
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
  return { ...ending, iterations: run.iterations, state: ledger.state, carry };
}
