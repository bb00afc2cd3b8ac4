import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import type { FileChange } from "../core/model/change.js";
import type { Git } from "./git.js";
import { withMergeAttributes } from "./merge-attributes.js";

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
  const quoted = `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const start = [
    "commit refs/scratch",
    "committer - <> 0 +0000",
    "data 0",
    `M 040000 ${root} ""`,
    `M ${entry.startsWith("100755") ? "100755" : "100644"} inline ${quoted}`,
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

export interface Merged {
  /** With conflict markers in the conflicting files. */
  tree: string;
  conflicts: string[];
}

/** Applies the change from `base` to `theirs` onto `ours`, three-way. Each may be a commit or a tree. */
export async function mergeTrees(git: Git, base: string, ours: string, theirs: string): Promise<Merged> {
  // Before 2.40 merge-tree cannot be told the base, so we give it a history that has no other.
  const unsigned = git.with({ config: [["commit.gpgsign", "false"]] });
  const root = await commitTree(unsigned, base, [], "base");
  const sides = await Promise.all([
    commitTree(unsigned, ours, [root], "ours"),
    commitTree(unsigned, theirs, [root], "theirs"),
  ]);
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ...sides];
  const merging = withMergeAttributes(git);
  const result = await merging.try(args);
  const output = result.code <= 1 ? result.stdout : await merging.bytes(args);
  const [tree = "", ...conflicts] = output.toString().split("\0").filter(Boolean);
  return withSidesNamed(git, { tree, conflicts }, sides);
}

/** Whether a merge put a file here, because the other side has a folder or a link in its place. */
export const isSetAside = (path: string): boolean => /~(base|work)$/.test(path);

/** Git names a file that it sets aside after the side's commit, which is another one in each merge. */
async function withSidesNamed(git: Git, merged: Merged, [ours, theirs]: readonly string[]): Promise<Merged> {
  const named = (path: string): string => path.replace(`~${ours}`, "~base").replace(`~${theirs}`, "~work");
  const aside = merged.conflicts.filter((path) => named(path) !== path);
  if (aside.length === 0) return merged;
  const entries = await git.fields(["ls-tree", "-z", merged.tree, "--", ...aside]);
  const moves = entries.map((entry) => `${entry.replace(/^\d+/, "0")}\0${named(entry)}\0`).join("");
  const tree = await editTree(git, merged.tree, (index) => index.text(["update-index", "-z", "--index-info"], moves));
  return { tree, conflicts: merged.conflicts.map(named) };
}
