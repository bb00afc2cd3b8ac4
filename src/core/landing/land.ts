import { RunnerError } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import type { Attempt, Destination } from "../attempt/attempt.js";
import { confirm } from "../attempt/confirm.js";
import { lessonEvents } from "../attempt/lessons.js";
import { review } from "../attempt/review.js";
import type { Ledger } from "../events/ledger.js";
import type { PushAnswer } from "../events/push-with-retries.js";
import { findJob, presentName } from "../jobs/pick.js";
import type { Job } from "../model/job.js";
import { type Passed, type Rejection, retryVerdict, type Verdict } from "../model/outcome.js";
import type { Proof, TestChanges } from "../model/proof.js";
import { proofAtSight, prove } from "../proof/prove.js";
import { readFailure } from "../proof/test-output.js";
import type { RunContext } from "../run/context.js";
import { joinChecks } from "../run/known-checks.js";
import { haveSameTree } from "../series/commits.js";
import { append } from "../series/edits.js";
import { type Checked, checkChange, commitOf, messageOfCommit, STOPPED, withUncommitted } from "./check-change.js";
import { destinationOf, workToSave } from "./destination.js";
import { PlaceInQueue } from "./place-in-queue.js";
import { submit } from "./submit.js";

/** How often one attempt is replayed on commits that others pushed. */
const REPLAYS = 10;

/** The job as it stands now, unless it was finished, changed or set aside. */
function stillWanted({ state, tasks }: Ledger, picked: Job): Job | undefined {
  const name = presentName(state, picked);
  const job = name && findJob(state, tasks, name.id);
  if (!job || job.title !== name.title || job.record.status !== "open" || job.record.chore) return undefined;
  // Another runner may have found the same conflict since, with commits that only it has.
  const { request } = picked.record;
  if (request?.conflict) return { ...job, record: { ...job.record, request } };
  // An amend is finished where it began, even if its commit has been merged since.
  return picked.amends ? { ...job, amends: picked.amends } : job;
}

async function push(run: RunContext, attempt: Attempt, passed: Passed, checked: Checked): Promise<PushAnswer> {
  const { ledger, ports } = run;
  const { job, summary, proof, change, ending } = attempt;
  const { checks, flags, setupPassed } = passed;
  const { destination } = checked;
  if (destination.kind === "conflict") {
    ledger.stageWork(job.id, await attempt.workspace.candidate.patch());
    await ledger.transact((state) =>
      ending(state, [
        { type: "resolved", job: job.id, conflict: job.record.request?.conflict, summary, flags: change.flags, checks },
      ]),
    );
    return { kind: "pushed" };
  }
  const commit = await commitOf(run, attempt, passed);
  const message = await messageOfCommit(run, attempt, passed);
  const [subject = ""] = message.split("\n", 1);
  const note = { subject, model: attempt.model, summary: oneLine(summary, 400), at: ports.clock.now() };
  const contents = commit === undefined ? undefined : await ports.project.contents(destination.commit, commit);
  const landed = { type: "landed", job: job.id, commit, checks, setupPassed, flags, proof, contents, ...note } as const;
  // A commit inside the series lacks the later ones, so it cannot say which lessons are outdated.
  const known = destination.kind === "tip" ? ledger.state.lessons : [];
  const lessons = await lessonEvents(ports.project, commit ?? destination.commit, known, attempt);
  if (destination.kind === "tip") run.checks.noteRan(commit ?? destination.commit, checked.known, checked.complete);
  if (commit === undefined || destination.kind !== "tip") {
    const isEdit = destination.kind === "amend" ? attempt.claim.kind !== "no-change" : commit !== undefined;
    if (isEdit) ledger.stageWork(job.id, await workToSave(run, await attempt.workspace.candidate.patch(), destination));
    const pending = isEdit ? { message, summary: note.summary } : undefined;
    await ledger.transact((state) => ending(state, [{ ...landed, commit: undefined, pending }, ...lessons]));
    return { kind: "pushed" };
  }
  const version = job.steers
    ? (await ports.project.steering(commit)).versions.find(({ place }) => place === "work")
    : undefined;
  const events = [landed, ...lessons, ...(version ? [{ type: "steering-left", version } as const] : [])];
  const pushing = submit(run, append(destination.commit, commit), (state) => ending(state, events));
  return pushing.catch((error: unknown): PushAnswer => {
    if (error instanceof RunnerError) return { kind: "refused", cause: "rules", message: error.message };
    throw error;
  });
}

function judgeRefusal({ cause, message }: Extract<PushAnswer, { kind: "refused" }>): Rejection {
  if (cause === "secret" || cause === "change") return retryVerdict(message);
  if (cause === "workflow") return { kind: "park", question: "blocked", text: message, patch: true };
  return { kind: "stop", outcome: "environment", reason: message };
}

/** Whether an earlier check speaks for the change here: the same files below it, and no check that is new since. */
async function stillHolds(
  { ports, checks, ledger }: RunContext,
  checked: Checked | undefined,
  { commit }: Destination,
): Promise<boolean> {
  if (!checked || !(await haveSameTree(ports.repo, checked.destination.commit, commit))) return false;
  await checks.learn(ledger.tip);
  return joinChecks(checked.known, checks.all).length === checked.known.length;
}

