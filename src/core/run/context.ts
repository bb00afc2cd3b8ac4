import { Mutex } from "async-mutex";
import type { Ledger } from "../events/ledger.js";
import type { SinglePrompt } from "../jobs/single-prompt.js";
import type { Ending } from "../jobs/stop-conditions.js";
import type { Check } from "../model/evidence.js";
import type { Ports } from "../model/ports.js";
import type { ResumeInfo } from "../model/state.js";
import type { Limits } from "./budget.js";
import { creditsLeft } from "./budget.js";

export interface Settings extends Limits {
  runId: string;
  runUrl: string | undefined;
  resume: ResumeInfo;
  /** The run was started by a comment, so it works only if a reply needs that. */
  startedByReply: boolean;
  review: boolean;
  parallel: number;
  /** Whether another run is started when this one runs out of time. */
  continues: boolean;
  append: string | undefined;
  /** Null leaves an unfinished prompt as it is, for a run that only resumes. */
  prompt: SinglePrompt | undefined | null;
}

/** One run of the loop. */
export interface RunContext {
  ports: Ports;
  settings: Settings;
  ledger: Ledger;
  /** Every change is checked and pushed in its turn, so it is checked on the very tree that lands. */
  queue: Mutex;
  /** Whether the state has been told of this run. */
  started: boolean;
  iterations: number;
  /** Agent runs, those that only met a rate limit included. */
  launches: number;
  landed: number;
  /** Set by a job after which no other may start. */
  ending: Ending | undefined;
  /** The jobs that agents have ended since the inbox was last read. An agent cannot finish one by closing it in a tracker. */
  attempted: string[];
  /** The project's checks. They only ever grow, so that removing a script removes no check. */
  checks: Check[];
  /** How many of `checks` are known to have been run on each of the latest commits. */
  verified: { tip: string; count: number }[];
  /** Commits were replayed on a new base, or a red branch has moved, so the checks have to run even if no job is left. */
  recheck: boolean;
  /** How often in a row, and since when, the agent's service was unavailable. */
  outage: { waits: number; since: number | undefined };
}

export function newRun(ports: Ports, settings: Settings, ledger: Ledger): RunContext {
  const counts = { iterations: 0, launches: 0, landed: 0, outage: { waits: 0, since: undefined } };
  const known = { attempted: [], checks: [], verified: [], recheck: false };
  return { ports, settings, ledger, queue: new Mutex(), started: false, ending: undefined, ...counts, ...known };
}

export function noteVerified(run: RunContext, tip: string, count: number): void {
  run.verified = [...run.verified.slice(-3), { tip, count }];
}

/** What one agent run may spend. Workers cannot see what the others are spending, so each gets its share. */
export function creditShare({ ledger, settings, ports }: RunContext): number {
  return creditsLeft(ledger.state, settings, ports.clock.now()) / settings.parallel;
}
