import { compareTitles } from "./compare-titles.js";

export interface Named {
  id: string;
  title: string;
  closes?: number | undefined;
}

export interface Match<T> {
  task: T;
  /** If not, the title is close, and only a person can say whether it is the same task. */
  sure: boolean;
}

/** More than this many changed titles are compared only under the same id. */
const MAX_COMPARED = 300;

function byTitle<T extends Named>(tasks: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const task of tasks) {
    const key = `${task.closes}\n${task.title}`;
    groups.set(key, groups.get(key) ?? []);
    groups.get(key)?.push(task);
  }
  return groups;
}

/** Pairs the tasks that have one and the same title. */
function pairNamesakes<T extends Named>(before: readonly Named[], after: readonly T[]): [string, Match<T>][] {
  const byId = new Map(after.map((task) => [task.id, task]));
  const kept = before.filter(({ id }) => byId.has(id));
  const sameCount = before.length === after.length;
  const byIds = sameCount && kept.length < before.length ? new Set<string>() : new Set(kept.map(({ id }) => id));
  const others = after.filter(({ id }) => !byIds.has(id));
  return before.flatMap(({ id }): [string, Match<T>][] => {
    const task = byIds.has(id) ? byId.get(id) : others.shift();
    return task ? [[id, { task, sure: sameCount || byIds.has(id) }]] : [];
  });
}

/**
 * What each task of a list has become in a later version of it, by its old id. It follows new numbers and corrected
 * titles. Where most tasks cannot be followed the list was replaced, and only those with the same id and title count.
 */
export function matchTasks<T extends Named>(before: readonly Named[], after: readonly T[]): Map<string, Match<T>> {
  const groups = byTitle(after);
  const matches = new Map([...byTitle(before)].flatMap(([key, tasks]) => pairNamesakes(tasks, groups.get(key) ?? [])));
  const taken = new Set([...matches.values()].map(({ task }) => task));
  const fresh = new Map(after.filter((task) => !taken.has(task)).map((task) => [task.id, task]));
  for (const likeness of ["same", "close"] as const) {
    const lost = before.filter(({ id }) => !matches.has(id));
    const fits = (old: Named, task: T): boolean =>
      old.closes === task.closes && compareTitles(old.title, task.title) === likeness;
    const pair = (old: Named, task: T, sure: boolean): void => {
      matches.set(old.id, { task, sure });
      fresh.delete(task.id);
    };
    for (const old of lost) {
      const task = fresh.get(old.id);
      if (task && fits(old, task)) pair(old, task, likeness === "same");
    }
    if (Math.max(lost.length, fresh.size) > MAX_COMPARED) continue;
    // An id that is gone from a list that was not renumbered is a deleted task, however like a new one it is.
    if (likeness === "close" && [...matches].every(([id, { task }]) => id === task.id)) continue;
    for (const old of lost.filter(({ id }) => !matches.has(id))) {
      const [task, another] = [...fresh.values()].filter((candidate) => fits(old, candidate));
      if (task) pair(old, task, likeness === "same" && !another);
    }
  }
  const followed = [...matches.values()].filter(({ sure }) => sure).length;
  const single = before.length === 1 && after.length === 1;
  if (single || followed * 2 >= Math.min(before.length, after.length)) return matches;
  const titles = new Map(before.map(({ id, title }) => [id, title]));
  return new Map(
    after.filter(({ id, title }) => titles.get(id) === title).map((task) => [task.id, { task, sure: true }]),
  );
}
