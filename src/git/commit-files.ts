import type { Files } from "../core/model/task.js";
import type { Git } from "./git.js";
import { entriesOf, type GitObject, readObjects } from "./objects.js";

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
