import type { CommentTarget } from "./state.js";

export type ReplyCommand =
  /**
   * `among` is given for a plain reply: the keys of the questions that were posted before it. With `withCommand` it stands above
   * a command, so it answers only a question that it names.
   */
  | { kind: "answer"; text: string; among?: string[]; withCommand?: boolean }
  | { kind: "steer" | "add"; text: string }
  /** `threads` are the review threads that it answers, by their first comment. */
  | { kind: "fix"; text: string; threads?: number[] }
  | { kind: "retry" | "allow" | "skip" | "done" | "ship"; id: string }
  /** `id` is the rest of the command's line, and `more` the lines below it. */
  | { kind: "revert"; id: string; more?: string }
  | { kind: "forget"; numbers: number[] }
  | { kind: "resume"; iterations?: number }
  | { kind: "pause" | "status" | "help" }
  | { kind: "mistake"; text: string };

/** One comment or review from a maintainer, or one CLI command. */
export interface Reply {
  /** What makes it count once. */
  key: string;
  by: string;
  at: number;
  /** Absent on the command line. */
  place?: CommentTarget | undefined;
  commands: ReplyCommand[];
}
