import { posix } from "node:path";
import { matchTasks } from "../core/jobs/match-tasks.js";
import type { State } from "../core/model/state.js";
import type { Task, TaskSource } from "../core/model/task.js";
import { markReader } from "../text/trailers.js";
import type { Git } from "./git.js";
import { commitFiles } from "./objects.js";

// What the commit history says about the tasks.

/** When each task was last landed or reverted. Whole messages are searched, since a squash buries the trailers. */
async function lastTrailers(git: Git, range: readonly string[]): Promise<Map<string, { done: boolean; at: number }>> {
  const log = await git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--grep=Ralph-",
    "--grep=This reverts commit",
    "--format=%ct%n%B",
    ...range,
  ]);
  const latest = new Map<string, { done: boolean; at: number }>();
  const marksOf = markReader();
  for (const entry of log)
    for (const [id, done] of marksOf(entry.slice(entry.indexOf("\n") + 1)))
      latest.set(id, { done, at: Number.parseInt(entry, 10) * 1000 });
  return latest;
}

interface Branch {
  tip: string;
  base: string;
  state: Pick<State, "jobs" | "merged" | "run">;
}

/** Which of a tracker's tasks the branch has landed, and which it has reverted or lost. */
export async function doneByCommits(
  git: Git,
  tasks: readonly Task[],
  { tip, base, state: { jobs, merged, run } }: Branch,
): Promise<Map<string, boolean>> {
  const ahead = await lastTrailers(git, [tip, `^${base}`]);
  const ever = tasks.some(({ since, closedAt }) => since ?? closedAt) ? await lastTrailers(git, [base]) : undefined;
  // A tracker may still call a job done whose commit was taken out, or is about to be.
  const takenOut = jobs.flatMap(({ id, chore, commit, replaced }) => ((chore && commit) || replaced ? id : []));
  // Or whose commit the publish job never pushed. Then no trailer tells of it, and neither does the state.
  const isLost = ({ id, closedAt = 0 }: Task): boolean =>
    closedAt > (run?.endedAt ?? run?.startedAt ?? 0) &&
    !ever?.has(id) &&
    ![...merged, ...jobs].some((job) => job.id === id && job.commit);
  return new Map(
    tasks.flatMap((task) => {
      const { id, since = Number.POSITIVE_INFINITY } = task;
      const onBase = ever?.get(id);
      const word = ahead.get(id) ?? (onBase && onBase.at >= since ? onBase : undefined);
      if (!word) return takenOut.includes(id) || isLost(task) ? [[id, false] as const] : [];
      return [[id, word.done] as const];
    }),
  );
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
