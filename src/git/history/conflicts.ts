import { isLockFile } from "../../core/jobs/lock-files.js";
import type { Resolution } from "../../core/model/base.js";
import type { Conflict } from "../../core/model/state.js";
import { commitFiles } from "../commit-files.js";
import type { Git } from "../git.js";
import { commitTree, editTree, type Merged, withFile } from "../trees.js";
import { type Lists, mergeWithList, withFilesFrom } from "./list-merge.js";

type Sides = Omit<Conflict, "paths">;

/** A lock file is the base's. Markers name the sides and not their commits, so that a resolution fits a later merge too. */
async function mergeWithMarkers(lists: Lists, { fork, onto, work }: Sides): Promise<Merged> {
  const { git } = lists;
  const merged = await mergeWithList(lists, fork, onto, work);
  const conflicts = [...new Set(merged.conflicts)];
  if (conflicts.length === 0) return merged;
  let tree = await withFilesFrom(git, merged.tree, onto, new Set(conflicts.filter(isLockFile)));
  const files = commitFiles(git, tree);
  for (const path of conflicts) {
    const text = (await files.read(path))?.toString("latin1") ?? "";
    const named = text.replace(
      /^(<{7,}|>{7,}) [\da-f]{40,}[^\r\n]*/gm,
      (_, sign: string) => `${sign} ${sign[0] === "<" ? "base" : "work"}`,
    );
    if (named !== text) tree = await withFile(git, tree, path, Buffer.from(named, "latin1"));
  }
  return { tree, conflicts };
}

/** The same commit each time, so that work which was saved on it finds it again. */
export async function commitWithMarkers(lists: Lists, conflict: Conflict): Promise<string> {
  const env = { GIT_AUTHOR_DATE: "@0 +0000", GIT_COMMITTER_DATE: "@0 +0000" };
  const git = lists.git.with({ env, config: [["commit.gpgsign", "false"]] });
  return commitTree(
    git,
    (await mergeWithMarkers(lists, conflict)).tree,
    [conflict.onto, conflict.work],
    "The conflict\n",
  );
}

export async function withMarkersLeft(git: Git, tree: string, paths: readonly string[]): Promise<string[]> {
  const files = commitFiles(git, tree);
  const texts = await Promise.all(paths.map(async (path) => (await files.read(path))?.toString("latin1") ?? ""));
  return paths.filter((_, index) => /^(<{7,} base|>{7,} work)\r?$/m.test(texts[index] ?? ""));
}

async function applied(git: Git, tree: string, { patch, paths }: Resolution): Promise<string | undefined> {
  const apply = (index: Git): Promise<string> =>
    index.text(["apply", "--binary", "--whitespace=nowarn", "--cached"], patch);
  const result = patch ? await editTree(git, tree, apply).catch(() => undefined) : tree;
  return result !== undefined && (await withMarkersLeft(git, result, paths)).length === 0 ? result : undefined;
}

/** Merges, with an agent's resolution where there is one that still fits. */
export async function mergeResolving(
  lists: Lists,
  sides: Sides,
  resolutions: readonly Resolution[],
): Promise<{ tree: string; used?: Resolution | undefined; paths: string[] } | { conflict: Conflict }> {
  const { tree, conflicts: paths } = await mergeWithMarkers(lists, sides);
  const used = resolutions.find((one) => one.key === sides.key && one.paths.join("\0") === paths.join("\0"));
  const resolved = used && (await applied(lists.git, tree, used));
  if (resolved) return { tree: resolved, used, paths };
  return paths.length === 0 ? { tree, paths } : { conflict: { ...sides, paths } };
}

export async function sidesOf(
  git: Git,
  { fork, onto, work, paths }: Conflict,
): Promise<{ base: string; work: string }> {
  const log = (tip: string): Promise<string> =>
    git.text(["log", "-15", "--no-merges", "--format=%h %B", tip, `^${fork}`, "--", ...paths.slice(0, 100)]);
  return { base: await log(onto), work: await log(work) };
}
