import { trailersOf, withoutTrailers } from "../../text/trailers.js";
import { isLockFile } from "../jobs/lock-files.js";
import type { Lists } from "../lists/marks.js";
import type { Repo } from "../model/repo.js";
import type { Resolution } from "../model/series.js";
import type { Conflict } from "../model/state.js";
import { type Files, holdsMarks } from "../model/task.js";
import { type Commit, exists, isMerge, isSquash } from "./commits.js";
import { type EditsMerge, mergeWithEdits } from "./list-edits.js";
import { resolvedIn } from "./merge-edits.js";

type Sides = Omit<Conflict, "paths">;

const COMMITS_SHOWN = 15;

/** Those of the files that `onto` once had with the content that the work gives them. The work's change to them is merged, whatever came after. */
async function takenEarlier(repo: Repo, { fork, onto, work }: Sides, paths: readonly string[]): Promise<string[]> {
  const start = paths.length > 0 && (await repo.mergeBase(onto, work));
  if (!start) return [];
  const later = (await repo.log([onto], { not: [work], firstParent: true })).map(
    ({ sha, parents }) => [sha, parents[0]] as const,
  );
  const [earlier, own, ...theirs] = await repo.changedFiles([[fork, start], [work, fork], ...later]);
  return paths.filter(
    (path) =>
      !earlier?.has(path) &&
      /[^0]/.test(own?.get(path) ?? "") &&
      theirs.some((files) => files.get(path) === own?.get(path)),
  );
}

/** A lock file is the base's. Markers name the sides and not their commits, so that a resolution fits a later merge too. */
async function mergeWithMarkers(lists: Lists, sides: Sides): Promise<EditsMerge> {
  const { repo } = lists;
  const merged = await mergeWithEdits(lists, sides.fork, sides.onto, sides.work);
  const [work] = await repo.log([sides.work], { only: true });
  // The base may have taken a part of a squash or of an amended commit, and deleted a file of it since.
  const isJoined = work && (isSquash(work) || Number(trailersOf(work.message).Attempts) > 1);
  const [changed = new Map<string, string>()] = isJoined ? await repo.changedFiles([[sides.work, sides.fork]]) : [];
  const suspects = [...merged.conflicts, ...changed.keys()].filter((path) => !holdsMarks(lists.source, path));
  if (suspects.length + merged.conflicts.length === 0) return merged;
  const taken = await takenEarlier(repo, sides, suspects);
  const conflicts = [...new Set(merged.conflicts)].filter((path) => !taken.includes(path));
  let tree = await repo.copyFiles(merged.tree, sides.onto, new Set([...taken, ...conflicts.filter(isLockFile)]));
  const files = repo.files(tree);
  for (const path of conflicts) {
    const text = (await files.read(path))?.toString("latin1") ?? "";
    const named = text.replace(
      /^(<{7,}|>{7,}) [\da-f]{40,}[^\r\n]*/gm,
      (_, sign: string) => `${sign} ${sign[0] === "<" ? "base" : "work"}`,
    );
    if (named !== text) tree = await repo.writeFile(tree, path, Buffer.from(named, "latin1"));
  }
  return { ...merged, tree, conflicts };
}

/** A conflict may be with a commit that was replayed and never pushed, which only the run that found it has. */
export async function hasCommitsOf(repo: Repo, { fork, onto, work }: Conflict): Promise<boolean> {
  return (await repo.log([fork, onto, work], { only: true })).length === new Set([fork, onto, work]).size;
}

/** A commit for an agent to start from. It is the same each time, so that work which was saved on it finds it again. */
export async function commitWithMarkers(lists: Lists, conflict: Conflict): Promise<string> {
  const { tree } = await mergeWithMarkers(lists, conflict);
  const parents = [conflict.onto, conflict.work];
  return lists.repo.commit({ tree, parents, message: "The conflict\n", unsigned: true, undated: true });
}

export async function withMarkersLeft(files: Files, paths: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(paths.map(async (path) => (await files.read(path))?.toString("latin1") ?? ""));
  return paths.filter((_, index) => /^(<{7,} base|>{7,} work)\r?$/m.test(texts[index] ?? ""));
}

async function applied(repo: Repo, tree: string, { patch, paths }: Resolution): Promise<string | undefined> {
  const result = patch ? await repo.apply(tree, patch) : tree;
  return result !== undefined && (await withMarkersLeft(repo.files(result), paths)).length === 0 ? result : undefined;
}

/** A patch that fits says nothing about files without markers, such as lock files. Those must be as the agent's side had them. */
async function hasSameWork(repo: Repo, tree: string, resolution: Resolution, work: string): Promise<boolean> {
  if (resolution.work === work) return true;
  const marked = await withMarkersLeft(repo.files(tree), resolution.paths);
  const plain = resolution.paths.filter((path) => !marked.includes(path));
  if (plain.length === 0) return true;
  const [changed] = (await exists(repo, resolution.work)) ? await repo.changedFiles([[work, resolution.work]]) : [];
  return changed !== undefined && !plain.some((path) => changed.has(path));
}

export interface Resolved extends Pick<Conflict, "paths">, Pick<EditsMerge, "tree" | "lost"> {
  used?: Resolution | undefined;
}

/** Merges, with an agent's resolution where there is one that still fits, or else with that in one of people's `merges`. */
export async function mergeResolving(
  lists: Lists,
  sides: Sides,
  resolutions: readonly Resolution[],
  merges: readonly Commit[] = [],
): Promise<Resolved | (Omit<Resolved, "tree"> & { conflict: Conflict })> {
  const { tree, conflicts: paths, lost } = await mergeWithMarkers(lists, sides);
  const used = resolutions.find((one) => one.key === sides.key && one.paths.join("\0") === paths.join("\0"));
  const resolved =
    used && (await hasSameWork(lists.repo, tree, used, sides.work)) && (await applied(lists.repo, tree, used));
  if (resolved) return { tree: resolved, used, paths, lost };
  if (paths.length === 0) return { tree, paths, lost };
  const conflict = { ...sides, paths };
  const byHand = await resolvedIn(lists, merges, conflict);
  return byHand
    ? { tree: await lists.repo.copyFiles(tree, byHand, new Set(paths)), paths, lost }
    : { paths, lost, conflict };
}

/** The messages of the two sides' commits that touch the conflicting files, newest first. */
export async function sidesOf(
  repo: Repo,
  { fork, onto, work, paths }: Conflict,
): Promise<{ base: string; work: string }> {
  async function messages(tip: string): Promise<string> {
    const commits = (await repo.log([tip], { not: [fork] })).filter((commit) => !isMerge(commit));
    const changed = await repo.changedFiles(commits.map(({ sha }) => [sha]));
    return commits
      .filter((_, index) => paths.length === 0 || paths.some((path) => changed[index]?.has(path)))
      .slice(-COMMITS_SHOWN)
      .reverse()
      .map(({ sha, message }) => `${sha.slice(0, 7)} ${withoutTrailers(message)}`)
      .join("\n\n");
  }
  return { base: await messages(onto), work: await messages(work) };
}
