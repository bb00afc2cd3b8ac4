import { posix } from "node:path";
import type { Files, TaskList } from "../core/model/task.js";
import { commitFiles } from "../git/objects.js";
import type { Uses } from "../session/session.js";
import { diskFiles } from "../tasks/common/disk.js";
import { head } from "../text/untrusted.js";

/** Besides the list, these reach the agent from a commit. */
const PROMPT_FILES = [".agent/PROMPT.md", ".agent/prd/SUMMARY.md"];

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
  // Git may check files out with other line endings.
  const text = async (files: Files, path: string): Promise<string | undefined> =>
    (await files.read(path).catch(() => undefined))?.toString().replaceAll("\r", "");
  const compared = [...paths].map(async (path) => {
    const [mine, theirs] = await Promise.all([text(disk, path), text(committed, path)]);
    return mine === theirs ? [] : [path];
  });
  const edited = (await Promise.all(compared)).flat();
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
