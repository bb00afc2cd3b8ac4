import type { History } from "../core/ports.js";
import type { JobRecord } from "../core/state.js";
import type { TaskSource } from "../core/task.js";
import { commitFiles } from "./commit-files.js";
import type { Git } from "./git.js";
import { commitTree, diffTrees, mergeTrees, undoChanges, withFile } from "./trees.js";

export interface HistorySettings {
  git: Git;
  source: TaskSource;
  /** Logs and the like, which every task appends to. A revert leaves them as they are. */
  isBookkeeping(path: string): boolean;
}

/** The tree with these marks set in its task list. */
export async function withMarks(
  git: Git,
  source: TaskSource,
  tree: string,
  marks: ReadonlyMap<string, boolean>,
): Promise<string> {
  const content = marks.size === 0 ? undefined : await commitFiles(git, tree).read(source.path);
  return content ? withFile(git, tree, source.path, source.mark(content, marks)) : tree;
}

/** Commits that need no agent and no checkout. */
export function gitHistory({ git, source, isBookkeeping }: HistorySettings): History {
  return {
    async markDone(tip: string, id: string, message: string): Promise<string> {
      return commitTree(git, await withMarks(git, source, tip, new Map([[id, true]])), [tip], message);
    },
    async revert(tip: string, { id, commit = tip, request }: JobRecord, message: string) {
      const parent = await git.text(["rev-parse", `${commit}^`]);
      const undo = await diffTrees(git, commit, parent);
      const before = await undoChanges(
        git,
        parent,
        undo.filter(({ path }) => path === source.path || isBookkeeping(path)),
      );
      const { tree, conflicts } = await mergeTrees(git, commit, tip, before);
      if (conflicts.length > 0) return { conflicts };
      const marks = new Map(request ? [] : [[id, false]]);
      return { commit: await commitTree(git, await withMarks(git, source, tree, marks), [tip], message) };
    },
  };
}
