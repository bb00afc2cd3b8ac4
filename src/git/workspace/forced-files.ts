import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Checkout } from "./checkout.js";
import { isAlwaysIgnored } from "./excludes.js";

/** The ignored files that the agent wrote from that time on, and added with `git add -f`. */
export async function forcedFiles(checkout: Checkout, since: number): Promise<string[]> {
  const { root, git } = checkout;
  const statOf = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });
  const index = statOf(".git")?.isDirectory() ? statOf(".git/index") : undefined;
  if (!index?.isFile() || index.mtimeMs < since || checkout.hasIndex(checkout.peek(".git/index"))) return [];
  const ignored = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  const [agents, tracked] = await Promise.all([
    git
      .with({ env: { GIT_INDEX_FILE: join(root, ".git/index") } })
      .fields(ignored)
      .catch(() => []),
    git.fields(ignored),
  ]);
  const known = new Set(tracked);
  const wanted = new Set(agents.filter((path) => !known.has(path) && !isAlwaysIgnored(path)));
  if (wanted.size === 0) return [];
  // The agent's index can name any path, so only what git itself finds among the files counts.
  const present = await git.fields(["ls-files", "-z", "--others", "--ignored", "--exclude-standard"]);
  return present.filter((path) => wanted.has(path) && (statOf(path)?.mtimeMs ?? 0) >= since);
}
