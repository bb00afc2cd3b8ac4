import { posix } from "node:path";
import type { Files, TaskList } from "../core/model/task.js";
import { commitFiles } from "../git/objects.js";
import type { Uses } from "../session/session.js";
import { diskFiles } from "../tasks/common/disk.js";
import { head } from "../text/untrusted.js";

/** Besides the list, these reach the agent from a commit. */
const PROMPT_FILES = [".agent/PROMPT.md", ".agent/prd/SUMMARY.md"];

/** The paths whose text differs. Line endings do not count, since git may change them at checkout. */
export async function differingFiles(disk: Files, committed: Files, paths: readonly string[]): Promise<string[]> {
  const text = async (files: Files, path: string): Promise<string | undefined> =>
    (await files.read(path).catch(() => undefined))?.toString().replaceAll("\r", "");
  const compared = paths.map(async (path) => ((await text(disk, path)) === (await text(committed, path)) ? [] : path));
  return (await Promise.all(compared)).flat();
}

/** Warns of edits to the task list, its specs and the prompt that are only on the user's disk. */
export async function warnOfUncommittedTasks({
  repository,
  source,
  host,
  baseName,
}: Uses<"repository" | "source" | "host" | "baseName">): Promise<void> {
  const { root, directory, git, branch } = repository;
  const commit =
    host.actions || !branch ? undefined : await git.maybe(["rev-parse", "--verify", `refs/heads/${branch}`]);
  if (commit === undefined) return;
  const [disk, committed] = [diskFiles(root), commitFiles(git, commit)];
  const list = async (files: Files): Promise<TaskList | undefined> =>
    source.mark ? source.read(files).catch(() => undefined) : undefined;
  const [here, there] = await Promise.all([list(disk), list(committed)]);
  const paths = new Set([
    ...(here?.files ?? []),
    ...(there?.files ?? []),
    ...PROMPT_FILES.map((name) => posix.join(directory, name)),
  ]);
  const edited = await differingFiles(disk, committed, [...paths]);
  if (edited.length === 0) return;
  const known = new Set(there?.tasks.map(({ id }) => id));
  const added = (here?.tasks ?? []).map(({ id }) => id).filter((id) => !known.has(id));
  const tasks =
    added.length > 0 ? `, with the new ${added.length > 1 ? "tasks" : "task"} ${head(added.join(", "), 200)}` : "";
  host.report({
    type: "warning",
    text: `Uncommitted changes to ${head(edited.join(", "), 300)} are left out${tasks}. Commit them on ${baseName}: the runner works from commits.`,
  });
}
