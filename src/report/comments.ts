import { askerOf } from "../core/jobs/kinds.js";
import {
  openQuestions,
  patchPath,
  type Question,
  type RunRecord,
  recordOf,
  type State,
  stateBranch,
  workBranch,
} from "../core/model/state.js";
import { code, fenced, inline, oneLine, quoted } from "../text/untrusted.js";
import { cost, dotted, duration, plural, tasksDone } from "./figures.js";
import { OUTCOME_WORDS } from "./result.js";

const MAX_LISTED = 10;

const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
const mentions = (state: State): string =>
  state.resume.notify
    .slice(0, 20)
    .map((login) => `@${login}`)
    .join(" ");

export function issueTitle(state: State): string {
  return `Ralph: questions for ${oneLine(state.name, 200)}`;
}

export function issueBody(state: State): string {
  return paragraphs(
    `Ralph Runner is working through ${code(state.resume.tasks)} on ${code(workBranch(state.name))}. When it cannot settle something, it asks here and goes on with the other tasks.`,
    "Reply to answer. `/ralph help` lists what else you can say. Only people with write access are heard.",
    mentions(state),
  );
}

function howToAnswer(state: State, question: Question, url: string): string {
  const { job, patch } = question;
  const { answerable, fixesBranch } = askerOf(state, question);
  if (!answerable) return "No reply is needed: this clears when a run can merge the base.";
  const command = (name: string): string => code(`/ralph ${name} ${job}`);
  const record = recordOf(state, job);
  if (patch && record?.saved) {
    const link = `${url}/blob/${encodeURI(stateBranch(state.name))}/${patchPath(record)}`;
    const steps = `\`git apply\` [the patch](${link}) on ${code(workBranch(state.name))}, push, and say ${command("done")}`;
    return `**To take the change,** ${steps}. Or reply with another way, or ${command("skip")}.`;
  }
  if (fixesBranch) {
    return `**To answer,** reply with a hint, or fix the branch. ${command("skip")} goes on with these checks as advisory.`;
  }
  const allow = record?.failureCode === "guard" ? `${command("allow")}, ` : "";
  return `**To answer,** reply here; start with ${code(job)} if several questions are open. Or say ${allow}${command("retry")} or ${command("skip")}.`;
}

export function questionComment(state: State, question: Question, url: string): string {
  const { job, title, kind, text, tried, runUrl, closed } = question;
  const what = dotted(askerOf(state, question).answerable && inline(job, 40), inline(title, 100));
  const heading = closed ? `✅ ${what}` : kind === "decide" ? `❓ Decide: ${what}` : `⛔ Blocked: ${what}`;
  const ending =
    closed?.by === undefined
      ? closed && inline(closed.text)
      : `**${inline(closed.by)}** answered:\n\n${quoted(closed.text, 2000)}`;
  return paragraphs(
    `### ${heading}`,
    quoted(text, 4000),
    tried && `<details><summary>What was tried</summary>\n\n${fenced(tried, 5000)}\n\n</details>`,
    ending ?? howToAnswer(state, question, url),
    runUrl && `<sub>[The run](${runUrl})</sub>`,
  );
}

function listed(lines: readonly string[]): string {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]
    .map((line) => `- ${line}`)
    .join("\n");
}

/** What a maintainer reads first in the morning. */
export function digestComment(state: State, run: RunRecord, issue: number | undefined): string {
  const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
  const concern = ({ checks, flags }: (typeof landed)[number]): string | undefined =>
    flags[0] ?? (checks.length === 0 ? "unverified" : undefined);
  const lines = [...landed.filter(concern), ...landed.filter((job) => !concern(job))].map((job) => {
    const note = concern(job);
    return `**${inline(job.id, 40)}** ${inline(job.title, 80)}${note ? ` (⚠️ ${inline(note, 80)})` : ""}`;
  });
  const questions = openQuestions(state).map(
    (asked) => `**${inline(asked.job, 40)}** ${inline(asked.text.split("\n", 1)[0] ?? "", 140)}`,
  );
  const flakes = [...new Set(run.flakes)].map(
    (name) => `${code(name, 100)}: ${plural(run.flakes.filter((other) => other === name).length, "time")}`,
  );
  const time = run.endedAt !== undefined && duration(run.endedAt - run.startedAt);
  return paragraphs(
    `### ${dotted(run.outcome && OUTCOME_WORDS[run.outcome], tasksDone(state))}`,
    run.detail && inline(run.detail, 600),
    questions.length > 0 && `**Questions**${issue === undefined ? "" : ` in #${issue}`}\n${listed(questions)}`,
    lines.length > 0 && `**Landed in this run**\n${listed(lines)}`,
    flakes.length > 0 && `**Flaky checks,** which failed and then passed on the same files\n${listed(flakes)}`,
    `<sub>${dotted(plural(run.iterations, "iteration"), time, cost(run.usage), run.url && `[The run](${run.url})`)}</sub>`,
    mentions(state),
  );
}