async function checkAndPush(
  run: RunContext,
  attempt: Attempt,
  earlier?: Checked,
  flags: string[] = [],
): Promise<Verdict> {
  const { ledger, peers, ports } = run;
  const { workspace } = attempt;
  const place = new PlaceInQueue(run, workspace);
  if (run.settings.resume.pushed) await peers.look();
  for (let replays = 0, checked = earlier; replays <= REPLAYS; ) {
    const job = stillWanted(ledger, attempt.job);
    if (!job) return retryVerdict("The task was finished, changed or set aside while the agent worked on it.");
    if (ports.signal.aborted) return STOPPED;
    const ahead = job.alone ? [] : await place.join(job.id);
    const destination = await (ahead.length > 0 ? place.onTopOf(ahead) : destinationOf(run, job, attempt.started));
    const isNew = !(await stillHolds(run, checked, destination));
    if (isNew || !checked) checked = await peers.timed(() => checkChange(run, { ...attempt, job }, destination));
    const { verdict } = checked;
    if (verdict.kind === "stop") return verdict;
    if (ahead.length > 0) {
      if (verdict.kind !== "land") await place.leave(job.id);
      const allLanded = await place.untilSettled(ahead);
      // Only a failure with everything ahead of it landed is the change's own.
      if (verdict.kind !== "land" && allLanded) return verdict;
      continue;
    }
    if (verdict.kind !== "land") return verdict;
    if (isNew) replays++;
    if (isNew && peers.others.length > 0) await peers.look();
    if (!stillWanted(ledger, attempt.job)) continue;
    await workspace.candidate.moveTo(destination.commit);
    if (checked.complete) run.checks.isTakenOnTrust = false;
    const passed = { ...verdict, flags: [...verdict.flags, ...flags] };
    const result = await push(run, { ...attempt, job }, passed, { ...checked, destination });
    if (result.kind === "pushed") for (const { verifier } of [workspace, workspace.prover]) verifier.landed();
    if (result.kind !== "stale") return result.kind === "pushed" ? passed : judgeRefusal(result);
  }
  return retryVerdict("The branch kept moving while the checks ran.");
}

/** What is saved of a change that did not land has to fit a commit that others have. */
async function throughQueue(run: RunContext, attempt: Attempt, earlier?: Checked, flags?: string[]): Promise<Verdict> {
  const verdict = await checkAndPush(run, attempt, earlier, flags);
  if (verdict.kind === "land" || attempt.job.alone) return verdict;
  const conflict = await attempt.workspace.candidate.moveTo(run.ledger.tip);
  return conflict !== undefined && verdict.kind === "retry" ? retryVerdict(conflict) : verdict;
}

/** A change's checks and its proof, from before it takes its place in the queue. */
export interface Tried {
  checked: Checked;
  proof?: Proof | undefined;
  /** The checks' verdict, or the proof's against it. */
  verdict: Verdict;
}

async function testsOf(
  { settings }: RunContext,
  { change: { files }, job, workspace, proof }: Attempt,
): Promise<TestChanges | undefined> {
  const isProved = settings.proof !== "off" && files.length > 0 && !job.record.request?.conflict && !proof;
  return isProved ? workspace.prover.testChanges(files) : undefined;
}

export async function checkAndProve(run: RunContext, given: Attempt, destination: Destination): Promise<Tried> {
  const tests = await testsOf(run, given);
  const attempt = { ...given, proof: given.proof ?? (tests && proofAtSight(tests)) };
  const checked = await run.peers.timed(() => checkChange(run, attempt, destination));
  const { verdict } = checked;
  if (verdict.kind !== "land" || !tests || attempt.proof) return { checked, verdict, proof: attempt.proof };
  const passed = checked.results?.filter((result) => result.passed) ?? [];
  const proof = await prove(run, { ...attempt, tip: destination.commit }, tests, passed);
  return "kind" in proof ? { checked, verdict: proof } : { checked, verdict, proof };
}

/**
 * Checks the change on the branch's present tip and pushes it. Any other verdict leaves the branch as it was. `early` is what
 * the stop hook found on the same files.
 */
export async function land(run: RunContext, given: Attempt, early?: Tried): Promise<Verdict> {
  const { settings, ports } = run;
  const tests = early ? undefined : await testsOf(run, given);
  const atSight = given.proof ?? (tests && proofAtSight(tests));
  const isPlain = !early && (!tests || atSight) && !settings.review && !ports.ask && !mayBeHeld(given.job);
  if (isPlain) return withUncommitted(await throughQueue(run, { ...given, proof: atSight }), given);
  // Proofs and opinions take minutes, so they are got once, and before the change holds up the queue.
  const { checked, verdict, proof } =
    early ?? (await checkAndProve(run, given, await destinationOf(run, given.job, given.started)));
  if (isHeld(given.job, checked)) return holdVerdict(checked);
  if (verdict.kind !== "land") return withUncommitted(verdict, given);
  const attempt = { ...given, proof };
  const opinion = settings.review ? await review(run, attempt) : [];
  if (!Array.isArray(opinion)) return opinion;
  const refusal = ports.ask && (await confirm(ports, attempt));
  // The stop hook knew none of the guards' flags.
  const flags = [...new Set([...given.change.flags, ...verdict.flags])];
  return (
    refusal ??
    withUncommitted(await throughQueue(run, attempt, { ...checked, verdict: { ...verdict, flags } }, opinion), given)
  );
}

/** Tests that were asked to fail wait for the task that makes them pass. */
const mayBeHeld = ({ testsFirst, record }: Job): boolean => testsFirst === true && !record.heldTests;

export const isHeld = (job: Job, { onlyOwnTestsFail }: Checked): boolean => mayBeHeld(job) && onlyOwnTestsFail === true;

function holdVerdict({ results = [] }: Checked): Verdict {
  const ran = results.some(({ passed, output }) => !passed && readFailure(output) === "failed");
  return { kind: "hold", proof: { newTests: ran ? "fail without the change" : "do not load without the change" } };
}
