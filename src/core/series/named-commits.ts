import { allTrailers } from "../../text/trailers.js";
import { matchTasks } from "../jobs/match-tasks.js";
import { type Flips, flips, type Lists, tasksAt } from "../lists/marks.js";
import { holdsMarks } from "../model/task.js";
import { type Commit, isSquash } from "./commits.js";
import { addedTasks } from "./list-edits.js";

// Which of our commits a commit of the base takes in by name: by a trailer, or by a tick that comes with the task's files.

/** With the blob that it leaves at each path that it changes. */
export type Diffed = Commit & { files: Map<string, string> };

/** A commit of the base. `renamed` has the paths that the base has given our files, up to and with this commit. */
export type Taker = Diffed & { renamed: ReadonlyMap<string, string> };

/** The blobs that the base's commit leaves in our file, under its own path or its new one. None if it does not change it. */
const blobsIn = ({ files, renamed }: Taker, path: string): string[] =>
  [path, renamed.get(path) ?? path].flatMap((name) => files.get(name) ?? []);

export const changes = (taker: Taker, path: string): boolean => blobsIn(taker, path).length > 0;

export const codeOf = ({ source }: Lists, { files }: Diffed): string[] =>
  [...files.keys()].filter((path) => !holdsMarks(source, path));

/** A squash by hand may give a commit's new files other names. That counts only if it has all of them just as they were. */
export function withNewNames(lists: Lists, taker: Taker, own: readonly Diffed[]): Taker {
  const pathOf = new Map([...taker.files].flatMap(([path, blob]) => (/^0+$/.test(blob) ? [] : [[blob, path]])));
  const copies = own.flatMap((commit) => {
    const pairs = codeOf(lists, commit).map((path) => [path, pathOf.get(commit.files.get(path) ?? "") ?? ""] as const);
    const isNewName = ([path, copy]: (typeof pairs)[number]): boolean =>
      copy !== "" && !changes(taker, path) && !own.some(({ files }) => files.has(copy));
    return pairs.every(isNewName) ? pairs : [];
  });
  return copies.length === 0 ? taker : { ...taker, renamed: new Map([...taker.renamed, ...copies]) };
}

/** Whether `taker` brings the tick of this commit's task. The base may have given the task another number. */
async function bringsTick(lists: Lists, taker: Commit, { list, flipped }: Flips, commit: Commit): Promise<boolean> {
  const match = matchTasks(await tasksAt(lists, commit.sha), list).get(commit.job ?? "");
  if (!match?.sure || !match.task.done || !flipped.includes(match.task)) return false;
  // A true merge of the task's earlier commit brings the tick too, and leaves the two branches sharing it.
  const fork = await lists.repo.mergeBase(taker.sha, commit.sha);
  return fork !== undefined && (await flips(lists, fork, taker.sha)).flipped.some(({ id }) => id === match.task.id);
}

/** Those of `own` whose ids the message has. */
export function withIdsIn(message: string, own: readonly Diffed[]): Diffed[] {
  // An amend keeps the id, and raises the attempts that stand before it.
  const attemptsById = new Map<string, number>();
  let attempts = Infinity;
  for (const [name, value] of allTrailers(message)) {
    if (name === "Change") attemptsById.set(value, attempts);
    if (name === "Change" || name === "Attempts") attempts = (name === "Attempts" && Number(value)) || Infinity;
  }
  return own.filter(
    ({ trailers }) => (attemptsById.get(trailers.Change ?? "") ?? -1) >= (Number(trailers.Attempts) || 0),
  );
}

/** Whether it is a revert, and the base still has all that it undoes. Then only the task's new version was picked. */
async function isDueRevert(lists: Lists, commit: Diffed, taker: Taker): Promise<boolean> {
  const paths = commit.trailers.Revert ? codeOf(lists, commit) : [];
  const [differing] = paths.length > 0 ? await lists.repo.changedFiles([[taker.sha, commit.parents[0]]]) : [];
  return differing !== undefined && !paths.some((path) => differing.has(path));
}

/**
 * The commits that a commit of the base names: by their ids, or by ticking their tasks along with their files. That holds
 * even where a reviewer changed the work first, except for the jobs in `redone`, whose earlier version the base may have taken.
 */
export async function namedBy(
  lists: Lists,
  taker: Taker,
  own: readonly Diffed[],
  redone: readonly string[],
): Promise<Diffed[]> {
  const named = withIdsIn(taker.message, own);
  const isAsIn = (commit: Diffed, path: string): boolean => blobsIn(taker, path).includes(commit.files.get(path) ?? "");
  const sharesFile = (commit: Diffed): boolean => codeOf(lists, commit).some((path) => isAsIn(commit, path));
  const [parent] = taker.parents;
  // A task that was reverted and done again brings no tick, since the base still has the first one.
  const isRedone = (commit: Diffed): boolean =>
    own.slice(0, own.indexOf(commit)).some(({ trailers }) => commit.job && trailers.Revert === commit.job) &&
    sharesFile(commit) &&
    codeOf(lists, commit).every((path) => isAsIn(commit, path));
  const changesList = codeOf(lists, taker).length < taker.files.size;
  // A person who only ticks a task, or does it in their own way, has not merged ours.
  if (!parent || !own.some(changesList ? sharesFile : isRedone)) return named;
  const ticks = await flips(lists, parent, taker.sha);
  const ticked: Diffed[] = [];
  for (const [index, commit] of own.entries()) {
    // A file that is just as an earlier commit left it has nothing of this one.
    const mayHaveIt = (path: string): boolean =>
      changes(taker, path) && (isAsIn(commit, path) || !own.slice(0, index).some((other) => isAsIn(other, path)));
    if (!commit.job || !codeOf(lists, commit).some(mayHaveIt)) continue;
    const keepsTick = isRedone(commit) && ticks.list.some(({ id, done }) => done && id === commit.job);
    if (keepsTick || (await bringsTick(lists, taker, ticks, commit))) ticked.push(commit);
  }
  for (const id of new Set(ticked.map(({ job }) => job))) {
    const its = ticked.filter(({ job }) => job === id);
    const taken =
      its.findLast((commit) => codeOf(lists, commit).every((path) => isAsIn(commit, path))) ??
      (redone.includes(id ?? "") ? undefined : its[0]);
    // If the task was reverted and done again, its earlier commits go with the one that was taken.
    const upToIt = taken ? own.slice(0, own.indexOf(taken) + 1) : [];
    const earlier = upToIt.filter(({ job, trailers }) => job === id || trailers.Revert === id);
    named.push(...earlier.slice(earlier[0] && (await isDueRevert(lists, earlier[0], taker)) ? 1 : 0));
  }
  return named;
}

/** A person's squash has the trailers of the jobs in it, and may hold a file or a task of theirs that `taker` lacks. */
export async function hasMore(lists: Lists, commit: Diffed, taker: Taker): Promise<boolean> {
  if (!isSquash(commit)) return false;
  const added = await addedTasks(lists, commit.parents[0] ?? commit.sha, commit.sha);
  const lacking = await addedTasks(lists, taker.sha, commit.sha);
  return (
    codeOf(lists, commit).some((path) => !changes(taker, path)) ||
    added.some(({ id }) => lacking.some((task) => task.id === id))
  );
}
