import type { Attempt } from "../attempt/attempt.js";
import { readClaim, readProposals } from "../attempt/final-message.js";
import { finalVerdict, judgeEvidence, judgeFailure } from "../attempt/judge.js";
import { buildPrompt } from "../attempt/prompt.js";
import { runWithServices, stopIfAddressTaken } from "../attempt/services.js";
import { awaitable } from "../jobs/dependencies.js";
import { isLockFile } from "../jobs/lock-files.js";
import { presentName } from "../jobs/pick.js";
import { remakeLockFiles } from "../landing/conflict-jobs.js";
import { workToSave } from "../landing/destination.js";
import { type AgentRequest, type AgentResult, NO_USAGE } from "../model/agent.js";
import type { Change } from "../model/change.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import type { Verdict } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";
import { promisesSameBehaviour } from "../proof/meant.js";
import type { RunContext } from "../run/context.js";
import { charge } from "../run/reserve.js";
import { hasCommitsOf } from "../series/conflicts.js";
import { leaseOf } from "../sharing/leases.js";
import { HandBack } from "./hand-back.js";
import { landOrBlame } from "./land-or-blame.js";
import type { Leasing } from "./leasing.js";
import { prepareAttempt } from "./prepare-attempt.js";
import { eventOf } from "./verdict-events.js";

const ONLY_LOCKS: AgentResult = { finalMessage: "Made the lock files again. <promise>DONE</promise>", usage: NO_USAGE };

const RESTORED: AgentResult = { finalMessage: "<promise>DONE</promise>", usage: NO_USAGE };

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

/** One fresh agent run on one job, from its lease to pushing what became of it. */
export async function runIteration(
  run: RunContext,
  leasing: Leasing,
  workspace: Workspace,
  job: Job,
  tally: Tally,
): Promise<Verdict | undefined> {
  const { ledger, settings } = run;
  const { secrets, report } = run.ports;
  const { worker } = workspace;
  if (await gaveBackConflict(run, leasing, worker, job)) return undefined;
  const attempt = job.record.attempts + 1;
  const number = ++tally.launches;
  report({ type: "iteration", number, worker, parallel: settings.parallel > 1, job, attempt, state: ledger.state });

  const { state } = ledger;
  const prepared = await prepareAttempt(run, workspace, job, number);
  const { destination, saved, old, lastAttempt, checksThere, parts, request } = prepared;
  const tip = destination.commit;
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
  const isSame =
    destination.kind === "amend" && !(await workToSave(run, await workspace.candidate.patch(), destination));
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
    const patch = await workToSave(run, await workspace.candidate.patch(), destination);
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
