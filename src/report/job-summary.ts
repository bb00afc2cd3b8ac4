import { isFailure } from "../core/model/outcome.js";
import { openQuestions } from "../core/model/state.js";
import { fenced, inline, quoted } from "../text/untrusted.js";
import { dotted, headline, plural } from "./figures.js";
import { OUTCOME_WORDS, type RunReport } from "./result.js";
import { rowsOf } from "./rows.js";
import { taskTable } from "./task-table.js";

/** GitHub drops a summary of more than 1 MiB, and a character can take three bytes. */
const TABLE_CHARS = 200_000;

export function jobSummary(report: RunReport, warnings: readonly string[]): string {
  const { outcome, detail, state, pullRequestUrl, issueUrl } = report;
  const questions = (state ? openQuestions(state) : []).slice(0, 20);
  const parts = [
    `## Ralph Runner: ${outcome ? OUTCOME_WORDS[outcome] : "not started"}`,
    detail && (isFailure(outcome) ? fenced(detail, 4000) : inline(detail, 1000)),
    state && headline(state),
    dotted(
      plural(report.iterations, "iteration"),
      pullRequestUrl && `[Pull request](${pullRequestUrl})`,
      issueUrl && `[Questions](${issueUrl})`,
    ),
    ...warnings.slice(0, 10).map((warning) => quoted(`⚠️ ${warning}`, 1000)),
    ...questions.map((asked) => `**${inline(asked.job)}** asks:\n\n${quoted(asked.text, 1500)}`),
    state && taskTable(rowsOf(state), report.repositoryUrl, TABLE_CHARS),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
