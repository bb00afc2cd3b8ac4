import type { History } from "../../core/model/ports.js";
import type { JobRecord } from "../../core/model/state.js";
import { holdsMarks, type TaskSource } from "../../core/model/task.js";
import { allTrailers } from "../../text/trailers.js";
import type { Git } from "../git.js";
import { withMarks } from "../marks.js";
import { commitTree, diffTrees, mergeTrees, undoChanges } from "../trees.js";
import { commitsOf } from "./commits.js";
import { speculate } from "./speculate.js";

export interface HistorySettings {
  git: Git;
  source: TaskSource;
  /** Logs and the like, which every task appends to. A revert leaves them as they are. */
  isBookkeeping(path: string): boolean;
}

/** The job's commit on the branch. After a person's rebase, that is the newest one with its trailer. */
async function commitOn(git: Git, tip: string, record: JobRecord): Promise<string | undefined> {
  const { commit } = record;
  if (commit && (await git.try(["merge-base", "--is-ancestor", commit, tip])).code === 0) return commit;
  const { id } = record.landedAs ?? record;
  const named = await commitsOf(git, [tip], [], "--fixed-strings", `--grep=Ralph-Task: ${id}`);
  const tasksIn = (message: string): string[] =>
    allTrailers(message).flatMap(([name, value]) => (name === "Task" ? value : []));
  const found = named.findLast(({ message }) => tasksIn(message).includes(id));
  // A squash of several jobs holds more than this one's work.
  return found && tasksIn(found.message).length === 1 ? found.sha : undefined;
}

/** Commits that need no agent and no checkout. */
export function gitHistory({ git, source, isBookkeeping }: HistorySettings): History {
  return {
    speculate: (tip, changes) => speculate({ git, source }, tip, changes),
    async sameTree(first: string, second: string): Promise<boolean> {
      return (
        first === second ||
        new Set((await git.text(["rev-parse", `${first}^{tree}`, `${second}^{tree}`])).split("\n")).size === 1
      );
    },
    async markDone(tip: string, id: string, message: string): Promise<string> {
      return commitTree(git, await withMarks(git, source, tip, new Map([[id, true]])), [tip], message);
    },
    async revert(tip: string, record: JobRecord, message: string) {
      const { id, request } = record;
      const commit = await commitOn(git, tip, record);
      if (commit === undefined) return { conflicts: [] };
      const parent = await git.text(["rev-parse", `${commit}^`]);
      const undo = await diffTrees(git, commit, parent);
      const before = await undoChanges(
        git,
        parent,
        undo.filter(({ path }) => holdsMarks(source, path) || isBookkeeping(path)),
      );
      const { tree, conflicts } = await mergeTrees(git, commit, tip, before);
      if (conflicts.length > 0) return { conflicts };
      const earlier = (record.landedAs ?? record).id === id ? parent : undefined;
      const reopened = request ? tree : await withMarks(git, source, tree, new Map([[id, false]]), earlier);
      return { commit: await commitTree(git, reopened, [tip], message) };
    },
  };
}
