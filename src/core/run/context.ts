import type { Ledger } from "../events/ledger.js";
import type { SinglePrompt } from "../model/event.js";
import type { Ports } from "../model/ports.js";
import type { ProofMode } from "../model/proof.js";
import type { ResumeInfo, Spend } from "../model/state.js";
import { Budget, type Limits } from "./budget.js";
import { KnownChecks } from "./known-checks.js";
import { type PeerSettings, Peers } from "./peers.js";
import { QuickFailures } from "./quick-failures.js";

export interface Settings extends Limits, PeerSettings {
  resume: ResumeInfo;
  /** Such a run works only if a reply needs that. */
  startedByReply: boolean;
  maxAttempts: number;
  /** What planning and the doctor have spent on this machine. */
  spentOutside?: Spend[] | undefined;
  /** It is one job of a matrix. */
  expectsPeers: boolean;
  onQuestion: "continue" | "stop";
  proof: ProofMode;
  accept: boolean;
  /** Whether another run is started when this one runs out of time. */
  continues: boolean;
  append: string | undefined;
  /** Null leaves an unfinished prompt as it is, for a run that only resumes. */
  prompt: SinglePrompt | undefined | null;
}

/** What following the base, and lining up the parts, have come to in this run. */
export interface FollowedSoFar {
  baseCauses?: string | undefined;
  stuckParts?: string | undefined;
  /** Set when a conflict job is about commits that only another machine has. This run then has to find the conflict itself. */
  lacksConflict?: boolean;
  /** The last commit of the base that was searched for our work. */
  searchedBase?: string | undefined;
}

/** What following the base takes. A command that runs no agent has it too. */
export interface BaseContext extends Pick<RunContext, "ledger" | "followed">, Partial<Pick<RunContext, "checks">> {
  ports: Pick<Ports, "project" | "repo" | "source" | "base" | "store" | "keepsPartBranches" | "clock" | "report"> &
    Partial<Pick<Ports, "forge">>;
  settings: Pick<Settings, "resume" | "runId" | "runUrl" | "onQuestion">;
}

/** What the pieces of one run share. Each of these owns what changes in it. */
export interface RunContext {
  readonly ports: Ports;
  readonly settings: Settings;
  readonly ledger: Ledger;
  readonly budget: Budget;
  readonly checks: KnownChecks;
  readonly quickFailures: QuickFailures;
  readonly followed: FollowedSoFar;
  readonly peers: Peers;
  /** All that the checks printed when they last failed, for the jobs that have another attempt. */
  readonly failedOutput: Map<string, string>;
}

export function newRunContext(ports: Ports, settings: Settings, ledger: Ledger): RunContext {
  const [budget, checks] = [new Budget(settings, ports.clock, ports.agent), new KnownChecks(ports.project)];
  return {
    ports,
    settings,
    ledger,
    budget,
    checks,
    quickFailures: new QuickFailures(),
    failedOutput: new Map(),
    followed: {},
    peers: new Peers(ledger, ports, settings, () => checks.all.length),
  };
}
