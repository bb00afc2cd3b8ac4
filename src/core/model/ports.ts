import type { Secrets } from "../../text/secrets.js";
import type { Agent } from "./agent.js";
import type { Check } from "./check.js";
import type { Contents, Event, EventOf, SteeringVersion } from "./event.js";
import type { Habit, Job } from "./job.js";
import type { Verdict } from "./outcome.js";
import type { NewIds, PushResult, Repo } from "./repo.js";
import type { BaseBranch, PartMove } from "./series.js";
import type { JobRecord, Runner, State } from "./state.js";
import type { Task, TaskSource } from "./task.js";
import type { Workspace } from "./workspace.js";

/** The state, and the commit that work starts from. */
export interface Snapshot {
  state: State;
  tip: string;
}

/** The commits of the work branch and the state branch, where they exist. */
export interface Heads {
  work: string | undefined;
  state: string | undefined;
}

/** The work branch and the state branch. */
export interface Store {
  fetch(): Promise<Snapshot>;
  /** Moves all of the branches or none. `patches` are new saved work, by job id. */
  push(update: {
    state: State;
    commit: string | undefined;
    patches: ReadonlyMap<string, Buffer>;
    moves?: readonly PartMove[] | undefined;
  }): Promise<PushResult>;
  /** Signs the new commits of these tips if signing is on. Signing changes their ids. */
  sign(tips: readonly string[]): Promise<NewIds>;
  /** Where the branches were at the last fetch or push. The parts' are by their numbers. */
  readonly heads: Heads;
  readonly partHeads: ReadonlyMap<number, string>;
  /** Whether it goes on from a state that the remote does not have yet. */
  readonly isAhead: boolean;
  /** Where the remote had the base at the last fetch. Unknown before the second. */
  readonly remoteBase: string | undefined;
  savedWork(job: JobRecord): Promise<Buffer | undefined>;
  /** Keeps what could not be pushed, and says where it is. */
  rescue(job: { id: string; title: string }, patch: Buffer): Promise<string>;
}

/** What the repository holds at a commit. */
export interface Project {
  /** The working directory, from the repository's root. */
  readonly directory: string;
  tasks(tip: string): Promise<Task[]>;
  /** Has the next call ask a tracker again. */
  forgetTasks(): void;
  /** By the base's last commits, and its commitlint config. */
  habit(): Promise<Habit>;
  contents(parent: string, commit: string): Promise<Contents>;
  /** All that the tip changes, for reading, since the commit at which it left the base. */
  changes(tip: string): Promise<{ fork: string; diff: string }>;
  /** A hash of the file, given from the repository's root. Nothing when there is no such file. */
  hashOf(commit: string, path: string): Promise<string | undefined>;
  /** The versions of STEERING.md, the one that counts most first; and whether the base's is new since the run began. */
  steering(tip: string): Promise<{ versions: SteeringVersion[]; baseMoved: boolean }>;
  /** Brings a tracker into line with the branch. Says whether the tasks come from one, and so have to be read again. */
  settle(tip: string, keepOpen: readonly string[]): Promise<boolean>;
  context(
    tip: string,
  ): Promise<{ instructions: string | undefined; summary: string | undefined; checks: Check[]; setup: string[] }>;
}

/** GitHub, as the loop sees it. No call fails: trouble with the API is a warning. */
export interface Forge {
  /** What happened there that the state does not know yet. */
  pendingEvents(state: State): Promise<Event[]>;
  /** Only what happened to the pull requests, which takes fewer requests. */
  pullChanges(state: State): Promise<EventOf<"pull">[]>;
  sync(state: State): Promise<void>;
}

/** What a person watching the run is told. All of its text is untrusted. */
export type Progress =
  /** `parallel` says that other workers' progress may come in between. */
  | { type: "iteration"; number: number; worker: number; parallel: boolean; job: Job; attempt: number; state: State }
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
  repo: Repo;
  source: TaskSource;
  base: BaseBranch;
  /** Set where a pull request may target a part's branch. `sync` then deletes it, once none does. */
  keepsPartBranches: boolean;
  /** Logs and the like, which every task appends to. A revert leaves them as they are. */
  isBookkeeping(path: string): boolean;
  agent: Agent;
  forge: Forge;
  clock: Clock;
  /** From 0 to 1. */
  random(): number;
  /** Whether another run is known to have ended. */
  hasEnded(runner: Runner): Promise<boolean>;
  secrets: Secrets;
  /** Aborts on an interrupt and at the deadline. */
  signal: AbortSignal;
  /** Aborts on an interrupt only, when there are just seconds left for saving. */
  interrupt: AbortSignal;
  /** Called once, and only when there is work. It throws a RunnerError for whatever would waste the night. */
  prepare(): Promise<void>;
  /** Opens them at the first call. */
  workspaces(): Promise<Workspace[]>;
  /** Undefined where the network is open. */
  allowedHosts?(): string[] | undefined;
  /** The hosts that the sandbox's network has refused so far. */
  refusedHosts?(): string[];
  report(progress: Progress): void;
  /** Only in a supervised run. Undefined is nobody's answer. */
  ask?: ((question: string, gone?: AbortSignal) => Promise<string | undefined>) | undefined;
}
