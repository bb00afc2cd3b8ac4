import { holdsMarks } from "../../core/model/task.js";
import { allTrailers } from "../../text/trailers.js";
import { parseRawDiff } from "../trees.js";
import { type Commit, commitsOf, isMerge, treeOf } from "./commits.js";
import { flips, type Lists, mergeWithList } from "./list-merge.js";

// The one answer to "is this change in the base?". It goes by what the base ever took in, and not by what it holds now,
// so a change stays merged whatever the base does to its lines afterwards.

/** With the blob that it leaves at each path that it changes. */
type Diffed = Commit & { files: Map<string, string> };

async function withFiles({ git }: Lists, commits: readonly Commit[]): Promise<Diffed[]> {
  const input = commits.map(({ sha, parents }) => `${[sha, ...parents.slice(0, 1)].join(" ")}\n`).join("");
  const fields = await git.fields(["diff-tree", "--stdin", "--always", "-r", "-z", "--no-renames"], input);
  let at = 0;
  return commits.map((commit) => {
    // Each commit's id is followed by two fields for each file.
    const from = ++at;
    while (fields[at]?.startsWith(":")) at += 2;
    return { ...commit, files: new Map(parseRawDiff(fields.slice(from, at)).map(({ path, blob }) => [path, blob])) };
  });
}

/**
 * The commits that a commit of the base names: by their ids, or by ticking their tasks along with their files. That holds
 * even where a reviewer changed the work first.
 */
async function namedBy(lists: Lists, taker: Diffed, own: readonly Diffed[]): Promise<Diffed[]> {
  const ids = allTrailers(taker.message).flatMap(([name, value]) => (name === "Change" ? value : []));
  const named = own.filter(({ trailers }) => ids.includes(trailers.Change ?? ""));
  const codeOf = ({ files }: Diffed): string[] => [...files.keys()].filter((path) => !holdsMarks(lists.source, path));
  const sharesFile = (commit: Diffed): boolean =>
    codeOf(commit).some((path) => taker.files.get(path) === commit.files.get(path));
  const [parent] = taker.parents;
  // A person who only ticks a task, or does it in their own way, has not merged ours.
  if (!parent || codeOf(taker).length === taker.files.size || !own.some(sharesFile)) return named;
  for (const { id } of (await flips(lists, parent, taker.sha)).flipped.filter(({ done }) => done)) {
    const its = own.filter((commit) => commit.job === id && codeOf(commit).some((path) => taker.files.has(path)));
    const taken = its.findLast(sharesFile) ?? its[0];
    // If the task was reverted and done again, its earlier commits go with the one that was taken.
    const upToIt = taken ? own.slice(0, own.indexOf(taken) + 1) : [];
    named.push(...upToIt.filter(({ job, trailers }) => job === id || trailers.Revert === id));
  }
  return named;
}

/** Whether `taker` holds all that changed from `since` to `commit`, as a squash or a rebase of those commits does. */
async function holdsRange(lists: Lists, taker: Diffed, since: string | undefined, commit: Commit): Promise<boolean> {
  const { git } = lists;
  const fork = await git.maybe(["merge-base", taker.sha, commit.sha]);
  if (fork === undefined || fork === taker.sha) return false;
  const continues = since && (await git.isAncestor(fork, since)) && (await git.isAncestor(since, commit.sha));
  const from = continues ? since : fork;
  // A commit and its revert add up to nothing, which any base would seem to hold.
  if ((await treeOf(git, from)) === commit.tree) return false;
  const { tree, conflicts } = await mergeWithList(lists, from, taker.sha, commit.sha);
  return conflicts.length === 0 && tree === taker.tree;
}

/** Those commits of `head` that are not in the base's history, although the base has taken their changes in. */
export async function mergedCommits(lists: Lists, base: string, head: string): Promise<Set<string>> {
  const { git } = lists;
  const merged = new Set<string>();
  const ahead = await commitsOf(git, [head], [base]);
  const start = ahead[0]?.parents[0];
  const later = start === undefined || start === base ? [] : await commitsOf(git, [base], [start], "--first-parent");
  if (later.length === 0) return merged;
  const [own, takers] = await Promise.all([
    withFiles(
      lists,
      ahead.filter((commit) => !isMerge(commit)),
    ),
    withFiles(lists, later),
  ]);

  const takenBy = new Map<Diffed, number>();
  for (const [index, taker] of takers.entries())
    for (const commit of await namedBy(lists, taker, own))
      if (!takenBy.has(commit) && !(await git.isAncestor(taker.sha, commit.sha))) takenBy.set(commit, index);

  // The rest is compared by content, oldest first. Each range starts where the last one that was found ends.
  let [since, earliest]: [string | undefined, number] = [undefined, 0];
  let open: Diffed[] = [];
  for (const commit of own) {
    const named = takenBy.get(commit);
    if (named !== undefined) merged.add(commit.sha);
    open.push(commit);
    let found = open.length === 1 ? named : undefined;
    for (let index = earliest; found === undefined && index < takers.length; index++) {
      const taker = takers[index];
      if (taker && mayHold(taker, open) && (await holdsRange(lists, taker, since, commit))) found = index;
    }
    if (found === undefined) continue;
    // A commit on a side branch of a person's merge may be listed earlier without being an ancestor.
    const range = open.length === 1 ? open : await commitsOf(git, [commit.sha], [base]);
    for (const { sha } of range) merged.add(sha);
    [since, earliest, open] = [commit.sha, found, open.filter(({ sha }) => !merged.has(sha))];
  }
  return merged;
}

/** A quick test: a commit that took the range in changes one of its files, and each file that only the last commit changes. */
function mayHold(taker: Diffed, range: readonly Diffed[]): boolean {
  const [earlier, last] = [range.slice(0, -1), range.at(-1)];
  const onlyLast = [...(last?.files.keys() ?? [])].filter((path) => !earlier.some(({ files }) => files.has(path)));
  const touches = ({ files }: Diffed): boolean => [...files.keys()].some((path) => taker.files.has(path));
  return onlyLast.every((path) => taker.files.has(path)) && range.some(touches);
}
