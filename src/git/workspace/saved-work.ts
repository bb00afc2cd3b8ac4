import { fence, head } from "../../text/untrusted.js";
import type { Git } from "../git.js";
import { editTree, mergeTrees } from "../trees.js";
import type { Checkout } from "./checkout.js";

// A stored format: a first line that names the commit it was made on, then a diff that `git apply` takes.

export async function makePatch(git: Git, base: string, tree: string): Promise<Buffer | undefined> {
  const diff = await git.bytes(["diff-tree", "-p", "--binary", "--full-index", "--no-renames", base, tree]);
  return diff.length === 0 ? undefined : Buffer.concat([Buffer.from(`Ralph-Base: ${base}\n\n`), diff]);
}

export function conflictNote(paths: readonly string[]): string {
  return `The branch changed meanwhile, and these files conflict: ${head(paths.join(", "), 1000)}. Keep what both sides meant, and remove the conflict markers.`;
}

const RESTORED = "The work of your earlier attempt is in the files, uncommitted: see `git status`. Go on from there.";
const APPLY = ["apply", "--binary", "--whitespace=nowarn"];

/** Puts saved work on top of the checkout, which is at `tip`, and says how that went. */
export async function restorePatch(checkout: Checkout, git: Git, tip: string, patch: Buffer): Promise<string> {
  const base = /^Ralph-Base: ([\da-f]+)$/m.exec(patch.subarray(0, 100).toString())?.[1];
  const tree =
    base && (await editTree(git, base, (index) => index.text([...APPLY, "--cached"], patch)).catch(() => undefined));
  if (base && tree) {
    const merged = base === tip ? { tree, conflicts: [] } : await mergeTrees(git, base, tip, tree);
    await checkout.switchTo(merged.tree);
    return merged.conflicts.length === 0 ? RESTORED : `${RESTORED}\n${conflictNote(merged.conflicts)}`;
  }
  // The commit that it was made on is gone, as after a squash.
  checkout.touched();
  if ((await checkout.git.try([...APPLY, "--3way"], patch)).code === 0) return RESTORED;
  const conflicts = await checkout.git.fields(["diff-files", "-z", "--name-only", "--diff-filter=U"]);
  if (conflicts.length > 0) return `${RESTORED}\n${conflictNote([...new Set(conflicts)])}`;
  return `The work of your earlier attempt no longer applies to the branch. It was:\n\n${fence(head(patch.toString(), 12_000))}`;
}
