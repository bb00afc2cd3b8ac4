export interface Check {
  /** Short, for trailers and tables. */
  name: string;
  /** Run by `sh -c` in the working directory. */
  command: string;
  /** Globs from the working directory. With them, a change runs the check only if it touches one. */
  paths?: string[] | undefined;
  /** In a workspace: the check for just the packages that a change to these paths affects, if it affects any. */
  narrow?: ((changed: readonly string[]) => Promise<Check | undefined>) | undefined;
  /** Set on what `narrow` gives. */
  partial?: boolean;
}

export interface CheckResult extends Check {
  passed: boolean;
  /** How it ended, and the tail of what it printed. */
  output: string;
  /** Whether it changed tracked files. Known only where that was asked. */
  rewrote?: boolean;
}
/** The name under which set-up fails, as a check does. */
export const SETUP = "setup";

/** What came of checking one commit. */
export interface CheckRun {
  /** Passed, too, where there is none or it was not due. */
  setup: CheckResult;
  results: CheckResult[];
  /** Nothing that earlier checks built was there. */
  fromNothing: boolean;
}

export const failuresOf = ({ setup, results }: Pick<CheckRun, "setup" | "results">): CheckResult[] =>
  [setup, ...results].filter(({ passed }) => !passed);

/** A check that ran in part goes by its command, so that no trailer claims more than was run. */
export const passedNames = (results: readonly CheckResult[]): string[] =>
  results.filter(({ passed }) => passed).map(({ name, command, partial }) => (partial ? command : name));

/** What `verify` found of one commit. */
export interface VerifiedCommit {
  sha: string;
  subject: string;
  task: string | undefined;
  /** How many checks were run. */
  checks: number;
  failed: CheckResult[];
}
