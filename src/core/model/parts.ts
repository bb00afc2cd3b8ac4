import type { JobRecord, Part, ResumeInfo, Revert, State } from "./state.js";

export const workBranch = (name: string): string => `ralph/${name}`;
export const partBranch = (name: string, number: number | "*"): string => `ralph-part/${name}/${number}`;

/** The loop and the part that a branch is for. */
export function partOfBranch(branch: string): { name: string; number: number } | undefined {
  const [, name, number] = /^ralph-part\/(.+)\/([1-9]\d{0,8})$/.exec(branch) ?? [];
  return name === undefined ? undefined : { name, number: Number(number) };
}

export const isPartOf = ({ name }: State, branch: string): boolean => partOfBranch(branch)?.name === name;

/** The name of the loop whose work branch this is, or one of whose parts. */
export const loopOfBranch = (branch: string): string | undefined =>
  partOfBranch(branch)?.name ?? /^ralph\/(.+)$/.exec(branch)?.[1];

/** The parts whose commits have yet to be merged, the lowest first. */
export const liveParts = ({ parts }: Pick<State, "parts">): Part[] =>
  parts.filter(({ status }) => status === "open" || status === "closed");

/** Whether a pull request was merged, and the rest of the work has yet to be carried over. */
export const isAnyMerged = ({ github, parts }: State): boolean =>
  github.merged !== undefined || parts.some(({ status }) => status === "merged");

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

const hasWorkOutsideParts = (state: State): boolean =>
  jobsIn(state).length > 0 || splitReverts(state).undoing.length > 0;

/** Whether the work branch is to have a pull request of its own. */
export const wantsWorkPull = (state: State): boolean => state.resume.pulls === "one" && hasWorkOutsideParts(state);

/** Whether the series is about to be changed without an agent. */
export const hasPendingEdits = ({ jobs }: Pick<State, "jobs">): boolean => jobs.some((job) => job.chore || job.pending);

/** Whether the state names any commit that has yet to be merged: a job's, a revert, or one of a part. */
export const hasUnmergedCommits = (state: State): boolean =>
  state.jobs.some(({ commit }) => commit) || state.reverts !== undefined || liveParts(state).length > 0;

/** Whether the last run finished the list, and all of its work has been merged. */
export const isListOver = (state: State): boolean =>
  state.run?.outcome === "complete" &&
  state.tasks.every(
    ({ id, done, held }) =>
      done || held === "deferred" || state.jobs.some((job) => job.id === id && job.status === "skipped"),
  ) &&
  !hasUnmergedCommits(state) &&
  !isAnyMerged(state) &&
  !hasPendingEdits(state);

/** Whether the run that is under way may add tasks to it. */
export const isGrowing = ({ run }: State, { sealed }: Part): boolean => !sealed && run?.endedAt === undefined;

/** Whether a closed part is to be given up, with its commits left to the work branch's pull request. */
export const isGivenUp = ({ pulls }: Pick<ResumeInfo, "pulls">, { status, sealed }: Part): boolean =>
  status === "closed" && !sealed && pulls === "one";

/** The part that a job is to land in, while that is not merged. */
export const partFor = (state: State, { request }: Pick<JobRecord, "request">): Part | undefined =>
  liveParts(state).find(({ number }) => number === request?.part);

// Each part has a pull request, and so has the work after the last cut. Wherever a function takes a part, none stands for that work.

export interface Pull {
  number: number;
  status: "open" | "merged" | "closed";
  draft: boolean;
  branch: string;
  head: string;
  target: string;
  closedAt: number | undefined;
}

/** GitHub's pull requests of one loop. What a call changes shows in `all` at once. */
export interface PullHost<P extends Pull = Pull> {
  /** As last read, by rising number. */
  all(): readonly P[];
  /** Anyone's open pull requests that target the branch. */
  into(branch: string): Promise<P[]>;
  branchHead(branch: string): Promise<string | undefined>;
  open(part: Part | undefined, draft: boolean): Promise<void>;
  retarget(pull: P, target: string): Promise<void>;
  close(pull: P): Promise<void>;
  markReady(pull: P): Promise<unknown>;
  /** These two write only what differs from the state. */
  syncBody(pull: P, part: Part | undefined): Promise<void>;
  syncAutoMerge(pull: P, part: Part | undefined): Promise<void>;
  /** False once the host has refused that. */
  mayDelete(branch: string): boolean;
  deleteBranch(branch: string): Promise<void>;
  /** Called after pull requests were opened or retargeted. */
  syncStack(): Promise<void>;
}

/** GitHub's times have whole seconds. */
export const SECOND_MS = 1000;

/** What the state knows: the last pull request, and up to which number they have ended and been dealt with. */
export const knownPull = (state: State, part?: Part): Pick<Part, "pull" | "shown" | "retired"> => part ?? state.github;

/** The open pull request, or else one that has ended without the runner knowing yet. */
export function currentPull<P extends Pull>(all: readonly P[], state: State, part?: Part): P | undefined {
  const { pull: known, retired } = knownPull(state, part);
  const branch = branchOf(state, part);
  const its = all.filter((pull) => pull.branch === branch && pull.number !== state.github.superseded);
  const isNews = ({ number, closedAt = 0 }: Pull): boolean =>
    number > retired && (number === known || closedAt + SECOND_MS > state.createdAt);
  return its.find(({ status }) => status === "open") ?? its.findLast(isNews);
}
