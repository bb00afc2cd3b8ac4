import { isLockFile } from "../../core/jobs/lock-files.js";
import { holdsMarks } from "../../core/model/task.js";
import type { Lists } from "./list-merge.js";

export interface CommitSize {
  /** Added and removed, without lock files and the task list. */
  lines: number;
  paths: string[];
}

/** By commit. A merge has none. */
export async function sizesOf({ git, source }: Lists, commits: readonly string[]): Promise<Map<string, CommitSize>> {
  const sizes = new Map<string, CommitSize>();
  if (commits.length === 0) return sizes;
  const fields = await git.fields(["diff-tree", "--stdin", "-r", "-z", "-M", "--numstat"], `${commits.join("\n")}\n`);
  let size: CommitSize = { lines: 0, paths: [] };
  for (let at = 0; at < fields.length; at++) {
    const [, added, removed, name] = /^(\d+|-)\t(\d+|-)\t(.*)$/s.exec(fields[at] ?? "") ?? [];
    if (name === undefined) {
      size = { lines: 0, paths: [] };
      sizes.set(fields[at] ?? "", size);
      continue;
    }
    // A renamed file's two names follow.
    if (name === "") at += 2;
    const path = name || (fields[at] ?? "");
    size.paths.push(path);
    if (!isLockFile(path) && !holdsMarks(source, path)) size.lines += (Number(added) || 0) + (Number(removed) || 0);
  }
  return sizes;
}
