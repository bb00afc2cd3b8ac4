import type { Comparison, LineChanges, LogQuery, NewCommit, Repo, StoredCommit } from "../core/model/repo.js";
import type { Git } from "./git.js";
import { merger } from "./merge.js";
import { commitFiles, readTree, withFiles, writeObject } from "./objects.js";
import type { OwnGit } from "./own-git.js";
import { commitTree, diffTrees, editTree, parseRawDiff, undoChanges, withFile } from "./trees.js";

// The core's `Repo`, on real git.

export const APPLY = ["apply", "--binary", "--whitespace=nowarn"];
const PATHS_AT_ONCE = 500;

export async function log(git: Git, tips: readonly string[], query: LogQuery = {}): Promise<StoredCommit[]> {
  if (tips.length === 0) return [];
  const { not = [], only, firstParent, limit, containing } = query;
  const args = [
    ...["log", "-z", "--reverse", "--topo-order", "--ignore-missing", "--date=raw"],
    "--format=%H%x1f%T%x1f%P%x1f%an%x1f%ae%x1f%ad%x1f%B",
    ...(only ? ["--no-walk"] : []),
    ...(firstParent ? ["--first-parent"] : []),
    ...(limit ? [`-${limit}`] : []),
    ...(containing ? ["--fixed-strings", `--grep=${containing}`] : []),
    "--stdin",
  ];
  const revisions = [...tips, ...not.map((commit) => `^${commit}`)].map((line) => `${line}\n`).join("");
  return (await git.fields(args, revisions)).map((entry) => {
    const [sha = "", tree = "", parents = "", name = "", email = "", date = "", ...rest] = entry.split("\x1f");
    const message = rest.join("\x1f").trimEnd();
    return { sha, tree, parents: parents.split(" ").filter(Boolean), author: { name, email, date }, message };
  });
}

/** Input for `git diff-tree --stdin`. */
const linesFor = (comparisons: readonly Comparison[]): string =>
  comparisons.map((commits) => `${commits.filter(Boolean).join(" ")}\n`).join("");

async function changedFiles(git: Git, comparisons: readonly Comparison[]): Promise<Map<string, string>[]> {
  if (comparisons.length === 0) return [];
  const args = ["diff-tree", "--stdin", "--always", "-r", "-z", "--no-renames", "--ignore-submodules=none"];
  const fields = await git.fields(args, linesFor(comparisons));
  let at = 0;
  return comparisons.map(() => {
    // Each commit's id is followed by two fields for each file.
    const from = ++at;
    while (fields[at]?.startsWith(":")) at += 2;
    return new Map(parseRawDiff(fields.slice(from, at)).map(({ path, blob }) => [path, blob]));
  });
}

async function changedLines(
  git: Git,
  comparisons: readonly Comparison[],
  paths: readonly string[],
): Promise<Map<string, LineChanges>> {
  const found = new Map<string, LineChanges>();
  for (let at = 0; at < paths.length; at += PATHS_AT_ONCE) {
    const args = ["diff-tree", "--stdin", "-r", "-U0", "--no-renames", "--", ...paths.slice(at, at + PATHS_AT_ONCE)];
    let changes: LineChanges = new Map();
    let inHunk = false;
    for (const line of (await git.bytes(args, linesFor(comparisons))).toString("latin1").split("\n")) {
      if (/^[\da-f]{40,}$/.test(line)) {
        changes = found.get(line) ?? new Map();
        found.set(line, changes);
      } else if (/^(diff |@@)/.test(line)) inHunk = line.startsWith("@@");
      else if (inHunk && /^[+-]/.test(line))
        changes.set(line.slice(1), (changes.get(line.slice(1)) ?? 0) + (line.startsWith("+") ? 1 : -1));
    }
  }
  return found;
}

