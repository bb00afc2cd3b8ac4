import type { JobTraits } from "../model/job.js";
import {
  BASE_QUESTION,
  type JobRecord,
  PUBLISH_QUESTION,
  type Question,
  type Request,
  recordOf,
  type State,
} from "../model/state.js";

const USUAL: JobTraits = {
  category: undefined,
  marks: false,
  needsDiff: true,
  needsTag: true,
  repeats: false,
  alone: false,
  steers: false,
  fixesBranch: false,
  fromReply: false,
  replacesList: false,
  answerable: true,
  quotes: false,
  first: false,
  optional: false,
};

/** Every kind of job. All but `task` and `base` are requests, whose text the state holds. */
export const JOB_KINDS: Record<"task" | "base" | Request["kind"], JobTraits> = {
  task: { ...USUAL, marks: true },
  fix: { ...USUAL, category: "fix", fromReply: true },
  add: { ...USUAL, fromReply: true },
  prompt: { ...USUAL, needsDiff: false, repeats: true, replacesList: true },
  steering: { ...USUAL, category: "chore", needsDiff: false, needsTag: false, steers: true, alone: true },
  // A repair is proved by the checks alone, and their cause may lie outside the repository.
  repair: {
    ...USUAL,
    category: "fix",
    needsDiff: false,
    alone: true,
    fixesBranch: true,
    quotes: true,
    first: true,
    optional: true,
  },
  ci: { ...USUAL, category: "fix", quotes: true, fromReply: true },
  accept: { ...USUAL, category: "fix", quotes: true },
  // Some conflicts leave no markers, and keeping what is there can be right.
  conflict: { ...USUAL, category: "chore", needsDiff: false, alone: true, quotes: true, first: true, optional: true },
  // Merging the base and publishing, which the runner does itself.
  base: { ...USUAL, answerable: false },
};

export const traitsOf = ({ request }: Pick<JobRecord, "request">): JobTraits => JOB_KINDS[request?.kind ?? "task"];

/** The traits of the job that asked. */
export function askerOf(state: State, { job }: Pick<Question, "job">): JobTraits {
  return job === BASE_QUESTION || job === PUBLISH_QUESTION ? JOB_KINDS.base : traitsOf(recordOf(state, job) ?? {});
}

/** Later commits are replayed on work that goes inside the series, so none may land meanwhile. */
export const runsAlone = (record: Pick<JobRecord, "request">): boolean =>
  traitsOf(record).alone || record.request?.part !== undefined || record.request?.amends !== undefined;

/** Merged work is never rewritten, and a merge of the base cannot be. */
export const isAmendable = (record: JobRecord | undefined): boolean =>
  record?.commit !== undefined && record.request?.kind !== "conflict" && !record.chore;

/** Such a question only lists a task that the list gives to a person. */
export const isForPerson = ({ key }: Question): boolean => key.startsWith("person-");

/** Whether a maintainer has asked to drop or revert the job's commit, and that has yet to be done. */
export const awaitsTakeOut = (record: JobRecord | undefined): boolean =>
  record?.chore !== undefined && record.chore.kind !== "done";
