import { posix } from "node:path";
import type { Files } from "../core/model/task.js";
import { DEFAULT_PATHS, findTaskSource, orEmpty } from "../tasks/index.js";

/** Where other loop tools keep lists under names of the user's choosing, newest last. */
async function elsewhere(files: Files, directory: string): Promise<string[]> {
  const inside = async (folder: string): Promise<string[]> =>
    (await files.list(posix.join(directory, folder))).sort().map((name) => `${folder}/${name}`);
  const specs = (await inside("specs")).map((folder) => `${folder}/tasks.md`);
  const kiro = (await inside(".kiro/specs")).map((folder) => `${folder}/tasks.md`);
  const plans = (await inside("docs/plans")).filter((path) => path.endsWith(".md"));
  return [
    "tasks/prd.json",
    ".ralphy/PRD.md",
    "tasks.yml",
    "tasks.json",
    "fix_plan.md",
    "@fix_plan.md",
    ...specs.reverse(),
    ...plans.reverse(),
    ".taskmaster/tasks/tasks.json",
    "tasks/tasks.json",
    "feature_list.json",
    "backlog/tasks",
    ".backlog/tasks",
    ...["_bmad-output/implementation-artifacts", "docs/sprint-artifacts", "docs"].map(
      (at) => `${at}/sprint-status.yaml`,
    ),
    ...kiro,
    "IMPLEMENTATION_PLAN.md",
  ];
}

export interface FoundList {
  /** Relative to the working directory. */
  path: string;
  /** Whether a run finds it without being told. */
  isUsual: boolean;
  open: number;
}

/** A list in a usual place counts even if it is broken, which is then an error. One elsewhere must have open tasks. */
export async function findExistingList(
  files: Files,
  directory: string,
  named: string | undefined,
): Promise<FoundList | undefined> {
  const openIn = async (tasks: string): Promise<number> =>
    (await (await findTaskSource(files, { tasks, directory })).read(files).catch(orEmpty)).tasks.filter(
      ({ done }) => !done,
    ).length;
  if (named !== undefined) return { path: named, isUsual: false, open: await openIn(named) };
  for (const path of DEFAULT_PATHS) {
    if (await files.read(posix.join(directory, path))) return { path, isUsual: true, open: await openIn(path) };
  }
  for (const path of await elsewhere(files, directory)) {
    const open = await openIn(path).catch(() => 0);
    if (open > 0) return { path, isUsual: false, open };
  }
  return undefined;
}
