import type { SelfCheckRequest } from "../core/model/workspace.js";
import type { GuardPolicy } from "../guards/index.js";

/** All that `ralph check` knows of the run. The runner writes it as JSON, and never reads it back. */
export interface Brief extends SelfCheckRequest {
  /** The agent's files. */
  root: string;
  /** The commit that the agent was given. */
  start: string;
  gitConfig: string;
  policy: Omit<GuardPolicy, "checks">;
  /** The files and folders whose edits the runner undoes. */
  putBack: string[];
  /** The checks were detected, so a workspace's can be narrowed. */
  detected: boolean;
  hasServices: boolean;
  /** Whether the runner can run its own checks while the agent waits in the stop hook. */
  runnerChecks: boolean;
  /** The variables that no check gets. */
  withheld: string[];
  checkTimeoutMs: number;
}

/** Names the brief, for a `ralph check` that the agent starts. */
export const BRIEF_VARIABLE = "RALPH_CHECK_BRIEF";

/** With a number of milliseconds: the runner is asking, while the agent waits. */
export const FOR_STOP_HOOK = "--for-stop-hook=";
