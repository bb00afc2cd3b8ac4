import { holdsMarks, type Task, type TaskSource } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { commitFiles } from "../commit-files.js";
import type { Git } from "../git.js";
import { withMarks } from "../marks.js";
import { diffTrees, type Merged, mergeTrees, undoChanges } from "../trees.js";

// Marks are never merged as text, because ticks on adjacent lines conflict. They are taken off, and set again by id.

export interface Lists {
  git: Git;
  source: TaskSource;
}

/** None where the list is missing or broken. */
async function tasksAt({ git, source }: Lists, tree: string): Promise<Task[]> {
  if (!source.mark) return [];
  try {
    return (await source.read(commitFiles(git, tree))).tasks;
  } catch (error) {
    if (error instanceof RunnerError && error.outcome === "invalid") return [];
    throw error;
  }
}

/** The tasks that were ticked or unticked between two trees. */
export async function flips(lists: Lists, from: string, to: string): Promise<Task[]> {
  const [before, after] = await Promise.all([tasksAt(lists, from), tasksAt(lists, to)]);
  const wasDone = new Set(before.filter(({ done }) => done).map(({ id, title }) => `${id}\n${title}`));
  return after.filter(({ id, title, done }) => done !== wasDone.has(`${id}\n${title}`));
}

/** Sets these marks on the tasks that the tree still has, by id and title. */
export async function setMarks(lists: Lists, tree: string, marked: readonly Task[]): Promise<string> {
  const titles = new Map((await tasksAt(lists, tree)).map(({ id, title }) => [id, title]));
  const marks = marked.filter(({ id, title }) => titles.get(id) === title).map(({ id, done }) => [id, done] as const);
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
  const unmarked = await withMarks(git, source, work, new Map(marked.map(({ id, done }) => [id, !done])), base);
  const { tree, conflicts } = await mergeTrees(git, base, target, unmarked);
  const inList = new Set(conflicts.filter((path) => holdsMarks(source, path)));
  const settled = inList.size > 0 ? await withFilesFrom(git, tree, target, inList) : tree;
  return { tree: await setMarks(lists, settled, marked), conflicts: conflicts.filter((path) => !inList.has(path)) };
}
