import { head } from "../../text/untrusted.js";
import { awaitable, findJob, type Job } from "../jobs/pick.js";
import { checksFor, land } from "../landing/land.js";
import type { Event } from "../model/event.js";
import type { AgentRequest } from "../model/evidence.js";
import type { Workspace } from "../model/ports.js";
import { creditShare, type RunContext } from "../run/context.js";
import { readClaim } from "./claim.js";
import { type Evidence, judge, type Verdict } from "./judge.js";
import { buildPrompt } from "./prompt.js";

export const attemptsUsed = ({ record, repeats }: Job): number =>
  repeats ? -Infinity : record.attempts - record.forgiven;

export function parkEvent(
  run: RunContext,
  job: Job,
  verdict: Extract<Verdict, { kind: "park" }>,
  summary: string,
): Event {
  const question = {
    key: `${run.settings.runId}-${run.ports.clock.now().toString(36)}-${job.id}`,
    job: job.id,
    title: job.title,
    kind: verdict.question,
    text: head(verdict.text, 4000),
    tried: [head(summary, 2000), verdict.failure].filter(Boolean).join("\n\n"),
    patch: verdict.patch,
    runUrl: run.settings.runUrl,
  };
  return { type: "parked", question, failure: verdict.failure };
}

function eventOf(run: RunContext, job: Job, verdict: Exclude<Verdict, { kind: "land" }>, summary: string): Event {
  const refund = { type: "attempt-refunded", job: job.id, failure: job.record.failure } as const;
  switch (verdict.kind) {
    case "retry":
      return { type: "attempt-failed", job: job.id, reason: verdict.reason };
    case "park":
      return parkEvent(run, job, verdict, summary);
    case "wait":
      return verdict.on === "task"
        ? { ...refund, iteration: false, waitsFor: verdict.id }
        : { ...refund, iteration: true };
    case "stop":
      return { ...refund, iteration: false };
  }
}

/** One fresh agent run on one job, from recording the attempt to pushing what became of it. */
export async function iterate(run: RunContext, workspace: Workspace, job: Job): Promise<Verdict | undefined> {
  const { ledger, settings } = run;
  const { agent, project, clock, secrets, signal, report } = run.ports;
  await ledger.save({ type: "attempt-started", job: job.id });
  if (findJob(ledger.state, ledger.tasks, job.id)?.record.status !== "open") {
    run.iterations--;
    return undefined;
  }
  const attempt = job.record.attempts + 1;
  const number = ++run.launches;
  const { worker } = workspace;
  report({ type: "iteration", number, worker, beside: settings.parallel > 1, job, attempt, state: ledger.state });

  const { tip, state } = ledger;
  const { cwd, note } = await workspace.begin(tip, { job, patch: await ledger.savedWork(job.id) });
  const parts = {
    ...(await project.context(tip)),
    job,
    state,
    checks: checksFor(run, job),
    append: settings.append,
    workspaceNote: note,
  };
  const request: AgentRequest = {
    role: "work",
    prompt: secrets.redact(buildPrompt(parts)),
    cwd,
    jobId: job.id,
    attempt,
    worker,
    label: `${String(number).padStart(3, "0")}-${job.id.replace(/[^\w.-]+/g, "_").slice(0, 60)}-${clock.now().toString(36)}`,
    timeoutMs: settings.iterationTimeoutMs,
    maxCredits: creditShare(run),
    signal,
    onActivity: (text) => report({ type: "activity", worker, text }),
    onWarning: (text) => report({ type: "warning", text }),
  };
  const result = await agent.run(request);
  ledger.stage({ type: "spent", job: job.id, usage: result.usage, at: clock.now() });

  const { claim, summary } = readClaim(secrets.redact(result.finalMessage), job.promise);
  const evidence: Evidence = {
    failure: result.failure,
    claim,
    change: await workspace.collect(job),
    checks: [],
    advisory: state.advisory,
    awaitable: claim.kind === "waits" ? awaitable(state, job) : [],
    lastAttempt: attemptsUsed(job) + 1 >= settings.maxAttempts,
  };
  let verdict = judge(job, evidence);
  if (verdict.kind === "land") verdict = await land(run, { job, workspace, evidence, summary, request });
  if (verdict.kind !== "land") {
    ledger.stageWork(job.id, await workspace.patch());
    await ledger.save(eventOf(run, job, verdict, summary));
  }
  workspace.release();
  run.attempted.push(job.id);
  if (verdict.kind === "land") run.landed++;
  report({ type: "verdict", worker, job, verdict, state: ledger.state });
  // A worker that only used up its share ends nothing: the budget decides whether another job starts.
  const shareSpent =
    settings.parallel > 1 && result.failure?.kind === "quota" && result.usage.credits >= request.maxCredits;
  return shareSpent ? undefined : verdict;
}
