import { CUT_SHORT } from "./apply.js";
import { checkBaseline } from "./baseline.js";
import { backoff, DAY_MS, OUT_OF_TIME, spentBudget } from "./budget.js";
import { attemptsUsed, iterate, parkEvent } from "./iteration.js";
import { nextJob } from "./job.js";
import { outOfAttempts, type Verdict } from "./judge.js";
import { Ledger } from "./ledger.js";
import { isIdle, listen } from "./listen.js";
import { Fault, messageOf } from "./outcome.js";
import type { Ports, Workspace } from "./ports.js";
import { recover } from "./recovery.js";
import type { Run, Settings } from "./run-context.js";
import { type Ending, standstill } from "./standing.js";
import type { State } from "./state.js";

export interface Result extends Ending {
  iterations: number;
  state: State;
}

function stopped({ ports, settings }: Run): Ending {
  const late = ports.clock.now() >= settings.deadline;
  return late ? { outcome: "budget", detail: OUT_OF_TIME } : { outcome: "interrupted" };
}

function whyStop(run: Run): Ending | undefined {
  const { ledger, settings, ports } = run;
  const { state } = ledger;
  // Checks that were red on another commit may pass on this one.
  const worthChecking = state.red && state.red.tip !== ledger.tip;
  const hopeful = worthChecking
    ? { ...state, jobs: state.jobs.filter((job) => job.request?.kind !== "repair") }
    : state;
  const ending = standstill(hopeful, settings.onQuestion);
  if (ending) return ending;
  if (ports.signal.aborted) return stopped(run);
  const detail = spentBudget(state, settings, run.iterations, ports.clock.now());
  return detail === undefined ? undefined : { outcome: "budget", detail };
}

/** Waiting costs no attempt and no iteration. */
async function waitForService(run: Run, verdict: Extract<Verdict, { on: "service" }>): Promise<Ending | undefined> {
  const { clock, signal, report } = run.ports;
  run.iterations--;
  const ms = Math.max(verdict.retryAfterMs ?? 0, backoff(run.settings.retryWaitMs, run.outage.waits));
  run.outage = { waits: run.outage.waits + 1, ms: run.outage.ms + ms };
  if (clock.now() + ms >= run.settings.deadline || run.outage.ms > DAY_MS / 4) {
    return {
      outcome: "budget",
      detail: `The agent's service is unavailable for longer than the run can wait. ${verdict.reason}`,
    };
  }
  report({ type: "info", text: `Waiting ${Math.ceil(ms / 1000)} s for the agent's service.` });
  await clock.sleep(ms, signal);
  return undefined;
}

function start(run: Run): void {
  const { runId: id, runUrl: url, resume } = run.settings;
  if (!run.started) run.ledger.stage({ type: "run-started", id, url, at: run.ports.clock.now(), resume });
  run.started = true;
}

async function work(run: Run): Promise<Ending> {
  const { ledger, ports, settings } = run;
  let workspace: Workspace | undefined;
  for (;;) {
    if (!ports.signal.aborted) await listen(run, !workspace);
    let ending = whyStop(run);
    if (!ending && !workspace && isIdle(run)) {
      ending = { outcome: "paused", detail: "No reply needs work, so the list waits for the next run." };
    }
    if (ending && !(run.carriedOver && ending.outcome === "complete")) return ending;
    run.carriedOver = false;
    if (!workspace) {
      start(run);
      workspace = await ports.prepare();
      await recover(ledger, workspace);
    }
    await checkBaseline(run, workspace);
    ending = whyStop(run);
    const job = nextJob(ledger.state, ledger.tasks);
    if (ending || !job) return ending ?? { outcome: "complete" };

    if (attemptsUsed(job) >= settings.maxAttempts) {
      await ledger.save(parkEvent(run, job, outOfAttempts(job.record.failure ?? CUT_SHORT), ""));
      continue;
    }
    run.attempted = [job.id];
    const verdict = await iterate(run, workspace, job);
    if (verdict?.kind === "stop") {
      return verdict.outcome === "interrupted" ? stopped(run) : { outcome: verdict.outcome, detail: verdict.reason };
    }
    if (verdict?.kind === "wait" && verdict.on === "service") ending = await waitForService(run, verdict);
    else run.outage = { waits: 0, ms: 0 };
    if (ending) return ending;
    if (!ports.signal.aborted) await ports.forge.sync(ledger.state);
  }
}

export function endingOf(error: unknown): Ending {
  if (error instanceof Fault) return { outcome: error.outcome, detail: error.message };
  return {
    outcome: "error",
    detail: `This is a bug in Ralph Runner. ${(error instanceof Error && error.stack) || messageOf(error)}`,
  };
}

export async function runLoop(ports: Ports, settings: Settings): Promise<Result> {
  const { clock } = ports;
  const ledger = await Ledger.open(ports, settings.retryWaitMs);
  const before = ledger.state;
  const run: Run = {
    ports,
    settings,
    ledger,
    iterations: 0,
    checks: [],
    started: false,
    attempted: [],
    verified: undefined,
    carriedOver: false,
    outage: { waits: 0, ms: 0 },
  };
  if (settings.prompt !== null) ledger.stage({ type: "prompted", prompt: settings.prompt });
  let ending = await work(run).catch(endingOf);
  // A run with nothing to do writes nothing, and one that only answered `help` leaves the night's result standing.
  const acted = ledger.wrote && (run.started || !isIdle(run));
  const lastDied = before.run !== undefined && before.run.endedAt === undefined;
  if (!acted && !lastDied) return { ...ending, iterations: 0, state: { ...ledger.state, run: before.run } };
  start(run);
  try {
    await ledger.save({ type: "run-ended", at: clock.now(), outcome: ending.outcome, detail: ending.detail });
  } catch (error) {
    await ledger.withhold();
    if (!["invalid", "auth", "environment"].includes(ending.outcome)) ending = endingOf(error);
  }
  return { ...ending, iterations: run.iterations, state: ledger.state };
}
