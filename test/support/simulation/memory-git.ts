import { diff3Merge, diffComm, diffIndices } from "node-diff3";
import type { Comparison, Merged, NewCommit, Remote, Repo, StoredCommit } from "../../../src/core/model/repo.js";

// A fake of git in memory. It passes test/git/contract.test.ts, as real git does. It sees a rename only if the content is the same, and its merge follows none.

/** A git server, as the simulation and the contract suite need one. */
export interface GitServer {
  /** The server's own view, which people and GitHub act on. */
  repo: Repo;
  remote: Remote;
  /** A new clone, which has no commit until it fetches. `base` gives the commit whose attributes its merges follow. */
  clone(base: () => string): Promise<Clone>;
}

export interface Clone {
  repo: Repo;
  remote: Remote;
  fetch(commit: string): Promise<unknown>;
  /** These commits with their history, for another clone to unpack. */
  pack(commits: readonly string[]): Promise<Buffer>;
  unpack(pack: Buffer): Promise<unknown>;
}

/** The content of each file, one byte a character. */
type Tree = ReadonlyMap<string, string>;

const EMPTY: Tree = new Map();
const NO_BLOB = "0".repeat(40);
const linesOf = (text = ""): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const changedPaths = (from: Tree, to: Tree): string[] =>
  [...new Set([...from.keys(), ...to.keys()])].filter((path) => from.get(path) !== to.get(path)).sort();

function edited(tree: Tree, edits: Iterable<[string, string | undefined]>): Tree {
  const next = new Map(tree);
  for (const [path, text] of edits) text === undefined ? next.delete(path) : next.set(path, text);
  return next;
}

class Objects {
  readonly trees = new Map<string, Tree>();
  /** In the order in which they were made, so parents come first. */
  readonly commits = new Map<string, StoredCommit & { order: number }>();
  private readonly ids = new Map<string, string>();
  private readonly ancestry = new Map<string, Set<string>>();

  /** Like a hash, but quicker. */
  idOf(content: string): string {
    if (!this.ids.has(content)) {
      const spread = Math.imul(this.ids.size + 1, 2_654_435_761) >>> 0;
      this.ids.set(content, spread.toString(16).padStart(8, "0").repeat(5));
    }
    return this.ids.get(content);
  }

  addTree(tree: Tree): string {
    const entries = [...tree.keys()].sort().map((path) => `${path}\0${this.idOf(tree.get(path))}`);
    const id = this.idOf(`tree\0${entries.join("\0")}`);
    this.trees.set(id, tree);
    return id;
  }

  /** With the commit itself. */
  ancestorsOf(sha: string): Set<string> {
    if (!this.ancestry.has(sha)) {
      const above = this.commits.get(sha).parents.flatMap((parent) => [...this.ancestorsOf(parent)]);
      this.ancestry.set(sha, new Set([...above, sha]));
    }
    return this.ancestry.get(sha);
  }
}

/** What both sides added in one place. Lines that they share are there once, unless up to three lie between differences. */
function joinAdded(onto: string[], work: string[]): string[] {
  const joined: string[] = [];
  let waiting: string[] = [];
  const parts = diffComm(onto, work);
  for (const [at, { common, buffer1 = common, buffer2 = common }] of parts.entries()) {
    const isShared = common && (common.length > 3 || at === 0 || at === parts.length - 1);
    joined.push(...(isShared ? [...waiting, ...common] : buffer1));
    waiting = isShared ? [] : [...waiting, ...buffer2];
  }
  return [...joined, ...waiting];
}

/** The lines of the fork that both sides kept, and between them what each side added. */
function mergeUnion(texts: string[]): string {
  const end = /\r?\n/.exec(texts.join(""))?.[0] ?? "\n";
  const open = texts.map((text) => /[^\n]$/.test(text));
  const [fork, ...sides] = texts.map((text, at) => linesOf(open[at] ? text + end : text));
  const hunks = sides.map((side) => diffIndices(fork, side));
  let [text, added] = ["", [[], []]];
  for (const [at, line] of [...fork, ""].entries()) {
    added = hunks.map((side, index) => [
      ...added[index],
      ...(side.find(({ buffer1: [start] }) => start === at)?.buffer2Content ?? []),
    ]);
    if (hunks.flat().some(({ buffer1: [start, length] }) => start <= at && at < start + length)) continue;
    text += joinAdded(added[0], added[1]).join("") + line;
    added = [[], []];
  }
  return open[open[0] === open[1] ? 2 : 1] ? text.replace(/\r?\n$/, "") : text;
}

