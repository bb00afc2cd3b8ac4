import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import type { Options } from "../config/options.js";
import { apply } from "../core/events/apply.js";
import { NO_LIST } from "../core/jobs/single-prompt.js";
import { newState, type State } from "../core/model/state.js";
import type { Task } from "../core/model/task.js";
import { isTracker } from "../core/model/task.js";
import type { Host } from "../session/host.js";
import { openSession, reportingOptions } from "../session/session.js";
import { diskFiles } from "../tasks/common/disk.js";
import { findTaskSource } from "../tasks/index.js";

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

/** The list as it is on disk, so that a user can try an edit before committing it. */
async function readList(options: Options, host: Host): Promise<Task[]> {
  let cwd = resolve(host.cwd, options["working-directory"]);
  let root = repositoryRoot(cwd) ?? cwd;
  let { tasks } = options;
  if (tasks !== undefined && (isAbsolute(tasks) || tasks.startsWith(".."))) {
    const file = resolve(cwd, tasks);
    // A list from elsewhere: its project is the folder that holds it, or holds its `.agent`.
    if (relative(root, file).startsWith("..")) root = cwd = dirname(file).replace(/\/\.(agent|ralph)$/, "");
    tasks = relative(cwd, file);
  }
  const files = diskFiles(root);
  const list = await (await findTaskSource(files, { tasks, directory: relative(root, cwd) })).read(files);
  for (const warning of list.warnings) host.report({ type: "warning", text: warning });
  return list.tasks;
}

/** The loop's state, where there is a repository and a loop; and its tasks if they come from a tracker, or else their file. */
async function readLoop(
  options: Options,
  host: Host,
): Promise<{ stored?: State | undefined; tracked?: Task[]; file?: string }> {
  const session = await openSession(options, host, { resuming: true, fromOwnBranch: true }).catch((error: unknown) => {
    if (isTracker(options.tasks)) throw error;
  });
  if (!session) return {};
  const { stored, source, ports, repository } = session;
  try {
    if (isTracker(source.path)) return { stored, tracked: await ports.project.tasks(ports.store.snapshot.tip) };
    if (!stored || source === NO_LIST) return { stored };
    return { stored, file: posix.relative(`/${repository.directory}`, `/${source.path}`) };
  } finally {
    session.close();
  }
}

/** The tasks on disk, with those that the loop has landed counted as done. `fileOnly` leaves the loop out. */
export async function listTasks(
  options: Options,
  host: Host,
  fileOnly = false,
): Promise<{ tasks: Task[]; state: State }> {
  const { stored, tracked, file } = fileOnly ? {} : await readLoop(options, host);
  const landed = new Map(stored?.jobs.filter((job) => job.status === "landed").map((job) => [job.id, job.title]));
  const withLanded = (task: Task): Task => (landed.get(task.id) === task.title ? { ...task, done: true } : task);
  const tasks = tracked ?? (await readList({ ...options, tasks: options.tasks ?? file }, host)).map(withLanded);
  const blank = newState(
    "",
    { base: "", tasks: "", reporter: "nobody", pushed: false, ...reportingOptions(options) },
    0,
  );
  return { tasks, state: apply(stored ?? blank, { type: "listed", tasks }) };
}
