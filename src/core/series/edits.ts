import { changeTrailer } from "../../text/trailers.js";
import { flips, type Lists, listAt, setMarks, withMarks } from "../lists/marks.js";
import { choreMessage } from "../message/commit-message.js";
import type { Ports, Project } from "../model/ports.js";
import type { CheckedEdit } from "../model/series.js";
import type { JobRecord, State } from "../model/state.js";
import { holdsMarks } from "../model/task.js";
import { type Commit, commitsOf, exists, isOneJobOnly, subjectOf, unlessSquashed } from "./commits.js";
import { mergeWithEdits } from "./list-edits.js";
import { appliedPatch } from "./state-branch.js";

// The edits that add one commit, and the commits that need no agent and no checkout.

/** The commit was made on `tip`. */
export const append = (tip: string, commit: string): CheckedEdit => ({ from: tip, tip: commit, added: commit });

export async function markDone(lists: Lists, tip: string, id: string, message: string): Promise<string> {
  return lists.repo.commit({ tree: await withMarks(lists, tip, new Map([[id, true]])), parents: [tip], message });
}

async function lacksTick(lists: Lists, { sha, parents: [parent = sha] }: Commit): Promise<boolean> {
  return lists.source.mark !== undefined && (await flips(lists, parent, sha)).flipped.length === 0;
}

/** The merged job's own commit: in the base's history, or else as it was before a squash. */
export async function mergedCommitOf(
  ports: Lists & Pick<Ports, "base">,
  tip: string,
  { id, title }: JobRecord,
  merged: State["merged"],
): Promise<Commit | undefined> {
  const { repo, base } = ports;
  // The task may have been given another id since.
  const titled = merged.filter((entry) => entry.title === title);
  const known = titled.findLast((entry) => entry.id === id) ?? titled.at(-1);
  if (known && !(await exists(repo, known.commit))) await base.fetchMerged(known.commit);
  const [original] = known ? await commitsOf(repo, [known.commit], { only: true }) : [];
  // If a task's earlier version was merged while it was amended, that brought the tick, and this commit holds only the fix.
  if (original && known?.amended && (await lacksTick(ports, original))) return undefined;
  // A part that was squashed into the one below it has one commit for several tasks.
  if (original && isOneJobOnly(original, known?.subject)) return unlessSquashed(ports, original, { id, title });
  // An earlier list may have had the same id.
  const isIts = (commit: Commit): boolean =>
    isOneJobOnly(commit, known?.subject) && (known ? subjectOf(commit).startsWith(known.subject) : commit.job === id);
  const named = await commitsOf(repo, [tip], { containing: `Ralph-Task: ${known?.id ?? id}` });
  return unlessSquashed(ports, named.findLast(isIts), { id, title });
}

/** The tip's tree without the commit's work, and with the job's task open. */
export async function treeWithout(
  ports: Lists & Pick<Ports, "isBookkeeping">,
  tip: string,
  { id, request }: JobRecord,
  { sha, parents: [parent = sha], job }: Commit,
): Promise<{ tree: string } | { conflicts: string[] }> {
  const { repo, source, isBookkeeping } = ports;
  const [changed = new Map<string, string>()] = await repo.changedFiles([[sha, parent]]);
  const staying = [...changed.keys()].filter((path) => holdsMarks(source, path) || isBookkeeping(path));
  const { tree, conflicts } = await repo.merge(sha, tip, await repo.copyFiles(parent, sha, new Set(staying)));
  if (conflicts.length > 0) return { conflicts };
  return {
    tree: request ? tree : await withMarks(ports, tree, new Map([[id, false]]), job === id ? parent : undefined),
  };
}

/** The tip with the base's task list and our marks, or the tip itself when that changes nothing or would lose a person's edit. */
export async function takeList(
  ports: Lists & Pick<Ports, "base"> & { project: Pick<Project, "habit"> },
  tip: string,
): Promise<string> {
  const { repo, source } = ports;
  const base = await ports.base.head(false);
  const fork = (await repo.mergeBase(base, tip)) ?? base;
  const ahead = await commitsOf(repo, [tip], { not: [fork] });
  const { files } = await source.read(repo.files(base));
  // The files that the base has renamed or deleted go too.
  const paths = new Set([...files, ...(await listAt(ports, tip)).files]);
  const { tree: merged, conflicts, lost } = await mergeWithEdits(ports, fork, base, tip);
  if (lost.length > 0) return tip;
  const taken = await repo.copyFiles(
    tip,
    merged,
    new Set([...paths, ...(await listAt(ports, merged)).files].filter((path) => !conflicts.includes(path))),
  );
  const { list, flipped } = await flips(ports, fork, tip);
  // The base may have a task as done, by a part that was merged, which the branch has since reverted.
  const reverts = ahead.map(({ trailers }) => trailers.Revert);
  const reverted = list.filter(({ id }) => reverts.includes(id));
  const tree = await repo.treeOf(await setMarks(ports, taken, { list, flipped: [...flipped, ...reverted] }));
  if (tree === (await repo.treeOf(tip))) return tip;
  const words = `take the task list from ${ports.base.name}`;
  const message = choreMessage(await ports.project.habit(), words, "", [changeTrailer("list", tip, base)]);
  return repo.commit({ tree, parents: [tip], message });
}

/**
 * What the tip would be if these changes landed in turn. One that does not apply is left out. It merges as each change's
 * owner will, so that the tree is the one that they land.
 */
export async function speculate(
  lists: Lists,
  tip: string,
  changes: readonly { job: string; marks: boolean; patch: Buffer | undefined }[],
): Promise<string> {
  const { repo } = lists;
  const patches = await Promise.all(changes.map(({ patch }) => patch && appliedPatch(repo, patch)));
  let tree = tip;
  const marks = new Map<string, boolean>();
  for (const [index, change] of changes.entries()) {
    const applied = patches[index];
    const merged = applied && (await repo.merge(applied.base, tree, applied.tree));
    if (change.patch && (!merged || merged.conflicts.length > 0)) continue;
    tree = merged?.tree ?? tree;
    if (change.marks) marks.set(change.job, true);
  }
  const message = "chore: the changes that land first\n";
  return repo.commit({ tree: await withMarks(lists, tree, marks), parents: [tip], message, unsigned: true });
}
