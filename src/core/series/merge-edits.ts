import { isLockFile } from "../jobs/lock-files.js";
import type { Lists } from "../lists/marks.js";
import { CONFLICT, type Merged, type Repo } from "../model/repo.js";
import type { Conflict } from "../model/state.js";
import { type Commit, commitsOf, isAncestor } from "./commits.js";
import { mergeWithEdits } from "./list-edits.js";
import { mergedCommits } from "./merged.js";
import type { Range } from "./series.js";

// A replay leaves merges out, and must not lose what a person did in one. Their resolution of a conflict is used again, and
// what else they changed becomes a commit of its own.

/** The tree with this line in place of each conflict in these files. */
async function withPlaceholders(repo: Repo, tree: string, paths: readonly string[], line: string): Promise<string> {
  let result = tree;
  for (const path of paths) {
    const text = (await repo.files(tree).read(path))?.toString("latin1") ?? "";
    const replaced = text.replace(CONFLICT, line);
    if (replaced !== text) result = await repo.writeFile(result, path, Buffer.from(replaced, "latin1"));
  }
  return result;
}

/** The automatic merge and the person's, as trees that differ only outside the conflicts. */
async function withoutConflicts(repo: Repo, { tree, conflicts }: Merged, resolved: string): Promise<[string, string]> {
  const marked: string[] = [];
  for (const path of conflicts)
    if (!isLockFile(path) && (await repo.files(tree).read(path))?.toString("latin1").match(CONFLICT)) marked.push(path);
  const [before, other] = [
    await withPlaceholders(repo, tree, marked, "(a conflict)\n"),
    await withPlaceholders(repo, tree, marked, "(another line)\n"),
  ];
  // Each resolution conflicts with the other placeholder, which marks where it begins and ends.
  const found = marked.length === 0 ? resolved : (await repo.merge(before, other, resolved)).tree;
  const after = await withPlaceholders(repo, found, marked, "(a conflict)\n");
  return [before, await repo.copyFiles(after, before, new Set(conflicts.filter((path) => !marked.includes(path))))];
}

async function editIn(lists: Lists, merge: Commit): Promise<(Commit & { isFromMerge: true }) | undefined> {
  const { repo } = lists;
  const { tree, parents, message, author } = merge;
  const [ours, theirs] = parents;
  const fork = ours && theirs && parents.length === 2 ? await repo.mergeBase(ours, theirs) : undefined;
  if (!ours || !theirs || !fork) return undefined;
  // These commits are the same each time, so that an agent's resolution of a conflict finds them again.
  const draft = (files: string, on: readonly string[]): Promise<string> =>
    repo.commit({ tree: files, parents: on, message: `${message}\n`, unsigned: true, undated: true });
  async function differences(one: string, other: string): Promise<string[]> {
    if (one === other) return [];
    const [changed] = await repo.changedFiles([[await draft(one, parents), await draft(other, parents)]]);
    return [...(changed?.keys() ?? [])];
  }
  const [before, after] = await withoutConflicts(repo, await mergeWithEdits(lists, fork, theirs, ours), tree);
  const differing = await differences(before, after);
  // The runner merges the work into the base, and a person's git the other way round, which orders a union's lines differently.
  const alsoReversed = differing.length > 0 ? await differences((await repo.merge(fork, ours, theirs)).tree, tree) : [];
  const edited = new Set(differing.filter((path) => alsoReversed.includes(path)));
  if (edited.size === 0) return undefined;
  const without = await draft(await repo.copyFiles(after, before, edited), parents);
  const [edit] = await commitsOf(repo, [await draft(after, [without])], { only: true });
  return edit && { ...edit, author, isFromMerge: true };
}

/** The ranges keep the merges that do nothing but merge. */
export async function withMergeEdits(lists: Lists, ranges: readonly Range[], base: string): Promise<Range[]> {
  const result: Range[] = [];
  for (const range of ranges) {
    const commits = [...range.commits];
    const merges: Range["merges"] = [];
    for (const { merge, after } of range.merges?.toReversed() ?? []) {
      const edit = await editIn(lists, merge);
      if (!edit) merges.push({ merge, after });
      else if (!(await mergedCommits(lists, base, edit.sha)).has(edit.sha)) commits.splice(after, 0, edit);
    }
    result.push({ ...range, commits, merges });
  }
  return result;
}

/** Files that resolve the conflict as one of these merges did. On its side of that merge, only this commit may have changed them. */
export async function resolvedIn(
  { repo }: Lists,
  merges: readonly Commit[],
  { fork, onto, work, paths }: Conflict,
): Promise<string | undefined> {
  for (const { sha, parents } of merges) {
    const [ours = sha, theirs = sha] = parents;
    const start = (await isAncestor(repo, theirs, onto)) && (await repo.mergeBase(ours, theirs));
    if (!start) continue;
    const [own, before, after] = await repo.changedFiles([
      [work, fork],
      [fork, start],
      [ours, work],
    ]);
    if (paths.some((path) => !own?.has(path) || before?.has(path) || after?.has(path))) continue;
    const { tree, conflicts } = await repo.merge(theirs, onto, sha);
    if (!paths.some((path) => conflicts.includes(path))) return tree;
  }
  return undefined;
}
