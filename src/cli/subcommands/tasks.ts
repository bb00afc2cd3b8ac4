import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import type { Command } from "commander";
import { addOptionFlags } from "../../config/flags.js";
import type { Options } from "../../config/options.js";
import { reportingOptions } from "../../config/resume-info.js";
import { apply } from "../../core/events/apply.js";
import { nextJob, openRequests } from "../../core/jobs/pick.js";
import { NO_LIST } from "../../core/jobs/single-prompt.js";
import { newState, type State } from "../../core/model/state.js";
import type { Task } from "../../core/model/task.js";
import { tasksText } from "../../report/terminal/run.js";
import { openSession } from "../../session/session.js";
import { isTracker } from "../../session/trackers.js";
import { diskFiles } from "../../tasks/common/disk.js";
import { findTaskSource } from "../../tasks/index.js";
import { LOOP_FLAGS, localHost, optionsOf } from "../common/context.js";
import { printJson, printWarning } from "../common/output.js";

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

/** The list as it is on disk, so that a user can try an edit before committing it. */
async function readList(options: Options): Promise<Task[]> {
  let cwd = resolve(options["working-directory"]);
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
  for (const warning of list.warnings) printWarning(warning);
  return list.tasks;
}

/** The loop's state, where there is a repository and a loop; and its tasks if they come from a tracker, or else their file. */
async function readLoop(options: Options): Promise<{ stored?: State | undefined; tracked?: Task[]; file?: string }> {
  const session = await openSession(options, localHost(), { resuming: true, fromOwnBranch: true }).catch(
    (error: unknown) => {
      if (isTracker(options.tasks)) throw error;
    },
  );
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

export function addTasks(program: Command): void {
  const command = program
    .command("tasks")
    .description("List the tasks, and what is next. With --tasks FILE, read only that file and its specs.")
    .option("--json", "Print them as JSON.");
  addOptionFlags(command, LOOP_FLAGS);
  command.action(async ({ json }: { json?: boolean }) => {
    const options = optionsOf(command);
    const oneFile = command.getOptionValue("tasks") !== undefined && !isTracker(options.tasks);
    const { stored, tracked, file } = oneFile ? {} : await readLoop(options);
    const landed = new Map(stored?.jobs.filter((job) => job.status === "landed").map((job) => [job.id, job.title]));
    const withLanded = (task: Task): Task => (landed.get(task.id) === task.title ? { ...task, done: true } : task);
    const tasks = tracked ?? (await readList({ ...options, tasks: options.tasks ?? file })).map(withLanded);
    const blank = newState(
      "",
      { base: "", tasks: "", reporter: "nobody", pushed: false, ...reportingOptions(options) },
      0,
    );
    const state = apply(stored ?? blank, { type: "listed", tasks });
    const next = nextJob(state, tasks, { chainsFirst: options.parallel > 1 })?.id;
    if (json)
      printJson({
        tasks: tasks.map(({ id, title, done, dependsOn }) => ({ id, title, done, dependsOn })),
        jobs: openRequests(state).map(({ id, title }) => ({ id, title })),
        next: next ?? null,
      });
    else process.stdout.write(`${tasksText(state, tasks, next)}\n`);
  });
}
