import { head, tail } from "../../text/untrusted.js";
import type { Job } from "../jobs/pick.js";
import type { AgentFailure, CheckResult, FileChange, Violation } from "../model/evidence.js";
import type { Outcome } from "../model/outcome.js";
import { findById } from "../model/task.js";
import type { Claim } from "./claim.js";

/** What the runner found in the workspace. */
export interface Change {
  /** Without logs, screenshots and progress notes, which are committed but are not work. */
  files: FileChange[];
  violations: Violation[];
  /** What a reviewer should look at. */
  flags: string[];
}

export interface Evidence {
  failure: AgentFailure | undefined;
  claim: Claim;
  change: Change;
  checks: CheckResult[];
  /** Names of the checks whose failure does not count. */
  advisory: readonly string[];
  /** Why the work cannot land although it may pass: a conflict, a review or the remote said no. */
  objection?: string | undefined;
  /** The tasks that this job may wait for. */
  awaitable: readonly { id: string }[];
  lastAttempt: boolean;
}

export type Verdict =
  | { kind: "land"; flags: string[]; checks: string[] }
  | { kind: "retry"; reason: string }
  | { kind: "park"; question: "blocked" | "decide"; text: string; failure?: string; patch?: boolean }
  | { kind: "wait"; on: "task"; id: string }
  | { kind: "wait"; on: "service"; reason: string; retryAfterMs: number | undefined }
  | { kind: "stop"; outcome: Outcome; reason: string };

const FAILURE_CHARS = 6000;

export function describeFailures(failed: readonly CheckResult[]): string {
  const each = Math.floor(FAILURE_CHARS / failed.length);
  return failed.map((check) => `The check "${check.name}" failed.\n${tail(check.output.trim(), each)}`).join("\n\n");
}

function judgeFailure({ kind, message, retryAfterMs }: AgentFailure): Verdict {
  switch (kind) {
    case "auth":
    case "invalid":
    case "environment":
      return { kind: "stop", outcome: kind, reason: message };
    case "quota":
      return { kind: "stop", outcome: "budget", reason: message };
    case "stopped":
      return { kind: "stop", outcome: "interrupted", reason: message };
    case "unavailable":
      return { kind: "wait", on: "service", reason: message, retryAfterMs };
    case "too-long":
      return {
        kind: "park",
        question: "blocked",
        text: `The prompt is too long for the model. Split the task, or shorten its spec or PROMPT.md. (${message})`,
      };
    case "timeout":
    case "crash":
      return { kind: "retry", reason: `The agent did not finish. ${message}` };
  }
}

function judgeWork(job: Job, { claim, change, checks, advisory, objection }: Evidence): Verdict {
  const retry = (reason: string): Verdict => ({ kind: "retry", reason });
  const workflows = change.violations.filter((violation) => violation.guard === "workflow");
  if (workflows.length > 0) {
    const text = workflows.map((violation) => violation.message).join("\n");
    return { kind: "park", question: "blocked", text, patch: true };
  }
  if (change.violations.length > 0) {
    const messages = change.violations.map((violation) => `- ${violation.message}`).join("\n");
    return retry(`A guard rejected the change.\n${head(messages, FAILURE_CHARS)}`);
  }
  const changed = change.files.length > 0;
  if (claim.kind === "no-change" && changed) {
    const paths = head(change.files.map((file) => file.path).join(", "), 500);
    return retry(`The tag was NO_CHANGE, but these files changed: ${paths}. Undo that, or end with DONE.`);
  }
  if (claim.kind !== "no-change" && !changed && job.needsDiff) {
    return retry("The task was claimed done, but there is no diff. If nothing needs to change, end with NO_CHANGE.");
  }
  const failed = checks.filter((check) => !check.passed);
  const binding = failed.filter((check) => !advisory.includes(check.name));
  if (binding.length > 0) return retry(describeFailures(binding));
  if (objection !== undefined) return retry(objection);
  const flags = [
    ...(claim.kind === "no-change" ? [`no change: ${claim.text || "no reason given"}`] : []),
    ...change.flags,
    ...failed.map((check) => `advisory check fails: ${check.name}`),
  ];
  return { kind: "land", flags, checks: checks.filter((check) => check.passed).map((check) => check.name) };
}

function judgeAttempt(job: Job, evidence: Evidence): Verdict {
  const { failure, claim } = evidence;
  if (failure) return judgeFailure(failure);
  if (!job.needsTag && ["none", "unknown", "done"].includes(claim.kind)) return judgeWork(job, evidence);
  switch (claim.kind) {
    case "blocked":
    case "decide":
      return { kind: "park", question: claim.kind, text: claim.text || "The agent gave no reason." };
    case "waits": {
      const task = findById(evidence.awaitable, claim.text);
      if (task) return { kind: "wait", on: "task", id: task.id };
      return { kind: "retry", reason: `WAITS named "${claim.text}", which is no unfinished task that can go first.` };
    }
    case "none":
      if (job.repeats) return { kind: "retry", reason: "The work is not finished: there was no promise yet." };
      return { kind: "retry", reason: "The final message had no <promise> tag outside code formatting." };
    case "unknown":
      return { kind: "retry", reason: `"${head(claim.text, 100)}" is not one of the contract's tags.` };
    case "done":
      if (claim.id !== undefined && !findById([job], claim.id)) {
        return { kind: "retry", reason: `The tag claimed "${head(claim.id, 100)}", but the task is "${job.id}".` };
      }
      return judgeWork(job, evidence);
    case "no-change":
      return judgeWork(job, evidence);
  }
}

export function outOfAttempts(failure: string): Extract<Verdict, { kind: "park" }> {
  const cause = failure.split("\n", failure.startsWith("A guard") ? 2 : 1).join(" ");
  return { kind: "park", question: "blocked", text: `Out of attempts. ${head(cause, 500)}`, failure };
}

/** Decides what becomes of an attempt. With no check results yet, `land` means "worth checking". */
export function judge(job: Job, evidence: Evidence): Verdict {
  const verdict = judgeAttempt(job, evidence);
  return verdict.kind === "retry" && evidence.lastAttempt ? outOfAttempts(verdict.reason) : verdict;
}
