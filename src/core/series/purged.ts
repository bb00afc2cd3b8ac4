import type { Repo } from "../model/repo.js";
import type { BaseTaken } from "../model/state.js";
import { isAncestor } from "./commits.js";

/** The base that a force-push would be seen on: the remote's, or the user's own in a run that uses no remote. */
export type KnownBase = BaseTaken;

/** A user's own base may be behind the remote's or ahead of it, so the one says nothing about the other. */
export const isComparable = (taken: BaseTaken | undefined, base: KnownBase): taken is BaseTaken =>
  taken?.branch === base.branch && taken.remote === base.remote;

/** What to remember of the base for this tip, so that a later force-push shows. */
export async function baseTaken(
  repo: Repo,
  tip: string,
  base: KnownBase,
  earlier: BaseTaken | undefined,
): Promise<BaseTaken | undefined> {
  if (earlier?.remote && !base.remote) return earlier;
  const commit = tip === base.commit ? tip : await repo.mergeBase(base.commit, tip);
  return commit === undefined ? undefined : { ...base, commit };
}

/** The newest commits that these branches took from the base, and that the base no longer has. */
export async function purgedCommits(
  repo: Repo,
  tips: readonly string[],
  base: KnownBase,
  taken: BaseTaken | undefined,
): Promise<string[]> {
  if (!isComparable(taken, base)) return [];
  const purged = new Set<string>();
  for (const tip of tips.filter((one) => one !== base.commit)) {
    // People merge the base too, as with GitHub's "Update branch".
    const commits = await repo.log([tip], { not: [taken.commit, base.commit], firstParent: true });
    const merged = commits.reverse().flatMap(({ parents: [, other], message }) => {
      const branch = /^Merge (?:remote-tracking )?branch '(.+?)'/.exec(message)?.[1];
      return other && (branch === base.branch || branch === `origin/${base.branch}`) ? other : [];
    });
    for (const commit of [...merged, taken.commit]) {
      if (await isAncestor(repo, commit, base.commit)) continue;
      const held = await repo.mergeBase(commit, tip);
      if (held !== undefined && !(await isAncestor(repo, held, base.commit))) purged.add(held);
    }
  }
  return [...purged];
}
