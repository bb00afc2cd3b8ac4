import { allTrailers } from "../../text/trailers.js";
import type { Ports } from "../model/ports.js";
import type { Repo } from "../model/repo.js";
import type { CheckedEdit } from "../model/series.js";
import type { JobRecord } from "../model/state.js";
import { holdsMarks } from "../model/task.js";
import { commitsOf, isAncestor } from "./commits.js";
import { flips, type Lists, setMarks, withMarks } from "./marks.js";
import { appliedPatch } from "./patches.js";

// The edits that add one commit, and the commits that need no agent and no checkout.

/** The commit was made on `tip`. */
export const append = (tip: string, commit: string): CheckedEdit => ({ from: tip, tip: commit, added: commit });

/** The commit was made on the part's `head`. Like a person's push there, it leaves the later commits for `follow` to replay. */
export const appendToPart = (tip: string, part: { number: number; head: string }, commit: string): CheckedEdit => ({
  from: tip,
  moves: [{ number: part.number, from: part.head, to: commit }],
  added: commit,
});

export async function markDone(lists: Lists, tip: string, id: string, message: string): Promise<string> {
  return lists.repo.commit({ tree: await withMarks(lists, tip, new Map([[id, true]])), parents: [tip], message });
}

/** The job's commit on the branch. After a person's rebase, that is the newest one with its trailer. */
async function commitOn(repo: Repo, tip: string, record: JobRecord): Promise<string | undefined> {
  const { commit } = record;
  const { id } = record.landedAs ?? record;
  const tasksIn = (message: string): string[] =>
    allTrailers(message).flatMap(([name, value]) => (name === "Task" ? value : []));
  const isThere = commit !== undefined && (await isAncestor(repo, commit, tip));
  const named = await (isThere
    ? repo.log([commit], { only: true })
    : repo.log([tip], { containing: `Ralph-Task: ${id}` }));
  const found = named.findLast(({ message }) => isThere || tasksIn(message).includes(id));
  // A squash of several jobs holds more than this one's work.
  return found && tasksIn(found.message).length <= 1 ? found.sha : undefined;
}

/** The tip's tree without the job's work, and with its task open. With no conflict named, the job's commit is gone. */
export async function treeWithout(
  ports: Lists & Pick<Ports, "isBookkeeping">,
  tip: string,
  record: JobRecord,
): Promise<{ tree: string } | { conflicts: string[] }> {
  const { repo, source, isBookkeeping } = ports;
  const { id, request } = record;
  const commit = await commitOn(repo, tip, record);
  const [parent] = (commit && (await repo.log([commit], { only: true }))[0]?.parents) || [];
  if (commit === undefined || parent === undefined) return { conflicts: [] };
  const [changed = new Map<string, string>()] = await repo.changedFiles([[commit, parent]]);
  const staying = [...changed.keys()].filter((path) => holdsMarks(source, path) || isBookkeeping(path));
  const { tree, conflicts } = await repo.merge(commit, tip, await repo.copyFiles(parent, commit, new Set(staying)));
  if (conflicts.length > 0) return { conflicts };
  const earlier = (record.landedAs ?? record).id === id ? parent : undefined;
  return { tree: request ? tree : await withMarks(ports, tree, new Map([[id, false]]), earlier) };
}

/** The tip with the base's task list and our marks, or the tip itself when that changes nothing. */
export async function takeList(ports: Lists & Pick<Ports, "base">, tip: string): Promise<string> {
  const { repo, source } = ports;
  const base = await ports.base.head(false);
  const fork = (await repo.mergeBase(base, tip)) ?? base;
  const { files } = await source.read(repo.files(base));
  const taken = await repo.copyFiles(tip, base, new Set(files));
  const { list, flipped } = await flips(ports, fork, tip);
  // The base may have a task as done, by a part that was merged, which the branch has since reverted.
  const reverts = (await commitsOf(repo, [tip], { not: [fork] })).map(({ trailers }) => trailers.Revert);
  const reverted = list.filter(({ id }) => reverts.includes(id));
  const tree = await repo.treeOf(await setMarks(ports, taken, { list, flipped: [...flipped, ...reverted] }));
  if (tree === (await repo.treeOf(tip))) return tip;
  return repo.commit({ tree, parents: [tip], message: `chore: take the task list from ${ports.base.name}\n` });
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
