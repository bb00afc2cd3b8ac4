import { flips, type Lists, marksIn, setMarks } from "../lists/marks.js";
import type { Repo } from "../model/repo.js";
import type { Conflicted, Rebased, Resolution } from "../model/series.js";
import { type Commit, claimsChecks, commitsOf, isAncestor, isMerge } from "./commits.js";
import { mergeResolving } from "./conflicts.js";
import { withMergedList } from "./list-edits.js";
import type { Range } from "./series.js";

// Makes the commits of a series: each range on the one before it.

/** A range, with the commits that it has in its new place. */
export interface Placed extends Pick<Range, "part"> {
  /** `was` is the commit that it is a replay of. */
  commits: { sha: string; job: string | undefined; was?: string }[];
}

export interface Rebuilt extends Pick<Rebased, "tip" | "unchecked" | "used"> {
  ranges: Placed[];
  /** The files of the list in which a person's commit could not be replayed. */
  lost: string[];
}

export interface Rebuilding {
  /** The commit that the first range goes on. */
  onto: string;
  /** The tip of the work branch, all of whose commits have been checked where they are. */
  from: string;
  /** Whether that has every commit of the series, because nobody has pushed to a part. */
  holdsAll: boolean;
  /** Whether the commits after the last cut are replayed to get rid of their merges. */
  linear: boolean;
  /** Whether commits move to the front. None may then pass the commit that put its task on the list. */
  moves: boolean;
  /** The last commit after a rewrite. It has to pass in its new place even if it names no checks, as a person's does not. */
  last: Commit | undefined;
  /** Other commits that have been checked. */
  checked: ReadonlySet<string | undefined>;
  resolutions: readonly Resolution[];
  /** People's merges, whose resolutions are used again. */
  merges: readonly Commit[];
  /** Adds a commit that takes the base's task list, unless that changes nothing. */
  takeList(tip: string): Promise<string>;
}

/** A range stays as it is if it sits on `onto` and holds nothing else. So people's branches are rewritten only when need be. */
async function unchanged(
  repo: Repo,
  { part, source, commits }: Range,
  onto: string,
  linear: boolean,
): Promise<Commit[] | undefined> {
  if (!source || commits.length === 0 || !(await isAncestor(repo, onto, source))) return undefined;
  const all = await commitsOf(repo, [source], { not: [onto] });
  const plain = all.filter((commit) => !isMerge(commit));
  const wanted = commits.filter((commit) => !("isFromMerge" in commit));
  const same = plain.length === wanted.length && plain.every(({ sha }, index) => sha === wanted[index]?.sha);
  return same && (part || !linear || plain.length === all.length) ? all : undefined;
}

/** `onto`, with the base's list on top if only that has the tasks which the commit ticks. Nothing if it may not move there. */
async function withTaskListed(
  lists: Lists,
  { sha, parents: [fork = sha] }: Commit,
  onto: string,
  { takeList, moves, from }: Rebuilding,
): Promise<string | undefined> {
  const ticks = await flips(lists, fork, sha);
  const hasAll = async (tree: string): Promise<boolean> =>
    (await marksIn(lists, tree, ticks)).size === ticks.flipped.length;
  if (await hasAll(onto)) return onto;
  const listed = await takeList(onto);
  if (await hasAll(listed)) return listed;
  return moves && (await hasAll(from)) ? undefined : onto;
}

/** Once one edit to the list could not be replayed, each commit gets the whole branch's list, and adds only its own ticks. */
async function withListSettled(
  lists: Lists,
  commit: Commit,
  tree: string,
  how: Rebuilding,
  { tip: parent }: Rebuilt,
): Promise<string | undefined> {
  const settled = how.holdsAll && (await withMergedList(lists, how, { tree, parent }));
  if (!settled) return undefined;
  // A merge only repeats the ticks of the commits before it.
  return "isFromMerge" in commit
    ? settled
    : setMarks(lists, settled, await flips(lists, commit.parents[0] ?? commit.sha, commit.sha));
}

/** Replays the commits on `result.tip`, with their authors, and adds them to the result. One that is left with no change is dropped. */
async function replay(
  lists: Lists,
  commits: readonly Commit[],
  how: Rebuilding,
  result: Rebuilt,
): Promise<Placed["commits"] | Conflicted> {
  const [{ repo, source }, { resolutions, checked }] = [lists, how];
  const placed: Placed["commits"] = [];
  let before = commits.length === 0 ? undefined : await repo.treeOf(result.tip);
  for (const original of commits) {
    const { sha, parents, author, job, ours, key } = original;
    const [fork] = parents;
    if (fork === undefined) return { paths: ["the whole tree"] };
    // The commit that brought its task into the list may come later now, or be gone. Without its tick the task would be done again.
    const listed = job && fork !== result.tip ? await withTaskListed(lists, original, result.tip, how) : result.tip;
    if (listed === undefined) return { paths: [source.path] };
    if (listed !== result.tip) {
      placed.push({ sha: listed, job: undefined });
      [result.tip, before] = [listed, await repo.treeOf(listed)];
    }
    const sides = { key: ours ? key : sha, fork, work: sha, onto: result.tip };
    const staysPut =
      fork === result.tip && result.lost.length === 0 && !resolutions.some((one) => one.key === sides.key);
    const merged = staysPut
      ? { tree: original.tree, paths: [], used: undefined, lost: [] }
      : await mergeResolving(lists, sides, resolutions, how.merges);
    if ("conflict" in merged) return merged;
    const { used, paths } = merged;
    result.lost.push(...merged.lost);
    const tree =
      result.lost.length > 0 ? await withListSettled(lists, original, merged.tree, how, result) : merged.tree;
    if (tree === undefined) return { paths: [...new Set(result.lost)], isList: true };
    if (tree === before) continue;
    const message = `${original.message}\n`;
    const commit = staysPut ? sha : await repo.commit({ tree, parents: [result.tip], message, author });
    const needsChecks = claimsChecks(original) || (original === how.last && !staysPut);
    if ((needsChecks && !checked.has(commit)) || used)
      result.unchecked.push({ commit, tree, job, replay: { ...sides, paths } });
    if (used) result.used.push({ job: used.job, commit });
    placed.push({ sha: commit, job, was: sha });
    [result.tip, before] = [commit, tree];
  }
  return placed;
}

export async function rebuild(lists: Lists, ranges: readonly Range[], how: Rebuilding): Promise<Rebuilt | Conflicted> {
  const { onto, from, linear, checked } = how;
  const { repo } = lists;
  const result: Rebuilt = { tip: onto, ranges: [], unchecked: [], used: [], lost: [] };
  for (const range of ranges) {
    const { part, source } = range;
    const kept = await unchanged(repo, range, result.tip, linear);
    if (kept && source && source !== from && source !== part?.head) {
      // Someone else's rebase of our commits has not been checked.
      for (const commit of await commitsOf(repo, [source], { not: [from, result.tip] }))
        if (claimsChecks(commit) && !checked.has(commit.sha))
          result.unchecked.push({ commit: commit.sha, tree: commit.tree, job: commit.job });
    }
    const commits = kept ?? (await replay(lists, range.commits, how, result));
    if ("paths" in commits) return commits;
    result.tip = commits.at(-1)?.sha ?? result.tip;
    result.ranges.push({ part, commits });
  }
  return result;
}
