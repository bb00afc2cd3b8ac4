export interface Check {
  /** Short, for trailers and tables. */
  name: string;
  /** Run by `sh -c` in the working directory. */
  command: string;
}

export interface CheckResult extends Check {
  passed: boolean;
  /** How it ended, and the tail of what it printed. */
  output: string;
}
