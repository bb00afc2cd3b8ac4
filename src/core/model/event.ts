import type { Usage } from "./agent.js";
import type { Outcome } from "./outcome.js";
import type { Proof } from "./proof.js";
import type { Reply } from "./reply.js";
import type { BaseTaken, FailureCode, ListedTask, Question, ResumeInfo, State } from "./state.js";

export interface TaskCommit {
  id: string;
  commit: string;
  subject: string;
  checks: string[];
  attempts: number;
  proof?: Proof | undefined;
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

/** Everything that can change the state. After a lost race, events are applied again to the winner's state. */
export type Event =
  | { type: "run-started"; id: string; url: string | undefined; at: number; resume: ResumeInfo }
  | { type: "run-ended"; at: number; outcome: Outcome; detail: string | undefined; carry?: number | undefined }
  | { type: "listed"; tasks: ListedTask[] }
  /** `prune` forgets the jobs that are not among them. */
  | { type: "history"; commits: TaskCommit[]; prune: boolean }
  | { type: "pull-merged"; number: number; head: string }
  | { type: "pull-closed"; number: number }
  | { type: "pull-reopened"; number: number }
  | { type: "merge-settled" }
  | { type: "base-unmerged"; question: Question; purged: boolean }
  | { type: "base-taken"; taken: BaseTaken | undefined }
  | { type: "base-merged" }
  | { type: "prompted"; prompt: SinglePrompt | undefined }
  | { type: "steering"; versions: SteeringVersion[] }
  | { type: "steering-left"; version: SteeringVersion }
  | { type: "found"; github: Partial<State["github"]> }
  | { type: "reply"; reply: Reply }
  | { type: "reverted"; job: string; by: string; at: number }
  /** With neither conflicts nor failed checks, its commit is gone. */
  | { type: "not-reverted"; job: string; conflicts: string[]; failed?: string[]; at: number }
  | { type: "baseline"; tip: string; failed: string[]; passed: string[]; output: string }
  | { type: "flaked"; checks: string[] }
  | { type: "attempt-started"; job: string }
  | { type: "spent"; job: string; usage: Usage; at: number }
  | { type: "work-saved"; job: string; saved: boolean }
  | { type: "attempt-failed"; job: string; reason: string; code?: FailureCode | undefined }
  /** The attempt was not the agent's to lose. `iteration` gives back the iteration too. */
  | { type: "attempt-refunded"; job: string; iteration: boolean; waitsFor?: string; failure: string | undefined }
  | { type: "parked"; question: Question; failure: string | undefined; code?: FailureCode | undefined }
  | {
      type: "landed";
      job: string;
      commit: string | undefined;
      checks: string[];
      setupPassed?: boolean;
      flags: string[];
      proof?: Proof | undefined;
      subject: string;
      summary: string;
    };
