import type { Files } from "../core/model/task.js";
import type { Git } from "./git.js";

interface Found {
  type: string;
  content: Buffer;
}

/** Reads `git cat-file --batch` output: one entry for each request, in order. */
function* entries(output: Buffer): Generator<Found | undefined> {
  for (let at = 0; at < output.length; ) {
    const end = output.indexOf(10, at);
    const header = output.toString("utf8", at, end);
    at = end + 1;
    const [, type, size] =
      /^(?:[\da-f]+ )?(blob|tree|commit|tag|symlink|dangling|loop|notdir) (\d+)$/.exec(header) ?? [];
    if (type === undefined) {
      yield undefined;
      continue;
    }
    yield { type, content: output.subarray(at, at + Number(size)) };
    at += Number(size) + 1;
  }
}

function treeNames(tree: Buffer, hashBytes: number): string[] {
  const names: string[] = [];
  for (let at = 0; at < tree.length; ) {
    const end = tree.indexOf(0, at);
    names.push(tree.toString("utf8", tree.indexOf(32, at) + 1, end));
    at = end + 1 + hashBytes;
  }
  return names;
}

/** The files of a commit or a tree. Reads made in the same tick share one process. */
export function commitFiles(git: Git, commit: string): Files {
  let batch: { paths: string[]; found: Promise<(Found | undefined)[]> } | undefined;
  const cache = new Map<string, Promise<Found | undefined>>();

  async function readAll(paths: string[]): Promise<(Found | undefined)[]> {
    await new Promise((resolve) => setImmediate(resolve));
    batch = undefined;
    const input = paths.map((path) => `${commit}:${path}\n`).join("");
    return [...entries(await git.bytes(["cat-file", "--batch", "--follow-symlinks"], input))];
  }

  function find(path: string): Promise<Found | undefined> {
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
      return found?.type === "tree" ? treeNames(found.content, commit.length / 2) : [];
    },
  };
}
