import { matchTasks } from "../jobs/match-tasks.js";
import { flips, type Lists, listAt, marksIn, setMarks, tasksAt, withMarks, withMarksOf } from "../lists/marks.js";
import { haveSameTexts, type Sides, settleList, type TextMerge } from "../lists/merge-text.js";
import type { Merged } from "../model/repo.js";
import type { Task } from "../model/task.js";
import { type Commit, commitsOf, isMerge, mergesOneOf, takesList } from "./commits.js";

// No agent may edit the task list or its specs, so none resolves a conflict in them. What a person changed there on the work
// branch is either kept here, or left for a person to merge.

export interface EditsMerge extends Merged {
  /** The files of the list in which a person's edit is missing. */
  lost: string[];
}

/** The tasks of `to` that `from` does not have. */
export async function addedTasks(lists: Lists, from: string, to: string): Promise<Task[]> {
  const [before, after] = [await tasksAt(lists, from), await tasksAt(lists, to)];
  const [matches, titles] = [matchTasks(after, before), new Set(before.map(({ title }) => title))];
  return after.filter(({ id, title }) => !matches.has(id) && !titles.has(title));
}

/** Merges without the work's marks, and then sets them again. */
async function mergeUnmarked(lists: Lists, fork: string, onto: string, work: string): Promise<TextMerge> {
  const { repo } = lists;
  const marked = await flips(lists, fork, work);
  const unmarked = await withMarks(lists, work, new Map(marked.flipped.map(({ id, done }) => [id, !done])), fork);
  const onlyTicks = haveSameTexts(await tasksAt(lists, fork), await tasksAt(lists, unmarked));
  const plain = onlyTicks ? await repo.merge(fork, onto, unmarked) : undefined;
  if (plain?.conflicts.length === 0)
    return { ...plain, tree: await setMarks(lists, plain.tree, marked), overridden: [] };
  // A mark beside an edit makes git see a conflict, or misplace the edit. So the other two sides get the marks of `onto` too.
  const theirs = await flips(lists, fork, onto);
  const withTheirs = async (side: string): Promise<string> =>
    withMarks(lists, side, await marksIn(lists, side, theirs), onto);
  const sides = { fork: await withTheirs(fork), onto, work: await withTheirs(unmarked) };
  const merged = plain && theirs.flipped.length === 0 ? plain : await repo.merge(sides.fork, onto, sides.work);
  const settled = await settleList(lists, sides, merged);
  return { ...settled, tree: await setMarks(lists, settled.tree, marked) };
}

async function filesOf({ repo }: Lists, commits: readonly Commit[]): Promise<string[]> {
  return (await repo.changedFiles(commits.map(({ sha }) => [sha]))).flatMap((files) => [...files.keys()]);
}

const byPeople = (commits: readonly Commit[]): Commit[] => commits.filter((commit) => !commit.ours && !isMerge(commit));

/**
 * The list that a commit took from the base may have tasks which the base has removed since. So after `start`, the parent of the
 * first such commit, only people's edits count.
 */
async function withoutTakenLists(
  lists: Lists,
  { fork, onto, work }: Sides,
  start: string,
): Promise<Omit<EditsMerge, "conflicts">> {
  let { tree, lost } = await mergeWithEdits(lists, fork, onto, start);
  for (const { sha, parents } of byPeople(await commitsOf(lists.repo, [work], { not: [fork, start] }))) {
    const next = await mergeWithEdits(lists, parents[0] ?? sha, tree, sha);
    [tree, lost] = [next.tree, [...lost, ...next.lost]];
  }
  return { tree: await setMarks(lists, tree, await flips(lists, start, work)), lost };
}

/** Applies the change from `fork` to `work` onto `onto`. */
export async function mergeWithEdits(lists: Lists, fork: string, onto: string, work: string): Promise<EditsMerge> {
  const { repo, source } = lists;
  const { tree, conflicts, overridden } = await mergeUnmarked(lists, fork, onto, work);
  const commits = await commitsOf(repo, [work], { not: [fork] });
  const lastMerge = commits.findLastIndex((commit) => isMerge(commit) && !mergesOneOf(commit, commits));
  const taken = commits.findIndex((commit, at) => at > lastMerge && takesList(commit));
  if (taken >= 0 && commits.length === 1) return { tree, conflicts, lost: [] };
  if (taken >= 0) {
    const own = await withoutTakenLists(lists, { fork, onto, work }, commits[taken]?.parents[0] ?? fork);
    const paths = new Set([...overridden, ...(await filesOf(lists, commits.slice(taken).filter(takesList)))]);
    const ticks = await flips(lists, fork, work);
    return {
      tree: await setMarks(lists, await repo.copyFiles(tree, own.tree, paths), ticks),
      conflicts,
      lost: own.lost,
    };
  }
  const edited = overridden.length > 0 ? await filesOf(lists, byPeople(commits)) : [];
  const lost = overridden.filter((path) => edited.includes(path));
  // A person may also have added a task in a merge or in the runner's commit, or to a list that the base has moved.
  const added = new Set((await addedTasks(lists, fork, work)).map(({ title }) => title));
  const lacksTask = added.size > 0 && (await addedTasks(lists, tree, work)).some(({ title }) => added.has(title));
  return { tree, conflicts, lost: lost.length === 0 && lacksTask ? [source.path] : lost };
}

/**
 * A replay cannot always apply people's edits one by one, as when a later merge of theirs has put them right. This gives the files
 * of a commit's replay with the list that a merge of the whole branch has, and the marks of `parent`. Undefined if that merge fails too.
 */
export async function withMergedList(
  lists: Lists,
  branch: { from: string; onto: string },
  { tree, parent }: { tree: string; parent: string },
): Promise<string | undefined> {
  const fork = await lists.repo.mergeBase(branch.onto, branch.from);
  const merged = fork && (await mergeWithEdits(lists, fork, branch.onto, branch.from));
  if (!merged || merged.lost.length > 0) return undefined;
  const paths = [...(await listAt(lists, merged.tree)).files, ...(await listAt(lists, tree)).files];
  return withMarksOf(lists, await lists.repo.copyFiles(tree, merged.tree, new Set(paths)), parent);
}
