import { CONFLICT, type Merged } from "../model/repo.js";
import { holdsMarks, type Task } from "../model/task.js";
import { type Lists, listAt, tasksAt, withMarks } from "./marks.js";

// Git merges a list as lines. It may double a task without a conflict, and it takes edits that only touch for one. So its result is
// judged by the tasks, and mended where that is safe.

/** Trees in which the tasks that they share have the same marks. */
export interface Sides {
  fork: string;
  onto: string;
  work: string;
}

/** All that the list says of a task, except for its place. */
const textOf = (task: Task): string => JSON.stringify({ ...task, id: "", span: null, order: null });

export const haveSameTexts = (one: readonly Task[], other: readonly Task[]): boolean =>
  one.map(textOf).sort().join() === other.map(textOf).sort().join();

/** The tasks without their marks, which a task's text may include. */
async function openTasksAt(lists: Lists, tree: string): Promise<Task[]> {
  const done = (await tasksAt(lists, tree)).filter((task) => task.done);
  return tasksAt(lists, await withMarks(lists, tree, new Map(done.map(({ id }) => [id, false]))));
}

function titleCounts(tasks: readonly Task[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { title } of tasks) counts.set(title, (counts.get(title) ?? 0) + 1);
  return counts;
}

/** Whether the merged list can be read, and has no title more often than either side does. */
async function isSound(lists: Lists, { onto, work }: Sides, merged: string): Promise<boolean> {
  const [theirs, ours, result] = await Promise.all([listAt(lists, onto), listAt(lists, work), listAt(lists, merged)]);
  if (result.files.length === 0) return theirs.files.length === 0 || ours.files.length === 0;
  const counts = [titleCounts(theirs.tasks), titleCounts(ours.tasks)];
  return [...titleCounts(result.tasks)].every(
    ([title, count]) => count <= Math.max(1, ...counts.map((side) => side.get(title) ?? 0)),
  );
}

/**
 * The ways to make the change from `fork` to `work` in `onto`, if `onto` is still as it was up to that change or from it on.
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

const textAt = async ({ repo }: Lists, tree: string, path: string): Promise<string> =>
  (await repo.files(tree).read(path))?.toString("latin1") ?? "";

/** For each item that `work` added or removed since `fork`, whether `onto` has done the same. */
async function sharedChanges(sides: Sides, itemsAt: (tree: string) => Promise<string[]>): Promise<boolean[]> {
  const at = async (tree: string): Promise<Set<string>> => new Set(await itemsAt(tree));
  const [fork, onto, work] = await Promise.all([at(sides.fork), at(sides.onto), at(sides.work)]);
  const changed = [...fork, ...work].filter((item) => fork.has(item) !== work.has(item));
  return changed.map((item) => onto.has(item) === work.has(item));
}

/** The end of a line, with a comma before it, or of an object in JSON that is all on one line. */
const LINE_END = /,?\r?(?:\n|$)|(?<=\})\W*/;

/** Whether `onto` has made the work's change too, both to the tasks and to the lines of these files. */
async function hasChange(lists: Lists, sides: Sides, paths: readonly string[]): Promise<boolean> {
  const tasks = await sharedChanges(sides, async (tree) => (await openTasksAt(lists, tree)).map(textOf));
  const lines = await sharedChanges(sides, async (tree) =>
    (await Promise.all(paths.map((path) => textAt(lists, tree, path)))).flatMap((text) => text.split(LINE_END)),
  );
  return tasks.length > 0 && [...tasks, ...lines].every(Boolean);
}

/** Git's merge with the one conflict in this file spliced, if the list then has exactly what both sides did to its tasks. */
async function spliced(lists: Lists, sides: Sides, merged: string, path: string): Promise<string | undefined> {
  const { repo } = lists;
  const withText = (tree: string, text: string): Promise<string> =>
    repo.writeFile(tree, path, Buffer.from(text, "latin1"));
  // The work's other changes to the file go into the fork too, which leaves only the conflicting one to splice.
  const others = (await textAt(lists, merged, path)).replace(CONFLICT, "$1");
  const { tree: fork } = await repo.merge(sides.onto, sides.fork, await withText(sides.onto, others));
  const work = await textAt(lists, sides.work, path);
  const texts = [
    ...splices(await textAt(lists, sides.fork, path), await textAt(lists, sides.onto, path), work),
    ...splices(await textAt(lists, fork, path), others, work),
  ];
  const wanted = [...(await openTasksAt(lists, sides.onto)), ...(await openTasksAt(lists, sides.work))];
  for (const text of texts) {
    const tree = await withText(merged, text);
    const found = [...(await openTasksAt(lists, sides.fork)), ...(await openTasksAt(lists, tree))];
    if (haveSameTexts(found, wanted) && (await isSound(lists, sides, tree))) return tree;
  }
  return undefined;
}

export interface TextMerge extends Merged {
  /** The files of the list that could not be merged. They are as `onto` has them. */
  overridden: string[];
}

/** Settles the list and its specs in git's merge of the sides. */
export async function settleList(lists: Lists, sides: Sides, merged: Merged): Promise<TextMerge> {
  const { repo, source } = lists;
  // A file that only the base calls a spec may hold a task's work, which is for an agent to merge.
  const { files } = await listAt(lists, sides.work);
  const isInList = (path: string): boolean => holdsMarks(source, path) || files.includes(path);
  const conflicts = merged.conflicts.filter((path) => !isInList(path));
  let paths = [...new Set(merged.conflicts.filter(isInList))];
  if (paths.length === 0) {
    if (await isSound(lists, sides, merged.tree)) return { ...merged, overridden: [] };
    paths = [...new Set([...files, ...(await listAt(lists, sides.onto)).files])].filter((path) =>
      holdsMarks(source, path),
    );
  }
  const tree = await repo.copyFiles(merged.tree, sides.onto, new Set(paths));
  if (await hasChange(lists, sides, paths)) return { tree, conflicts, overridden: [] };
  if (await hasChange(lists, { ...sides, onto: sides.work, work: sides.onto }, paths))
    return { tree: await repo.copyFiles(merged.tree, sides.work, new Set(paths)), conflicts, overridden: [] };
  const [path = "", another] = paths;
  const mended =
    another === undefined && merged.conflicts.includes(path) && (await spliced(lists, sides, merged.tree, path));
  return mended ? { tree: mended, conflicts, overridden: [] } : { tree, conflicts, overridden: paths };
}
