import { unfinished } from "../../core/jobs/stop-conditions.js";
import { prefixOf } from "../../core/message/habit.js";
import { squashSubject } from "../../core/message/squash-subject.js";
import { jobsIn, liveParts, partOfBranch, splitReverts, targetOf } from "../../core/model/parts.js";
import { type JobRecord, openQuestions, type Part, type Revert, type State } from "../../core/model/state.js";
import { code, commitText, inline, oneLine } from "../../text/untrusted.js";
import { cost, costByModel, dotted, folded, headline, paragraphs, plural, spendersIn, totalUsage } from "../figures.js";
import { allRowsOf, type Row } from "../rows.js";
import { inUrl } from "../task-table.js";
import { acceptanceSection } from "./acceptance.js";
import { whereToLook } from "./where-to-look.js";

const FOOTER =
  "<sub>One commit for each task. Ralph Runner ran the checks itself. Comment on lines and request changes to have those commits amended, or say `/ralph help`.</sub>";

/** For a pull request with no job's commit. Earlier releases gave it to all. */
export const plainTitle = (state: State, part?: Part): string =>
  `Ralph: tasks for ${oneLine(state.name, 200)}${part ? `, part ${part.number}` : ""}`;

/** Fit to be the subject of a squash. */
export function pullTitle(state: State, part?: Part): string {
  const jobs = jobsIn(state, part).filter(({ request }) => request?.kind !== "conflict");
  const subjects = jobs.map(({ subject, title }) => subject ?? title);
  // With the others' prefix, the title keeps its style.
  const prefix = prefixOf(squashSubject(subjects));
  const reverts = splitReverts(state, part).undoing.map(
    ({ job }) => `${prefix}${prefix ? "revert" : "Revert"} ${job.replace(/^\d+$/, "task $&")}`,
  );
  return commitText(oneLine(squashSubject([...reverts, ...subjects]), 200)) || plainTitle(state, part);
}

/** A part's own rows, in the order of its commits. The work branch has those that are in no part. */
function rowsFor(state: State, part: Part | undefined): Row[] {
  const rows = allRowsOf(state);
  if (part) return jobsIn(state, part).flatMap((job) => rows.find(({ record }) => record === job) ?? []);
  const own = new Set(jobsIn(state));
  return rows.filter(({ record }) => !record?.commit || own.has(record));
}

/** It says nothing that changes with the tasks of other parts, or each task would cost a request for every part. */
function partHeadline(state: State, part: Part): string {
  const jobs = jobsIn(state, part);
  const lines = jobs.reduce((sum, job) => sum + (job.lines ?? 0), 0);
  const size = [plural(part.commits.length, "commit"), lines > 0 && plural(lines, "changed line")];
  return dotted(`**Part ${part.number}**`, ...size, cost(totalUsage({ jobs })));
}

function lessonsSection({ lessons }: Pick<State, "lessons">): string | false {
  const lines = lessons.map(({ number, file, text }) => `> **${number}** ${code(file, 80)}: ${inline(text, 240)}`);
  const text = `Nobody has checked them. \`/ralph forget N\` drops one.\n\n${lines.join("\n>\n")}`;
  return lines.length > 0 && folded(`${plural(lines.length, "lesson")} that agents left for later ones`, text);
}

function lessonsOutsideParts(state: State): State["lessons"] {
  const inParts = new Set(liveParts(state).flatMap((part) => jobsIn(state, part).map(({ id }) => id)));
  return state.lessons.filter(({ job }) => !inParts.has(job));
}

function modelsLine(jobs: readonly Pick<JobRecord, "usageByModel">[]): string | false {
  const costs = costByModel(jobs, (model) => code(model, 60));
  return costs !== "" && `By model: ${costs}`;
}

/** A reverted job has no row among the commits. */
function revertLines(state: State, part: Part | undefined): (string | false)[] {
  const { undoneLater, undoing } = splitReverts(state, part);
  const named = (reverts: Revert[]): string => `**${inline(reverts.map(({ job }) => job).join(", "), 300)}**`;
  return [
    undoneLater.length > 0 &&
      `↩️ It holds ${named(undoneLater)}, which was reverted. The revert is in a later pull request.`,
    undoing.length > 0 && `↩️ It reverts ${named(undoing)}.`,
  ];
}

function loopNews(state: State): (string | false)[] {
  const waiting = openQuestions(state).length;
  return [
    headline(state),
    state.paused !== undefined && `⏸️ ${inline(state.paused)}`,
    waiting > 0 &&
      `❓ ${plural(waiting, "question")} for you${state.github.issue === undefined ? "" : ` in #${state.github.issue}`}.`,
  ];
}

/** The issues whose plans are finished, and end in this part; or without one, in the work branch's pull request. */
function finishedPlans(state: State, part: Part | undefined): number[] {
  const issueOf = new Map(state.tasks.map(({ id, plannedFrom }) => [id, plannedFrom]));
  const issues = [...new Set(issueOf.values())].filter((issue) => issue !== undefined);
  if (issues.length === 0) return [];
  // A job that is to meet one of a task's criteria belongs to the task's plan.
  for (const { id, request } of state.jobs) if (request?.meets) issueOf.set(id, issueOf.get(request.meets.task));
  const open = new Set(unfinished(state).map((id) => issueOf.get(id)));
  const places = [...liveParts(state), undefined];
  const later = places.slice(places.indexOf(part) + 1).flatMap((place) => jobsIn(state, place));
  const has = (jobs: JobRecord[], issue: number): boolean => jobs.some(({ id }) => issueOf.get(id) === issue);
  return issues.filter((issue) => !open.has(issue) && has(jobsIn(state, part), issue) && !has(later, issue));
}

/** The only closing keywords that the runner writes. `ids` are those of the pull request's rows. */
function closingLine(state: State, ids: ReadonlySet<string>, part: Part | undefined): string {
  const tracked = state.tasks.flatMap(({ id, done, closes }) => (done && ids.has(id) ? (closes ?? []) : []));
  return [...tracked, ...finishedPlans(state, part)].map((issue) => `Closes #${issue}`).join(", ");
}

/** The runner's section in the body of a part's pull request, or without a part, in that of the work branch. */
export function pullSection(state: State, url: string, room: number, part?: Part): string {
  const rows = rowsFor(state, part);
  const ids = new Set(rows.map(({ id }) => id));
  const target = targetOf(state, part);
  const below = partOfBranch(target)?.number;
  const search = `${url}/pulls?q=${inUrl(`is:pr head:${target}`)}`;
  const top = paragraphs(
    ...(part ? [partHeadline(state, part)] : loopNews(state)),
    ...revertLines(state, part),
    below !== undefined && `Merge [part ${below}](${search}) first. This one then moves to ${code(state.resume.base)}.`,
  );
  const bottom = paragraphs(
    acceptanceSection(state, jobsIn(state, part), room / 3),
    lessonsSection({ lessons: part ? state.lessons.filter(({ job }) => ids.has(job)) : lessonsOutsideParts(state) }),
    modelsLine(part ? jobsIn(state, part) : spendersIn(state)),
    closingLine(state, ids, part),
    FOOTER,
  );
  return paragraphs(top, whereToLook(state, rows, url, room - top.length - bottom.length - 4), bottom);
}
