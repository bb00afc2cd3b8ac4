import { oneLine } from "../../text/untrusted.js";
import { confirm } from "../attempt/confirm.js";
import { judge, type Verdict } from "../attempt/judge.js";
import { type Attempt, review } from "../attempt/review.js";
import type { Landing } from "../events/ledger.js";
import { findJob, type Job } from "../jobs/pick.js";
import type { Check } from "../model/evidence.js";
import { RunnerError } from "../model/outcome.js";
import { recordOf } from "../model/state.js";
import { noteVerified, type RunContext } from "../run/context.js";
import { learnChecks } from "./baseline.js";
import { commitMessage, subjectOf } from "./commit-message.js";

/** How often one attempt is replayed on commits that others pushed. */
const REPLAYS = 10;

type Passed = Extract<Verdict, { kind: "land" }>;

interface Checked {
  tip: string;
  /** How many of the project's checks there were. */
  count: number;
  verdict: Verdict;
}

export function checksFor(run: RunContext, job: Job): Check[] {
  return [...run.checks, ...job.checks.filter((own) => !run.checks.some((check) => check.command === own.command))];
}

/** The job as it stands now, unless it was finished, changed or set aside. */
function stillWanted({ ledger }: RunContext, picked: Job): Job | undefined {
  const job = findJob(ledger.state, ledger.tasks, picked.id);
  return job?.title === picked.title && job.record.status === "open" && !job.record.chore ? job : undefined;
}

async function verify(run: RunContext, { job, workspace, evidence }: Attempt): Promise<Checked> {
  const { tip } = run.ledger;
  // What landed while the agent worked may have added a check, or made an advisory one binding again.
  await learnChecks(run, tip);
  const at = { tip, count: run.checks.length };
  const due = checksFor(run, job);
  const conflict = await workspace.moveTo(at.tip);
  if (conflict !== undefined) return { ...at, verdict: judge(job, { ...evidence, objection: conflict }) };
  const checks = run.ports.signal.aborted ? [] : await workspace.check(due, job);
  const stop = { kind: "stop", outcome: "interrupted", reason: "The checks were stopped." } as const;
  return {
    ...at,
    verdict: run.ports.signal.aborted ? stop : judge(job, { ...evidence, checks, advisory: run.ledger.state.advisory }),
  };
}

async function push(
  run: RunContext,
  { workspace, summary }: Attempt,
  job: Job,
  passed: Passed,
  checked: Checked,
): Promise<Landing> {
  const { ledger, ports } = run;
  const commit = await workspace.commit(ports.secrets.redact(commitMessage(job, summary, passed)), job);
  const { checks, flags } = passed;
  const note = { subject: subjectOf(job), summary: oneLine(summary, 400) };
  const landed = { type: "landed", job: job.id, commit, checks, flags, ...note } as const;
  if (commit === undefined) {
    await ledger.save(landed);
    return { kind: "pushed" };
  }
  noteVerified(run, commit, checked.count);
  const version = job.steers
    ? (await ports.project.steering(commit)).versions.find(({ place }) => place === "work")
    : undefined;
  const result = await ledger
    .land(checked.tip, commit, landed, ...(version ? [{ type: "steering-left", version } as const] : []))
    .catch((error: unknown): Landing => {
      if (error instanceof RunnerError) return { kind: "refused", cause: "rules", message: error.message };
      throw error;
    });
  // A push whose answer was lost can look like a race that our own commit won.
  return recordOf(ledger.state, job.id)?.commit === commit ? { kind: "pushed" } : result;
}

async function landInTurn(
  run: RunContext,
  attempt: Attempt,
  earlier: Checked | undefined,
  flags: string[],
): Promise<Verdict> {
  const object = (objection: string): Verdict => judge(attempt.job, { ...attempt.evidence, objection });
  for (let replay = 0, checked = earlier; replay < REPLAYS; replay++) {
    if (stillWanted(run, attempt.job) && checked?.tip !== run.ledger.tip) checked = await verify(run, attempt);
    const job = stillWanted(run, attempt.job);
    if (!job || !checked)
      return { kind: "retry", reason: "The task was finished, changed or set aside while the agent worked on it." };
    if (checked.verdict.kind !== "land") return checked.verdict;
    const passed = { ...checked.verdict, flags: [...checked.verdict.flags, ...flags] };
    const result = await push(run, attempt, job, passed, checked);
    if (result.kind === "pushed") return passed;
    if (result.kind === "stale") continue;
    if (result.cause === "secret") return object(result.message);
    if (result.cause === "workflow") return { kind: "park", question: "blocked", text: result.message, patch: true };
    return { kind: "stop", outcome: "environment", reason: result.message };
  }
  return object("The branch kept moving while the checks ran.");
}

/** Checks the change on the branch's present tip and pushes it. Any other verdict leaves the branch as it was. */
export async function land(run: RunContext, attempt: Attempt): Promise<Verdict> {
  const { settings, ports, queue } = run;
  if (!settings.review && !ports.ask) return queue.runExclusive(() => landInTurn(run, attempt, undefined, []));
  // Opinions take minutes, so they are asked for once, and before the change holds up the queue.
  const checked = await verify(run, attempt);
  if (checked.verdict.kind !== "land") return checked.verdict;
  const opinion = settings.review ? await review(run, attempt) : [];
  if (!Array.isArray(opinion)) return opinion;
  const refusal = ports.ask && (await confirm(run, attempt));
  return refusal ?? queue.runExclusive(() => landInTurn(run, attempt, checked, opinion));
}
