import { commitMessage, subjectOf } from "./commit-message.js";
import { confirm } from "./confirm.js";
import type { Check } from "./evidence.js";
import { findJob, type Job } from "./job.js";
import { judge, type Verdict } from "./judge.js";
import type { Landing } from "./ledger.js";
import { Fault } from "./outcome.js";
import { type Attempt, review } from "./review.js";
import type { Run } from "./run-context.js";
import { recordOf } from "./state.js";
import { oneLine } from "./untrusted.js";

/** How often one attempt is replayed on commits that others pushed. */
const REPLAYS = 10;

type Passed = Extract<Verdict, { kind: "land" }>;

export function checksFor(run: Run, job: Job): Check[] {
  return [...run.checks, ...job.checks.filter((own) => !run.checks.some((check) => check.command === own.command))];
}

/** The job as it stands now, unless it was finished, changed or set aside. */
function stillWanted({ ledger }: Run, picked: Job): Job | undefined {
  const job = findJob(ledger.state, ledger.tasks, picked.id);
  return job?.title === picked.title && job.record.status === "open" && !job.record.chore ? job : undefined;
}

async function verify(run: Run, { job, workspace, evidence }: Attempt, tip: string): Promise<Verdict> {
  const conflict = await workspace.moveTo(tip);
  if (conflict !== undefined) return judge(job, { ...evidence, objection: conflict });
  const checks = await workspace.check(checksFor(run, job), job);
  if (run.ports.signal.aborted) return { kind: "stop", outcome: "interrupted", reason: "The checks were stopped." };
  return judge(job, { ...evidence, checks });
}

async function push(run: Run, { workspace, summary }: Attempt, job: Job, passed: Passed): Promise<Landing> {
  const { ledger, ports } = run;
  const commit = await workspace.commit(ports.secrets.redact(commitMessage(job, summary, passed)), job);
  const { checks, flags } = passed;
  const note = { subject: subjectOf(job), summary: oneLine(summary, 400) };
  const landed = { type: "landed", job: job.id, commit, checks, flags, ...note } as const;
  if (commit === undefined) {
    await ledger.save(landed);
    return { kind: "pushed" };
  }
  const version = job.steers
    ? (await ports.project.steering(commit)).versions.find(({ place }) => place === "work")
    : undefined;
  const result = await ledger
    .land(commit, landed, ...(version ? [{ type: "steering-left", version } as const] : []))
    .catch((error: unknown): Landing => {
      if (error instanceof Fault) return { kind: "refused", cause: "rules", message: error.message };
      throw error;
    });
  // A push whose answer was lost can look like a race that our own commit won.
  if (result.kind !== "pushed" && recordOf(ledger.state, job.id)?.commit !== commit) return result;
  run.verified = { tip: commit, commands: run.checks.map((check) => check.command) };
  return { kind: "pushed" };
}

/** Checks the change on the branch's present tip and pushes it. Any other verdict leaves the branch as it was. */
export async function land(run: Run, attempt: Attempt): Promise<Verdict> {
  const { ledger, settings, ports } = run;
  const object = (objection: string): Verdict => judge(attempt.job, { ...attempt.evidence, objection });
  let checked: { tip: string; verdict: Verdict } | undefined;
  let reviewFlags: string[] = [];
  // Opinions take minutes, so they are asked for once, and not again on each replay.
  if (settings.review || ports.ask) {
    checked = { tip: ledger.tip, verdict: await verify(run, attempt, ledger.tip) };
    if (checked.verdict.kind !== "land") return checked.verdict;
    const opinion = settings.review ? await review(run, attempt) : [];
    if (!Array.isArray(opinion)) return opinion;
    reviewFlags = opinion;
    const refusal = ports.ask && (await confirm(run, attempt));
    if (refusal) return refusal;
  }
  for (let replay = 0; replay < REPLAYS; replay++) {
    const job = stillWanted(run, attempt.job);
    if (!job)
      return { kind: "retry", reason: "The task was finished, changed or set aside while the agent worked on it." };
    const { tip } = ledger;
    if (checked?.tip !== tip) checked = { tip, verdict: await verify(run, attempt, tip) };
    if (checked.verdict.kind !== "land") return checked.verdict;
    const passed = { ...checked.verdict, flags: [...checked.verdict.flags, ...reviewFlags] };
    const result = await push(run, attempt, job, passed);
    if (result.kind === "pushed") return passed;
    if (result.kind === "stale") continue;
    if (result.cause === "secret") return object(result.message);
    if (result.cause === "workflow") return { kind: "park", question: "blocked", text: result.message, patch: true };
    return { kind: "stop", outcome: "environment", reason: result.message };
  }
  return object("The branch kept moving while the checks ran.");
}
