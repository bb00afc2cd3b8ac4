import type { Secrets } from "../../text/secrets.js";
import type { Agent } from "./agent.js";
import type { Change } from "./change.js";
import type { Check, CheckResult } from "./check.js";
import type { Event, SteeringVersion, TaskCommit } from "./event.js";
import type { Job } from "./job.js";
import type { JobRecord, State } from "./state.js";
import type { Task } from "./task.js";
import type { Verdict } from "./verdict.js";

/** The state, and the commit that work starts from. */
export interface Snapshot {
  state: State;
  tip: string;
}

export type PushResult =
  | { kind: "pushed" }
  /** Someone else moved one of the branches. */
  | { kind: "stale" }
  /** May work later. */
  | { kind: "failed"; message: string }
  | { kind: "refused"; cause: "secret" | "workflow" | "rules"; message: string };

/** The work branch and the state branch. */
export interface Store {
  fetch(): Promise<Snapshot>;
  /** Moves both branches or neither. `patches` are new saved work, by job id. */
  push(update: { state: State; commit: string | undefined; patches: ReadonlyMap<string, Buffer> }): Promise<PushResult>;
  savedWork(job: { id: string; title: string }): Promise<Buffer | undefined>;
  /** Keeps what could not be pushed, and says where it is. */
  rescue(job: { id: string; title: string }, patch: Buffer): Promise<string>;
}

/** What the repository holds at a commit. */
export interface Project {
  tasks(tip: string): Promise<Task[]>;
  /** The jobs' commits that are ahead of the base, or undefined when no commit at all is. */
  commits(tip: string): Promise<TaskCommit[] | undefined>;
  /** The versions of STEERING.md, the one that counts most first; and whether the base's is new since the run began. */
  steering(tip: string): Promise<{ versions: SteeringVersion[]; baseMoved: boolean }>;
  /** Brings a tracker outside git into line with the branch. False when the tasks come from a file. */
  settle(tip: string, keepOpen: readonly string[]): Promise<boolean>;
  context(tip: string): Promise<{ instructions: string | undefined; summary: string | undefined; checks: Check[] }>;
}

export interface Workspace {
  /** From 1. */
  readonly worker: number;
  /** Resets to the commit, with the saved work on top. Gives the directory, and what the agent should know of it. */
  begin(
    tip: string,
    work?: { job: Job; patch: Buffer | undefined },
  ): Promise<{ cwd: string; note: string | undefined }>;
  /** Folds whatever the agent did into one change, with the task list put back. */
  collect(job: Job): Promise<Change>;
  /** Replays the change on another commit. Describes the conflict, if there is one. */
  moveTo(tip: string): Promise<string | undefined>;
  /** Runs the checks on the very tree that `commit` would commit, the job's mark included. */
  check(checks: readonly Check[], job?: Job): Promise<CheckResult[]>;
  /** Undoes whatever happened to the files since the checks. */
  restore(): Promise<void>;
  /** Gives no commit when nothing changed and the job has no mark to set. */
  commit(message: string, job: Job): Promise<string | undefined>;
  /** The collected change, or nothing when it is empty. */
  patch(): Promise<Buffer | undefined>;
  /** The work is safe elsewhere. */
  release(): void;
  /** The attempt whose work was never released, by a process that has since died. */
  abandoned(): { id: string; title: string; attempt: number } | undefined;
  salvage(job: Job): Promise<Buffer | undefined>;
}

/** Commits on the tip that need no agent. */
export interface History {
  markDone(tip: string, id: string, message: string): Promise<string>;
  revert(tip: string, job: JobRecord, message: string): Promise<{ commit: string } | { conflicts: string[] }>;
}

export type BaseMerge =
  /** The tip itself, when it already has the base. */
  | { kind: "merged"; commit: string }
  /** The base has the work, apart from `carried` commits that now sit on top of it. */
  | { kind: "afresh"; commit: string; carried: number }
  | { kind: "conflict"; paths: string[] };

/** The base branch. Both calls only make commits; the ledger pushes them. */
export interface Base {
  follow(tip: string, mergedHead: string | undefined, anew: boolean): Promise<BaseMerge>;
  /** The tip with the base's task list and our marks, or the tip itself when that changes nothing. */
  takeList(tip: string): Promise<string>;
}

/** GitHub, as the loop sees it. Neither call fails: trouble with the API is a warning. */
export interface Forge {
  /** What happened there that the state does not know yet. */
  pendingEvents(state: State): Promise<Event[]>;
  sync(state: State): Promise<void>;
}

/** What a person watching the run is told. All of its text is untrusted. */
export type Progress =
  /** `beside` says that other workers' progress may come in between. */
  | { type: "iteration"; number: number; worker: number; beside: boolean; job: Job; attempt: number; state: State }
  | { type: "activity"; worker: number; text: string }
  | { type: "verdict"; worker: number; job: Job; verdict: Verdict; state: State }
  | { type: "info" | "warning"; text: string };

export interface Clock {
  now(): number;
  /** Resolves early when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export interface Ports {
  store: Store;
  project: Project;
  history: History;
  base: Base;
  agent: Agent;
  forge: Forge;
  clock: Clock;
  secrets: Secrets;
  /** Aborts on an interrupt and at the deadline. */
  signal: AbortSignal;
  /** Aborts on an interrupt only, when there are just seconds left for saving. */
  interrupt: AbortSignal;
  /** Called once, and only when there is work. First it throws a RunnerError for whatever would waste the night. */
  prepare(): Promise<Workspace[]>;
  report(progress: Progress): void;
  /** Only in a supervised run. Undefined is nobody's answer. */
  ask?: ((question: string, gone?: AbortSignal) => Promise<string | undefined>) | undefined;
}
