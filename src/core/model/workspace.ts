import type { TimeLimit, Usage } from "./agent.js";
import type { Change, FileChange } from "./change.js";
import type { Check, CheckResult, CheckRun, Screenshot, Serving } from "./check.js";
import type { Job } from "./job.js";
import type { Prover } from "./proof.js";
import type { Conflict } from "./state.js";

export interface CheckRequest {
  /** The job whose work this is. Unless that lands, what its checks write to caches is removed before other files are checked. */
  job?: string | undefined;
  /** Set-up runs again, and no cache in the checkout is kept. */
  fromNothing?: boolean | undefined;
  /** Look after each check whether it changed tracked files. */
  nameRewriters?: boolean;
}

/** Runs checks as a fresh clone of a commit would. They start from what set-up left, and from the caches. */
export interface Verifier {
  /** Runs set-up if it is due, starts the services, and then runs all of the checks, so that one retry can fix every failure. */
  check(commit: string, checks: readonly Check[], request?: CheckRequest): Promise<CheckRun>;
  /** What was last checked is on the branch. */
  landed(): void;
}

/** The collected change. */
export interface Candidate {
  /** The tree with the change, and without the job's mark. */
  readonly tree: string;
  set(start: string, tree: string): void;
  /** Replays it on another commit. Describes the conflict, if there is one; a `tentative` move is then not made. */
  moveTo(tip: string, tentative?: boolean): Promise<string | undefined>;
  /** With the job's mark. Gives no commit when nothing changed and the job has no mark to set. */
  commit(message: string, job: Job): Promise<string | undefined>;
  /** Adds the tracked files that the last checks rewrote, unless a guard objects, and names them. */
  takeRewrites(job: Job): Promise<string[]>;
  /** Adds those that are new, as far as the limits and the guards allow. With any added, `undo` takes them out again. */
  addScreenshots(job: Job, shots: readonly Screenshot[]): Promise<{ leftOut: string | undefined; undo?: () => void }>;
  /** Nothing when the change is empty. */
  patch(): Promise<Buffer | undefined>;
}

/** What `ralph check` holds an agent's files to. */
export interface SelfCheckRequest {
  job: Job;
  /** The project's checks. */
  checks: readonly Check[];
  /** Whether the job's own join them, and the change decides which are due. If not, these are all, and all are. */
  byChange: boolean;
  /** The names of those whose failure does not count. */
  advisory: readonly string[];
  /** Whether the old tests have to pass on the new code. */
  keepsBehaviour: boolean;
}

/** What `ralph check` finds when the agent is about to end. It runs where the agent does, so all of it is the agent's word. */
export interface HookReport {
  failure?: string | undefined;
  scratch?: string[] | undefined;
  /** The agent's change, for the runner to check. Absent where that cannot be done while the agent lives. */
  diff?: Buffer | undefined;
}

/** `ralph check`, for one agent run. It is advice: no verdict rests on it. */
export interface SelfCheck {
  /** The folder that holds the command. */
  bin: string | undefined;
  /** Runs it on the agent's files, confined as a check is. */
  run(limit: TimeLimit): Promise<HookReport>;
}

/** One worker's place: the agent's files, the change that they become, and the checks' files. */
export interface Workspace {
  /** From 1. */
  readonly worker: number;
  readonly candidate: Candidate;
  readonly verifier: Verifier;
  readonly prover: Prover;
  /** Resets to the commit, with the saved work on top. Gives the directory, and what the agent should know of it. Work on a job, and `with-setup`, also bring what set-up has made. */
  begin(
    tip: string,
    work?: { job: Job; patch: Buffer | undefined } | "with-setup",
  ): Promise<{ cwd: string; note: string | undefined }>;
  /** Leaves text where the agent can read it and no commit takes it, until the agent ends. Gives its path. */
  leaveFile(name: string, text: string): string;
  /** For the agent that works on what `begin` has just laid out. */
  offerSelfCheck(request: SelfCheckRequest): SelfCheck;
  /**
   * Makes the conflict's lock files again among the agent's files: from the base's, or with `fromAgents` from what is there.
   * One that either side deleted stays deleted. Gives the command that failed, or else what either side had changed in them
   * and is now undone.
   */
  makeLockFiles(conflict: Conflict, how: { fromAgents: boolean }): Promise<{ failed?: CheckResult; lost: string[] }>;
  /** Runs `use` with the services started on the agent's files. */
  withServices<T>(use: (serving: Serving) => Promise<T>): Promise<T>;
  /** Makes the diff the candidate for as long as `use` runs, and leaves the waiting agent's files alone. */
  whileAgentWaits<T>(diff: Buffer, use: (files: FileChange[]) => Promise<T>): Promise<T | undefined>;
  /** Folds whatever the agent did into the candidate, with the task list put back. */
  collect(job: Job): Promise<Change>;
  /** Puts the candidate in the agent's files, uncommitted, for someone to look at. */
  showChange(): Promise<void>;
  /** What the agent made or changed that no commit would hold. */
  uncommittedFiles(): Promise<string[]>;
  /** For one agent run: notes what it has used so far, in case this process dies. */
  meter(plan: boolean | undefined): (usage: Usage) => void;
  /** The work is safe elsewhere. */
  release(): void;
  /** The attempt whose work was never released, by a process that has since died. `usage` is the job's total. */
  abandoned():
    | {
        id: string;
        title: string;
        attempt: number;
        spent?: { usage: Usage; at: number; plan?: boolean | undefined } | undefined;
      }
    | undefined;
  salvage(job: Job): Promise<Buffer | undefined>;
}
