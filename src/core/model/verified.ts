import type { CheckResult } from "./check.js";

/** What `verify` found of one commit. */
export interface VerifiedCommit {
  sha: string;
  subject: string;
  task: string | undefined;
  /** How many checks were run. */
  checks: number;
  failed: CheckResult[];
}
