import { withdrawalOf } from "../../core/jobs/dependencies.js";
import { askerOf, isForPerson } from "../../core/jobs/kinds.js";
import { needingReview, reasonsToLook } from "../../core/jobs/needs-review.js";
import { openRequests } from "../../core/jobs/pick.js";
import { sumByModel } from "../../core/model/agent.js";
import { jobsIn, liveParts, partBranch, splitReverts, targetOf, workBranch } from "../../core/model/parts.js";
import {
  type JobRecord,
  openQuestions,
  type Question,
  type Revert,
  recordOf,
  type State,
} from "../../core/model/state.js";
import { oneLine, printable, shellQuote } from "../../text/untrusted.js";
import { costByModel, criteriaLine, dotted, plural, spendersIn } from "../figures.js";
import { type RunReport, resultJson } from "../result.js";
import { rowsOf, workerOn } from "../rows.js";
import { headline, indent } from "./run.js";

const TASKS_SHOWN = 10;

export interface Status extends RunReport {
  state: State;
  /** The id of the job that a run would start with. */
  next: string | undefined;
  /** The flags that another command needs to mean this loop. */
  flags: string[];
}

const word = (text: string): string => (/^[\w./=-]+$/.test(text) ? text : shellQuote(printable(text)));

/** To be pasted into a shell. */
export const commandLine = (flags: readonly string[], ...words: string[]): string =>
  ["ralph", ...words, ...flags].map(word).join(" ");

/** The commands that settle a question, the usual one first. */
export function answersTo(state: State, question: Question, flags: readonly string[]): string[] {
  const { job } = question;
  if (!askerOf(state, question).answerable) return [];
  const others = [
    ...(question.patch || isForPerson(question) ? ["done"] : []),
    ...(recordOf(state, job)?.failureCode === "guard" ? ["allow"] : []),
    ...["retry", "skip"],
  ];
  return [commandLine(flags, "answer", job, "YOUR ANSWER"), ...others.map((name) => commandLine(flags, name, job))];
}

export function questionText(state: State, question: Question, flags: readonly string[]): string {
  const { job, title, kind, text, patch } = question;
  const [answer, ...others] = answersTo(state, question, flags);
  const lines = [
    patch && `The change:  ${commandLine(flags, "show", job, "--diff")} | git apply`,
    answer ? `To answer:   ${answer}` : "No answer is needed: this clears when a run can merge the base.",
    others.length > 0 && `Or:          ${others.join("\n             ")}`,
  ];
  const heading = `${oneLine(job, 40)} (${kind}): ${oneLine(title, 100)}`;
  return `${heading}\n${indent(text)}\n\n${indent(lines.filter(Boolean).join("\n"))}`;
}

/** What maintainers and the runner have asked for, and then the list's tasks. */
function queued(state: State): { id: string; title: string; kind: string; waitsFor: string[] }[] {
  const asked = [
    ...state.jobs.flatMap((job) => (job.chore ? [{ job, kind: job.chore.kind }] : [])),
    ...state.jobs.flatMap((job) => (state.shipping.some((one) => one.job === job.id) ? [{ job, kind: "ship" }] : [])),
    ...state.jobs.flatMap((job) => (job.pending ? [{ job, kind: job.request?.kind ?? "fix" }] : [])),
    ...openRequests(state).map((job) => ({ job, kind: job.request?.kind ?? "add" })),
  ];
  const tasks = rowsOf(state).filter(
    ({ state, record }) => (state === "open" || state === "waiting") && !record?.request && !record?.chore,
  );
  return [
    ...asked.map(({ job: { id, title }, kind }) => ({ id, title, kind, waitsFor: [] })),
    ...tasks.map(({ id, title, waitsFor }) => ({ id, title, kind: "task", waitsFor })),
  ];
}

const landedJobs = (state: State): JobRecord[] => [
  ...liveParts(state).flatMap((part) => jobsIn(state, part)),
  ...jobsIn(state),
];

const commitLine = ({ commit = "", id, title, files, lines = 0 }: JobRecord): string =>
  `${commit.slice(0, 7)} ${oneLine(id, 40)}: ${oneLine(title, 100)}${files ? ` (${plural(files.count, "file")}, ${plural(lines, "line")})` : ""}`;

const section = (heading: string, lines: readonly string[]): string | false =>
  lines.length > 0 && `${heading}\n${indent(lines.join("\n"))}`;

function commitSections(state: State): (string | false)[] {
  const jobs = landedJobs(state);
  const flagged = needingReview(state, jobs);
  const rest = jobs.filter((job) => !flagged.some(({ record }) => record === job));
  return [
    section(
      `Needs review (${flagged.length} of ${plural(jobs.length, "commit")})`,
      flagged.flatMap(({ record, reasons }) => [
        commitLine(record),
        ...reasons.map(({ text }) => `        - ${oneLine(text, 300)}`),
      ]),
    ),
    section(`Nothing stands out (${plural(rest.length, "commit")})`, rest.map(commitLine)),
  ];
}

