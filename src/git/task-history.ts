import { posix } from "node:path";
import { matchTasks } from "../core/jobs/match-tasks.js";
import type { Task, TaskSource } from "../core/model/task.js";
import { allTrailers } from "../text/trailers.js";
import type { Git } from "./git.js";
import { commitFiles } from "./objects.js";

// What the commit history says about the tasks.

/** When each task was last landed or reverted. Whole messages are searched, since a squash buries the trailers. */
export async function lastTrailers(
  git: Git,
  range: readonly string[],
): Promise<Map<string, { done: boolean; at: number }>> {
  const log = await git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--grep=Ralph-",
    "--format=%ct%n%B",
    ...range,
  ]);
  const latest = new Map<string, { done: boolean; at: number }>();
  for (const entry of log) {
    for (const [name, id] of allTrailers(entry))
      if (name === "Task" || name === "Revert")
        latest.set(id, { done: name === "Task", at: Number.parseInt(entry, 10) * 1000 });
  }
  return latest;
}

const COMMITS_SEARCHED = "200";

/**
 * The specs that only share a name with their task: they were last changed when the id meant another task, in a list that
 * has since been replaced.
 */
export async function foreignSpecs(git: Git, source: TaskSource, tip: string, tasks: readonly Task[]): Promise<Task[]> {
  const open = tasks.filter(({ done, spec }) => !done && spec?.byName);
  if (open.length === 0) return [];
  const folders = new Set(open.map(({ spec }) => posix.dirname(spec?.path ?? "")));
  const log = ["log", "-z", "--name-only", "--format=%x01%H", "-n", COMMITS_SEARCHED, tip, "--", ...folders];
  const commits = (await git.text(log)).split("\x01").map((entry) => entry.split(/\0\n?/));
  const lastChange = ({ spec }: Task): string | undefined =>
    commits.find((paths) => paths.includes(spec?.path ?? ""))?.[0];
  const foreign: Task[] = [];
  for (const commit of new Set(open.map(lastChange))) {
    const then = commit ? ((await source.read(commitFiles(git, commit)).catch(() => undefined))?.tasks ?? []) : [];
    const followed = new Set([...matchTasks(then, tasks).values()].map(({ task }) => task));
    if (followed.size * 2 >= then.length) continue;
    foreign.push(
      ...open.filter(
        (task) => lastChange(task) === commit && !followed.has(task) && then.some(({ id }) => id === task.id),
      ),
    );
  }
  return foreign;
}
