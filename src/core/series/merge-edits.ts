import type { Merged } from "../model/repo.js";
import { type Commit, commitsOf } from "./commits.js";
import { type Lists, mergeWithList } from "./marks.js";
import { mergedCommits } from "./merged.js";
import type { Range } from "./series.js";

// A replay leaves merges out. What a person changed in a merge commit, besides resolving its conflicts, becomes a commit of its own.

async function editIn(lists: Lists, merge: Commit): Promise<(Commit & { isFromMerge: true }) | undefined> {
  const { repo } = lists;
  const { sha, tree, parents, message, author } = merge;
  const [ours, theirs] = parents;
  const fork = ours && theirs && parents.length === 2 ? await repo.mergeBase(ours, theirs) : undefined;
  if (!ours || !theirs || !fork) return undefined;
  // These commits are the same each time, so that an agent's resolution of a conflict finds them again.
  const draft = (files: string, on: readonly string[]): Promise<string> =>
    repo.commit({ tree: files, parents: on, message: `${message}\n`, unsigned: true, undated: true });
  async function differences(made: Merged): Promise<string[]> {
    if (made.tree === tree) return [];
    const [changed] = await repo.changedFiles([[sha, await draft(made.tree, parents)]]);
    return [...(changed?.keys() ?? [])];
  }
  const automatic = await mergeWithList(lists, fork, theirs, ours);
  const differing = (await differences(automatic)).filter((path) => !automatic.conflicts.includes(path));
  // The runner merges the work into the base, and a person's git the other way round, which orders a union's lines differently.
  const alsoReversed = differing.length > 0 ? await differences(await repo.merge(fork, ours, theirs)) : [];
  const edited = new Set(differing.filter((path) => alsoReversed.includes(path)));
  if (edited.size === 0) return undefined;
  const without = await draft(await repo.copyFiles(tree, automatic.tree, edited), parents);
  const [edit] = await commitsOf(repo, [await draft(tree, [without])], { only: true });
  return edit && { ...edit, author, isFromMerge: true };
}

export async function withMergeEdits(lists: Lists, ranges: readonly Range[], base: string): Promise<Range[]> {
  const result: Range[] = [];
  for (const range of ranges) {
    const commits = [...range.commits];
    for (const { merge, after } of range.merges?.toReversed() ?? []) {
      const edit = await editIn(lists, merge);
      if (edit && !(await mergedCommits(lists, base, edit.sha)).has(edit.sha)) commits.splice(after, 0, edit);
    }
    result.push({ ...range, commits });
  }
  return result;
}