function partLines(state: State): string[] {
  return liveParts(state).map((part) => {
    const ids = jobsIn(state, part).map(({ id }) => oneLine(id, 40));
    const { undoneLater, undoing } = splitReverts(state, part);
    const named = (reverts: Revert[]): string => oneLine(reverts.map(({ job }) => job).join(", "), 100);
    return dotted(
      `${partBranch(state.name, part.number)} → ${targetOf(state, part)}`,
      part.pull !== undefined && `#${part.pull}`,
      part.status === "closed" && "closed",
      plural(part.commits.length, "commit"),
      ids.length > 3 ? `${ids[0]} to ${ids.at(-1)}` : ids.join(", "),
      undoneLater.length > 0 && `holds ${named(undoneLater)}, reverted later`,
      undoing.length > 0 && `reverts ${named(undoing)}`,
    );
  });
}

function queueLines({ state, next, flags }: Status): string[] {
  const rank = ({ id }: { id: string }): number => (workerOn(state, id) ? 2 : Number(id === next));
  const all = queued(state).sort((a, b) => rank(b) - rank(a));
  const hidden = all.filter(({ kind }) => kind === "task").slice(TASKS_SHOWN + state.leases.length);
  const lines = all
    .filter((job) => !hidden.includes(job))
    .map(({ id, title, kind, waitsFor }) =>
      dotted(
        `${oneLine(id, 40)}: ${oneLine(title, 100)}`,
        kind !== "task" && !id.startsWith(`${kind}-`) && `\`${kind}\` was asked for`,
        workerOn(state, id) ?? (id === next && "next"),
        waitsFor.length > 0 && `waits for ${oneLine(waitsFor.join(", "), 60)}`,
      ),
    );
  return hidden.length > 0 ? [...lines, `and ${hidden.length} more: ${commandLine(flags, "tasks")}`] : lines;
}

/** The questions come last, so that they are still on the screen. */
export function statusText(status: Status): string {
  const { state, detail, flags } = status;
  const questions = openQuestions(state);
  const byModel = costByModel(spendersIn(state), (model) => oneLine(model, 60));
  const top = [
    headline(status),
    detail && printable(detail),
    landedJobs(state).length > 0 && `Branch: ${workBranch(state.name)}`,
    criteriaLine(state),
    byModel && `By model: ${byModel}`,
  ];
  const sections = [
    top.filter(Boolean).join("\n"),
    ...commitSections(state),
    section("Parts, in the order in which to merge them", partLines(state)),
    section(
      `Dropped. To bring one back: ${commandLine(flags, "retry", "ID")}`,
      state.tasks
        .filter((task) => !task.done && withdrawalOf(state, task.title))
        .map(({ id, title }) => `${oneLine(id, 40)}: ${oneLine(title, 100)}`),
    ),
    section("Queued", queueLines(status)),
    section(
      `Lessons from the agents, unchecked. To drop one: ${commandLine(flags, "forget", "N")}`,
      state.lessons.map(({ number, file, text }) => `${number}. ${oneLine(file, 80)}: "${oneLine(text, 240)}"`),
    ),
    ...questions.map((asked) => questionText(state, asked, flags)),
    state.jobs.some(({ attempts }) => attempts > 0) &&
      `A job's attempts, output and diff: ${commandLine(flags, "show", "ID")}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** A public format: add fields, and never rename or remove one. */
export function statusJson(status: Status): object {
  const { state, next, flags } = status;
  return {
    ...resultJson(status),
    answers: openQuestions(state).map((asked) => ({ task: asked.job, commands: answersTo(state, asked, flags) })),
    commits: landedJobs(state).map((job) => ({
      sha: job.commit,
      task: job.id,
      title: job.title,
      model: job.model ?? null,
      files: job.files?.count ?? null,
      lines: job.lines ?? null,
      reasons: reasonsToLook(state, job),
    })),
    parts: liveParts(state).map((part) => ({
      number: part.number,
      branch: partBranch(state.name, part.number),
      target: targetOf(state, part),
      status: part.status,
      pull: part.pull ?? null,
      tasks: jobsIn(state, part).map(({ id }) => id),
    })),
    queued: queued(state),
    working: state.leases.map(({ job, runner, worker }) => {
      const { number, url = null } = state.runners.find(({ id }) => id === runner) ?? {};
      return { task: job, runner: number, worker, url };
    }),
    next: next ?? null,
    lessons: state.lessons.map(({ number, job, file, text }) => ({ number, task: job, file, text })),
    models: sumByModel(spendersIn(state).flatMap(({ usageByModel = [] }) => usageByModel)).map(({ model, usage }) => ({
      model,
      ...usage,
    })),
  };
}
