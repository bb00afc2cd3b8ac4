import type { History } from "../../core/model/ports.js";
import { withMarks } from "../marks.js";
import { appliedPatch } from "../patches.js";
import { commitTree, mergeTrees } from "../trees.js";
import type { Lists } from "./list-merge.js";

/** It merges as each change's owner will, so that the tree is the one that they land. */
export async function speculate(
  { git, source }: Lists,
  tip: string,
  changes: Parameters<History["speculate"]>[1],
): Promise<string> {
  const patches = await Promise.all(changes.map(({ patch }) => patch && appliedPatch(git, patch)));
  let tree = tip;
  const marks = new Map<string, boolean>();
  for (const [index, change] of changes.entries()) {
    const applied = patches[index];
    const merged = applied && (await mergeTrees(git, applied.base, tree, applied.tree));
    if (change.patch && (!merged || merged.conflicts.length > 0)) continue;
    tree = merged?.tree ?? tree;
    if (change.marks) marks.set(change.job, true);
  }
  const unsigned = git.with({ config: [["commit.gpgsign", "false"]] });
  return commitTree(unsigned, await withMarks(git, source, tree, marks), [tip], "chore: the changes that land first\n");
}
