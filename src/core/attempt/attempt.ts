import type { AgentRequest } from "../model/agent.js";
import type { Change } from "../model/change.js";
import type { Job } from "../model/job.js";
import type { Proof } from "../model/proof.js";
import type { Workspace } from "../model/workspace.js";
import type { Claim } from "./claim.js";

/** An agent's work on its way through the stages. */
export interface Attempt {
  job: Job;
  workspace: Workspace;
  /** The commit that the change is on. */
  tip: string;
  claim: Claim;
  change: Change;
  /** The agent's final message, without its tag. */
  summary: string;
  request: AgentRequest;
  /** What its tests show, once that is known. */
  proof?: Proof | undefined;
}
