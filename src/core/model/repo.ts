import type { Files } from "./task.js";

// All that the core knows of git. Real git and a fake in memory pass the same contract suite.

/** `date` is as git stores it: seconds since 1970, a space, and the zone. */
export interface Author {
  name: string;
  email: string;
  date: string;
}

export interface StoredCommit {
  sha: string;
  tree: string;
  parents: string[];
  author: Author;
  /** Without the white space at its end. */
  message: string;
}

export interface LogQuery {
  /** Leaves out these commits and their ancestors. */
  not?: readonly string[];
  /** Gives only the commits that were named, and none of their ancestors. */
  only?: boolean;
  firstParent?: boolean;
  /** Gives at most this many: the newest. */
  limit?: number;
  /** Text that the message must contain. */
  containing?: string;
}

export interface NewCommit {
  tree: string;
  parents: readonly string[];
  message: string;
  /** The runner, and now, unless it is given. */
  author?: Author;
  /** For a commit that is never pushed. */
  unsigned?: boolean;
  /** Leaves the time out, so that the same content gives the same id again. */
  undated?: boolean;
}

/** A commit, and the commit to compare it with. Without one, it is compared with its only parent. */
export type Comparison = readonly [commit: string, other?: string | undefined];

/** How often each line was added, less how often it was removed. Unlike a patch, it is the same wherever the lines are. */
export type LineChanges = Map<string, number>;

export interface Merged {
  /** With conflict markers in the conflicting files. Each is labelled with the id of a commit. */
  tree: string;
  conflicts: string[];
}

/** One conflict in a merged file. The group is the side that was merged into. */
export const CONFLICT = /^<{7,} [\da-f]{40}.*\r?\n([\s\S]*?)^={7,}\r?\n[\s\S]*?^>{7,} [\da-f]{40}.*\r?\n/gm;

/** The objects of a repository. Wherever a tree is asked for, a commit stands for its tree. Nothing here moves a branch. */
export interface Repo {
  /** Parents come before their children. A commit that the repository lacks is passed over. */
  log(tips: readonly string[], query?: LogQuery): Promise<StoredCommit[]>;
  /** Undefined if they share no history, or if the repository lacks one of them. */
  mergeBase(first: string, second: string): Promise<string | undefined>;
  treeOf(commit: string): Promise<string>;
  files(tree: string): Files;

  /** For each comparison, the id of the content that it leaves at each changed path. A deleted file's is all zeros. */
  changedFiles(comparisons: readonly Comparison[]): Promise<Map<string, string>[]>;
  /** What each commit changed in these files, by the commit's id. */
  changedLines(comparisons: readonly Comparison[], paths: readonly string[]): Promise<Map<string, LineChanges>>;
  /** The new path of each file that was renamed between the two trees, by its old path. */
  renames(from: string, to: string): Promise<Map<string, string>>;
  /** The lines that each commit added and removed, by path. A merge has no entry. */
  countLines(commits: readonly string[]): Promise<Map<string, Map<string, number>>>;

  writeFile(tree: string, path: string, content: Buffer): Promise<string>;
  /** The tree with these files as `source` has them, or without them if it has none. */
  copyFiles(tree: string, source: string, paths: ReadonlySet<string>): Promise<string>;
  /** Applies the change from `fork` to `work` onto `onto`, three-way. It follows the base branch's `.gitattributes`. */
  merge(fork: string, onto: string, work: string): Promise<Merged>;
  /** Undefined when the two are the same. */
  diff(from: string, to: string): Promise<Buffer | undefined>;
  /** Undefined when the diff does not fit the tree, or the repository lacks the tree. */
  apply(tree: string, diff: Buffer): Promise<string | undefined>;

  commit(commit: NewCommit): Promise<string>;
  /** An unsigned commit with these files written, or deleted where there is no content. It is made in one step. */
  commitFiles(
    parent: string | undefined,
    files: ReadonlyMap<string, Buffer | undefined>,
    message: string,
  ): Promise<string>;
}

export interface RefUpdate {
  branch: string;
  /** Where we last saw it; undefined when it did not exist. */
  from: string | undefined;
  /** Undefined deletes it. */
  to: string | undefined;
}

export type PushResult =
  | { kind: "pushed" }
  /** Someone else moved one of the branches. */
  | { kind: "stale" }
  /** May work later; if `final`, not in this run. */
  | { kind: "failed"; message: string; final?: boolean }
  /** `rules` would refuse any change. The other causes lie in this one. */
  | { kind: "refused"; cause: "secret" | "workflow" | "change" | "rules"; message: string };

/** The commits that take the place of others, by the ids of those. */
export type NewIds = ReadonlyMap<string, string>;

/** Where the branches live: on a server, in the user's own repository, or in a job that may not push. */
export interface Remote {
  /** Set for a job that may not push. Its bundle cannot say that a branch is deleted. */
  onlyHolds?: boolean;
  /** The commits of those branches that exist; a name may end in `*`. The repository has their objects afterwards. */
  heads(branches: readonly string[]): Promise<Map<string, string>>;
  /** All or nothing, and only if each branch is still where we saw it. */
  push(updates: readonly RefUpdate[]): Promise<PushResult>;
  /** If the branch needs signed commits, signs all that the remote and `base` lack of these. Signing changes their ids. */
  sign?: ((branch: string, tips: readonly string[], base: string) => Promise<NewIds>) | undefined;
}

/** Plain data with the new ids in place of the old, wherever they stand. */
export function withNewIds<T>(data: T, ids: NewIds): T {
  if (ids.size === 0) return data;
  return JSON.parse(JSON.stringify(data).replace(/[\da-f]{40,64}/g, (id) => ids.get(id) ?? id));
}
