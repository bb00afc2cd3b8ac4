import type { Following } from "../../core/model/base.js";
import { partOfBranch } from "../../core/model/parts.js";
import type { Part } from "../../core/model/state.js";
import type { Git } from "../git.js";
import { type Commit, commitsOf, exists, isMerge } from "./commits.js";
import type { Lists } from "./list-merge.js";
import { mergedCommits } from "./merged.js";

// Which commits belong to which part, after whatever people and GitHub did to the branches.

/** A part's share of the work, or without a part, what the work branch has beyond them all. */
export interface Stretch {
  part: Part | undefined;
  /** Where its commits are now. Undefined when they are nowhere. */
  source: string | undefined;
  /** Those of them that have yet to be merged, without merges. */
  commits: Commit[];
}

export interface Found {
  tip: string;
  /** Whether the work branch exists. If not, `tip` is the base. */
  hasWork: boolean;
  base: string;
  heads: ReadonlyMap<number, string>;
  /** Commits that must not come back. */
  purged: readonly string[];
}

const MAX_COMPARED = "-500";

/** A person's push to a part's branch counts. Otherwise the work branch does, even after they have rebased it. */
async function sourcesOf(
  git: Git,
  parts: readonly Part[],
  { tip, hasWork, base, heads }: Found,
): Promise<(string | undefined)[]> {
  const top = parts.findLast(({ status }) => status !== "finished");
  const rebased =
    hasWork && top && !(await git.isAncestor(top.head, tip)) ? await commitsOf(git, [tip], [base]) : undefined;
  const sources: (string | undefined)[] = [];
  for (const { number, head, status, commits } of parts) {
    const theirs = heads.get(number);
    if (!hasWork || status === "finished" || (theirs !== undefined && theirs !== head)) sources.push(theirs);
    else if (!rebased) sources.push(head);
    else {
      const keys = new Set((await commitsOf(git, commits, [], "--no-walk")).map(({ key }) => key));
      sources.push(rebased.findLast(({ key }) => keys.has(key))?.sha);
    }
  }
  return [...sources, tip];
}

/** What was merged: from which stretch, and into which, where -1 is the base. */
interface Delivery {
  from: number;
  into: number;
  head: string;
}

async function reportedDeliveries(
  git: Git,
  { parts, github }: Following["state"],
  { heads }: Found,
): Promise<Delivery[]> {
  const work = github.merged === undefined ? undefined : { head: github.merged, into: github.mergedInto ?? "" };
  const deliveries: Delivery[] = [];
  for (const [from, part] of [...parts, undefined].entries()) {
    if (part?.status === "finished") deliveries.push({ from, into: from - 1, head: part.head });
    const merged = part ? (part.status === "merged" ? part.merged : undefined) : work;
    if (!merged) continue;
    const lower = partOfBranch(merged.into)?.number;
    const into = parts.findIndex(({ number }) => number === lower);
    // What went into a branch that has since been deleted may never have reached the base.
    if (lower !== undefined && (into < 0 || !heads.has(lower))) continue;
    deliveries.push({ from, into, head: (await exists(git, merged.head)) ? merged.head : (part?.head ?? merged.head) });
  }
  return deliveries;
}

/** `withBase` also looks for parts that reached the base unannounced. */
export async function stretchesOf(lists: Lists, { state, withBase }: Following, found: Found): Promise<Stretch[]> {
  const { git } = lists;
  const sources = await sourcesOf(git, state.parts, found);
  const deliveries = await reportedDeliveries(git, state, found);
  const merged = new Set<string>();
  // A part's branch is not on the work branch after a person has pushed to it.
  for (const head of withBase ? new Set(sources) : [])
    if (head && (head === found.tip || !(await git.isAncestor(head, found.tip))))
      for (const sha of await mergedCommits(lists, found.base, head)) merged.add(sha);
  const delivered = new Map<string, Commit[]>();
  for (const { head } of deliveries) delivered.set(head, await commitsOf(git, [head], [], MAX_COMPARED));
  const below = [found.base, ...found.purged];
  const placed = new Set<string>();
  const stretches: Stretch[] = [];
  for (const [index, source] of sources.entries()) {
    const part = state.parts[index];
    const gone = deliveries.filter(({ into }) => into < index);
    const elsewhere = new Set(gone.flatMap(({ head }) => delivered.get(head) ?? []).map(({ key }) => key));
    const own = gone.find(({ from }) => from === index);
    // GitHub may have rebased the branch before it was merged, with people's commits.
    const rebased = source && own && !(await git.isAncestor(own.head, source));
    const all = source ? await commitsOf(git, [source], [...below, ...gone.map(({ head }) => head)]) : [];
    const commits = all.filter(
      (commit) =>
        !isMerge(commit) &&
        !merged.has(commit.sha) &&
        !(commit.ours && placed.has(commit.key)) &&
        !((commit.ours || rebased) && elsewhere.has(commit.key)),
    );
    for (const { key } of commits) placed.add(key);
    below.push(...(part ? [part.head] : []), ...(source ? [source] : []));
    stretches.push({ part, source, commits });
  }
  return stretches;
}
