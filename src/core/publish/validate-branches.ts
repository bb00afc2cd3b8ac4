import { oneLine } from "../../text/untrusted.js";
import { conflictJobs } from "../events/conflict-events.js";
import type { Lists } from "../lists/marks.js";
import { hasPendingEdits, liveParts } from "../model/parts.js";
import type { Repo } from "../model/repo.js";
import type { PartMove } from "../model/series.js";
import { type JobRecord, recordOf, type State } from "../model/state.js";
import type { TaskSource } from "../model/task.js";
import { type Commit, commitsOf, isAncestor, isMerge } from "../series/commits.js";
import { mergeWithEdits } from "../series/list-edits.js";
import { mergedCommits } from "../series/merged.js";
import { baseTaken, purgedCommits } from "../series/purged.js";
import { type Bundle, LastingRefusal, refused } from "./bundle.js";

// Whether the work branch and the parts may move as a bundle says.

/** The branches as the remote has them. */
export interface OnRemote {
  repo: Repo;
  source: TaskSource;
  baseName: string;
  base: string;
  work: string | undefined;
  partHeads: ReadonlyMap<number, string>;
}

/** What to remember of the base. Refuses work that was built on another base, or on commits which were removed from it since. */
export async function validateBase(
  remote: OnRemote,
  stored: State,
  claimed: State,
  { to, moves }: Bundle,
): Promise<{ baseTaken: State["baseTaken"]; purged: string[] }> {
  const { repo, baseName } = remote;
  if (claimed.resume.base !== baseName) {
    const bases = `"${oneLine(claimed.resume.base, 100)}", not "${baseName}"`;
    throw new LastingRefusal(`The run had the base ${bases}. Give both jobs the same "base".`);
  }
  const work = to.work ?? remote.base;
  const base = { branch: baseName, commit: remote.base, remote: true };
  const holdsPurged = async ({ baseTaken }: State): Promise<boolean> =>
    (await purgedCommits(repo, [work, ...moves.map((move) => move.to)], base, baseTaken)).length > 0;
  const pushedTo = [...remote.partHeads].filter(
    ([number, head]) => !stored.parts.some((part) => part.number === number && part.head === head),
  );
  const tips = remote.work ? [remote.work, ...pushedTo.map(([, head]) => head)] : [];
  const purged = await purgedCommits(repo, tips, base, stored.baseTaken);
  if (purged.length > 0 && work === remote.work) return { baseTaken: stored.baseTaken, purged };
  if ((await holdsPurged(stored)) || (await holdsPurged(claimed)))
    throw refused(`It holds commits that a force-push has removed from ${baseName}. The next run does the work again.`);
  return { baseTaken: await baseTaken(repo, work, base, undefined), purged };
}

interface Validation {
  /** The stored state with what GitHub confirms, and the bundle's own. */
  confirmed: State;
  validated: State;
  purged: string[];
  isProtected(path: string): boolean;
}

export async function validateWork(
  remote: OnRemote,
  { to: { work }, moves }: Bundle,
  { confirmed, validated, purged, isProtected }: Validation,
): Promise<void> {
  const { repo, base, partHeads } = remote;
  const stacked = confirmed.parts.length + validated.parts.length + moves.length > 0;
  const tips = [...(remote.work ? [remote.work] : []), ...partHeads.values()];
  const merged = new Set<string>();
  for (const tip of new Set(tips)) for (const sha of await mergedCommits(remote, base, tip)) merged.add(sha);
  const isNewAmend = ({ id, amended }: JobRecord): boolean =>
    amended !== undefined && !recordOf(confirmed, id)?.amended;
  const isRewritten = hasPendingEdits(confirmed) || confirmed.shipping.length > 0 || validated.jobs.some(isNewAmend);
  const isReplayed = stacked || isRewritten || (merged.size > 0 && confirmed.github.merged === undefined);
  const mayRestart = isReplayed || purged.length > 0 || confirmed.github.merged !== undefined;
  const pushed = isReplayed ? tips : [];
  const stray = moves.find(
    (move) =>
      !validated.parts.some(({ number }) => number === move.number) ||
      (move.from && confirmed.partsMade > 0 && !confirmed.parts.some(({ number }) => number === move.number)),
  );
  if (stray) throw refused(`It moves the branch of part ${stray.number}, which is no part of the loop's.`);
  for (const commit of new Set([...(work ? [work] : []), ...moves.map(({ to }) => to)]))
    await checkWork(repo, commit, { base, remote: remote.work, mayRestart, isProtected, pushed });
  if (!isReplayed) return;
  const before = { work: remote.work, parts: partHeads, state: confirmed };
  const after = { work: work ?? base, moves, state: validated };
  await checkNothingLost(remote, { base, before, after, purged, merged });
}

interface WorkRules {
  base: string;
  /** The work branch on the remote. */
  remote: string | undefined;
  /** Whether the branch may start over: GitHub says that its pull request was merged, or the base was force-pushed. */
  mayRestart: boolean;
  isProtected(path: string): boolean;
  /** With parts: the branches on the remote. A protected file may be as any of their commits has it. */
  pushed?: readonly string[] | undefined;
}

