import type { Lists } from "../lists/marks.js";
import { partOfBranch } from "../model/parts.js";
import type { Repo } from "../model/repo.js";
import type { Part, State } from "../model/state.js";
import { type Commit, commitsOf, exists, isAncestor, isMerge } from "./commits.js";
import { mergedCommits, withoutUndone } from "./merged.js";

// The work is a series: commits in order on a base, with a cut after each part. Whatever people and GitHub did to the
// branches is read here, and nowhere else.

/** The commits between two cuts: those of a part, or without a part, those after the last cut. */
export interface Range {
  part: Part | undefined;
  /** The branch head that holds its commits now. Undefined when none does. */
  source: string | undefined;
  /** Those of them that have yet to be merged, without merges. */
  commits: Commit[];
  /** Its merges that resolve no conflict job, each with the number of those commits that come before it. */
  merges?: { merge: Commit; after: number }[];
}

export interface Series {
  /** One for each part, and one more. A series without cuts has only that last one. */
  ranges: Range[];
  /** Whether the branches hold commits that have to go, because they were merged or purged. */
  hasLeftovers: boolean;
  /** The commits that the base or a lower part has taken in. They prevail over any later version of the same change. */
  prevailing: Commit[];
}

/** Where the branches are. */
export interface Observed {
  tip: string;
  /** Whether the work branch exists. If not, `tip` is the base. */
  hasWork: boolean;
  base: string;
  heads: ReadonlyMap<number, string>;
  /** Commits that a force-push removed from the base, which must not come back. */
  purged: readonly string[];
}

const MAX_COMPARED = 500;

/** With the state gone, the branches that lie on the work branch are parts again. */
export async function adoptedParts(repo: Repo, { tip, base, heads }: Observed): Promise<Part[]> {
  const order = heads.size === 0 ? [] : (await repo.log([tip], { not: [base] })).map(({ sha }) => sha);
  return [...heads]
    .filter(([, head]) => order.includes(head))
    .sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b))
    .map(([number, head]) => ({ number, head, commits: [], status: "open", sealed: true, retired: 0 }));
}

/** A person's push to a part's branch counts. Otherwise the work branch does, even after they have rebased it. */
async function sourcesOf(
  repo: Repo,
  parts: readonly Part[],
  { tip, hasWork, base, heads }: Observed,
): Promise<(string | undefined)[]> {
  const top = parts.findLast(({ status }) => status !== "finished");
  const wasRebased = hasWork && top && !(await isAncestor(repo, top.head, tip));
  const rebased = wasRebased ? await commitsOf(repo, [tip], { not: [base] }) : undefined;
  const sources: (string | undefined)[] = [];
  for (const { number, head, status, commits } of parts) {
    const theirs = heads.get(number);
    if (!hasWork || status === "finished" || (theirs !== undefined && theirs !== head)) sources.push(theirs);
    else if (!rebased) sources.push(head);
    else {
      const keys = new Set((await commitsOf(repo, commits, { only: true })).map(({ key }) => key));
      sources.push(rebased.findLast(({ key }) => keys.has(key))?.sha);
    }
  }
  return [...sources, tip];
}

/** A pull request that was merged: from which range, and into which, where -1 is the base. */
interface Delivery {
  from: number;
  into: number;
  head: string;
  /** With an earlier head of the pull request, of which a person may have dropped commits before the merge. */
  settled: string[];
}