function mergeFile([fork, onto, work]: (string | undefined)[], union: boolean): { text?: string; clean: boolean } {
  if (onto === work || fork === work) return { text: onto, clean: true };
  if (fork === onto) return { text: work, clean: true };
  if (onto === undefined || work === undefined) return { text: onto ?? work, clean: false };
  if (union) return { text: mergeUnion([fork ?? "", onto, work]), clean: true };
  const regions = diff3Merge(linesOf(onto), linesOf(fork), linesOf(work), { excludeFalseConflicts: true });
  const [open, middle, close] = [`<<<<<<< ${NO_BLOB}\n`, "=======\n", `>>>>>>> ${NO_BLOB}\n`];
  const lines = regions.flatMap(({ ok, conflict }) => ok ?? [open, ...conflict.a, middle, ...conflict.b, close]);
  return { text: lines.join(""), clean: regions.every(({ ok }) => ok) };
}

/** `known` are the commits that this repository has. Without it, it has all. */
function repoOn(objects: Objects, now: () => number, base: () => string, known?: Set<string>): Repo {
  const { commits, trees } = objects;
  const has = (sha: string): boolean => (known ?? commits).has(sha);
  const find = (id: string): string | undefined => (has(id) ? commits.get(id).tree : trees.has(id) ? id : undefined);
  function treeIdOf(id: string): string {
    if (find(id) === undefined) throw new Error(`This repository has no object ${id}.`);
    return find(id);
  }
  const read = (id: string | undefined): Tree => (id === undefined ? EMPTY : trees.get(treeIdOf(id)));
  const sidesOf = ([sha, other]: Comparison): [Tree, Tree] => [read(other ?? commits.get(sha).parents[0]), read(sha)];

  function commit({ tree, parents, message, author, undated }: NewCommit): string {
    const date = `${undated ? 0 : Math.floor(now() / 1000)} +0000`;
    for (const parent of parents) treeIdOf(parent);
    const content = {
      tree: treeIdOf(tree),
      parents: [...parents],
      author: author ?? { name: "Ralph Runner", email: "ralph-runner@localhost", date },
      message: message.trimEnd(),
    };
    const sha = objects.idOf(JSON.stringify([content, date]));
    if (!commits.has(sha)) commits.set(sha, { ...content, sha, order: commits.size });
    known?.add(sha);
    return sha;
  }

  function merge(sides: Tree[]): Merged {
    const attributes = read(base()).get(".gitattributes") ?? "";
    const conflicts: string[] = [];
    const edits = changedPaths(sides[0], sides[2]).map((path): [string, string | undefined] => {
      const versions = sides.map((tree) => tree.get(path));
      const { text, clean } = mergeFile(versions, attributes.includes(`${path} merge=union`));
      if (!clean) conflicts.push(path);
      return [path, text];
    });
    return { tree: objects.addTree(edited(sides[1], edits)), conflicts };
  }

  function changedIn(before: string | undefined, after: string | undefined): [line: string, count: number][] {
    return diffComm(linesOf(before), linesOf(after)).flatMap(({ buffer1 = [], buffer2 = [] }) => [
      ...buffer1.map((line) => [line.trimEnd(), -1]),
      ...buffer2.map((line) => [line.trimEnd(), 1]),
    ]);
  }

  return {
    async log(tips, { not = [], only, firstParent, limit, containing } = {}) {
      const excluded = not.filter(has).map((sha) => objects.ancestorsOf(sha));
      const found = new Set<StoredCommit>();
      function visit(sha: string): void {
        const one = commits.get(sha);
        if (found.has(one) || excluded.some((ancestors) => ancestors.has(sha))) return;
        if (!only) one.parents.slice(0, firstParent ? 1 : undefined).forEach(visit);
        found.add(one);
      }
      tips.filter(has).forEach(visit);
      return [...found].filter(({ message }) => !containing || message.includes(containing)).slice(limit ? -limit : 0);
    },
    async mergeBase(first, second) {
      if (!has(first) || !has(second)) return undefined;
      const others = objects.ancestorsOf(second);
      let best: string | undefined;
      for (const sha of objects.ancestorsOf(first))
        if (others.has(sha) && (!best || commits.get(sha).order > commits.get(best).order)) best = sha;
      return best;
    },
    treeOf: async (id) => treeIdOf(id),
    files(id) {
      const tree = trees.get(find(id)) ?? EMPTY;
      return {
        read: async (path) => (tree.has(path) ? Buffer.from(tree.get(path), "latin1") : undefined),
        async list(directory) {
          const start = directory === "." ? "" : `${directory}/`;
          const inside = [...tree.keys()].filter((path) => path.startsWith(start));
          return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))].sort();
        },
      };
    },
    async changedFiles(comparisons) {
      const blobOf = (text: string | undefined) => (text === undefined ? NO_BLOB : objects.idOf(text));
      return comparisons
        .map(sidesOf)
        .map(([from, to]) => new Map(changedPaths(from, to).map((path) => [path, blobOf(to.get(path))])));
    },
    async changedLines(comparisons, paths) {
      const found = new Map<string, Map<string, number>>();
      for (const comparison of comparisons) {
        const [[from, to], sum] = [sidesOf(comparison), new Map<string, number>()];
        for (const path of changedPaths(from, to).filter((changed) => paths.includes(changed)))
          for (const [line, count] of changedIn(from.get(path), to.get(path)))
            sum.set(line, (sum.get(line) ?? 0) + count);
        if (sum.size > 0) found.set(comparison[0], sum);
      }
      return found;
    },
    async renames(from, to) {
      const [before, after] = [read(from), read(to)];
      const added = [...after.keys()].filter((path) => !before.has(path));
      const movedTo = (path: string) => added.find((other) => after.get(other) === before.get(path));
      const gone = [...before.keys()].filter((path) => !after.has(path) && movedTo(path));
      return new Map(gone.map((path) => [path, movedTo(path)]));
    },
    async countLines(shas) {
      const counts = (from: Tree, to: Tree) =>
        new Map(changedPaths(from, to).map((path) => [path, changedIn(from.get(path), to.get(path)).length]));
      const plain = shas.filter((sha) => commits.get(sha).parents.length === 1);
      return new Map(plain.map((sha) => [sha, counts(...sidesOf([sha]))]));
    },
    writeFile: async (tree, path, content) => objects.addTree(edited(read(tree), [[path, content.toString("latin1")]])),
    async copyFiles(tree, source, paths) {
      const from = read(source);
      return objects.addTree(
        edited(
          read(tree),
          [...paths].map((path) => [path, from.get(path)]),
        ),
      );
    },
    merge: async (...sides) => merge(sides.map(read)),
    async diff(...ids) {
      const [from, to] = ids.map(read);
      const changes = changedPaths(from, to).map((path) => ({ path, from: from.get(path), to: to.get(path) }));
      return changes.length === 0 ? undefined : Buffer.from(JSON.stringify(changes));
    },
    async apply(id, diff) {
      const tree = trees.get(find(id));
      const changes = JSON.parse(diff.subarray(diff.indexOf("[")).toString());
      if (!tree || changes.some(({ path, from }) => tree.get(path) !== from)) return undefined;
      return objects.addTree(
        edited(
          tree,
          changes.map(({ path, to }) => [path, to]),
        ),
      );
    },
    commit: async (content) => commit(content),
    async commitFiles(parent, files, message) {
      const tree = edited(
        read(parent),
        [...files].map(([path, content]) => [path, content?.toString("latin1")]),
      );
      return commit({ tree: objects.addTree(tree), parents: parent ? [parent] : [], message });
    },
  };
}

