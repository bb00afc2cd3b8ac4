import type { BaseTaken } from "../../core/model/state.js";
import type { Git } from "../git.js";

/** The base that a force-push would be seen on: the remote's, or the user's own in a run that uses no remote. */
export type KnownBase = BaseTaken;

/** A user's own base may be behind the remote's or ahead of it, so the one says nothing about the other. */
export const isComparable = (taken: BaseTaken | undefined, base: KnownBase): taken is BaseTaken =>
  taken?.branch === base.branch && taken.remote === base.remote;

export async function baseTaken(
  git: Git,
  tip: string,
  base: KnownBase,
  earlier: BaseTaken | undefined,
): Promise<BaseTaken | undefined> {
  if (earlier?.remote && !base.remote) return earlier;
  const commit = tip === base.commit ? tip : await git.maybe(["merge-base", base.commit, tip]);
  return commit === undefined ? undefined : { ...base, commit };
}

/** The newest commits that the work branch took from the base, and that the base no longer has. */
export async function purgedCommits(
  git: Git,
  tip: string,
  base: KnownBase,
  taken: BaseTaken | undefined,
): Promise<string[]> {
  if (!isComparable(taken, base) || tip === base.commit) return [];
  // People merge the base too, as with GitHub's "Update branch".
  const merges = await git.fields([
    ...["log", "-z", "--merges", "--first-parent", "--format=%P%n%s", "--ignore-missing"],
    ...[tip, `^${taken.commit}`, `^${base.commit}`, "--"],
  ]);
  const merged = merges.flatMap((entry) => {
    const [, parent = "", branch] = /^\w+ (\w+)\nMerge (?:remote-tracking )?branch '(.+?)'/.exec(entry) ?? [];
    return branch === base.branch || branch === `origin/${base.branch}` ? parent : [];
  });
  const purged: string[] = [];
  for (const commit of [...merged, taken.commit]) {
    if (await git.isAncestor(commit, base.commit)) continue;
    const held = await git.maybe(["merge-base", commit, tip]);
    if (held !== undefined && !(await git.isAncestor(held, base.commit))) purged.push(held);
  }
  return purged;
}
