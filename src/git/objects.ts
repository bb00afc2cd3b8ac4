import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../core/model/task.js";
import { RunnerError } from "../errors/runner-error.js";
import type { Git } from "./git.js";

// Reads and writes single objects, through git processes that stay alive.

export interface GitObject {
  id: string;
  type: string;
  content: Buffer;
}

/** One entry for each name, in order. Links in a path are followed. */
export async function readObjects(git: Git, names: readonly string[]): Promise<(GitObject | undefined)[]> {
  const output = await git.batch(
    ["cat-file", "--batch", "--follow-symlinks"],
    names.map((name) => `${name}\n`).join(""),
  );
  let at = 0;
  return names.map(() => {
    const end = output.indexOf(10, at);
    const header = /^(?:([\da-f]+) )?(blob|tree|commit|tag|symlink|dangling|loop|notdir) (\d+)$/;
    const [, id = "", type, size] = header.exec(output.toString("utf8", at, end)) ?? [];
    at = type === undefined ? end + 1 : end + Number(size) + 2;
    return type === undefined ? undefined : { id, type, content: output.subarray(end + 1, at - 1) };
  });
}

const TREES_KEPT = 32;

/** The trees that were last read or written, by their own ids and their commits'. One task asks for the same few ten times. */
const recentTrees = new WeakMap<Git, Map<string, GitObject>>();

function keepTree(git: Git, id: string, tree: GitObject | undefined): void {
  const trees = recentTrees.get(git) ?? new Map();
  recentTrees.set(git, trees);
  // A name such as HEAD may move.
  if (tree?.id.length === id.length && /^[\da-f]+$/.test(id)) trees.set(id, tree);
  for (const old of [...trees.keys()].slice(0, -TREES_KEPT)) trees.delete(old);
}

export async function readTree(git: Git, id: string): Promise<GitObject> {
  const tree = recentTrees.get(git)?.get(id) ?? (await readObjects(git, [`${id}^{tree}`]))[0];
  if (!tree) throw new RunnerError("environment", `The repository has no commit or tree ${id}.`);
  keepTree(git, id, tree);
  return tree;
}

export async function writeObject(git: Git, type: "blob" | "tree" | "commit", content: Buffer): Promise<string> {
  const name = `object-${randomUUID()}`;
  writeFileSync(join(git.cwd, name), content);
  try {
    const answer = await git.batch(["hash-object", "-w", "--no-filters", "-t", type, "--stdin-paths"], `${name}\n`);
    const id = String(answer).trim();
    if (type === "tree") keepTree(git, id, { id, type, content });
    if (type === "commit") keepTree(git, id, recentTrees.get(git)?.get(content.toString("latin1", 5, 5 + id.length)));
    return id;
  } finally {
    rmSync(join(git.cwd, name), { force: true });
  }
}

const FOLDER_MODE = "40000";

/** By name. A name is its bytes as Latin-1, since it need not be UTF-8. */
export type TreeEntries = Map<string, { mode: string; id: string }>;

export const entryName = (name: string): string => Buffer.from(name).toString("latin1");

export function entriesOf({ id, content }: GitObject): TreeEntries {
  const entries: TreeEntries = new Map();
  for (let at = 0; at < content.length; ) {
    const [space, end] = [content.indexOf(32, at), content.indexOf(0, at)];
    const mode = content.toString("latin1", at, space);
    at = end + 1 + id.length / 2;
    entries.set(content.toString("latin1", space + 1, end), { mode, id: content.toString("hex", end + 1, at) });
  }
  return entries;
}

function writeTree(git: Git, entries: TreeEntries): Promise<string> {
  // Git sorts a folder as if its name ended in a slash.
  const rows = [...entries].map(([name, { mode, id }]) => ({
    key: Number(mode) === Number(FOLDER_MODE) ? `${name}/` : name,
    text: `${mode} ${name}\0${Buffer.from(id, "hex").toString("latin1")}`,
  }));
  const sorted = rows.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ text }) => text);
  return writeObject(git, "tree", Buffer.from(sorted.join(""), "latin1"));
}

/** The tree with these files written, or without content deleted. Undefined if none is left. It needs no index, so it is quick in a large repository. */
export async function withFiles(
  git: Git,
  tree: string | undefined,
  files: ReadonlyMap<string, Buffer | undefined>,
): Promise<string | undefined> {
  const entries: TreeEntries = tree === undefined ? new Map() : entriesOf(await readTree(git, tree));
  for (const top of new Set([...files.keys()].map((path) => path.split("/", 1)[0] ?? ""))) {
    const [old, content] = [entries.get(entryName(top)), files.get(top)];
    const below = [...files].filter(([path]) => path.startsWith(`${top}/`));
    const inside = new Map(below.map(([path, bytes]) => [path.slice(top.length + 1), bytes]));
    const isFolder = Number(old?.mode) === Number(FOLDER_MODE);
    const id = files.has(top)
      ? content && (await writeObject(git, "blob", content))
      : await withFiles(git, isFolder ? old?.id : undefined, inside);
    const fileMode = old?.mode === "100755" ? old.mode : "100644";
    if (id) entries.set(entryName(top), { mode: files.has(top) ? fileMode : FOLDER_MODE, id });
    else entries.delete(entryName(top));
  }
  return entries.size > 0 ? writeTree(git, entries) : undefined;
}

/** The files of a commit or a tree. Reads made in the same tick share one request. */
export function commitFiles(git: Git, commit: string): Files {
  let batch: { paths: string[]; found: Promise<(GitObject | undefined)[]> } | undefined;
  const cache = new Map<string, Promise<GitObject | undefined>>();

  async function readAll(paths: string[]): Promise<(GitObject | undefined)[]> {
    await new Promise((resolve) => setImmediate(resolve));
    batch = undefined;
    return readObjects(
      git,
      paths.map((path) => `${commit}:${path}`),
    );
  }

  function find(path: string): Promise<GitObject | undefined> {
    if (/[\n\r\0]|^\.\.?(\/|$)/.test(path)) return Promise.resolve(undefined);
    const known = cache.get(path);
    if (known) return known;
    if (!batch) {
      const paths: string[] = [];
      batch = { paths, found: readAll(paths) };
    }
    const index = batch.paths.push(path) - 1;
    const entry = batch.found.then((all) => all[index]);
    cache.set(path, entry);
    return entry;
  }

  return {
    async read(path: string): Promise<Buffer | undefined> {
      const found = await find(path);
      return found?.type === "blob" ? found.content : undefined;
    },
    async list(directory: string): Promise<string[]> {
      const found = await find(directory === "." ? "" : directory);
      return found?.type === "tree"
        ? [...entriesOf(found).keys()].map((name) => Buffer.from(name, "latin1").toString())
        : [];
    },
  };
}
