import { unlistedJobs } from "../jobs/records.js";
import { type Lists, tasksAt, withMarks } from "../lists/marks.js";
import { choreMessage } from "../message/commit-message.js";
import type { Shipped } from "../model/event.js";
import type { Ports, Project } from "../model/ports.js";
import type { Repo } from "../model/repo.js";
import type { Conflicted, PartMove, Rebased, Resolution, Rewrite } from "../model/series.js";
import type { BaseTaken, Part, State } from "../model/state.js";
import { exists, isAncestor, takesList } from "./commits.js";
import { mergeResolving } from "./conflicts.js";
import { cutAt, cutBySize, existingCuts, type Layout, newPart } from "./cuts.js";
import { takeList } from "./edits.js";
import { withMergeEdits } from "./merge-edits.js";
import { mergedCommits } from "./merged.js";
import { isComparable, type KnownBase, purgedCommits } from "./purged.js";
import { rebuild } from "./rebuild.js";
import { withRewrites } from "./rewrites.js";
import { adoptedParts, type Observed, type Range, readSeries, type Series } from "./series.js";

// The edit that follows the base, and lines the parts up.

export type SeriesPorts = Pick<Ports, "repo" | "source" | "base" | "store" | "keepsPartBranches"> & {
  project: Pick<Project, "habit">;
};

export interface Following {
  state: Pick<State, "github" | "baseTaken" | "parts" | "partsMade" | "shipping" | "jobs" | "tasks">;
  layout: Layout;
  /** If not, only the parts are brought into line, on the base that they have. */
  withBase: boolean;
  resolutions: readonly Resolution[];
  rewrites: readonly Rewrite[];
}

const UNRELATED: Conflicted = { paths: ["all of them, since the branches share no history"] };

export async function knownBase({ base }: Pick<Ports, "base">): Promise<KnownBase> {
  const onRemote = base.onRemote();
  return { branch: base.name, commit: onRemote ?? (await base.head(false)), remote: onRemote !== undefined };
}

type Made = Omit<Rebased, "fromParts"> | Conflicted;

/** A task that the base removed and has restored gets its tick back, as it does in a replay. */
async function withRestoredTicks(lists: Lists, tree: string, state: Following["state"]): Promise<string> {
  const unlisted = unlistedJobs(state);
  const restored = (unlisted.length === 0 ? [] : await tasksAt(lists, tree)).filter(
    ({ id, title, done }) => !done && unlisted.some((job) => job.id === id && job.title === title),
  );
  return withMarks(lists, tree, new Map(restored.map(({ id }) => [id, true])));
}

/** While nothing is cut and nothing has to go, one merge does, so that a pull request under review is not force-pushed. */
async function mergeBase(
  ports: SeriesPorts,
  { tip, base }: Observed,
  { state, resolutions }: Following,
): Promise<Made> {
  const { repo } = ports;
  const same: Made = {
    from: tip,
    tip,
    moves: [],
    unchecked: [],
    parts: [],
    shipped: [],
    hasRest: true,
    used: [],
    rewritten: [],
  };
  const emptied: Made = { ...same, tip: base, changes: "history", hasRest: false };
  const fork = base === tip ? base : await repo.mergeBase(base, tip);
  if (fork === base) return same;
  if (fork === undefined) return UNRELATED;
  if (fork === tip) return emptied;
  const merged = await mergeResolving(ports, { key: "merge", fork, onto: base, work: tip }, resolutions);
  if (merged.lost.length > 0) return { paths: merged.lost, isList: true };
  if ("conflict" in merged) return merged;
  const { used } = merged;
  const tree = await withRestoredTicks(ports, merged.tree, state);
  // The work adds up to nothing that the base lacks.
  if (tree === (await repo.treeOf(base))) return emptied;
  const message = used?.message ?? choreMessage(await ports.project.habit(), `merge ${ports.base.name}`);
  const commit = await repo.commit({ tree, parents: [tip, base], message });
  const holders = used ? [{ job: used.job, commit }] : [];
  return { ...same, tip: commit, changes: "list", unchecked: [{ commit, tree }], used: holders };
}

