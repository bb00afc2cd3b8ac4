import type { Repo } from "../../core/model/repo.js";
import { appliedPatch } from "../../core/series/patches.js";
import { fence, head } from "../../text/untrusted.js";
import type { Checkout } from "../checkout/checkout.js";
import { APPLY } from "../git-repo.js";

export function conflictNote(paths: readonly string[]): string {
  return `The branch changed meanwhile, and these files conflict: ${head(paths.join(", "), 1000)}. Keep what both sides meant, and remove the conflict markers.`;
}

const RESTORED = "The work of your earlier attempt is in the files, uncommitted: see `git status`. Go on from there.";

/** Puts saved work on top of the checkout, which is at `tip`, and says how that went. */
export async function restorePatch(checkout: Checkout, repo: Repo, tip: string, patch: Buffer): Promise<string> {
  const { base, tree } = (await appliedPatch(repo, patch)) ?? {};
  if (base && tree) {
    const merged = base === tip ? { tree, conflicts: [] } : await repo.merge(base, tip, tree);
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
