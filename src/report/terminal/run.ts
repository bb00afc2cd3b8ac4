import { NO_USAGE } from "../../core/model/agent.js";
import { nameOf } from "../../core/model/check.js";
import type { Verdict } from "../../core/model/outcome.js";
import { hasUnmergedCommits, workBranch } from "../../core/model/parts.js";
import type { Progress } from "../../core/model/ports.js";
import { type JobRecord, openQuestions, recordOf, type State } from "../../core/model/state.js";
import type { Task } from "../../core/model/task.js";
import { debug } from "../../text/debug-log.js";
import { oneLine, printable, tail } from "../../text/untrusted.js";
import { cost, criteriaLine, dotted, plural, tasksDone, totalUsage } from "../figures.js";
import { OUTCOME_WORDS, type RunReport } from "../result.js";
import { rowsOf } from "../rows.js";

export const indent = (text: string): string => printable(text).trimEnd().replace(/^/gm, "  ");

export function iterationTitle({ job, attempt, state }: Extract<Progress, { type: "iteration" }>): string {
  const position = state.tasks.filter((task) => task.done).length + 1;
  const what = job.marks ? `Task ${position} of ${state.tasks.length}` : "Job";
  return dotted(what, `${oneLine(job.id, 40)}: ${oneLine(job.title, 100)}`, attempt > 1 && `attempt ${attempt}`);
}

function landing({ commit, pending, request }: Partial<JobRecord> = {}): string {
  if (commit) return `Landed as ${commit.slice(0, 7)}`;
  if (pending) return request?.amends ? `Ready to amend ${request.amends}` : "Ready to go into its part";
  return request?.conflict ? "Resolved the conflict" : "Nothing to commit";
}

function verdictText(verdict: Verdict, record: JobRecord | undefined): string {
  switch (verdict.kind) {
    case "land": {
      const checks = verdict.checks.length > 0 ? `passed ${verdict.checks.join(", ")}` : "unverified";
      return [
        `✓ ${landing(record)}, ${checks}`,
        ...verdict.flaky.map((name) => `flaky: ${name}`),
        ...verdict.flags,
      ].join("\n");
    }
    case "retry":
      return `✗ Not landed: ${verdict.reason}`;
    case "park":
      return `? Parked (${verdict.question}): ${verdict.text}\n${verdict.failure ?? ""}`;
    case "hold":
      return "… Its tests fail, as asked, and are held until they pass";
    case "wait":
      if (verdict.on === "repair") return "… The checks fail without the change too, so a repair goes first";
      return verdict.on === "task" ? `… Waits for ${verdict.id}` : `… The service is unavailable: ${verdict.reason}`;
    case "stop":
      return "■ Stopped; any work is saved";
  }
}

/** The last lines that tell something, for one of `shares` texts that are shown together. */
function ending(text: string, shares: number): string {
  const telling = text.split("\n").filter((line) => !/^\s+at .*[:(]|^\s*$/.test(line));
  return tail(
    telling.slice(-Math.max(5, Math.floor(25 / shares))).join("\n"),
    Math.max(400, Math.floor(2000 / shares)),
  );
}

/** A headline, and the end of what explains it. */
export function verdictLines({ job, verdict, state }: Extract<Progress, { type: "verdict" }>): [string, string] {
  const record = recordOf(state, job.id);
  const [first = "", ...rest] = printable(verdictText(verdict, record)).trim().split("\n");
  const failed = ("failed" in verdict && verdict.failed) || [];
  const each = failed.map(
    (check) => `${oneLine(nameOf(check), 200)}:\n${indent(ending(printable(check.output), failed.length))}`,
  );
  const detail = failed.length > 1 ? each.join("\n") : ending(rest.join("\n"), 1);
  return [dotted(oneLine(first, 300), cost(record?.usage ?? NO_USAGE)), detail];
}

/** Passes progress on, and writes each verdict to the debug log, with the time that its iteration took. */
export function debugVerdicts(report: (progress: Progress) => void): (progress: Progress) => void {
  const startedAt = new Map<number, number>();
  return (progress) => {
    if (progress.type === "iteration") startedAt.set(progress.worker, performance.now());
    report(progress);
    if (progress.type !== "verdict") return;
    const { worker, job, verdict } = progress;
    debug(
      startedAt.get(worker) ?? performance.now(),
      () => `verdict ${job.id} -> ${verdict.kind}: ${verdictLines(progress).join(" ")}`,
    );
  };
}

/** For a state from which the runners that have died are gone. */
export const unendedRun = ({ runners }: State): string =>
  runners.length > 0 ? "A run is under way" : "The last run died";

export function headline({ outcome, iterations, state }: RunReport): string {
  const withoutOutcome = state?.run ? unendedRun(state) : "Not started";
  return dotted(
    outcome ? OUTCOME_WORDS[outcome] : withoutOutcome,
    state && tasksDone(state),
    iterations > 0 && plural(iterations, "iteration"),
    state && cost(totalUsage(state)),
  );
}

export function reportText(report: RunReport): string {
  const { detail, state } = report;
  const questions = state ? openQuestions(state) : [];
  const lines = [
    headline(report),
    detail && printable(detail),
    state && criteriaLine(state),
    ...questions.map((asked) => `\n${oneLine(asked.job, 40)} (${asked.kind}):\n${indent(asked.text)}`),
    questions.length > 0 && "",
    state && hasUnmergedCommits(state) && `Branch: ${workBranch(state.name)}`,
    report.transcripts && `Transcripts: ${report.transcripts}`,
    report.transcripts &&
      !report.pullRequestUrl &&
      report.iterations > 0 &&
      "To read the work, and answer or correct it: ralph status",
    report.pullRequestUrl && `Pull request: ${report.pullRequestUrl}`,
    report.issueUrl && `Questions: ${report.issueUrl}`,
  ];
  return lines.filter((line) => typeof line === "string").join("\n");
}

export function tasksText(state: State, tasks: readonly Task[], next: string | undefined): string {
  const priorities = new Map(tasks.map((task) => [task.id, task.priorityWord ?? task.priority]));
  const rows = rowsOf(state).map((row) => [
    oneLine(row.id, 40),
    row.id === next ? "next" : row.state,
    oneLine(String(priorities.get(row.id) ?? ""), 20),
    oneLine(row.waitsFor.join(", "), 30),
    oneLine(row.title, 80),
  ]);
  const table = [["ID", "STATE", "PRIORITY", "WAITS FOR", "TITLE"], ...rows];
  const widths =
    table[0]?.map((_, column) => table.reduce((max, row) => Math.max(max, row[column]?.length ?? 0), 0)) ?? [];
  const lines = table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  const footer = dotted(tasksDone(state), next !== undefined && `next: ${oneLine(next, 40)}`);
  return rows.length === 0 ? "The task list is empty." : `${lines.join("\n")}\n\n${footer}`;
}