export function memoryServer(now: () => number): GitServer {
  const objects = new Objects();
  const refs = new Map<string, string>();
  const remote: Remote = {
    async heads(names) {
      const isAsked = (branch: string) =>
        names.some((name) => (name.endsWith("*") ? branch.startsWith(name.slice(0, -1)) : branch === name));
      return new Map([...refs].filter(([branch]) => isAsked(branch)));
    },
    async push(updates) {
      // Git does not look at the lease of a branch that is already where it should go.
      if (updates.some(({ branch, from, to }) => ![from, to].includes(refs.get(branch)))) return { kind: "stale" };
      for (const { branch, to } of updates) to ? refs.set(branch, to) : refs.delete(branch);
      return { kind: "pushed" };
    },
  };
  return {
    repo: repoOn(objects, now, () => refs.get("main")),
    remote,
    async clone(base) {
      const known = new Set<string>();
      async function fetch(commit: string): Promise<void> {
        for (const wanted = [commit]; wanted.length > 0; ) {
          const sha = wanted.pop();
          if (!known.has(sha)) wanted.push(...objects.commits.get(sha).parents);
          known.add(sha);
        }
      }
      async function heads(names: readonly string[]): Promise<Map<string, string>> {
        const found = await remote.heads(names);
        for (const commit of found.values()) await fetch(commit);
        return found;
      }
      return {
        repo: repoOn(objects, now, base, known),
        remote: { heads, push: remote.push },
        fetch,
        pack: async (commits) => Buffer.from(commits.join()),
        unpack: (pack) => Promise.all(String(pack).split(",").map(fetch)),
      };
    },
  };
}
