import { commitMessage, subjectOf } from "./commit-message.js";
import type { Check } from "./evidence.js";
import { findJob, type Job } from "./job.js";
import { type Evidence, judge, type Verdict } from "./judge.js";
import { Fault } from "./outcome.js";
import type { Workspace } from "./ports.js";
import type { Run } from "./run-context.js";
import { recordOf } from "./state.js";
import { oneLine } from "./untrusted.js";

/** How often one attempt is replayed on commits that others pushed. */
const REPLAYS = 10;

export function checksFor(run: Run, job: Job): Check[] {
  return [...run.checks, ...job.checks.filter((own) => !run.checks.some((check) => check.command === own.command))];
}

/** Checks the change on the branch's present tip and pushes it. Any other verdict leaves the branch as it was. */
export async function land(
  run: Run,
  workspace: Workspace,
  picked: Job,
  evidence: Evidence,
  summary: string,
): Promise<Verdict> {
  const { ledger } = run;
  const { signal, secrets } = run.ports;
  const object = (objection: string): Verdict => judge(picked, { ...evidence, objection });
  for (let replay = 0; replay < REPLAYS; replay++) {
    const job = findJob(ledger.state, ledger.tasks, picked.id);
    if (job?.title !== picked.title || job.record.status !== "open") {
      return { kind: "retry", reason: "The task was finished, changed or set aside while the agent worked on it." };
    }
    const conflict = await workspace.moveTo(ledger.tip);
    if (conflict !== undefined) return object(conflict);
    const checks = await workspace.check(checksFor(run, job), job);
    if (signal.aborted) return { kind: "stop", outcome: "interrupted", reason: "The checks were stopped." };
    const verdict = judge(job, { ...evidence, checks });
    if (verdict.kind !== "land") return verdict;

    const commit = await workspace.commit(secrets.redact(commitMessage(job, summary, verdict)));
    const note = { subject: subjectOf(job), summary: oneLine(summary, 400) };
    const result = await ledger
      .land(commit, { type: "landed", job: job.id, commit, checks: verdict.checks, flags: verdict.flags, ...note })
      .catch((error: unknown) => {
        if (error instanceof Fault) return { kind: "refused", cause: "rules", message: error.message } as const;
        throw error;
      });
    // A push whose answer was lost looks like a race that our own commit won.
    if (result.kind === "pushed" || recordOf(ledger.state, job.id)?.commit === commit) {
      run.verified = { tip: commit, commands: run.checks.map((check) => check.command) };
      return verdict;
    }
    if (result.kind === "stale") continue;
    if (result.cause === "secret") return object(result.message);
    if (result.cause === "workflow") return { kind: "park", question: "blocked", text: result.message, patch: true };
    return { kind: "stop", outcome: "environment", reason: result.message };
  }
  return object("The branch kept moving while the checks ran.");
}