function movesTo(before: readonly Part[], after: readonly Part[], { heads }: Observed): PartMove[] {
  const numbers = new Set([...before, ...after].map(({ number }) => number));
  return [...numbers]
    .map((number) => ({ number, from: heads.get(number), to: after.find((part) => part.number === number)?.head }))
    .filter(({ from, to }) => from !== to);
}

/** Where the lowest range with any commits leaves the base, and the latest that any range does. */
async function forksOf(
  repo: Repo,
  ranges: readonly Range[],
  { base, tip }: Observed,
): Promise<{ lowest: string | undefined; newest: string | undefined }> {
  const [first = tip, ...others] = ranges.flatMap(({ source, commits }) =>
    source && commits.length > 0 ? source : [],
  );
  const lowest = await repo.mergeBase(base, first);
  // Usually the branches hold nothing of the base beyond that, and one look at them all shows it.
  const count = async (not: string): Promise<number> => (await repo.log([tip, ...others], { not: [not] })).length;
  if (lowest === undefined || lowest === base || (await count(lowest)) === (await count(base)))
    return { lowest, newest: lowest };
  let newest = lowest;
  for (const head of [...others, tip]) {
    const fork = await repo.mergeBase(base, head);
    if (fork && (await isAncestor(repo, newest, fork))) newest = fork;
  }
  return { lowest, newest };
}

/** Makes the rewrites, replays the series, and then makes the cuts that `pulls: stack` and `ship` call for. */
async function rebase(
  ports: SeriesPorts,
  series: Series,
  observed: Observed,
  { state, layout, withBase, resolutions, rewrites }: Following,
): Promise<Made> {
  const { tip: from, base, heads } = observed;
  const ranges = (await withMergeEdits(ports, series.ranges, base)).map((range) =>
    // The base brings its own list, which may no longer have the tasks that were taken from it.
    withBase ? { ...range, commits: range.commits.filter((commit) => !takesList(commit)) } : range,
  );
  const { lowest, newest } = await forksOf(ports.repo, ranges, observed);
  // A replay leaves merges out, so it has to go on the newest commit of the base that any of them brought.
  const onto = withBase ? base : newest;
  if (onto === undefined) return UNRELATED;
  const checked = new Set(state.jobs.map(({ commit }) => commit));
  let number = Math.max(state.partsMade, ...heads.keys());
  const nextNumber = (): number => ++number;
  const edited = await withRewrites(ports, ranges, rewrites, () => newPart(nextNumber(), [], true));
  const rebuilt = await rebuild(ports, edited.ranges, {
    onto,
    from,
    holdsAll: state.parts.every(({ number, head }) => (heads.get(number) ?? head) === head),
    linear: withBase,
    moves: rewrites.some(({ kind }) => kind === "move"),
    last: rewrites.length > 0 ? edited.ranges.flatMap(({ commits }) => commits).at(-1) : undefined,
    checked,
    resolutions,
    merges: ranges.flatMap(({ merges = [] }) => merges.map(({ merge }) => merge)),
    takeList: (tip) => takeList(ports, tip),
  });
  if ("paths" in rebuilt) return rebuilt;
  let cuts = existingCuts(rebuilt.ranges, layout, ports.keepsPartBranches ? heads : new Map());
  if (layout.pulls === "stack") cuts = await cutBySize(ports, cuts, layout, nextNumber);
  const shipped: Shipped[] = edited.rewritten
    .filter(({ kind }) => kind === "move")
    .map(({ job, result }) => ({ job, part: result === "made" ? edited.ranges[0]?.part?.number : undefined }));
  const all = rebuilt.ranges.flatMap(({ commits }) => commits);
  for (const { job } of state.shipping.filter(({ only }) => !only)) {
    const record = state.jobs.find(({ id }) => id === job);
    const commit =
      all.find(({ sha }) => sha === record?.commit) ?? all.findLast((one) => one.job === (record?.landedAs?.id ?? job));
    const next = cutAt(cuts, job, commit?.sha, nextNumber);
    shipped.push(next.shipped);
    cuts = next;
  }
  const { tip, unchecked, used } = rebuilt;
  const { parts, rest } = cuts;
  const moves = movesTo(state.parts, parts, observed);
  const isUrgent = series.hasLeftovers || lowest !== newest;
  const rewritten = edited.rewritten.map((one) =>
    one.result === "made" && one.commit ? { ...one, commit: all.find(({ was }) => was === one.commit)?.sha } : one,
  );
  const made = { unchecked, used, rewritten, patches: edited.patches };
  return { from, tip, changes: "history", moves, parts, shipped, hasRest: rest.length > 0, isUrgent, ...made };
}

