import type { Lists } from "../lists/marks.js";
import type { Merged, Repo } from "../model/repo.js";
import type { Rewrite, Rewritten } from "../model/series.js";
import type { JobRecord, Part } from "../model/state.js";
import { holdsMarks } from "../model/task.js";
import { type Commit, commitsOf, isMerge, isOneJobOnly, subjectOf, unlessSquashed } from "./commits.js";
import type { Range } from "./series.js";
import { appliedPatch, makePatch } from "./state-branch.js";

// The edits inside a series. Each only changes the list of commits, and `rebuild` then replays all that follows.

/** The job's commit, also after a person's rebase. A person's squash of it with other commits is theirs. */
export async function commitOfJob(
  lists: Lists,
  commits: readonly Commit[],
  record: JobRecord | undefined,
): Promise<Commit | undefined> {
  if (!record?.commit) return undefined;
  const { id } = record.landedAs ?? record;
  const named = commits.filter(
    (commit) => commit.job === id && !isMerge(commit) && isOneJobOnly(commit, record.subject),
  );
  const found =
    named.find(({ sha }) => sha === record.commit) ?? named.findLast((commit) => subjectOf(commit) === record.subject);
  return unlessSquashed(lists, found, record);
}

/** The commit's tree with saved work on top, which was made on this commit or on an earlier copy of it. */
export async function withPatch(repo: Repo, commit: string, patch: Buffer | undefined): Promise<Merged | undefined> {
  const applied = patch && (await appliedPatch(repo, patch));
  if (applied && applied.base !== commit) return repo.merge(applied.base, commit, applied.tree);
  const tree = applied?.tree ?? (await (patch ? repo.apply(commit, patch) : repo.treeOf(commit)));
  return tree === undefined ? undefined : { tree, conflicts: [] };
}

/** What `tree` changes since `parent`, without its marks. */
export async function asSavedWork({ repo, source }: Lists, parent: string, tree: string): Promise<Buffer | undefined> {
  const commit = await repo.commit({ tree, parents: [parent], message: "Saved work\n", unsigned: true });
  const [changed] = await repo.changedFiles([[commit, parent]]);
  const marks = [...(changed?.keys() ?? [])].filter((path) => holdsMarks(source, path));
  return makePatch(repo, parent, await repo.copyFiles(tree, parent, new Set(marks)));
}

export interface Edited {
  ranges: Range[];
  /** Their commits are those from before the replay. */
  rewritten: Rewritten[];
  /** The change of each commit that was taken out or amended, by its job. */
  patches: Map<string, Buffer>;
}

const replacing = (ranges: readonly Range[], old: Commit, ...commits: Commit[]): Range[] =>
  ranges.map((range) => ({
    ...range,
    commits: range.commits.flatMap((commit) => (commit === old ? commits : commit)),
  }));

/** The commit that holds a fix: in place of `at` if it amends that, and otherwise after it. */
async function commitWithFix(
  repo: Repo,
  at: Commit,
  rewrite: Extract<Rewrite, { message: string }>,
): Promise<Commit | undefined> {
  const merged = await withPatch(repo, at.sha, rewrite.patch);
  if (!merged || merged.conflicts.length > 0) return undefined;
  const place = rewrite.kind === "amend" ? { parents: at.parents, author: at.author } : { parents: [at.sha] };
  const sha = await repo.commit({ ...place, tree: merged.tree, message: rewrite.message });
  return (await commitsOf(repo, [sha], { only: true }))[0];
}

/** `newPart` gives the part for the commits that move to the front. */
export async function withRewrites(
  lists: Lists,
  given: readonly Range[],
  rewrites: readonly Rewrite[],
  newPart: () => Part,
): Promise<Edited> {
  const edited: Edited = { ranges: [...given], rewritten: [], patches: new Map() };
  const all = (): Commit[] => edited.ranges.flatMap(({ commits }) => commits);

  /** Says whether all of their commits are there. */
  async function move(records: readonly JobRecord[]): Promise<boolean> {
    const wanted = await Promise.all(records.map((record) => commitOfJob(lists, all(), record)));
    if (wanted.includes(undefined)) return false;
    // A task that was reverted and done again cannot pass its own revert.
    const commits = all().filter(({ job, trailers }) => wanted.some((one) => one?.job === (job ?? trailers.Revert)));
    const rest = commits.reduce((ranges, commit) => replacing(ranges, commit), edited.ranges);
    edited.ranges = [{ part: newPart(), source: undefined, commits }, ...rest];
    return true;
  }

  for (const rewrite of rewrites) {
    const { job, kind } = rewrite;
    if (rewrite.kind === "move") {
      const made = { result: "made", commit: undefined, old: undefined } as const;
      edited.rewritten.push({ job, kind, ...((await move(rewrite.of)) ? made : { result: "gone" }) });
      continue;
    }
    const at =
      rewrite.kind === "insert"
        ? edited.ranges.find(({ part }) => part?.number === rewrite.part && part?.status !== "merged")?.commits.at(-1)
        : await commitOfJob(lists, all(), rewrite.of);
    const fix = at && rewrite.kind !== "take-out" ? await commitWithFix(lists.repo, at, rewrite) : undefined;
    if (!at || (!fix && kind !== "take-out")) {
      edited.rewritten.push({ job, kind, result: at ? "misfit" : "gone" });
      continue;
    }
    edited.ranges = replacing(edited.ranges, at, ...(kind === "insert" ? [at] : []), ...(fix ? [fix] : []));
    const old = rewrite.kind === "insert" ? undefined : { commit: at.sha, message: at.message };
    edited.rewritten.push({ job, kind, result: "made", commit: fix?.sha, old });
    const patch = old && (await asSavedWork(lists, at.parents[0] ?? at.sha, at.tree));
    // If it held another task's work, a retry of that task goes on from it.
    const heir = rewrites.find((other) => other.kind === "take-out" && other.of.sameAs === job);
    if (patch && "of" in rewrite) edited.patches.set(heir?.job ?? rewrite.of?.id ?? job, patch);
  }
  return edited;
}
