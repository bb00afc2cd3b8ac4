import type { ModelUsage, Usage } from "./agent.js";
import type { Outcome } from "./outcome.js";
import type { Proof } from "./proof.js";
import type { Reply } from "./reply.js";
import type { Rewrite } from "./series.js";
import type {
  BaseTaken,
  Conflict,
  Criterion,
  FailureCode,
  JobRecord,
  Lesson,
  ListedTask,
  OldCommit,
  Part,
  Presence,
  Question,
  ResumeInfo,
  Revert,
  Spend,
  State,
  WorkerId,
} from "./state.js";

export interface TaskCommit {
  id: string;
  commit: string;
  subject: string;
  checks: string[];
  attempts: number;
  proof?: Proof | undefined;
  model?: string | undefined;
}

/** What the trailers say of the commits that are ahead of the base. A commit that was reverted is not among `commits`. */
export interface Ahead {
  commits: TaskCommit[];
  reverts: Revert[];
}

export type NewLesson = Omit<Lesson, "number" | "job">;

export type Contents = Pick<JobRecord, "lines" | "files" | "dependencies" | "screenshots">;

/** `part` is absent when the job's commit is gone. */
export interface Shipped {
  job: string;
  part: number | undefined;
}

/** One prompt in place of a list. */
export interface SinglePrompt {
  text: string;
  /** The phrase that says that it is finished. Without one, the usual tags do. */
  promise: string | undefined;
}

/** STEERING.md in one of the places where it can be edited. `local` is given only while it has an uncommitted edit. */
export interface SteeringVersion {
  place: "local" | "work" | "base";
  hash: string;
  text: string;
}

export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;

/** `base`: it conflicts or fails the checks. `lists`: the edits to the list contradict. `purged`: it was force-pushed. */
export type WhyUnmerged = "base" | "lists" | "purged";

