import type { Limits } from "./budget.js";
import type { Check } from "./evidence.js";
import type { Ledger } from "./ledger.js";
import type { Ports } from "./ports.js";
import type { SinglePrompt } from "./single-prompt.js";
import type { Origin } from "./state.js";

export interface Settings extends Limits {
  runId: string;
  runUrl: string | undefined;
  resume: Origin;
  /** The run was started by a comment, so it works only if a reply needs that. */
  woken: boolean;
  review: boolean;
  append: string | undefined;
  /** Null leaves an unfinished prompt as it is, for a run that only resumes. */
  prompt: SinglePrompt | undefined | null;
}

/** One run of the loop. */
export interface Run {
  ports: Ports;
  settings: Settings;
  ledger: Ledger;
  /** Whether the state has been told of this run. */
  started: boolean;
  iterations: number;
  /** The jobs that agents last worked on. An agent cannot finish one by closing it in a tracker. */
  attempted: string[];
  /** The project's checks. They only ever grow, so that removing a script removes no check. */
  checks: Check[];
  /** The checks known to have been run on a commit. */
  verified: { tip: string; commands: string[] } | undefined;
  /** Commits were replayed on a new base, so the checks have to run even if no job is left. */
  carriedOver: boolean;
  /** How often in a row, and for how long, the agent's service was unavailable. */
  outage: { waits: number; ms: number };
}
