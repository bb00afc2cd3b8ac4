import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Merged, Repo } from "../core/model/repo.js";
import type { Git } from "./git.js";
import { withDeletedLogsSettled } from "./merge-logs.js";
import { commitFiles } from "./objects.js";
import { commitTree, withEntries } from "./trees.js";
import { LIST_UNION_FILES, withoutRemovedLines } from "./union.js";

/**
 * The runner merges without a checkout, and git before 2.40 reads `.gitattributes` only from one. So this commit's are
 * laid out in a folder, which the git that is returned has as its work tree.
 */
async function withAttributesOf(git: Git, commit: string): Promise<Git> {
  const search = ["grep", "-lzwE", "merge|binary", commit, "--", ":(glob)**/.gitattributes"];
  const { stdout } = await git.withGlobs.try(search);
  const paths = stdout
    .toString()
    .split("\0")
    .slice(0, -1)
    .map((found) => found.slice(commit.length + 1))
    .filter((path) => !path.split("/").includes(".."));
  if (paths.length === 0) return git;
  const files = commitFiles(git, commit);
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  const cwd = join(git.cwd, "merge-attributes", commit);
  rmSync(cwd, { recursive: true, force: true });
  for (const [index, path] of paths.entries()) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), contents[index] ?? "");
  }
  return git.with({ cwd, env: { GIT_WORK_TREE: cwd } });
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
  return { tree: await withEntries(git, merged.tree, moves), conflicts: merged.conflicts.map(named) };
}

/** `listed` has the fields that a merge driver printed, which come before the tree's id. */
async function mergeTree(git: Git, sides: readonly string[]): Promise<Merged & { listed: string[] }> {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ...sides];
  const result = await git.try(args);
  const output = result.code <= 1 && result.stdout.length > 0 ? result.stdout : await git.bytes(args);
  const fields = output.toString().split("\0").filter(Boolean);
  const at = fields.findIndex((field) => /^[\da-f]+$/.test(field));
  const [tree = "", ...conflicts] = fields.slice(at);
  return { tree, conflicts, listed: fields.slice(0, at) };
}

/** Merges by the attributes of the commit that `base` gives. Those of an agent's commit never count. */
export function merger(git: Git, base: () => string): Repo["merge"] {
  const { unsigned } = git;
  const withAttributes = new Map<string, Promise<Git>>();
  return async (fork, onto, work) => {
    const preparing = withAttributes.get(base()) ?? withAttributesOf(git, base());
    withAttributes.set(base(), preparing);
    // Before 2.40 merge-tree cannot be told the base, so we give it a history that has no other.
    const [merging, root] = await Promise.all([preparing, commitTree(unsigned, fork, [], "base")]);
    const sides = await Promise.all([
      commitTree(unsigned, onto, [root], "ours"),
      commitTree(unsigned, work, [root], "theirs"),
    ]);
    // Only if both sides changed a union file is a second merge needed, with git's own union driver.
    const { listed, ...first } = await mergeTree(merging.with({ config: LIST_UNION_FILES }), sides);
    const merged =
      listed.length === 0 ? first : await withoutRemovedLines(git, await mergeTree(merging, sides), listed);
    return withSidesNamed(git, await withDeletedLogsSettled(git, merged, [fork, onto, work]), sides);
  };
}
