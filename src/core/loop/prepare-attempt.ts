import { fence, head } from "../../text/untrusted.js";
import type { Destination } from "../attempt/attempt.js";
import { lessonsAt } from "../attempt/lessons.js";
import { buildPrompt, type PromptParts } from "../attempt/prompt.js";
import { checksAt, destinationOf, versionToRestore, workToStartFrom } from "../landing/destination.js";
import type { AgentRequest } from "../model/agent.js";
import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import type { Workspace } from "../model/workspace.js";
import type { RunContext } from "../run/context.js";
import { heldTestsFor } from "./held-tests.js";
import { attemptsUsed } from "./leasing.js";

interface Prepared {
  destination: Destination;
  /** The unfinished work that the files start from. */
  saved: Buffer | undefined;
  /** The version that an amend is to bring back. */
  old: { patch: Buffer; applies: boolean } | undefined;
  lastAttempt: boolean;
  /** The checks at the destination, where they are not the branch's. */
  checksThere: readonly Check[] | undefined;
  parts: PromptParts;
  request: AgentRequest;
}

const restoreNote = ({ patch, applies }: { patch: Buffer; applies: boolean }): string =>
  applies
    ? "The earlier version is in the files."
    : `The earlier version no longer applies, so the files hold the amended one. It was:\n\n${fence(head(patch.toString(), 12_000))}`;

/** Sets the files up for the run's iteration of that number, and writes the agent's request. */
export async function prepareAttempt(
  run: RunContext,
  workspace: Workspace,
  job: Job,
  number: number,
): Promise<Prepared> {
  const { ledger, settings, budget } = run;
  const { project, clock, secrets, signal, report } = run.ports;
  const { worker } = workspace;
  const { state } = ledger;
  const destination = await destinationOf(run, job);
  const tip = destination.commit;
  const saved = await workToStartFrom(run, job, destination);
  const old = await versionToRestore(run, job, destination);
  const { cwd, note } = await workspace.begin(tip, { job, patch: saved });
  const attemptsLeft = settings.maxAttempts - attemptsUsed(job) - 1;
  const lastAttempt = attemptsLeft <= 0;
  const output = run.failedOutput.get(job.id);
  const readAt = destination.kind === "conflict" ? ledger.tip : tip;
  const [context, lessons] = await Promise.all([project.context(readAt), lessonsAt(project, readAt, state.lessons)]);
  const checksThere = await checksAt(run, job, destination);
  const parts = {
    ...context,
    lessons,
    attemptsLeft,
    outputFile: output && workspace.leaveFile("failed-checks.log", output),
    job,
    state,
    checks: checksThere ?? run.checks.of(job),
    append: settings.append,
    workspaceNote: destination.kind === "amend" ? old && restoreNote(old) : note,
    amending: destination.kind === "amend" ? destination.old.message : undefined,
    habit: await project.habit(),
    limits: {
      timeoutMs: Math.min(settings.iterationTimeoutMs, settings.deadline - clock.now()),
      hosts: run.ports.allowedHosts?.(),
    },
    heldTests: await heldTestsFor(run, job),
  };
  if (parts.heldTests) workspace.leaveFile("held-tests.patch", parts.heldTests);
  const request: AgentRequest = {
    role: "work",
    modelRole: lastAttempt && attemptsUsed(job) > 0 ? "last-attempt" : undefined,
    model: job.model,
    prompt: secrets.redact(buildPrompt(parts)),
    cwd,
    jobId: job.id,
    attempt: job.record.attempts + 1,
    worker,
    label: `${String(number).padStart(3, "0")}-${job.id.replace(/[^\w.-]+/g, "_").slice(0, 60)}-${clock.now().toString(36)}`,
    timeoutMs: settings.iterationTimeoutMs,
    maxCredits: budget.creditShare(ledger.state, worker),
    signal,
    onActivity: (text) => report({ type: "activity", worker, text }),
    onWarning: (text) => report({ type: "warning", text }),
  };
  return { destination, saved, old, lastAttempt, checksThere, parts, request };
}
