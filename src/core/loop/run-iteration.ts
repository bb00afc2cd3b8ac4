import { fence, head, tail } from "../../text/untrusted.js";
import type { Attempt } from "../attempt/attempt.js";
import { readClaim } from "../attempt/claim.js";
import { readProposals } from "../attempt/final-message.js";
import { finalVerdict, judgeEvidence, judgeFailure } from "../attempt/judge.js";
import { lessonsAt } from "../attempt/lessons.js";
import { buildPrompt } from "../attempt/prompt.js";
import { runWithServices, stopIfAddressTaken } from "../attempt/services.js";
import { failsWithoutTheChange } from "../checking/baseline.js";
import { awaitable } from "../jobs/dependencies.js";
import { isLockFile } from "../jobs/lock-files.js";
import { presentName } from "../jobs/pick.js";
import { checksAt, destinationOf, versionToRestore, workToSave, workToStartFrom } from "../landing/destination.js";
import { land } from "../landing/land.js";
import { remakeLockFiles } from "../landing/lock-conflicts.js";
import { type AgentRequest, type AgentResult, NO_USAGE } from "../model/agent.js";
import type { Change } from "../model/change.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import type { Parked, Rejection, Verdict } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";
import { promisesSameBehaviour } from "../proof/meant.js";
import type { RunContext } from "../run/context.js";
import { charge } from "../run/reserve.js";
import { hasCommitsOf } from "../series/conflicts.js";
import { baseOfPatch } from "../series/patches.js";
import { leaseOf } from "../sharing/leases.js";
import { HandBack } from "./hand-back.js";
import { heldTestsFor } from "./held-tests.js";
import { attemptsUsed, type Leasing } from "./leasing.js";

const ONLY_LOCKS: AgentResult = { finalMessage: "Made the lock files again. <promise>DONE</promise>", usage: NO_USAGE };

const RESTORED: AgentResult = { finalMessage: "<promise>DONE</promise>", usage: NO_USAGE };

type Asking = Pick<RunContext, "settings" | "ports">;

function conflictLine({ record }: Job): string | undefined {
  const paths = record.request?.conflict?.paths;
  if (!paths?.length) return undefined;
  return `These files conflict: ${head(paths.join(", "), 1000)}. Say how to resolve that, or do it by hand. The work goes on meanwhile.`;
}

/** The options that a question refers to mostly stand last. */
const bothEnds = (text: string): string => (text.length <= 3000 ? text : `${head(text, 800)}\n${tail(text, 2200)}`);

export function parkEvent(run: Asking, job: Job, verdict: Parked, summary: string): Event {
  const question = {
    key: `${run.settings.runId}-${run.ports.clock.now().toString(36)}-${job.id}`,
    job: job.id,
    title: job.title,
    kind: verdict.question,
    text: head([conflictLine(job), verdict.text].filter(Boolean).join("\n"), 4000),
    tried: [bothEnds(summary), verdict.failure].filter(Boolean).join("\n\n"),
    patch: verdict.patch,
    runUrl: run.settings.runUrl,
  };
  return { type: "parked", question, failure: verdict.failure, code: verdict.code, said: summary };
}

function eventOf(run: Asking, job: Job, verdict: Rejection, summary: string, subject?: string): Event {
  const refund = { type: "attempt-refunded", job: job.id, failure: job.record.failure } as const;
  switch (verdict.kind) {
    case "retry":
      return { type: "attempt-failed", job: job.id, reason: verdict.reason, code: verdict.code, said: summary };
    case "park":
      return parkEvent(run, job, verdict, summary);
    case "wait":
      return verdict.on === "task"
        ? { ...refund, iteration: false, waitsFor: verdict.id }
        : { ...refund, iteration: verdict.on === "service" };
    case "hold":
      return { type: "tests-held", job: job.id, proof: verdict.proof, summary, subject };
    case "stop":
      return { ...refund, iteration: false };
  }
}

/** What a run's iterations have come to. */
export interface Tally {
  /** Agent runs, those that only met a rate limit included. */
  launches: number;
  landed: number;
  /** The jobs that agents have ended since the replies were last read. An agent cannot finish one by closing it in a tracker. */
  attempted: string[];
}