async function observe(ports: SeriesPorts, tip: string, { state }: Following): Promise<Observed> {
  const { repo, store } = ports;
  const pushedTo = state.parts.flatMap(({ number, head }) =>
    [store.partHeads.get(number) ?? head].filter((now) => now !== head),
  );
  const look = async (again: boolean): Promise<Pick<Observed, "base" | "purged">> => ({
    base: await ports.base.head(again),
    purged: await purgedCommits(repo, [tip, ...pushedTo], await knownBase(ports), state.baseTaken),
  });
  const seen = await look(false);
  // Commits also seem purged when another runner has merged a newer base than this one has seen.
  const base = seen.purged.length > 0 ? await look(true) : seen;
  // A reviewer may have pushed, merged and deleted the branch since the last fetch. Only their commit says what was merged.
  for (const head of [state.github.merged, ...state.parts.map(({ merged }) => merged?.head)])
    if (head !== undefined && /^[\da-f]+$/.test(head) && !(await exists(repo, head)))
      await ports.base.fetchMerged(head);
  return { ...base, tip, hasWork: store.heads.work !== undefined, heads: store.partHeads };
}

/** Makes the commits, and pushes nothing. `purged` are the tip's commits that a force-push took out of the base. */
export async function follow(
  ports: SeriesPorts,
  tip: string,
  given: Following,
): Promise<{ result: Rebased | Conflicted; purged: readonly string[] } & Pick<Series, "prevailing">> {
  const observed = await observe(ports, tip, given);
  const { purged } = observed;
  const { parts, partsMade, shipping } = given.state;
  const isCut = given.layout.pulls === "stack" || parts.length + shipping.length > 0;
  const state =
    isCut && partsMade === 0 ? { ...given.state, parts: await adoptedParts(ports.repo, observed) } : given.state;
  const withBase = given.withBase || purged.length > 0;
  // Work that is merged already is never rewritten.
  const rewrites = given.rewrites.length > 0;
  const series = await readSeries(ports, state, observed, withBase || rewrites);
  const following = { ...given, state, withBase: withBase || (rewrites && series.hasLeftovers) };
  const replays = isCut || rewrites || series.hasLeftovers;
  const made = await (replays ? rebase(ports, series, observed, following) : mergeBase(ports, observed, following));
  return { result: "paths" in made ? made : { ...made, fromParts: parts }, purged, prevailing: series.prevailing };
}

/** Whether the base at `now` no longer has `taken`, or has merged some of the tip's work. Then it has to be followed at once. */
export async function mustFollow(
  ports: SeriesPorts,
  { tip, now, taken }: { tip: string; now: string; taken: BaseTaken | undefined },
): Promise<boolean> {
  const base = await knownBase(ports);
  if (isComparable(taken, base) && !(await isAncestor(ports.repo, taken.commit, now))) return true;
  return (await mergedCommits(ports, now, tip)).size > 0;
}
