import { type JobRecord, type Part, type ResumeInfo, type Revert, type State, workBranch } from "./state.js";

export const partBranch = (name: string, number: number | "*"): string => `ralph-part/${name}/${number}`;

/** The loop and the part that a branch is for. */
export function partOfBranch(branch: string): { name: string; number: number } | undefined {
  const [, name, number] = /^ralph-part\/(.+)\/([1-9]\d{0,8})$/.exec(branch) ?? [];
  return name === undefined ? undefined : { name, number: Number(number) };
}

/** The name of the loop whose work branch this is, or one of whose parts. */
export const loopOfBranch = (branch: string): string | undefined =>
  partOfBranch(branch)?.name ?? /^ralph\/(.+)$/.exec(branch)?.[1];

/** The parts whose commits have yet to be merged, the lowest first. */
export const liveParts = ({ parts }: Pick<State, "parts">): Part[] =>
  parts.filter(({ status }) => status === "open" || status === "closed");

/** The branch that a part's pull request targets, or without a part, that of the work branch. */
export function targetOf(state: State, part?: Part): string {
  const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
  // Until the rest has been carried over, only a merged part's branch keeps its commits out of the next one's diff.
  const below = lower.findLast(({ status }) => status !== "finished");
  return below ? partBranch(state.name, below.number) : state.resume.base;
}

export const branchOf = ({ name }: State, part?: Part): string =>
  part ? partBranch(name, part.number) : workBranch(name);

/** The jobs whose commits are in a part, in their order. Without a part, those whose commits are in none. */
export function jobsIn(state: State, part?: Part): JobRecord[] {
  if (part) return part.commits.flatMap((commit) => state.jobs.filter((job) => job.commit === commit));
  const inParts = new Set(state.parts.flatMap(({ commits }) => commits));
  return state.jobs.filter((job) => job.commit && !inParts.has(job.commit) && !partFor(state, job));
}

/** The reverts that a part, or else the rest of the work, has only one half of: the job's commit, or its undoing. */
export function splitReverts(state: State, part?: Part): { undoneLater: Revert[]; undoing: Revert[] } {
  const holds = (commit: string | undefined): boolean =>
    commit !== undefined && state.parts.find(({ commits }) => commits.includes(commit))?.number === part?.number;
  const { reverts = [] } = state;
  return {
    undoneLater: reverts.filter(({ commit, undoes }) => holds(undoes) && !holds(commit)),
    undoing: reverts.filter(({ commit, undoes }) => holds(commit) && !holds(undoes)),
  };
}

export const hasWorkOutsideParts = (state: State): boolean =>
  jobsIn(state).length > 0 || splitReverts(state).undoing.length > 0;

/** Whether the work branch is to have a pull request of its own. */
export const wantsWorkPull = (state: State): boolean => state.resume.pulls === "one" && hasWorkOutsideParts(state);

/** Whether the run that is under way may add tasks to it. */
export const isGrowing = ({ run }: State, { sealed }: Part): boolean => !sealed && run?.endedAt === undefined;

/** Whether a closed part is to be given up, with its commits left to the work branch's pull request. */
export const isWithdrawn = ({ pulls }: Pick<ResumeInfo, "pulls">, { status, sealed }: Part): boolean =>
  status === "closed" && !sealed && pulls === "one";

/** The part that a job is to land in, while that is not merged. */
export const partFor = (state: State, { request }: Pick<JobRecord, "request">): Part | undefined =>
  liveParts(state).find(({ number }) => number === request?.part);
