import type { Base, BaseMerge, Following } from "../../core/model/base.js";
import { commitFiles } from "../commit-files.js";
import { type NewIds, withNewIds } from "../commit-ids.js";
import { useMergeAttributes } from "../merge-attributes.js";
import { commitTree } from "../trees.js";
import { commitsOf, exists, treeOf } from "./commits.js";
import { commitWithMarkers, mergeResolving, sidesOf } from "./conflicts.js";
import { flips, setMarks, withFilesFrom } from "./list-merge.js";
import { mergedCommits, withoutUndone } from "./merged.js";
import { baseTaken, isComparable, type KnownBase, purgedCommits } from "./purged.js";
import { replay } from "./replay.js";
import { restack, type StackSettings } from "./restack.js";

export interface BaseSettings extends StackSettings {
  /** The base branch's name. */
  name: string;
  /** Its commit as last seen, or asked for anew. */
  head(anew: boolean): Promise<string>;
  /** Where the remote had it when `head` last asked. Undefined in a run that uses no remote. */
  onRemote(): string | undefined;
  /** Asks the remote for a commit that is on none of the loop's branches. It may no longer have it. */
  fetchCommit(commit: string): Promise<unknown>;
  /** Signs what the remote lacks of this commit's history. */
  signAll?: ((tip: string) => Promise<NewIds>) | undefined;
  /** The branches as they were last fetched. The base is unknown before the second time. */
  fetched(): { base: string | undefined; work: string | undefined; parts: ReadonlyMap<number, string> };
}

/** A reviewer may have pushed, merged and deleted the branch since the last fetch. Only their commit says what was merged. */
async function fetchMergedHeads({ git, fetchCommit }: BaseSettings, { state }: Following): Promise<void> {
  for (const head of [state.github.merged, ...state.parts.map(({ merged }) => merged?.head)])
    if (head !== undefined && /^[\da-f]+$/.test(head) && !(await exists(git, head))) await fetchCommit(head);
}

async function merge(
  settings: BaseSettings,
  base: string,
  tip: string,
  { resolutions }: Following,
): Promise<BaseMerge> {
  const { git, name } = settings;
  const afresh: BaseMerge = { kind: "afresh", commit: base, carried: [], used: [] };
  const fork = base === tip ? base : await git.maybe(["merge-base", base, tip]);
  if (fork === base) return { kind: "merged", commit: tip, used: [] };
  if (fork === undefined) return { kind: "conflict", paths: ["all of them, since the branches share no history"] };
  if (fork === tip) return afresh;
  const merged = await mergeResolving(settings, { key: "merge", fork, onto: base, work: tip }, resolutions);
  if ("conflict" in merged) return { kind: "conflict", paths: merged.conflict.paths, conflict: merged.conflict };
  const { tree, used } = merged;
  // The base has all of the work, as after a squash that no pull request told us of.
  if (tree === (await treeOf(git, base))) return afresh;
  const commit = await commitTree(git, tree, [tip, base], used?.message ?? `chore: merge ${name}\n`);
  return { kind: "merged", commit, used: used ? [{ job: used.job, commit }] : [] };
}

export function gitBase(settings: BaseSettings): Base {
  const { git, source, name, head, onRemote, fetched } = settings;
  /** The last commits of the base whose attributes were read, and which was searched for our work. */
  let [attributesOf, searched]: (string | undefined)[] = [];
  async function known(): Promise<KnownBase> {
    return { branch: name, commit: onRemote() ?? (await head(false)), remote: onRemote() !== undefined };
  }
  async function move(tip: string, base: string, purged: string[], following: Following): Promise<BaseMerge> {
    const { state, layout, resolutions } = following;
    const { work, parts: heads } = fetched();
    if (layout.pulls === "stack" || state.parts.length > 0 || state.shipping.length > 0)
      return restack(settings, following, { tip, hasWork: work !== undefined, base, heads, purged });
    const after = [...(state.github.merged === undefined ? [] : [state.github.merged]), ...purged];
    const merged = await mergedCommits(settings, base, tip);
    if (after.length + merged.size === 0) return merge(settings, base, tip, following);
    const commits = await commitsOf(git, [tip], [base, ...after], "--no-merges");
    const left = commits.filter(({ sha }) => !merged.has(sha));
    return replay(settings, after.length > 0 ? left : await withoutUndone(git, left), base, resolutions);
  }
  return {
    async follow(tip, following) {
      const look = async (anew: boolean): Promise<{ base: string; purged: string[] }> => ({
        base: await head(anew),
        purged: await purgedCommits(git, tip, await known(), following.state.baseTaken),
      });
      const seen = await look(following.anew);
      // It looks the same when another runner has taken in a newer base than this one has seen.
      const { base, purged } = seen.purged.length > 0 && !following.anew ? await look(true) : seen;
      if (attributesOf !== base) await useMergeAttributes(git, base);
      attributesOf = base;
      await fetchMergedHeads(settings, following);
      const withBase = following.withBase || purged.length > 0;
      return { ...(await move(tip, base, purged, { ...following, withBase })), purged };
    },

    sign: async (moved) => withNewIds(moved, (await settings.signAll?.(moved.commit)) ?? new Map()),

    withMarkers: (conflict) => commitWithMarkers(settings, conflict),

    sides: (conflict) => sidesOf(git, conflict),

    taken: async (tip, earlier) => baseTaken(git, tip, await known(), earlier),

    async mustFollow(tip, taken) {
      const [base, now] = [await known(), fetched().base];
      if (now === undefined || now === base.commit) return false;
      if (isComparable(taken, base) && !(await git.isAncestor(taken.commit, now))) return true;
      if (searched === now) return false;
      searched = now;
      return (await mergedCommits(settings, now, tip)).size > 0;
    },

    async takeList(tip: string): Promise<string> {
      const base = await head(false);
      const fork = (await git.maybe(["merge-base", base, tip])) ?? base;
      const { files } = await source.read(commitFiles(git, base));
      const taken = await withFilesFrom(git, tip, base, new Set(files));
      const { list, flipped } = await flips(settings, fork, tip);
      // The base may have a task as done, by a part that was merged, which the branch has since reverted.
      const reverts = (await commitsOf(git, [tip], [fork])).map(({ trailers }) => trailers.Revert);
      const reverted = list.filter(({ id }) => reverts.includes(id));
      const tree = await treeOf(git, await setMarks(settings, taken, { list, flipped: [...flipped, ...reverted] }));
      return tree === (await treeOf(git, tip))
        ? tip
        : commitTree(git, tree, [tip], `chore: take the task list from ${name}\n`);
    },
  };
}
