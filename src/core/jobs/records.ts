import type { WhyUnmerged } from "../model/event.js";
import { liveParts } from "../model/parts.js";
import {
  type CommentTarget,
  DAY_MS,
  type JobRecord,
  newRecord,
  type Question,
  type Request,
  type RunRecord,
  recordOf,
  type State,
} from "../model/state.js";
import { awaitsTakeOut } from "./kinds.js";

// The small edits to the state that events and replies are made of.

/** Changes a job's record, creating it for a listed task. Does nothing for an unknown id. */
export function withRecord(state: State, id: string, change: (record: JobRecord) => Partial<JobRecord>): State {
  const known = recordOf(state, id);
  if (known) return { ...state, jobs: state.jobs.map((job) => (job === known ? { ...job, ...change(job) } : job)) };
  const task = state.tasks.find((candidate) => candidate.id === id);
  if (!task) return state;
  const record = newRecord(id, task.title);
  return { ...state, jobs: [...state.jobs, { ...record, ...change(record) }] };
}

export function withRequest(state: State, title: string, request: Request): { state: State; id: string } {
  let requests = state.requests + 1;
  while (state.tasks.some((task) => task.id.toLowerCase() === `${request.kind}-${requests}`)) requests++;
  const id = `${request.kind}-${requests}`;
  return { state: { ...state, requests, jobs: [...state.jobs, { ...newRecord(id, title), request }] }, id };
}

export function closeQuestions(state: State, job: string, closed: NonNullable<Question["closed"]>): State {
  const questions = state.questions.map((asked) => (asked.job === job && !asked.closed ? { ...asked, closed } : asked));
  return { ...state, questions };
}

/** Closed questions are kept only until their comments have surely been updated. */
const CLOSED_QUESTIONS_KEPT = 50;

export function withQuestion(state: State, question: Question): State {
  const stale = new Set(state.questions.filter((asked) => asked.closed).slice(0, -CLOSED_QUESTIONS_KEPT));
  return { ...state, questions: [...state.questions.filter((asked) => !stale.has(asked)), question] };
}

/** A notice is kept only until it has surely been posted. */
const NOTICE_KEPT_MS = 7 * DAY_MS;

export function withNotices(state: State, at: number, notices: Omit<State["notices"][number], "at">[]): State {
  const kept = state.notices.filter((notice) => notice.at > at - NOTICE_KEPT_MS);
  return { ...state, notices: [...kept, ...notices.map((notice) => ({ ...notice, at }))] };
}

/** Where a notice about a commit is read: its pull request, or else the issue. */
export function placeFor(state: State, commit = ""): CommentTarget | undefined {
  const part = liveParts(state).find(({ commits }) => commits.includes(commit));
  const number = part?.pull ?? state.github.pull ?? state.github.issue;
  return number === undefined ? undefined : { number };
}

/** What a record holds of its commit, unset. */
export const NO_COMMIT = {
  commit: undefined,
  landedAs: undefined,
  subject: undefined,
  model: undefined,
  checks: [],
  flags: [],
  cleared: undefined,
  proof: undefined,
  criteria: undefined,
  lines: undefined,
  files: undefined,
  dependencies: undefined,
  screenshots: undefined,
} satisfies Partial<JobRecord>;

const RECENT_COMMITS = 5;

export const withRecent = (state: State, entry: State["recent"][number]): State => ({
  ...state,
  recent: [...state.recent.filter(({ job }) => job !== entry.job), entry].slice(-RECENT_COMMITS),
});

export function withDoneMark(state: State, id: string, done: boolean): State {
  return { ...state, tasks: state.tasks.map((task) => (task.id === id ? { ...task, done } : task)) };
}

export function withRun(state: State, change: (run: RunRecord) => Partial<RunRecord>): State {
  return state.run ? { ...state, run: { ...state.run, ...change(state.run) } } : state;
}

/** Whether an agent can be given the job: it is on the task list, or the state holds its text. */
export const isOnList = (state: State, id: string): boolean =>
  state.tasks.some((task) => task.id === id) || recordOf(state, id)?.request !== undefined;

/** The tasks that have left the list while their commits are still on the branch, or have yet to be reverted. */
export function unlistedJobs({ jobs, tasks }: Pick<State, "jobs" | "tasks">): JobRecord[] {
  const listed = new Set(tasks.map(({ id }) => id));
  return jobs.filter((job) => (job.commit || awaitsTakeOut(job)) && !job.request && !listed.has(job.id));
}

export function whyUnmerged({ unmerged, listsDiffer, purged }: State): WhyUnmerged | undefined {
  if (purged) return "purged";
  return listsDiffer ? "lists" : unmerged ? "base" : undefined;
}

export const withWhyUnmerged = (state: State, why: WhyUnmerged | undefined): State => ({
  ...state,
  unmerged: why && true,
  listsDiffer: why === "lists" || undefined,
  purged: why === "purged" || undefined,
});
