import type { TaskSource } from "../core/model/task.js";
import { commitFiles } from "./commit-files.js";
import type { Git } from "./git.js";
import { withFile } from "./trees.js";

/** The tree with these marks set in its task list. Tasks that open again get the marks that they had in `earlier`. */
export async function withMarks(
  git: Git,
  source: TaskSource,
  tree: string,
  marks: ReadonlyMap<string, boolean>,
  earlier?: string,
): Promise<string> {
  if (marks.size === 0 || !source.mark) return tree;
  const before = earlier === undefined ? undefined : commitFiles(git, earlier);
  let marked = tree;
  for (const [path, content] of await source.mark(commitFiles(git, tree), marks, before))
    marked = await withFile(git, marked, path, content);
  return marked;
}
