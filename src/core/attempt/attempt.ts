import type { AgentRequest } from "../model/agent.js";
import type { Change } from "../model/change.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import type { Proof } from "../model/proof.js";
import type { StoredCommit } from "../model/repo.js";
import type { State } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";
import type { Claim, Proposals } from "./final-message.js";

/** An agent's work on its way through the stages. */
export interface Attempt {
  job: Job;
  workspace: Workspace;
  /** The commit that the change is on. */
  tip: string;
  /** Where its agent began. */
  started: Destination;
  claim: Claim;
  change: Change;
  /** The agent's final message, without its tag. */
  summary: string;
  proposals: Proposals;
  /** The model that wrote it. */
  model: string | undefined;
  request: AgentRequest;
  /** All that goes into the push that ends the attempt with these events: also its lease, and the next. */
  ending(state: State, events: Event[]): Event[];
  /** What its tests show, once that is known. */
  proof?: Proof | undefined;
}

/** What a job's work goes on top of. */
export type Destination = { commit: string } & Place;

type Place =
  /** If `speculative`, the commit is what the tip will be once the changes ahead in the queue have landed. */
  | { kind: "tip"; speculative?: boolean }
  /** The head of a part. The later commits are replayed on the work. */
  | { kind: "part" }
  /** The parent of the commit that is amended. The agent's files hold that commit's change, uncommitted. */
  | { kind: "amend"; old: StoredCommit }
  /** The files with their markers. Nothing is pushed on it: the merge or the replay is made again with the resolution. */
  | { kind: "conflict" };
