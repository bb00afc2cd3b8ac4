import { needingReview } from "../core/jobs/needs-review.js";
import { isFailure } from "../core/model/outcome.js";
import { jobsIn, liveParts } from "../core/model/parts.js";
import { type JobRecord, openQuestions, type RunRecord, type State } from "../core/model/state.js";
import { isTracker } from "../core/model/task.js";
import { code, fenced, inline, quoted } from "../text/untrusted.js";
import { mentions } from "./comments.js";
import {
  cost,
  costByModel,
  criteriaLine,
  dotted,
  duration,
  headline,
  paragraphs,
  plural,
  tasksDone,
} from "./figures.js";
import { OUTCOME_WORDS, type RunReport } from "./result.js";
import { rowsOf } from "./rows.js";
import { taskTable } from "./task-table.js";

// What is written when a run ends: the digest comment, the summary of a finished list, and the job's summary.

const MAX_LISTED = 10;

const UNDONE = {
  ready: "The pull request could not be marked ready for review.",
  "may-not-ready":
    "The pull request is still a draft: marking it ready takes write access to contents. Grant that to the App or the token, or press **Ready for review**.",
};

/** What GitHub did not let the runner do at the end of a run. */
export type Undone = keyof typeof UNDONE;

function listed(lines: readonly string[]): string {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]
    .map((line) => `- ${line}`)
    .join("\n");
}

/** What a maintainer reads first in the morning. */
export function digestComment(
  state: State,
  run: RunRecord,
  askedOn: number | undefined,
  undone: readonly Undone[] = [],
): string {
  const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
  const toReview = needingReview(state, landed);
  const quiet = landed.filter((job) => !toReview.some(({ record }) => record === job));
  const named = ({ id, title }: JobRecord): string => `**${inline(id, 40)}** ${inline(title, 80)}`;
  const lines = [
    ...toReview.map(({ record, reasons }) => `${named(record)} (⚠️ ${inline(reasons[0]?.text ?? "", 80)})`),
    ...quiet.map(named),
  ];
  const parts = liveParts(state).map((part) => {
    const flagged = needingReview(state, jobsIn(state, part)).length;
    const size = plural(part.commits.length, "commit");
    return dotted(part.pull ? `#${part.pull}` : `Part ${part.number}`, size, flagged > 0 && `⚠️ ${flagged} to look at`);
  });
  const questions = openQuestions(state).map(
    (asked) => `**${inline(asked.job, 40)}** ${inline(asked.text.split("\n", 1)[0] ?? "", 140)}`,
  );
  const flakes = [...new Set(run.flakes)].map(
    (name) => `${code(name, 100)}: ${plural(run.flakes.filter((other) => other === name).length, "time")}`,
  );
  const refused = (run.refusedHosts ?? []).map((host) => code(host, 100));
  const time = run.endedAt !== undefined && duration(run.endedAt - run.startedAt);
  return paragraphs(
    `### ${dotted(run.outcome && OUTCOME_WORDS[run.outcome], tasksDone(state))}`,
    run.detail && inline(run.detail, 600),
    criteriaLine(state),
    questions.length > 0 && `**Questions**${askedOn === undefined ? "" : ` in #${askedOn}`}\n${listed(questions)}`,
    parts.length > 0 && `**Parts,** in the order to merge them\n${listed(parts)}`,
    lines.length > 0 && `**Landed in this run**\n${listed(lines)}`,
    flakes.length > 0 && `**Flaky checks,** which failed and then passed on the same files\n${listed(flakes)}`,
    refused.length > 0 && `**Refused hosts.** If the work needs one, add it to \`network\`\n${listed(refused)}`,
    (run.usageByModel?.length ?? 0) > 1 && `By model: ${costByModel([run], (model) => code(model, 60))}`,
    ...undone.map((what) => `⚠️ ${UNDONE[what]}`),
    `<sub>${dotted(plural(run.iterations, "iteration"), time, cost(run.usage), run.url && `[The run](${run.url})`)}</sub>`,
    mentions(state),
  );
}

export function listSummary(state: State): string {
  // A tracker no longer lists the tasks that are merged.
  const isTracked = isTracker(state.resume.tasks);
  const merged = state.merged.filter(
    ({ id, title }) => isTracked || state.tasks.some((task) => task.id === id && task.title === title),
  );
  const left = state.jobs.filter(({ status, request }) => status === "skipped" && !request);
  return paragraphs(
    `### All merged · ${isTracked ? plural(merged.length, "commit") : tasksDone(state)}`,
    listed(merged.map(({ id, subject }) => `**${inline(id, 40)}** ${inline(subject, 100)}`)),
    left.length > 0 &&
      `**Dropped or skipped**\n${listed(left.map(({ id, title }) => `**${inline(id, 40)}** ${inline(title, 80)}`))}`,
    "`ralph log` tells the whole story.",
  );
}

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
