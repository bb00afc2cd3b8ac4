import type { Repo } from "../model/repo.js";

// Saved work is a stored format: a first line that names the commit it was made on, then a diff that `git apply` takes.

export async function makePatch(repo: Repo, base: string, tree: string): Promise<Buffer | undefined> {
  const diff = await repo.diff(base, tree);
  return diff && Buffer.concat([Buffer.from(`Ralph-Base: ${base}\n\n`), diff]);
}

export const baseOfPatch = (patch: Buffer): string | undefined =>
  /^Ralph-Base: ([\da-f]+)$/m.exec(patch.subarray(0, 100).toString())?.[1];

/** The commit that the patch was made on and the tree that it gives there, unless that commit is gone. */
export async function appliedPatch(repo: Repo, patch: Buffer): Promise<{ base: string; tree: string } | undefined> {
  const base = baseOfPatch(patch);
  const tree = base && (await repo.apply(base, patch));
  return base && tree ? { base, tree } : undefined;
}
