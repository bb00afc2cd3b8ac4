import { RunnerError } from "../../errors/runner-error.js";
import { matchTasks } from "../jobs/match-tasks.js";
import type { Ports } from "../model/ports.js";
import type { Task, TaskList } from "../model/task.js";

// Marks are never merged as text, because ticks on adjacent lines conflict. They are taken off, and set again.

/** A repository, and the task list in it. */
export type Lists = Pick<Ports, "repo" | "source">;

/** The tree with these marks set in its task list. Tasks that open again get the marks that they had in `earlier`. */
export async function withMarks(
  { repo, source }: Lists,
  tree: string,
  marks: ReadonlyMap<string, boolean>,
  earlier?: string,
): Promise<string> {
  if (marks.size === 0 || !source.mark) return tree;
  const before = earlier === undefined ? undefined : repo.files(earlier);
  let marked = tree;
  for (const [path, content] of await source.mark(repo.files(tree), marks, before))
    marked = await repo.writeFile(marked, path, content);
  return marked;
}

const NO_TASKS: TaskList = { tasks: [], files: [], warnings: [] };

/** Empty where the list is missing or broken. */
export async function listAt({ repo, source }: Lists, tree: string): Promise<TaskList> {
  if (!source.mark) return NO_TASKS;
  try {
    return await source.read(repo.files(tree));
  } catch (error) {
    if (error instanceof RunnerError && error.outcome === "invalid") return NO_TASKS;
    throw error;
  }
}

export const tasksAt = async (lists: Lists, tree: string): Promise<Task[]> => (await listAt(lists, tree)).tasks;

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

/** These marks, for the tasks that the tree surely still has, by the ids that it gives them. */
export async function marksIn(lists: Lists, tree: string, { list, flipped }: Flips): Promise<Map<string, boolean>> {
  if (flipped.length === 0) return new Map();
  const matches = matchTasks(list, await tasksAt(lists, tree));
  const marks = flipped.flatMap(({ id, done }) => {
    const match = matches.get(id);
    return match?.sure ? [[match.task.id, done] as const] : [];
  });
  return new Map(marks);
}

export const setMarks = async (lists: Lists, tree: string, ticks: Flips): Promise<string> =>
  withMarks(lists, tree, await marksIn(lists, tree, ticks));

/** The tree with the marks that its tasks have in `other`. One that `other` lacks is open. */
export async function withMarksOf(lists: Lists, tree: string, other: string): Promise<string> {
  const tasks = await tasksAt(lists, tree);
  const matches = matchTasks(tasks, await tasksAt(lists, other));
  const differing = tasks.filter(
    ({ id, done }) => done !== Boolean(matches.get(id)?.sure && matches.get(id)?.task.done),
  );
  return withMarks(lists, tree, new Map(differing.map(({ id, done }) => [id, !done])), other);
}
