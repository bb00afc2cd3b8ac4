import type { Merged } from "../core/model/repo.js";
import type { Git, GitConfig } from "./git.js";
import { commitFiles, readObjects, withFiles, writeObject } from "./objects.js";

// Where the changes to a `merge=union` file touch, git keeps every line that either side has, even one that the other
// side removed. So the line of a dropped commit would return with the next commit's. Such files are merged again here.

/** A file's lines with their line ends, as Latin-1, since they need not be UTF-8. */
type Lines = string[];

const linesOf = (text: string): Lines => text.match(/[^\n]*\n/g) ?? [];
const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");

/**
 * Replaces git's union driver with one that merges nothing. For each file it prints the ids of the three versions and
 * the path, as a field before those of `merge-tree -z`.
 */
export const LIST_UNION_FILES: GitConfig = [
  ["merge.union.driver", `printf '%%s %%s %%s %%s\\0' $(git hash-object -w --no-filters %O %A %B) %P`],
];

/** Every line of both versions, after a space if both have it, `-` if only `from` has it, or `+` if only `to` has it. */
async function diffLines(git: Git, from: Lines, to: Lines): Promise<Lines> {
  const blobs = await Promise.all([from, to].map((lines) => writeObject(git, "blob", bytesOf(lines.join("")))));
  if (blobs[0] === blobs[1]) return from.map((line) => ` ${line}`);
  const options = ["--text", "--no-ext-diff", "--histogram", "--no-indent-heuristic", `--unified=${from.length}`];
  // GIT_DIFF_OPTS would override `--unified`.
  const output = await git.with({ env: { GIT_DIFF_OPTS: "" } }).bytes(["diff", ...options, ...blobs]);
  const lines = linesOf(output.toString("latin1"));
  return lines.slice(lines.findIndex((line) => line.startsWith("@@")) + 1);
}

/** For each line of the fork, and then for its end: what a side added before it, and whether the side removed it. */
async function changesOf(git: Git, fork: Lines, side: Lines): Promise<{ added: Lines; removed: boolean }[]> {
  const changes = [];
  let added: Lines = [];
  for (const line of [...(await diffLines(git, fork, side)), " "]) {
    if (line.startsWith("+")) added.push(line.slice(1));
    else {
      changes.push({ added, removed: line.startsWith("-") });
      added = [];
    }
  }
  return changes;
}

/**
 * Joins what the two sides added in one place, as git does. Lines that both added are there once. But up to three such
 * lines between differences stay in each side's text, so that two entries each keep the blank line below their heading.
 */
async function joinAdded(git: Git, onto: Lines, work: Lines): Promise<string> {
  if (onto.length === 0 || work.length === 0) return [...onto, ...work].join("");
  const diff = await diffLines(git, onto, work);
  const signs = diff.map((line) => line[0]).join("");
  const parts = [...signs.matchAll(/([-+](?: {0,3}[-+])*)| +/g)].flatMap(({ 0: run, 1: differs, index }) => {
    const lines = diff.slice(index, index + run.length);
    return differs ? ["+", "-"].flatMap((other) => lines.filter((line) => line[0] !== other)) : lines;
  });
  return parts.map((line) => line.slice(1)).join("");
}

function onlyAdds(fork: Lines, side: Lines): boolean {
  let kept = 0;
  for (const line of side) if (line === fork[kept]) kept++;
  return kept === fork.length;
}

/** Merges the fork's, onto's and work's text. Undefined if no line was removed, since git's result then stands. */
export async function mergeTexts(git: Git, texts: string[]): Promise<string | undefined> {
  // A last line gets a line end for the comparison, or else appending to the file would count as changing that line.
  const lineEnd = /\r?\n/.exec(texts.join(""))?.[0] ?? "\n";
  const lacksEnd = texts.map((text) => text !== "" && !text.endsWith("\n"));
  const [fork = [], onto = [], work = []] = texts.map((text, at) => linesOf(lacksEnd[at] ? text + lineEnd : text));
  if (onlyAdds(fork, onto) && onlyAdds(fork, work)) return undefined;

  const [ours, theirs] = await Promise.all([changesOf(git, fork, onto), changesOf(git, fork, work)]);
  let merged = "";
  let from = 0;
  for (const [at, line] of [...fork, ""].entries()) {
    if (ours[at]?.removed || theirs[at]?.removed) continue;
    const addedBy = (side: typeof ours): Lines => side.slice(from, at + 1).flatMap(({ added }) => added);
    merged += (await joinAdded(git, addedBy(ours), addedBy(theirs))) + line;
    from = at + 1;
  }
  const endsOpen = lacksEnd[0] === lacksEnd[1] ? lacksEnd[2] : lacksEnd[1];
  return endsOpen && merged.endsWith(lineEnd) ? merged.slice(0, -lineEnd.length) : merged;
}

/** Git's merge, without the lines that a side removed from the union files. `listed` is what `LIST_UNION_FILES` printed. */
export async function withoutRemovedLines(git: Git, { tree, conflicts }: Merged, listed: string[]): Promise<Merged> {
  // If a file is renamed to where the other side adds one, git merges twice, and the last merge gives the file.
  const versions = new Map(
    listed.map((field) => field.split(" ")).map((words) => [words.slice(3).join(" "), words.slice(0, 3)]),
  );
  const files = commitFiles(git, tree);
  const corrected = new Map<string, Buffer>();
  for (const [path, ids] of versions) {
    if (conflicts.includes(path) || !(await files.read(path))) continue;
    const texts = (await readObjects(git, ids)).flatMap((blob) => blob?.content.toString("latin1") ?? []);
    const text = texts.length === 3 ? await mergeTexts(git, texts) : undefined;
    if (text !== undefined) corrected.set(path, bytesOf(text));
  }
  return { tree: corrected.size > 0 ? ((await withFiles(git, tree, corrected)) ?? tree) : tree, conflicts };
}
