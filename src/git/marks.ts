import type { TaskSource } from "../core/model/task.js";
import { commitFiles } from "./commit-files.js";
import type { Git } from "./git.js";
import { withFile } from "./trees.js";

/** The tree with these marks set in its task list. */
export async function withMarks(
  git: Git,
  source: TaskSource,
  tree: string,
  marks: ReadonlyMap<string, boolean>,
): Promise<string> {
  const content = marks.size === 0 ? undefined : await commitFiles(git, tree).read(source.path);
  return content && source.mark ? withFile(git, tree, source.path, source.mark(content, marks)) : tree;
}
