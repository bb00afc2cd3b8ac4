import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import type { FileChange } from "../core/model/change.js";
import type { Git } from "./git.js";

// Work on trees that needs no checkout.

export interface TreeChange extends FileChange {
  oldMode: string;
  mode: string;
  oldBlob: string;
  blob: string;
}

const STATUS: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" };

export async function diffTrees(git: Git, from: string, to: string, renames = false): Promise<TreeChange[]> {
  return parseRawDiff(await git.fields(["diff-tree", "-r", "-z", renames ? "-M" : "--no-renames", from, to]));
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

/** The tree with these changes undone. They must come from a diff without renames. */
export function undoChanges(git: Git, tree: string, changes: readonly TreeChange[]): Promise<string> | string {
  if (changes.length === 0) return tree;
  const lines = changes.map((change) => `${change.oldMode} ${change.oldBlob}\t${change.path}\0`).join("");
  return editTree(git, tree, (index) => index.text(["update-index", "-z", "--index-info"], lines));
}

/** For `git fast-import`. */
export const quotedPath = (path: string): string => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/** The tree with this file, or the one that it links to, written. It needs no index, so it is quick in a large repository. */
export async function withFile(git: Git, tree: string, path: string, content: Buffer): Promise<string> {
  const [entry, root] = await Promise.all([
    git.text(["ls-tree", tree, "--", path]),
    git.text(["rev-parse", `${tree}^{tree}`]),
  ]);
  if (entry.startsWith("120000")) {
    const target = await git.text(["cat-file", "blob", `${tree}:${path}`]);
    return withFile(git, tree, posix.join(posix.dirname(path), target), content);
  }
  const start = [
    "commit refs/scratch",
    "committer - <> 0 +0000",
    "data 0",
    `M 040000 ${root} ""`,
    `M ${entry.startsWith("100755") ? "100755" : "100644"} inline ${quotedPath(path)}`,
    `data ${content.length}\n`,
  ];
  // Resetting the ref leaves nothing to lock or to clean up.
  const stream = [Buffer.from(start.join("\n")), content, Buffer.from('\nls ""\nreset refs/scratch\n\n')];
  return (await git.text(["fast-import", "--quiet"], Buffer.concat(stream))).split(/\s/)[2] ?? "";
}

export function commitTree(git: Git, tree: string, parents: readonly string[], message: string): Promise<string> {
  const options = [...(git.signs ? ["-S"] : []), ...parents.flatMap((parent) => ["-p", parent])];
  return git.text(["commit-tree", `${tree}^{tree}`, ...options], message);
}
