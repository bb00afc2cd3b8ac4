import { oneLine } from "../../text/untrusted.js";
import type { Git } from "../git.js";
import { refused } from "./bundle.js";

export interface WorkRules {
  base: string;
  /** The work branch on the remote. */
  remote: string | undefined;
  /** Whether the branch may start over: GitHub says that its pull request was merged, or the base was force-pushed. */
  mayRestart: boolean;
  isProtected(path: string): boolean;
  /** With parts: the branches on the remote. A protected file may be as any of their commits has it. */
  pushed?: readonly string[] | undefined;
}

/** The tree of the remote's work with the base merged in. Files that conflict hold markers. */
async function withBase(git: Git, remote: string, fork: string): Promise<string | undefined> {
  if (await git.isAncestor(fork, remote)) return git.text(["rev-parse", `${remote}^{tree}`]);
  const { stdout } = await git.try(["merge-tree", "--write-tree", fork, remote]);
  return /^[\da-f]{40,64}$/m.exec(stdout.toString())?.[0];
}

async function wasPushed(
  git: Git,
  path: string,
  work: string,
  pushed: readonly string[],
  base: string,
): Promise<boolean> {
  const entry = (commit: string): Promise<string> => git.text(["ls-tree", commit, "--", path]);
  const commits = pushed.length === 0 ? "" : await git.text(["rev-list", ...pushed, `^${base}`, "--", path]);
  return (await Promise.all(commits.split("\n").filter(Boolean).map(entry))).includes(await entry(work));
}

/** Throws unless the work branch may move to this commit. */
export async function checkWork(
  git: Git,
  work: string,
  { base, remote, mayRestart, isProtected, pushed = [] }: WorkRules,
): Promise<void> {
  if (work === remote) return;
  const forks = (await git.maybe(["merge-base", "--all", base, work]))?.split("\n");
  if (!forks) throw refused("Its work branch shares no history with the base.");
  const changedFrom = (tree: string): Promise<string[]> =>
    git.fields(["diff-tree", "-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none", tree, work]);
  const keepsAll = remote === undefined || mayRestart || (await git.isAncestor(remote, work));

  for (const fork of forks) {
    const before = remote && (await withBase(git, remote, fork));
    // A squash leaves the base with all of the work and none of its commits.
    if (!keepsAll && before !== (await git.text(["rev-parse", `${fork}^{tree}`])))
      throw refused("It would drop commits that the work branch has on the remote.");
    // What maintainers pushed to the work branch is theirs, protected or not.
    const anew = before ? new Set(await changedFrom(before)) : undefined;
    const changed = (await changedFrom(fork)).filter((path) => isProtected(path) && (anew?.has(path) ?? true));
    const paths: string[] = [];
    for (const path of changed) if (!(await wasPushed(git, path, work, pushed, base))) paths.push(path);
    if (paths.length > 0) throw refused(`It changes protected files: ${oneLine(paths.join(", "), 500)}.`);
  }
}
