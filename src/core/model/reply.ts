import type { CommentTarget, LineComment } from "./state.js";

export type ReplyCommand =
  /**
   * `among` is given for a plain reply: the keys of the questions that were posted before it. With `withCommand` it stands above
   * a command, so it answers only a question that it names.
   */
  | { kind: "answer"; text: string; among?: string[]; withCommand?: boolean }
  | { kind: "steer" | "add"; text: string }
  /** A review has a `title`, and `text` is then what it says besides its comments. */
  | { kind: "fix"; text: string; title?: string; comments?: LineComment[] }
  /** `ids` is the rest of the command's line. */
  | { kind: "ok" | "ship-only"; ids: string }
  /** A review that approves the pull request at this commit. */
  | { kind: "approve"; head: string }
  | { kind: "retry" | "allow" | "skip" | "done" | "ship"; id: string }
  /** `id` is the rest of the command's line, and `more` the lines below it. */
  | { kind: "revert" | "drop"; id: string; more?: string }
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
