import { matchTasks } from "../../core/jobs/match-tasks.js";
import { holdsMarks, type Task, type TaskSource } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { commitFiles } from "../commit-files.js";
import type { Git } from "../git.js";
import { withMarks } from "../marks.js";
import { diffTrees, type Merged, mergeTrees, undoChanges } from "../trees.js";

// Marks are never merged as text, because ticks on adjacent lines conflict. They are taken off, and set again.

export interface Lists {
  git: Git;
  source: TaskSource;
}

/** None where the list is missing or broken. */
export async function tasksAt({ git, source }: Lists, tree: string): Promise<Task[]> {
  if (!source.mark) return [];
  try {
    return (await source.read(commitFiles(git, tree))).tasks;
  } catch (error) {
    if (error instanceof RunnerError && error.outcome === "invalid") return [];
    throw error;
  }
}

/** The tasks that were ticked or unticked, and the list that they are in. */
export interface Flips {
  list: Task[];
  flipped: Task[];
}

export async function flips(lists: Lists, from: string, to: string): Promise<Flips> {
  const [before, list] = await Promise.all([tasksAt(lists, from), tasksAt(lists, to)]);
  const was = matchTasks(list, before);
  const wasDone = ({ id }: Task): boolean => was.get(id)?.sure === true && was.get(id)?.task.done === true;
  return { list, flipped: list.filter((task) => task.done !== wasDone(task)) };
}

/** Sets these marks on the tasks that the tree surely still has, whatever it calls them. */
export async function setMarks(lists: Lists, tree: string, { list, flipped }: Flips): Promise<string> {
  const matches = matchTasks(list, await tasksAt(lists, tree));
  const marks = flipped.flatMap(({ id, done }) => {
    const match = matches.get(id);
    return match?.sure ? [[match.task.id, done] as const] : [];
  });
  return withMarks(lists.git, lists.source, tree, new Map(marks));
}

/** The tree with these files as `source` has them. */
export async function withFilesFrom(
  git: Git,
  tree: string,
  source: string,
  paths: ReadonlySet<string>,
): Promise<string> {
  return undoChanges(
    git,
    tree,
    (await diffTrees(git, source, tree)).filter(({ path }) => paths.has(path)),
  );
}

/** Applies the change from `base` to `work` onto `target`. Where both rewrote the list, the target's wins. */
export async function mergeWithList(lists: Lists, base: string, target: string, work: string): Promise<Merged> {
  const { git, source } = lists;
  const marked = await flips(lists, base, work);
  const unmarked = await withMarks(git, source, work, new Map(marked.flipped.map(({ id, done }) => [id, !done])), base);
  const { tree, conflicts } = await mergeTrees(git, base, target, unmarked);
  const inList = new Set(conflicts.filter((path) => holdsMarks(source, path)));
  const settled = inList.size > 0 ? await withFilesFrom(git, tree, target, inList) : tree;
  return { tree: await setMarks(lists, settled, marked), conflicts: conflicts.filter((path) => !inList.has(path)) };
}