/** Gives the job back, at no cost, if it is about a conflict whose commits this machine lacks. Says whether it did. */
async function gaveBackConflict(run: RunContext, leasing: Leasing, worker: number, job: Job): Promise<boolean> {
  const conflict = job.record.request?.conflict;
  if (!conflict || (await hasCommitsOf(run.ports.repo, conflict))) return false;
  const outcome: Event[] = [{ type: "attempt-refunded", job: job.id, iteration: true, failure: job.record.failure }];
  await run.ledger.transact((state) => leasing.ending(state, worker, { outcome, goOn: false }));
  leasing.done(worker);
  run.budget.iterations--;
  run.followed.lacksConflict = true;
  return true;
}

/** An agent that finds the work finished by one that only forgot its tag may say that nothing needs to change. */
function withEarlierWork(
  { record }: Job,
  { files }: Change,
  said: Pick<Attempt, "claim" | "summary">,
): Pick<Attempt, "claim" | "summary"> {
  const isFinished =
    said.claim.kind === "no-change" && files.length > 0 && record.saved && record.failureCode === "tag";
  return isFinished
    ? { claim: { kind: "done" }, summary: record.history?.findLast((one) => one.said)?.said ?? said.summary }
    : said;
}

const SAME_AS_FAILED =
  "A test that this change adds or edits failed in the last attempt, and the files are the same. If it passes only sometimes, make it reliable.";

async function landOrBlame(run: RunContext, attempt: Attempt, handBack: HandBack): Promise<Verdict> {
  const { job, workspace, started } = attempt;
  const diffOf = (patch: Buffer | undefined): string => patch?.subarray(patch.indexOf("\n")).toString("latin1") ?? "";
  if (job.record.failureCode === "own-test" && attemptsUsed(job) > 0) {
    const [now, before] = await Promise.all([
      workToSave(run, workspace.candidate, started),
      run.ledger.savedWork(job.id),
    ]);
    const isSame = diffOf(now) === diffOf(before) && baseOfPatch(before ?? Buffer.alloc(0)) === attempt.tip;
    if (isSame)
      return {
        kind: "retry",
        code: "own-test",
        reason: `${SAME_AS_FAILED}\n\n${job.record.failure?.replace(SAME_AS_FAILED, "").trim()}`,
      };
  }
  const verdict = await land(run, attempt, await handBack.triedAs(attempt));
  const mayBeTheBranch = verdict.kind === "retry" && verdict.failed && !job.fixesBranch && !job.repeats;
  return mayBeTheBranch && (await failsWithoutTheChange(run, workspace.verifier))
    ? { kind: "wait", on: "repair" }
    : verdict;
}

const restoreNote = ({ patch, applies }: { patch: Buffer; applies: boolean }): string =>
  applies
    ? "The earlier version is in the files."
    : `The earlier version no longer applies, so the files hold the amended one. It was:\n\n${fence(head(patch.toString(), 12_000))}`;

