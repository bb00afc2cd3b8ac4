import type { Merged } from "../model/repo.js";
import { holdsMarks, type Task } from "../model/task.js";
import { type Commit, commitsOf, isMerge, takesList } from "./commits.js";
import { flips, type Lists, mergeWithList, setMarks, tasksAt, withMarks } from "./marks.js";

// No agent may edit the task list, so none resolves a conflict in it. What a person changed there on the work branch is
// either kept here, or left for a person to merge.

/**
 * The ways to make the change from `fork` to `work` in `onto`, if `onto` is still as it was up to that change or from it on.
 * Git takes changes that only touch, such as two tasks that were added at the end, for a conflict.
 */
function splices(fork: string, onto: string, work: string): string[] {
  const shared = Math.min(fork.length, work.length);
  let [start, kept] = [0, 0];
  while (start < shared && fork[start] === work[start]) start++;
  while (kept < shared - start && fork.at(-1 - kept) === work.at(-1 - kept)) kept++;
  const [end, workEnd] = [fork.length - kept, work.length - kept];
  return [
    ...(onto.startsWith(fork.slice(0, end)) ? [work.slice(0, workEnd) + onto.slice(end)] : []),
    ...(onto.endsWith(fork.slice(start)) ? [onto.slice(0, onto.length - fork.length + start) + work.slice(start)] : []),
  ];
}

/** All that the list says of a task, except for its place. */
const textOf = (task: Task): string => JSON.stringify({ ...task, id: "", span: null, order: null });

/** The tasks without their marks, which a task's text may include. */
async function openTasksAt(lists: Lists, tree: string): Promise<Task[]> {
  const done = (await tasksAt(lists, tree)).filter((task) => task.done);
  return tasksAt(lists, await withMarks(lists, tree, new Map(done.map(({ id }) => [id, false]))));
}

const haveSameTexts = (one: readonly Task[], other: readonly Task[]): boolean =>
  one.map(textOf).sort().join() === other.map(textOf).sort().join();

function notIn(list: readonly Task[], tasks: readonly Task[]): Task[] {
  const texts = new Set(list.map(textOf));
  return tasks.filter((task) => !texts.has(textOf(task)));
}

/** `tree` with the work's change to this file, if the list then has exactly what both sides did to its tasks. */
async function withChange(
  lists: Lists,
  path: string,
  [fork, tree, work]: readonly [string, string, string],
): Promise<string | undefined> {
  const { repo } = lists;
  const [before, now, after] = await Promise.all([fork, tree, work].map((side) => repo.files(side).read(path)));
  if (!before || !now || !after) return undefined;
  const [old = [], theirs = [], ours = []] = await Promise.all(
    [fork, tree, work].map((side) => openTasksAt(lists, side)),
  );
  const [added, removed] = [notIn(old, ours), notIn(ours, old)];
  const [toAdd, gone] = [notIn(theirs, added), notIn(theirs, removed)];
  if (added.length + removed.length > 0 && toAdd.length === 0 && gone.length === removed.length) return tree;
  // A task that both sides added would be there twice.
  const hasTitle = (list: readonly Task[], { title }: Task): boolean => list.some((task) => task.title === title);
  if (added.some((task) => hasTitle(theirs, task) && !hasTitle(old, task))) return undefined;
  for (const text of splices(before.toString("latin1"), now.toString("latin1"), after.toString("latin1"))) {
    const spliced = await repo.writeFile(tree, path, Buffer.from(text, "latin1"));
    const tasks = await openTasksAt(lists, spliced);
    if (tasks.length > 0 && haveSameTexts([...old, ...tasks], [...theirs, ...ours])) return spliced;
  }
  return undefined;
}

export interface EditsMerge extends Merged {
  /** The files of the list in which a person's edit is missing. */
  lost: string[];
}

/** The files of the list that these commits change. */
async function listFilesOf({ repo, source }: Lists, commits: readonly Commit[]): Promise<string[]> {
  const changed = await repo.changedFiles(commits.map(({ sha }) => [sha]));
  return [...new Set(changed.flatMap((files) => [...files.keys()].filter((path) => holdsMarks(source, path))))];
}

const byPeople = (commits: readonly Commit[]): Commit[] => commits.filter((commit) => !commit.ours && !isMerge(commit));

/**
 * The list that a commit took from the base may have tasks which the base has removed since. So from the first such commit on,
 * only people's edits count.
 */
async function withoutTakenLists(
  lists: Lists,
  fork: string,
  onto: string,
  commits: readonly Commit[],
): Promise<Omit<EditsMerge, "conflicts">> {
  const start = commits[0]?.parents[0] ?? fork;
  let { tree, lost } = await mergeWithEdits(lists, fork, onto, start);
  for (const { sha, parents } of byPeople(commits)) {
    const next = await mergeWithEdits(lists, parents[0] ?? sha, tree, sha);
    [tree, lost] = [next.tree, [...lost, ...next.lost]];
  }
  return { tree: await setMarks(lists, tree, await flips(lists, start, commits.at(-1)?.sha ?? start)), lost };
}

/** Like `mergeWithList`, but keeps people's edits to the list. */
export async function mergeWithEdits(lists: Lists, fork: string, onto: string, work: string): Promise<EditsMerge> {
  const { tree, conflicts, overridden, unmarked } = await mergeWithList(lists, fork, onto, work);
  const marked = async (files: string): Promise<string> => setMarks(lists, files, await flips(lists, fork, work));
  const commits = await commitsOf(lists.repo, [work], { not: [fork] });
  const lastMerge = commits.findLastIndex(isMerge);
  const taken = commits.length === 1 ? -1 : commits.findIndex((commit, at) => at > lastMerge && takesList(commit));
  if (taken >= 0) {
    const own = await withoutTakenLists(lists, fork, onto, commits.slice(taken));
    const paths = new Set([...overridden, ...(await listFilesOf(lists, commits.slice(taken)))]);
    return { tree: await marked(await lists.repo.copyFiles(tree, own.tree, paths)), conflicts, lost: own.lost };
  }
  const edited = overridden.length > 0 ? await listFilesOf(lists, byPeople(commits)) : [];
  const lost = overridden.filter((path) => edited.includes(path));
  const kept = lost.length === 1 && (await withChange(lists, lost[0] ?? "", unmarked));
  return kept ? { tree: await marked(kept), conflicts, lost: [] } : { tree, conflicts, lost };
}

/** Whether `replayed` has the tasks that a merge of `tip` and `onto` would have. A person's merge may have restored them. */
export async function hasEditsOf(lists: Lists, tip: string, onto: string, replayed: string): Promise<boolean> {
  const fork = await lists.repo.mergeBase(onto, tip);
  const merged = fork && (await mergeWithEdits(lists, fork, onto, tip));
  if (!merged || merged.lost.length > 0) return false;
  return haveSameTexts(await openTasksAt(lists, merged.tree), await openTasksAt(lists, replayed));
}
