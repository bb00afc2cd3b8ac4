import { flips, type Lists, listAt, setMarks } from "../lists/marks.js";
import type { Comparison, LineChanges, Repo } from "../model/repo.js";
import type { Task } from "../model/task.js";
import { type Commit, commitsOf, isAncestor, isMerge, mergesOneOf } from "./commits.js";
import { addedTasks, mergeWithEdits } from "./list-edits.js";
import {
  changes,
  codeOf,
  type Diffed,
  hasMore,
  namedBy,
  type Taker,
  withIdsIn,
  withNewNames,
} from "./named-commits.js";
import { withRenames } from "./renames.js";

// The one answer to "is this change in the base?". It goes by what the base ever took in, and not by what it holds now,
// so a change stays merged whatever the base does to its lines afterwards.

/** Each commit is compared with that parent, or with its only one. */
const comparisonsOf = (commits: readonly Commit[], parent: number): Comparison[] =>
  commits.map(({ sha, parents }) => [sha, parents[parent] ?? parents[0]]);

async function withFiles({ repo }: Lists, commits: readonly Commit[], parent: number): Promise<Diffed[]> {
  const changed = await repo.changedFiles(comparisonsOf(commits, parent));
  return commits.map((commit, index) => ({ ...commit, files: changed[index] ?? new Map() }));
}

function sumOf(all: readonly LineChanges[]): LineChanges {
  const sum: LineChanges = new Map();
  for (const lines of all) for (const [line, count] of lines) sum.set(line, (sum.get(line) ?? 0) + count);
  return new Map([...sum].filter(([, count]) => count !== 0));
}

/** Whether `whole` has at least half of the changes in `part`. This spares a trial merge with each commit of a busy base. */
function hasMostOf(whole: LineChanges, part: LineChanges): boolean {
  let shared = 0;
  for (const [line, count] of whole) if (count * (part.get(line) ?? 0) > 0) shared++;
  return shared * 2 >= part.size;
}

/** Whether a squash differs from `merged` only in the list, and brings one of the tasks added since `from`. Its reviewer edited those. */
async function editedList(
  lists: Lists,
  taker: Taker,
  from: string,
  merged: Pick<Commit, "sha" | "tree">,
): Promise<boolean> {
  const brought = await addedTasks(lists, taker.parents[0] ?? taker.sha, taker.sha);
  const isBrought = ({ id, title }: Task): boolean => brought.some((task) => task.id === id || task.title === title);
  if (!(await addedTasks(lists, from, merged.sha)).some(isBrought)) return false;
  const { files } = await listAt(lists, merged.tree);
  const withTheirs = await lists.repo.copyFiles(merged.tree, taker.sha, new Set(files));
  return (await setMarks(lists, withTheirs, await flips(lists, from, merged.sha))) === taker.tree;
}

/** Whether `taker` holds all that changed from `since` to `commit`, as a squash or a rebase of those commits does. */
async function holdsRange(
  lists: Lists,
  taker: Taker,
  since: string | undefined,
  commit: Commit,
  tookOthers: boolean,
): Promise<boolean> {
  const { repo } = lists;
  const fork = await repo.mergeBase(taker.sha, commit.sha);
  if (fork === undefined || fork === taker.sha) return false;
  const continues = since && (await isAncestor(repo, fork, since)) && (await isAncestor(repo, since, commit.sha));
  const from = continues ? since : fork;
  // A commit and its revert add up to nothing, which any base would seem to hold.
  if ((await repo.treeOf(from)) === commit.tree) return false;
  const { tree, conflicts, lost } = await mergeWithEdits(lists, from, taker.sha, commit.sha);
  const isWhole = tree === taker.tree && lost.length === 0;
  if (!isWhole && !(tookOthers && (await editedList(lists, taker, from, { ...commit, tree })))) return false;
  // Git reports a conflict for a new file in a renamed folder, even if the other side has the same file there.
  for (const path of conflicts) {
    const [ours = path] = [...taker.renamed].find(([, name]) => name === path) ?? [];
    const [before, wanted, found] = await Promise.all([
      repo.files(from).read(ours),
      repo.files(commit.sha).read(ours),
      repo.files(tree).read(path),
    ]);
    if (ours === path || before || !wanted || !found?.equals(wanted)) return false;
  }
  return true;
}

/**
 * Those commits of `head` that are not in the base's history, although the base has taken their changes in. `hasPull` if a
 * merged pull request says what its reviewer edited, which then is not guessed.
 */