async function deliveriesOf(
  repo: Repo,
  { parts, github }: Pick<State, "parts" | "github">,
  { heads }: Observed,
): Promise<Delivery[]> {
  const work =
    github.merged === undefined
      ? undefined
      : { head: github.merged, into: github.mergedInto ?? "", ...github.mergeFacts };
  const deliveries: Delivery[] = [];
  for (const [from, part] of [...parts, undefined].entries()) {
    const merged = part ? (part.status === "merged" ? part.merged : undefined) : work;
    if (!merged) continue;
    const lower = partOfBranch(merged.into)?.number;
    const into = parts.findIndex(({ number }) => number === lower);
    // What went into a branch that has since been deleted reached the base only if that branch was merged later.
    const wentOn = (merged.at ?? Infinity) < (parts[into]?.merged?.at ?? 0);
    if (lower !== undefined && (into < 0 || !(heads.has(lower) || wentOn))) continue;
    // The commits of a part that was given up have gone to the range above it, so that range has to keep them.
    if (parts[into]?.status === "finished" && !parts[into].merged) continue;
    const head = (await exists(repo, merged.head)) ? merged.head : (part?.head ?? merged.head);
    deliveries.push({ from, into, head, settled: [head, ...(merged.shown ? [merged.shown] : [])] });
  }
  return deliveries;
}

/** `searchBase` also looks for commits that reached the base with no pull request to say so. */
export async function readSeries(
  lists: Lists,
  state: Pick<State, "parts" | "github" | "jobs">,
  observed: Observed,
  searchBase: boolean,
): Promise<Series> {
  const { repo } = lists;
  const { tip, base, purged } = observed;
  const sources = await sourcesOf(repo, state.parts, observed);
  const deliveries = await deliveriesOf(repo, state, observed);
  const merged = new Set<string>();
  const redone = state.jobs.filter(({ reverted, replaced }) => reverted || replaced).map(({ id }) => id);
  // A part's branch is not on the work branch after a person has pushed to it.
  for (const head of searchBase ? new Set(sources) : [])
    if (head && (head === tip || !(await isAncestor(repo, head, tip))))
      for (const sha of await mergedCommits(lists, base, head, { redone, hasPull: deliveries.length > 0 }))
        merged.add(sha);
  const delivered = new Map<string, Commit[]>();
  for (const { head } of deliveries) delivered.set(head, await commitsOf(repo, [head], { limit: MAX_COMPARED }));
  const below = [base, ...purged];
  const placed = new Map<string, Commit>();
  const doubled: Commit[] = [];
  const ranges: Range[] = [];
  for (const [index, source] of sources.entries()) {
    const part = state.parts[index];
    const gone = deliveries.filter(({ into }) => into < index);
    const elsewhere = new Set(gone.flatMap(({ head }) => delivered.get(head) ?? []).map(({ key }) => key));
    const own = gone.find(({ from }) => from === index);
    // GitHub may have rebased the branch before it was merged, with people's commits.
    const rebased = source && own && !(await isAncestor(repo, own.head, source));
    // Only what was pushed to a finished part since counts. Its earlier commits are merged, or have gone to another range.
    const isFinished = part?.status === "finished";
    const not = [...below, ...gone.flatMap(({ settled }) => settled), ...(isFinished ? [part.head] : [])];
    const all = source ? await commitsOf(repo, [source], { not }) : [];
    const left = all.filter(
      (commit) =>
        !isMerge(commit) &&
        !merged.has(commit.sha) &&
        !(commit.ours && placed.has(commit.key)) &&
        !((commit.ours || rebased) && elsewhere.has(commit.key)),
    );
    const followsSquash = !own && all.some(({ sha }) => merged.has(sha));
    const commits = followsSquash ? await withoutUndone(repo, left) : left;
    doubled.push(...all.flatMap(({ ours, key }) => (ours && placed.get(key)) || []));
    for (const commit of commits) placed.set(commit.key, commit);
    if (!isFinished) below.push(...(part ? [part.head] : []), ...(source ? [source] : []));
    const merges = all
      .filter((commit) => isMerge(commit) && !commit.ours && !merged.has(commit.sha))
      .map((merge) => ({ merge, after: commits.filter((commit) => all.indexOf(commit) < all.indexOf(merge)).length }));
    ranges.push({ part, source, commits, merges });
  }
  return {
    ranges,
    hasLeftovers: deliveries.length + merged.size + purged.length > 0,
    // A pull request's head also has the commits of the part that it was merged into, which stay in the series.
    prevailing: [...[...delivered.values()].flat().filter(({ key }) => !placed.has(key)), ...doubled],
  };
}
