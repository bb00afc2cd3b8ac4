import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import type { FileChange } from "../core/model/change.js";
import type { Git } from "./git.js";
import { entriesOf, entryName, readObjects, readTree, withFiles } from "./objects.js";

// Work on trees that needs no checkout.

export interface TreeChange extends FileChange {
  oldMode: string;
  mode: string;
  oldBlob: string;
  blob: string;
}

const STATUS: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" };

export async function diffTrees(git: Git, from: string, to: string, renames = false): Promise<TreeChange[]> {
  const pair = `${(await readTree(git, from)).id} ${(await readTree(git, to)).id}\n`;
  const output = await git.batch(["diff-tree", "--stdin", "-r", "-z", renames ? "-M" : "--no-renames"], pair);
  return parseRawDiff(output.subarray(pair.length).toString().split("\0").slice(0, -1));
}

export function parseRawDiff(fields: readonly string[]): TreeChange[] {
  const changes: TreeChange[] = [];
  for (let at = 0; at < fields.length; ) {
    const [oldMode = "", mode = "", oldBlob = "", blob = "", letter = ""] = (fields[at++] ?? "").slice(1).split(" ");
    const status = STATUS[letter.charAt(0)] ?? "modified";
    const from = status === "renamed" ? fields[at++] : undefined;
    changes.push({ path: fields[at++] ?? "", status, from, oldMode, mode, oldBlob, blob });
  }
  return changes;
}

/** Runs `edit` on a throwaway index that holds the tree, and gives the tree that results. */
export async function editTree(git: Git, tree: string, edit: (index: Git) => Promise<unknown>): Promise<string> {
  const file = join(git.cwd, `index-${randomUUID()}`);
  const index = git.with({ env: { GIT_INDEX_FILE: file } });
  try {
    await index.text(["read-tree", tree]);
    await edit(index);
    return await index.text(["write-tree"]);
  } finally {
    rmSync(file, { force: true });
  }
}

/** The tree with these entries set. `entries` is NUL-separated input for `git update-index --index-info`. */
export const withEntries = (git: Git, tree: string, entries: string): Promise<string> =>
  editTree(git, tree, (index) => index.text(["update-index", "-z", "--index-info"], entries));

/** The tree with these changes undone. They must come from a diff without renames. */
export function undoChanges(git: Git, tree: string, changes: readonly TreeChange[]): Promise<string> | string {
  if (changes.length === 0) return tree;
  const lines = changes.map((change) => `${change.oldMode} ${change.oldBlob}\t${change.path}\0`).join("");
  return withEntries(git, tree, lines);
}

/** The tree with this file, or the one that it links to, written. */
export async function withFile(git: Git, tree: string, path: string, content: Buffer): Promise<string> {
  const { dir, base } = posix.parse(path);
  const [folder] = await readObjects(git, [`${tree}:${dir}`]);
  const entry = folder?.type === "tree" ? entriesOf(folder).get(entryName(base)) : undefined;
  if (entry?.mode !== "120000") return (await withFiles(git, tree, new Map([[path, content]]))) ?? tree;
  const [target] = await readObjects(git, [entry.id]);
  return withFile(git, tree, posix.join(dir, String(target?.content)), content);
}

export function commitTree(git: Git, tree: string, parents: readonly string[], message: string): Promise<string> {
  const options = [...(git.signs ? ["-S"] : []), ...parents.flatMap((parent) => ["-p", parent])];
  return git.text(["commit-tree", `${tree}^{tree}`, ...options], message);
}