export async function mergedCommits(
  lists: Lists,
  base: string,
  head: string,
  { redone = [], hasPull = false }: { redone?: readonly string[]; hasPull?: boolean } = {},
): Promise<Set<string>> {
  const { repo } = lists;
  const merged = new Set<string>();
  const ahead = await commitsOf(repo, [head], { not: [base] });
  const start = ahead[0]?.parents[0];
  const later =
    start === undefined || start === base ? [] : await commitsOf(repo, [base], { not: [start], firstParent: true });
  if (start === undefined || later.length === 0) return merged;
  // A merge of the base is compared with the base's side: it stands for all the work before it, with its conflicts resolved.
  const isStep = (commit: Commit): boolean => !mergesOneOf(commit, ahead);
  const [steps, onBase] = await Promise.all([withFiles(lists, ahead.filter(isStep), 1), withFiles(lists, later, 0)]);
  const own = steps.filter((commit) => !isMerge(commit));
  const paths = [...new Set(steps.flatMap((commit) => codeOf(lists, commit)))];
  const takers = await withRenames(repo, onBase, paths);
  const newPaths = [...new Set(takers.map(({ renamed }) => renamed))].flatMap((renamed) => [...renamed.values()]);
  let lines: Map<string, LineChanges> | undefined;
  /** Those of these commits of the base that are worth a trial merge with the range. */
  async function candidatesFor(range: readonly Diffed[], among: readonly Taker[]): Promise<Taker[]> {
    const found = among.filter(hasFilesOf(lists, range));
    if (found.length === 0) return [];
    lines ??= await repo.changedLines(
      [...comparisonsOf(steps, 1), ...comparisonsOf(takers, 0)],
      [...new Set([...paths, ...newPaths])],
    );
    const linesOf = ({ sha }: Commit): LineChanges => lines?.get(sha) ?? new Map();
    const changed = sumOf(range.map(linesOf));
    return found.filter((taker) => hasMostOf(linesOf(taker), changed));
  }

  const takenBy = new Map<Diffed, number>();
  for (const [index, taker] of takers.entries())
    for (const commit of await namedBy(lists, withNewNames(lists, taker, own), own, redone))
      if (
        !takenBy.has(commit) &&
        !(await isAncestor(repo, taker.sha, commit.sha)) &&
        !(await hasMore(lists, commit, taker))
      )
        takenBy.set(commit, index);
  // A true merge may have brought in the commit of which one of these is a replay.
  const brought = later.some(isMerge) ? await repo.log([base], { not: [start], containing: "Ralph-Change" }) : [];
  for (const { sha, message } of brought)
    for (const commit of withIdsIn(message, own))
      if (!takenBy.has(commit) && !(await isAncestor(repo, sha, commit.sha))) takenBy.set(commit, 0);

  // The rest is compared by content, oldest first. Each range starts where the last one that was found ends.
  let [since, earliest]: [string | undefined, number] = [undefined, 0];
  // An earlier commit of the base counts only if it took none of ours before this one, or a change that is made again would pass for merged.
  const used = new Set<number | undefined>();
  const possible = (): Taker[] => takers.filter((_, index) => index >= earliest || !used.has(index));
  const tookOthers = (taker: Taker): boolean => [...used, ...takenBy.values()].includes(takers.indexOf(taker));
  let open: Diffed[] = [];
  for (const commit of steps) {
    if (isMerge(commit) && open.length === 0) continue;
    const named = takenBy.get(commit);
    if (named !== undefined) merged.add(commit.sha);
    open.push(commit);
    let found = open.length === 1 ? named : undefined;
    const sinceLastMerge = open.slice(Math.max(0, open.findLastIndex(isMerge)));
    for (const taker of found === undefined ? await candidatesFor(sinceLastMerge, possible()) : [])
      if (found === undefined && (await holdsRange(lists, taker, since, commit, !hasPull && tookOthers(taker))))
        found = takers.indexOf(taker);
    used.add(found).add(named);
    if (found === undefined) continue;
    // A commit on a side branch of a person's merge may be listed earlier without being an ancestor.
    const range = open.length === 1 ? open : await commitsOf(repo, [commit.sha], { not: [base] });
    for (const { sha } of range) merged.add(sha);
    [since, earliest, open] = [commit.sha, found, open.filter(({ sha }) => !merged.has(sha))];
  }
  return merged;
}

/** A quick test: a commit that took the range in changes one of its files, and each file that only the last commit changes. */
function hasFilesOf(lists: Lists, range: readonly Diffed[]): (taker: Taker) => boolean {
  // The list counts only for a commit that changes nothing else, since the base may have had its tick already.
  const paths = range.map((commit) =>
    codeOf(lists, commit).length > 0 ? codeOf(lists, commit) : [...commit.files.keys()],
  );
  const earlier = new Set(paths.slice(0, -1).flat());
  const onlyLast = (paths.at(-1) ?? []).filter((path) => !earlier.has(path));
  return (taker) =>
    onlyLast.every((path) => changes(taker, path)) &&
    (onlyLast.length > 0 || [...earlier].some((path) => changes(taker, path)));
}

/**
 * Leaves out the first commits if they add up to nothing, as a task and its revert do. A squash that held them shows no
 * sign of it, and replaying them could only conflict with what the base did since.
 */
export async function withoutUndone(repo: Repo, commits: readonly Commit[]): Promise<Commit[]> {
  const start = commits[0]?.parents[0];
  const tree = start && (await repo.treeOf(start));
  const end = commits.findIndex(({ ours, parents }, at) => !ours || parents[0] !== (commits[at - 1]?.sha ?? start));
  return commits.slice(commits.findLastIndex((commit, at) => (end < 0 || at < end) && commit.tree === tree) + 1);
}
