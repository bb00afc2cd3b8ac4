import type { BaseMerge, CarriedCommit, Resolution } from "../../core/model/base.js";
import { commitTree } from "../trees.js";
import { type Commit, claimsChecks, treeOf } from "./commits.js";
import { mergeResolving } from "./conflicts.js";
import type { Lists } from "./list-merge.js";

export type Replayed = Extract<BaseMerge, { kind: "afresh" | "conflict" }>;

/** The paragraph goes before the trailers, which have to stay last. */
function withNote({ message, ours }: Commit, note: string): string {
  const at = ours ? message.lastIndexOf("\n\n") : -1;
  return at < 0 ? `${message}\n\n${note}` : `${message.slice(0, at)}\n\n${note}${message.slice(at)}`;
}

/** Puts the commits on top of `onto`, with their authors. One that is left with no change is dropped. */
export async function replay(
  lists: Lists,
  commits: readonly Commit[],
  onto: string,
  resolutions: readonly Resolution[],
): Promise<Replayed> {
  const { git } = lists;
  const result = {
    kind: "afresh" as const,
    commit: onto,
    carried: [] as CarriedCommit[],
    used: [] as { job: string; commit: string }[],
  };
  let before = await treeOf(git, onto);
  for (const original of commits) {
    const { sha, parents, author, job, ours, key } = original;
    const [fork] = parents;
    if (fork === undefined) return { kind: "conflict", paths: ["the whole tree"] };
    const sides = { key: ours ? key : sha, fork, work: sha, onto: result.commit };
    const merged = await mergeResolving(lists, sides, resolutions);
    if ("conflict" in merged) return { kind: "conflict", paths: merged.conflict.paths, conflict: merged.conflict };
    const { tree, used, paths } = merged;
    if (tree === before) continue;
    const env = { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: author.date };
    const message = used ? withNote(original, used.note) : original.message;
    const commit = await commitTree(git.with({ env }), tree, [result.commit], `${message}\n`);
    result.carried.push({
      commit,
      tree,
      job,
      claimsChecks: claimsChecks(original) || used !== undefined,
      replay: { ...sides, paths },
    });
    if (used) result.used.push({ job: used.job, commit });
    [result.commit, before] = [commit, tree];
  }
  return result;
}
