import { RunnerError } from "../../errors/runner-error.js";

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
  /** For one that failed: its output, as far as that is kept at all. */
  wholeOutput?: string;
  /** Whether it changed tracked files. Known only where that was asked. */
  rewrote?: boolean;
  /** The pictures that it took, if it passed on a job's work. */
  screenshots?: Screenshot[];
  /** Set-up ends with starting the services. This is the one that failed. */
  service?: string;
  /** For one that failed because the sandbox kept a host or a script from it: what a person must do about that. */
  obstacle?: string;
}

export interface Screenshot {
  path: string;
  bytes: number;
  /** Empty for one that was too large to store. */
  blob: string;
}

/** What people call it. */
export const nameOf = ({ name, service }: CheckResult): string => (service === undefined ? name : `service ${service}`);

/** Something that the work needs running, such as a dev server. */
export interface Service {
  name: string;
  run: string;
  /** A URL or a command. */
  ready: string;
  timeoutMs: number;
}

export const isAddress = (ready: string): boolean => /^https?:\/\//i.test(ready);

export interface Serving {
  up: { name: string; run: string; url: string | undefined }[];
  /** The first that did not start. None after it was tried. */
  failed: CheckResult | undefined;
  /** Each of the agent's shell commands has a network of its own, from which they cannot be reached. */
  outOfReach?: boolean;
}

export interface Services {
  any: boolean;
  /** Starts them on the files that are at the path, and ends them whatever happens. `failed` did not start, or did not last. */
  during<T>(use: (serving: Serving) => Promise<T>): Promise<{ result: T; failed: CheckResult | undefined }>;
}

/** Another server has a service's port. No agent is asked to fix that, since the server is someone else's. */
export class AddressTaken extends RunnerError {
  constructor(message: string) {
    super("environment", message);
  }
}

/** The name under which set-up fails, as a check does. */
export const SETUP = "setup";

/** What came of checking one commit. */
export interface CheckRun {
  /** Passed, too, where there is none or it was not due. */
  setup: CheckResult;
  results: CheckResult[];
}

export const failuresOf = ({ setup, results }: CheckRun): CheckResult[] =>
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
