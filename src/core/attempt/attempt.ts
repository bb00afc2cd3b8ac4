import type { AgentRequest } from "../model/agent.js";
import type { Change } from "../model/change.js";
import type { Job } from "../model/job.js";
import type { Workspace } from "../model/ports.js";
import type { Claim } from "./claim.js";

/** An agent's work on its way through the stages. */
export interface Attempt {
  job: Job;
  workspace: Workspace;
  claim: Claim;
  change: Change;
  /** The agent's final message, without its tag. */
  summary: string;
  request: AgentRequest;
}