async function countLines(git: Git, commits: readonly string[]): Promise<Map<string, Map<string, number>>> {
  const counts = new Map<string, Map<string, number>>();
  if (commits.length === 0) return counts;
  const fields = String(
    await git.batch(["diff-tree", "--stdin", "-r", "-z", "-M", "--numstat"], `${commits.join("\n")}\n`),
  )
    .split("\0")
    .slice(0, -1);
  let lines = new Map<string, number>();
  for (let at = 0; at < fields.length; at++) {
    const [, added, removed, name] = /^(\d+|-)\t(\d+|-)\t(.*)$/s.exec(fields[at] ?? "") ?? [];
    if (name === undefined) {
      lines = new Map();
      counts.set(fields[at] ?? "", lines);
      continue;
    }
    // A renamed file's two names follow.
    if (name === "") at += 2;
    lines.set(name || (fields[at] ?? ""), (Number(added) || 0) + (Number(removed) || 0));
  }
  return counts;
}

function commit(git: Git, { tree, parents, message, author, unsigned, undated }: NewCommit): Promise<string> {
  const env = {
    ...(author && { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: `@${author.date}` }),
    ...(undated && { GIT_AUTHOR_DATE: "@0 +0000", GIT_COMMITTER_DATE: "@0 +0000" }),
  };
  return commitTree((unsigned ? git.unsigned : git).with({ env }), tree, parents, message);
}

/** `base` gives the base branch's commit as it was last seen, whose attributes merges follow. */
export function gitRepo({ git }: Pick<OwnGit, "git">, base: () => string): Repo {
  let people: Promise<string[]> | undefined;
  /** What `commit-tree` makes for an unsigned commit, without starting a process for each. */
  async function writeCommit(tree: string, parents: readonly string[], message: string): Promise<string> {
    people ??= Promise.all(["AUTHOR", "COMMITTER"].map((role) => git.text(["var", `GIT_${role}_IDENT`])));
    const now = String(Math.floor(Date.now() / 1000));
    const [author, committer] = (await people).map((ident) => ident.replace(/\d+(?= \S+$)/, now));
    const head = [`tree ${tree}`, ...parents.map((id) => `parent ${id}`), `author ${author}`, `committer ${committer}`];
    return writeObject(git, "commit", Buffer.from(`${head.join("\n")}\n\n${message.replaceAll("\0", "")}`));
  }
  return {
    log: (tips, query) => log(git, tips, query),
    mergeBase: (first, second) => git.maybe(["merge-base", first, second]),
    treeOf: async (id) => (await readTree(git, id)).id,
    files: (tree) => commitFiles(git, tree),
    changedFiles: (comparisons) => changedFiles(git, comparisons),
    changedLines: (comparisons, paths) => changedLines(git, comparisons, paths),
    renames: async (before, after) =>
      new Map((await diffTrees(git, before, after, true)).flatMap(({ from, path }) => (from ? [[from, path]] : []))),
    countLines: (commits) => countLines(git, commits),
    writeFile: (tree, path, content) => withFile(git, tree, path, content),
    async copyFiles(tree, source, paths) {
      const differences = paths.size === 0 ? [] : await diffTrees(git, source, tree);
      return undoChanges(
        git,
        tree,
        differences.filter(({ path }) => paths.has(path)),
      );
    },
    merge: merger(git, base),
    async diff(from, to) {
      const diff = await git.bytes(["diff-tree", "-p", "--binary", "--full-index", "--no-renames", from, to]);
      return diff.length === 0 ? undefined : diff;
    },
    apply: (tree, diff) =>
      editTree(git, tree, (index) => index.text([...APPLY, "--cached"], diff)).catch(() => undefined),
    async commit(content) {
      const { tree, parents, message, author, unsigned, undated } = content;
      if (author || undated || (git.signs && !unsigned)) return commit(git, content);
      return writeCommit((await readTree(git, tree)).id, parents, message);
    },
    async commitFiles(parent, files, message) {
      const tree = (await withFiles(git, parent, files)) ?? (await writeObject(git, "tree", Buffer.alloc(0)));
      return writeCommit(tree, parent ? [parent] : [], message);
    },
  };
}
