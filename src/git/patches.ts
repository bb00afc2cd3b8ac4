import type { Git } from "./git.js";
import { editTree } from "./trees.js";

// A stored format: a first line that names the commit it was made on, then a diff that `git apply` takes.

export async function makePatch(git: Git, base: string, tree: string): Promise<Buffer | undefined> {
  const diff = await git.bytes(["diff-tree", "-p", "--binary", "--full-index", "--no-renames", base, tree]);
  return diff.length === 0 ? undefined : Buffer.concat([Buffer.from(`Ralph-Base: ${base}\n\n`), diff]);
}

export const APPLY = ["apply", "--binary", "--whitespace=nowarn"];

/** The commit that it was made on and the tree that it gives there, unless that commit is gone. */
export async function appliedPatch(git: Git, patch: Buffer): Promise<{ base: string; tree: string } | undefined> {
  const base = /^Ralph-Base: ([\da-f]+)$/m.exec(patch.subarray(0, 100).toString())?.[1];
  const tree =
    base && (await editTree(git, base, (index) => index.text([...APPLY, "--cached"], patch)).catch(() => undefined));
  return base && tree ? { base, tree } : undefined;
}
