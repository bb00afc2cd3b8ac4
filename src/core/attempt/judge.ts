import { head, tail } from "../../text/untrusted.js";
import type { AgentFailure } from "../model/agent.js";
import type { Change } from "../model/change.js";
import { type CheckResult, type CheckRun, failuresOf, nameOf, passedNames } from "../model/check.js";
import type { Job } from "../model/job.js";
import { type Parked, type Rejection, retryVerdict, type Verdict } from "../model/outcome.js";
import type { FailureCode } from "../model/state.js";
import { findById } from "../model/task.js";
import { failingTests, withoutPassingTests } from "./failing-tests.js";
import type { Claim } from "./final-message.js";

// An attempt goes through these stages once, in this order. Each rejects it, or gives nothing to pass it on.

const FAILURE_CHARS = 6000;

const TESTS_NAMED = 10;

function testsLine({ output, wholeOutput = output }: CheckResult): string {
  const names = failingTests(wholeOutput);
  const more = names.length > TESTS_NAMED ? `; and ${names.length - TESTS_NAMED} more` : "";
  const shown = names.slice(0, TESTS_NAMED).map((name) => head(name, 120));
  return names.length > 0 ? `Failing tests: ${shown.join("; ")}${more}\n` : "";
}

export function describeFailures(failed: readonly CheckResult[]): string {
  const each = Math.floor(FAILURE_CHARS / failed.length);
  const parts = failed.map(
    (check) =>
      `The ${check.service ? "service" : "check"} "${check.service ?? check.name}" failed.\n${testsLine(check)}${tail(withoutPassingTests(check.wholeOutput ?? check.output).trim(), each)}`,
  );
  // The first line is often shown alone.
  const names = head(failed.map((check) => `"${nameOf(check)}"`).join(", "), 300);
  return [...(failed.length > 1 ? [`${failed.length} checks failed: ${names}.`] : []), ...parts].join("\n\n");
}

/** An agent run that did not end normally is always rejected. */
export function judgeFailure({ kind, message, retryAfterMs, cap }: AgentFailure): Rejection {
  switch (kind) {
    case "auth":
    case "invalid":
    case "environment":
      return { kind: "stop", outcome: kind, reason: message };
    case "quota":
      return { kind: "stop", outcome: "budget", reason: message, ...(cap && { atCap: true }) };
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

/** `awaitable` gives the tasks that this job may wait for. */
function judgeClaim(job: Job, claim: Claim, awaitable: () => readonly { id: string }[]): Rejection | undefined {
  if (!job.needsTag && ["none", "unknown", "done"].includes(claim.kind)) return undefined;
  switch (claim.kind) {
    case "blocked":
    case "decide":
      return { kind: "park", question: claim.kind, text: claim.text || "The agent gave no reason." };
    case "waits": {
      const task = findById(awaitable(), claim.text);
      if (task) return { kind: "wait", on: "task", id: task.id };
      return retryVerdict(`WAITS named "${claim.text}", which is no unfinished task that can go first.`);
    }
    case "none":
      if (job.repeats) return retryVerdict("The work is not finished: there was no promise yet.");
      return { kind: "retry", code: "tag", reason: "The final message had no <promise> tag outside code formatting." };
    case "unknown":
      return { kind: "retry", code: "tag", reason: `"${head(claim.text, 100)}" is not one of the contract's tags.` };
    case "done":
      if (claim.id === undefined || findById([job], claim.id)) return undefined;
      return retryVerdict(`The tag claimed "${head(claim.id, 100)}", but the task is "${job.id}".`);
    case "no-change":
      return undefined;
  }
}

export const claimsDone = (job: Job, claim: Claim): boolean => judgeClaim(job, claim, () => []) === undefined;

export function judgeGuards({ violations }: Change): Rejection | undefined {
  const workflows = violations.filter(({ guard }) => guard === "workflow");
  if (workflows.length > 0)
    return { kind: "park", question: "blocked", text: workflows.map(({ message }) => message).join("\n"), patch: true };
  if (violations.length === 0) return undefined;
  const messages = violations.map(({ message }) => `- ${message}`).join("\n");
  return { kind: "retry", code: "guard", reason: `A guard rejected the change.\n${head(messages, FAILURE_CHARS)}` };
}

/** Whether the diff is what the claim says. */
function judgeDiff(job: Job, claim: Claim, { files }: Change): Rejection | undefined {
  if (claim.kind === "no-change" && files.length > 0 && !job.record.request?.conflict) {
    const paths = head(files.map(({ path }) => path).join(", "), 500);
    return retryVerdict(`The tag was NO_CHANGE, but these files changed: ${paths}. Undo that, or end with DONE.`);
  }
  if (claim.kind === "no-change" || files.length > 0 || !job.needsDiff) return undefined;
  return retryVerdict(
    "The task was claimed done, but there is no diff. If nothing needs to change, end with NO_CHANGE.",
  );
}

/** What the runner has when the agent has ended. */
export interface Evidence {
  failure: AgentFailure | undefined;
  claim: Claim;
  change: Change;
  awaitable(): readonly { id: string }[];
}

/** The stages that run nothing. */
export function judgeEvidence(job: Job, { failure, claim, change, awaitable }: Evidence): Rejection | undefined {
  if (failure) return judgeFailure(failure);
  return judgeClaim(job, claim, awaitable) ?? judgeGuards(change) ?? judgeDiff(job, claim, change);
}

/** `advisory` names the checks whose failure does not count. */
export function judgeChecks(
  { claim, change }: Pick<Evidence, "claim" | "change">,
  run: Pick<CheckRun, "setup" | "results"> & { flaky: string[] },
  advisory: readonly string[],
): Verdict {
  const failed = failuresOf(run);
  const binding = failed.filter(({ name }) => !advisory.includes(name));
  if (binding.length > 0) return { kind: "retry", reason: describeFailures(binding), failed: binding };
  const flags = [
    ...(claim.kind === "no-change" ? [`no change: ${claim.text || "no reason given"}`] : []),
    ...change.flags,
    ...failed.map((check) => `advisory check fails: ${nameOf(check)}`),
  ];
  return { kind: "land", flags, checks: passedNames(run.results), flaky: run.flaky, setupPassed: run.setup.passed };
}

export function outOfAttempts(failure: string, code: FailureCode | undefined): Parked {
  // A guard's objection is on the second line.
  const cause = failure.split("\n", code === "guard" ? 2 : 1).join(" ");
  return { kind: "park", question: "blocked", text: `Out of attempts. ${head(cause, 500)}`, failure, code };
}

/** The last attempt's retry becomes a question. */
export function finalVerdict(verdict: Verdict, lastAttempt: boolean): Verdict {
  if (verdict.kind !== "retry" || !lastAttempt) return verdict;
  return { ...outOfAttempts(verdict.reason, verdict.code), failed: verdict.failed };
}

export const scratchAdvice = (paths: readonly string[]): string =>
  `These new files look like scratch work, and nothing refers to them: ${head(paths.join(", "), 500)}.\n` +
  "Delete them. If one belongs to the task, keep it: a reviewer is then asked to look.";
