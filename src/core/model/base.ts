import type { Shipped } from "./event.js";
import type { BaseTaken, Conflict, Part, ResumeInfo, State } from "./state.js";

/** A commit that is new on the work branch without an agent. `claimsChecks` is set when its trailer names any. */
export interface CarriedCommit {
  commit: string;
  tree: string;
  job: string | undefined;
  claimsChecks: boolean;
  /** How it was replayed, if the runner did that. */
  replay?: Conflict | undefined;
}

/** What an agent made of a conflict. */
export interface Resolution extends Pick<Conflict, "key" | "paths"> {
  job: string;
  /** From the files with their markers. */
  patch: Buffer | undefined;
  /** The whole message of a merge, and the paragraph to add to that of a replayed commit. */
  message: string;
  note: string;
}

/** `from` is where the part's branch was seen. Without `to` it is deleted. */
export interface PartMove {
  number: number;
  from?: string | undefined;
  to?: string | undefined;
}

export interface Restacked {
  parts: Part[];
  moves: PartMove[];
  shipped: Shipped[];
  /** Whether every commit of the work branch is in a part, or in the base. */
  allInParts: boolean;
}

interface Moved {
  commit: string;
  used: { job: string; commit: string }[];
}

export type BaseMerge =
  /** The tip itself, when it already has the base. */
  | ({ kind: "merged" } & Moved)
  /** The work that the base lacks now sits on top of it. */
  | ({ kind: "afresh"; carried: CarriedCommit[]; stack?: Restacked } & Moved)
  /** Without `conflict`, no agent could resolve it. */
  | { kind: "conflict"; paths: string[]; conflict?: Conflict };

export interface Following {
  state: Pick<State, "github" | "baseTaken" | "parts" | "partsMade" | "shipping" | "jobs" | "name">;
  layout: Pick<ResumeInfo, "pulls" | "pullSize">;
  /** Ask where the base is now. */
  anew: boolean;
  /** If not, only the parts are brought into line, on the base that they have. */
  withBase: boolean;
  resolutions: readonly Resolution[];
}

/** The base branch, and the parts. These calls only make commits; the ledger pushes them. */
export interface Base {
  /** `purged` are the tip's commits that a force-push took out of the base. */
  follow(tip: string, following: Following): Promise<BaseMerge & { purged: string[] }>;
  /** The same with its new commits signed, where they have to be, and so with other ids. */
  sign<T extends Moved>(moved: T): Promise<T>;
  /** What to remember of the base for this tip, so that a later force-push shows. */
  taken(tip: string, earlier: BaseTaken | undefined): Promise<BaseTaken | undefined>;
  /** Whether the last look at the remote found a base that no longer has `taken`, or that has merged some of the tip's work. */
  mustFollow(tip: string, taken: BaseTaken | undefined): Promise<boolean>;
  /** The tip with the base's task list and our marks, or the tip itself when that changes nothing. */
  takeList(tip: string): Promise<string>;
  /** A commit for an agent to start from, with the conflict's markers in its files. */
  withMarkers(conflict: Conflict): Promise<string>;
  /** The messages of the two sides' commits that touch the conflicting files. */
  sides(conflict: Conflict): Promise<{ base: string; work: string }>;
}
