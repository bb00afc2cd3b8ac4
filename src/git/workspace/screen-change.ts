import type { Change, FileChange } from "../../core/model/change.js";
import type { Job } from "../../core/model/job.js";
import type { Files } from "../../core/model/task.js";
import type { Secrets } from "../../text/secrets.js";
import { commitFiles } from "../commit-files.js";
import type { Git } from "../git.js";
import type { TreeChange } from "../trees.js";
import { diffTrees, undoChanges } from "../trees.js";
import type { Checkout } from "./checkout.js";
import { scrub } from "./scrub.js";

export interface Screening {
  git: Git;
  secrets: Secrets;
  /** Whether edits to this file are undone: the task list and its specs. */
  isPutBack(path: string, job: Job): boolean;
  inspect(
    job: Job,
    diff: { files: FileChange[]; before: Files; after: Files; peek: Checkout["peek"] },
  ): Promise<Change>;
}

/** Puts back the runner's files, removes secrets, and asks the guards about the rest. The checkout holds the tree `to`. */
export async function screenChange(
  { git, secrets, isPutBack, inspect }: Screening,
  checkout: Checkout,
  { job, from, to }: { job: Job; from: string; to: string },
): Promise<{ change: Change; tree: string }> {
  let tree = to;
  let files: TreeChange[] = await diffTrees(git, from, tree, true);
  const putBack = ({ path, from: old }: TreeChange): boolean =>
    isPutBack(path, job) || (old !== undefined && isPutBack(old, job));
  if (files.some(putBack)) {
    tree = await undoChanges(git, tree, (await diffTrees(git, from, tree)).filter(putBack));
    await checkout.switchTo(tree);
    files = await diffTrees(git, from, tree, true);
  }
  const removed = scrub(checkout.root, files, secrets);
  if (removed.length > 0) {
    tree = await checkout.snapshot();
    files = await diffTrees(git, from, tree, true);
  }
  const [before, after] = [commitFiles(git, from), commitFiles(git, tree)];
  const change = await inspect(job, { files, before, after, peek: (path) => checkout.peek(path) });
  return { change: { ...change, violations: [...removed, ...change.violations] }, tree };
}