/** One fresh agent run on one job, from its lease to pushing what became of it. */
export async function runIteration(
  run: RunContext,
  leasing: Leasing,
  workspace: Workspace,
  job: Job,
  tally: Tally,
): Promise<Verdict | undefined> {
  const { ledger, settings, budget } = run;
  const { project, clock, secrets, signal, report } = run.ports;
  const { worker } = workspace;
  if (await gaveBackConflict(run, leasing, worker, job)) return undefined;
  const attempt = job.record.attempts + 1;
  const number = ++tally.launches;
  report({ type: "iteration", number, worker, parallel: settings.parallel > 1, job, attempt, state: ledger.state });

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
    attempt,
    worker,
    label: `${String(number).padStart(3, "0")}-${job.id.replace(/[^\w.-]+/g, "_").slice(0, 60)}-${clock.now().toString(36)}`,
    timeoutMs: settings.iterationTimeoutMs,
    maxCredits: budget.creditShare(ledger.state, worker),
    signal,
    onActivity: (text) => report({ type: "activity", worker, text }),
    onWarning: (text) => report({ type: "warning", text }),
  };
  const conflicting = job.record.request?.conflict?.paths ?? [];
  const locks = conflicting.filter(isLockFile);
  const onlyLocks = locks.length > 0 && locks.length === conflicting.length;
  const needsAgent = !(onlyLocks || old?.applies) || job.record.failure !== undefined;
  const selfCheck = workspace.offerSelfCheck({
    job,
    checks: checksThere ?? run.checks.all,
    byChange: checksThere === undefined,
    advisory: state.advisory,
    keepsBehaviour: settings.proof !== "off" && promisesSameBehaviour(job),
  });
  const handBack = new HandBack(run, selfCheck, { job, workspace, tip, started: destination, request });
  const told = (services: string | undefined): AgentRequest => ({
    ...request,
    ...handBack.hooks,
    ...(services !== undefined && { prompt: secrets.redact(buildPrompt({ ...parts, services })) }),
  });
  const result = needsAgent ? await runWithServices(run, workspace, job.id, told) : onlyLocks ? ONLY_LOCKS : RESTORED;
  await handBack.settled();
  const remade = locks.length === 0 || result.failure ? undefined : await remakeLockFiles(workspace, job);
  const { id } = presentName(ledger.state, job) ?? job;
  charge(run, worker, id, result);
  const hosts = result.refusedHosts ?? [];
  if (hosts.length > 0 || job.record.refusedHosts?.length) ledger.stage({ type: "hosts-refused", job: id, hosts });

  const { proposals, rest } = readProposals(secrets.redact(result.finalMessage));
  const collected = await workspace.collect(job);
  const { claim, summary } = withEarlierWork(job, collected, readClaim(rest, job.promise));
  const change = { ...collected, flags: [...collected.flags, ...(remade?.flags ?? [])] };
  // An agent that is down still writes its log.
  const worked = !saved && change.files.some(({ path }) => !path.endsWith(".log"));
  const { failure, refund } = run.quickFailures.read(job.id, result.failure, { worked, lastAttempt });
  if (refund) ledger.stage({ type: "attempt-refunded", job: refund, iteration: false, failure: undefined });
  // An agent that was told to stop at its credit cap may have finished. If not, the cap is to blame, and not the job.
  const capped = failure?.cap?.concluded && ["done", "no-change"].includes(claim.kind) ? failure : undefined;
  // An amend's claim is about what it changes in the old commit, which may be only the subject.
  const isSame = destination.kind === "amend" && !(await workToSave(run, workspace.candidate, destination));
  const rewords = isSame && claim.kind === "done" && (proposals.subject !== undefined || !needsAgent);
  const rejection =
    judgeEvidence(job, {
      failure: capped ? undefined : failure,
      claim,
      change: isSame && !rewords ? { ...change, files: [] } : change,
      awaitable: () => awaitable(state, job),
    }) ?? remade?.rejection;
  const ending: Attempt["ending"] = (now, sure) => leasing.ending(now, worker, { sure, goOn: true });
  const finished = {
    job,
    workspace,
    tip,
    started: destination,
    claim,
    change,
    summary,
    proposals,
    model: result.model,
    request,
    ending,
  };
  const judged = rejection ?? (await landOrBlame(run, finished, handBack).catch(stopIfAddressTaken));
  const verdict = capped && judged.kind === "retry" ? judgeFailure(capped) : finalVerdict(judged, lastAttempt);
  if (verdict.kind !== "wait") run.failedOutput.delete(job.id);
  if (verdict.kind === "retry" && verdict.failed)
    run.failedOutput.set(
      job.id,
      verdict.failed.map((check) => `$ ${check.command}\n${check.wholeOutput ?? check.output}\n`).join("\n"),
    );
  if (verdict.kind !== "land") {
    const patch = await workToSave(run, workspace.candidate, destination);
    const name = presentName(ledger.state, job);
    // Once another run has taken the job over, this attempt is nothing to it.
    if (name && leaseOf(ledger.state, leasing.idOf(worker))) {
      ledger.stageWork(name.id, patch);
      const outcome = [eventOf(run, { ...job, id: name.id, title: name.title }, verdict, summary, proposals.subject)];
      const goOn = verdict.kind === "retry" || verdict.kind === "park";
      await ledger
        .transact((now) => leasing.ending(now, worker, { outcome, goOn }))
        .catch((error: unknown) => {
          ledger.stage(...outcome);
          throw error;
        });
    }
  }
  leasing.done(worker);
  workspace.release();
  tally.attempted.push(job.id);
  if (verdict.kind === "land") tally.landed++;
  report({ type: "verdict", worker, job, verdict, state: ledger.state });
  // A worker that only used up its share ends nothing: the budget decides whether another job starts.
  const atCap =
    (verdict.kind === "stop" && verdict.atCap) ||
    (result.failure?.kind === "quota" && result.usage.credits >= request.maxCredits);
  const shareSpent =
    atCap && (state.leases.length + settings.parallel > 2 || settings.runners > 1 || settings.expectsPeers);
  return shareSpent ? undefined : verdict;
}
