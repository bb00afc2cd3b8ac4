import type { Shipped } from "./event.js";
import type { Conflict, JobRecord, OldCommit, Part } from "./state.js";

/** The branch that the work is for. */
export interface BaseBranch {
  readonly name: string;
  /** Its commit as last seen, or as it is now if `refetch` is set. */
  head(refetch: boolean): Promise<string>;
  /** Where the remote had it when `head` last asked. Undefined in a run that uses no remote. */
  onRemote(): string | undefined;
  /** Asks the remote for the head of a pull request that was merged. The remote may no longer have it. */
  fetchMerged(commit: string): Promise<unknown>;
}

/** What an agent made of a conflict. */
export interface Resolution extends Pick<Conflict, "key" | "paths" | "work"> {
  job: string;
  /** From the files with their markers. */
  patch: Buffer | undefined;
  /** For a merge. A replayed commit keeps its own. */
  message: string;
}

/** A change inside the series that a maintainer asked for. `of` is the job whose commit it is about. */
export type Rewrite = { job: string } & (
  | { kind: "take-out"; of: JobRecord }
  | { kind: "amend"; of: JobRecord | undefined; patch: Buffer | undefined; message: string }
  | { kind: "insert"; part: number | undefined; patch: Buffer | undefined; message: string }
  | { kind: "move"; of: JobRecord[] }
);

/** What became of a rewrite. `gone`: its commit or part has left the series. `misfit`: that has changed in the same lines. */
export type Rewritten = Pick<Rewrite, "job" | "kind"> &
  ({ result: "gone" | "misfit" } | { result: "made"; commit: string | undefined; old: OldCommit | undefined });

/** `from` is where the part's branch was seen. Without `to` it is deleted. */
export interface PartMove {
  number: number;
  from?: string | undefined;
  to?: string | undefined;
}

/** A commit that no agent made, and that has to pass the checks before it is pushed. */
export interface UncheckedCommit {
  commit: string;
  tree: string;
  job?: string | undefined;
  /** How the runner replayed it, if it did. */
  replay?: Conflict | undefined;
}

/** What the work branch and the parts' branches are to become. The commits exist, and only `submit` pushes them. */
export interface Edit {
  /** The tip of the work branch that it was made for. */
  from: string;
  /** The parts that it was worked out from. It is stale once the state has others, as when another runner has cut them. */
  fromParts?: readonly Part[] | undefined;
  /** Undefined leaves the work branch as it is. */
  tip?: string | undefined;
  moves?: readonly PartMove[] | undefined;
  /** Oldest first. */
  unchecked?: readonly UncheckedCommit[] | undefined;
  /** The commit that it adds for a job. */
  added?: string | undefined;
  /** Asked before each try to push it. If it says no, the edit is stale. */
  holds?: (() => boolean) | undefined;
  /** Saved work that is pushed with it, by job id. */
  patches?: ReadonlyMap<string, Buffer> | undefined;
  /** Set if the new tip may have another task list, or also another history. */
  changes?: "list" | "history" | undefined;
}

/** An edit all of whose commits have their verdicts, or need none. */
export type CheckedEdit = Edit & { unchecked?: undefined };

/** The edit that puts the series on its base, with the parts that it leaves. */
export interface Rebased extends Edit {
  fromParts: readonly Part[];
  tip: string;
  moves: PartMove[];
  unchecked: UncheckedCommit[];
  parts: Part[];
  shipped: Shipped[];
  /** Whether the work branch has commits that are in neither a part nor the base. */
  hasRest: boolean;
  /** Set if a pull request would otherwise show changes that are not its own: merged or purged work, or the base's. */
  isUrgent?: boolean;
  /** The conflict jobs whose resolutions it holds, each with the commit that does. */
  used: { job: string; commit: string }[];
  rewritten: Rewritten[];
}

/** Without `conflict`, no agent could resolve it. */
export interface Conflicted {
  paths: string[];
  conflict?: Conflict;
  /** Set if people have edited the task list on both sides, in ways that contradict. */
  isList?: boolean;
}