/** Everything that can change the state. After a lost race, events are applied again to the winner's state. */
export type Event =
  | { type: "run-started"; id: string; url: string | undefined; at: number; resume: ResumeInfo; runner?: Presence }
  | {
      type: "run-ended";
      at: number;
      outcome: Outcome;
      detail: string | undefined;
      carry?: number | undefined;
      runner?: string;
    }
  | { type: "alive"; runner: Presence }
  /** It has no effect if the runner has given a sign of life since `beat`. */
  | { type: "runner-gone"; id: string; beat: number }
  | { type: "leased"; runner: Presence; worker: number; job: string }
  /** `events` count only if the worker still had its lease. With `unused`, no agent has started under it. */
  | ({ type: "released"; events: Event[]; unused?: boolean } & WorkerId)
  | { type: "queued"; runner: Presence; worker: number; job: string; ticket: number; passed: number }
  | ({ type: "unqueued"; job: string } & WorkerId)
  | { type: "listed"; tasks: ListedTask[] }
  /** `prune` forgets the jobs that are not among them. */
  | { type: "history"; commits: TaskCommit[]; reverts?: Revert[]; prune: boolean }
  /** What GitHub says of the pull request of a part, or without one of the work branch. `reopened`: the state knew it as ended. */
  | ({ type: "pull"; part: number | undefined; number: number; reopened?: boolean } & (
      | { status: "open"; head: string }
      | { status: "merged"; head: string; into: string; at: number | undefined }
      /** With `branchGone`, GitHub closed it because its target was deleted. */
      | { status: "closed"; branchGone: boolean }
    ))
  /** The parts as they now are, what became of each job that was to be shipped, and the work's pull request if it is left empty. */
  | { type: "restacked"; parts: Part[]; shipped: Shipped[]; superseded: number | undefined; at: number }
  /** Checks that stay red on the head of one of the loop's pull requests, and not on the base. `log` is untrusted. */
  | { type: "ci-failed"; pull: number; head: string; checks: string[]; log: string }
  | { type: "ci-passed"; pull: number }
  | { type: "conflicted"; conflict: Conflict; title: string; body: string }
  /** The resolution is the job's saved work, until the merge or replay that uses it is pushed. */
  | {
      type: "resolved";
      job: string;
      conflict?: Conflict | undefined;
      summary: string;
      flags: string[];
      checks: string[];
    }
  /** `used` are the jobs whose resolutions were pushed, each with the commit that holds it. `all` drops the others. */
  | { type: "conflicts-settled"; used: { job: string; commit: string }[]; all: boolean }
  /** The conflicts that still wait for an agent were not met again. */
  | { type: "conflicts-outdated" }
  | { type: "merge-settled" }
  | { type: "base-unmerged"; why: WhyUnmerged; question: Question }
  /** With `over`, it counts only while the state still has that commit, since another runner may have followed the base. */
  | { type: "base-taken"; taken: BaseTaken | undefined; over?: { commit: string | undefined } }
  | { type: "base-merged" | "lists-agree" }
  | { type: "prompted"; prompt: SinglePrompt | undefined }
  | { type: "steering"; versions: SteeringVersion[] }
  | { type: "steering-left"; version: SteeringVersion }
  | { type: "found"; github: Partial<State["github"]> }
  | { type: "reply"; reply: Reply }
  /** The commit has left the series. If it had been merged, `revert` is the commit that undoes it. */
  | { type: "taken-out"; job: string; old: OldCommit; revert?: string; at: number }
  /** A merged commit cannot be undone. `isGone` if it has been already. With no cause given, it cannot be found. */
  | { type: "not-reverted"; job: string; conflicts: string[]; failed?: string[]; isGone?: boolean; at: number }
  /** The job's pending work is in the series, in place of `old` if it amends a commit. */
  | { type: "rewritten"; job: string; commit: string; old: OldCommit | undefined; at: number }
  /** The job's work has to be done again: on the changed commit, or if that `isGone` as a commit of its own. */
  | { type: "rewrite-reopened"; job: string; isGone: boolean }
  | { type: "not-rewritten"; job: string; kind: Rewrite["kind"]; cause: string; at: number }
  /** The job to amend for each of the request's comments, or for the whole of a request that has none. */
  | { type: "routed"; job: string; targets: (string | null)[] }
  | { type: "approved"; head: string; jobs: string[] }
  | { type: "baseline"; tip: string; failed: string[]; passed: string[]; output: string; culprit?: string | undefined }
  | { type: "judging"; runner: Presence }
  | { type: "not-judged"; runner: string }
  /** A task's `text` is for the jobs that its findings become. */
  | {
      type: "judged";
      runner: string;
      tasks: { id: string; title: string; text: string; criteria: Criterion[] }[];
      dropped: number;
      model: string | undefined;
      failure: string | undefined;
    }
  /** With `failed`, what was known of those checks on this tree no longer holds. */
  | { type: "checked"; tree: string; text: string; passed: string[]; failed: string[] }
  | { type: "tests-held"; job: string; proof: Proof; summary: string; subject: string | undefined }
  | { type: "held-tests-tried"; job: string }
  | { type: "flaked"; checks: string[] }
  /** With `job`, they are all that its last attempt was refused. */
  | { type: "hosts-refused"; hosts: string[]; job?: string }
  | { type: "attempt-started"; job: string }
  /** The validated state of a job that could not push it. */
  | { type: "published"; state: State }
  /** Without `by`, it is what a dead run had noted on its disk. `plan`: it was billed to a monthly plan. */
  | {
      type: "spent";
      job: string;
      usage: Usage;
      usageByModel?: ModelUsage[] | undefined;
      at: number;
      by?: WorkerId;
      plan?: boolean | undefined;
    }
  /** What planning or the doctor spent. */
  | { type: "spent-outside"; entries: Spend[] }
  | ({ type: "reserved"; job: string; credits: number } & WorkerId)
  | { type: "matrix-joined"; group: string; size: number; runner: string }
  /** `outdated` are the numbers of those whose files have changed. */
  | { type: "lessons"; job: string; learned: NewLesson[]; outdated: number[] }
  | { type: "work-saved"; job: string; saved: boolean }
  | { type: "attempt-failed"; job: string; reason: string; code?: FailureCode | undefined; said?: string }
  /** The attempt was not the agent's to lose. `iteration` gives back the iteration too. */
  | { type: "attempt-refunded"; job: string; iteration: boolean; waitsFor?: string; failure: string | undefined }
  | { type: "parked"; question: Question; failure: string | undefined; code?: FailureCode | undefined; said?: string }
  | {
      type: "landed";
      job: string;
      commit: string | undefined;
      checks: string[];
      setupPassed?: boolean;
      flags: string[];
      proof?: Proof | undefined;
      contents?: Contents | undefined;
      model?: string | undefined;
      subject: string;
      summary: string;
      at?: number;
      /** Set for work that goes inside the series, which takes an edit. */
      pending?: JobRecord["pending"];
    };