/** Every best common ancestor, since merges that cross leave several. */
async function forksOf(repo: Repo, base: string, work: string): Promise<string[]> {
  const ahead = await repo.log([work], { not: [base] });
  if (ahead.length === 0) return [work];
  const own = new Set(ahead.map(({ sha }) => sha));
  const shared = [...new Set(ahead.flatMap(({ parents }) => parents).filter((sha) => !own.has(sha)))];
  const forks: string[] = [];
  for (const sha of shared)
    if ((await repo.log([sha], { not: shared.filter((other) => other !== sha), limit: 1 })).length > 0) forks.push(sha);
  return forks;
}

/** Throws unless the work branch may move to this commit. */
export async function checkWork(
  repo: Repo,
  work: string,
  { base, remote, mayRestart, isProtected, pushed = [] }: WorkRules,
): Promise<void> {
  if (work === remote) return;
  const forks = await forksOf(repo, base, work);
  if (forks.length === 0) throw refused("Its work branch shares no history with the base.");
  const keepsAll = remote === undefined || mayRestart || (await isAncestor(repo, remote, work));
  const tree = await repo.treeOf(work);
  const isAsIn = async (other: string, path: string): Promise<boolean> =>
    (await repo.copyFiles(tree, other, new Set([path]))) === tree;

  for (const fork of forks) {
    /** A branch of the remote with the base merged in. Files that conflict hold markers. */
    const withBase = async (head: string | undefined): Promise<string | undefined> => {
      const common = head && (await repo.mergeBase(fork, head));
      return common && (await repo.merge(common, fork, head)).tree;
    };
    // A squash leaves the base with all of the work and none of its commits.
    if (!keepsAll && (await withBase(remote)) !== (await repo.treeOf(fork)))
      throw refused("It would drop commits that the work branch has on the remote.");
    const [changed = new Map<string, string>()] = await repo.changedFiles([[work, fork]]);
    const paths = new Set([...changed.keys()].filter(isProtected));
    if (paths.size === 0) continue;
    // What maintainers pushed to the loop's branches is theirs, protected or not.
    for (const head of new Set([remote, ...pushed])) {
      const before = await withBase(head);
      for (const path of paths) if (before && (await isAsIn(before, path))) paths.delete(path);
    }
    const commits = await repo.log(pushed, { not: [base] });
    const changes = await repo.changedFiles(commits.map(({ sha, parents }) => [sha, parents[0]]));
    for (const [index, { sha }] of commits.entries())
      for (const path of paths) if (changes[index]?.has(path) && (await isAsIn(sha, path))) paths.delete(path);
    if (paths.size > 0)
      throw new LastingRefusal(`The bundle changes protected files: ${oneLine([...paths].join(", "), 500)}.`);
  }
}

interface Stacks {
  base: string;
  /** What the remote has, and the state that GitHub confirms. */
  before: { work: string | undefined; parts: ReadonlyMap<number, string>; state: State };
  after: { work: string; moves: readonly PartMove[]; state: State };
  purged: readonly string[];
  /** The commits whose changes the base has taken in. */
  merged: ReadonlySet<string>;
}

/** Parts are replayed, so people's commits are known by their dates and subjects. Throws if one would be lost. */
export async function checkNothingLost(
  lists: Lists,
  { base, before, after, purged, merged: inBase }: Stacks,
): Promise<void> {
  const { repo } = lists;
  const { parts, github } = before.state;
  const headOf = (number: number): string[] => [before.parts.get(number) ?? []].flat();
  const ended = parts.flatMap(({ status, head, merged }) =>
    status === "finished" ? head : [merged?.head, merged?.shown],
  );
  const merged = [github.merged, github.mergeFacts?.shown, ...ended];
  // A part that was merged, or that a person pushed to, no longer answers for the commits that it had.
  const replaced = new Set(
    parts.filter((part) => part.merged || headOf(part.number)[0] !== part.head).flatMap(({ commits }) => commits),
  );
  const tips = [...(before.work ? [before.work] : []), ...parts.flatMap(({ number }) => headOf(number))];
  const theirs = await commitsOf(repo, tips, { not: [base, ...purged, ...merged.flatMap((head) => head ?? [])] });
  const kept = liveParts(after.state).flatMap(
    ({ number }) => after.moves.find((move) => move.number === number)?.to ?? headOf(number),
  );
  const commits = await commitsOf(repo, [after.work, ...kept], { not: [base] });
  const now = new Set(commits.map(({ key }) => key));
  // A conflict is a request, whose record goes once it has left no commit.
  const hasResolved = after.state.requests > before.state.requests || conflictJobs(before.state).length > 0;
  // A commit may have become empty in one edit, and no longer apply after the next.
  const mayConflict = hasResolved || hasPendingEdits(before.state);
  /** A replay leaves out a commit that changes nothing in its new place, by itself or once its conflict is resolved. */
  async function addsNothing({ sha, parents: [parent = sha] }: Commit): Promise<boolean> {
    for (const place of [...commits.toReversed().map((commit) => commit.sha), base]) {
      const { tree, conflicts } = await mergeWithEdits(lists, parent, place, sha);
      if (conflicts.length > 0 ? mayConflict : tree === (await repo.treeOf(place))) return true;
    }
    return false;
  }
  for (const commit of theirs) {
    const { sha, key, ours, message } = commit;
    if (ours || isMerge(commit) || now.has(key) || replaced.has(sha) || inBase.has(sha)) continue;
    if (!(await addsNothing(commit)))
      throw refused(`It would drop the commit ${sha.slice(0, 7)}, "${oneLine(message, 100)}".`);
  }
}
