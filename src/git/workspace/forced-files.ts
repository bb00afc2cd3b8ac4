import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "../git.js";
import type { Checkout } from "./checkout.js";
import { isAlwaysIgnored } from "./excludes.js";

/** The ignored files that the agent told git to track, or to track no longer. */
export interface Forced {
  added: string[];
  removed: string[];
}

const NONE: Forced = { added: [], removed: [] };

/** The paths of the commit that the index lacks, and those that files were moved to unchanged. */
async function goneAndMoved(git: Git, commit: string): Promise<{ gone: Set<string>; moved: Set<string> }> {
  const fields = await git.fields([
    "diff-index",
    "--cached",
    "-z",
    "--name-status",
    "-M100%",
    "--diff-filter=DR",
    commit,
    "--",
  ]);
  const [gone, moved] = [new Set<string>(), new Set<string>()];
  for (let at = 0; at < fields.length; ) {
    const status = fields[at++];
    gone.add(fields[at++] ?? "");
    if (status !== "D") moved.add(fields[at++] ?? "");
  }
  return { gone, moved };
}

/** What `git add -f`, `git mv` and `git rm --cached` did since then. A file that is added has to be the agent's own, or moved. */
export async function forcedFiles(checkout: Checkout, start: string, since: number): Promise<Forced> {
  const { root, git } = checkout;
  const statOf = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });
  const index = statOf(".git")?.isDirectory() ? statOf(".git/index") : undefined;
  if (!index?.isFile() || index.mtimeMs < since || checkout.hasIndex(checkout.peek(".git/index"))) return NONE;
  const ignored = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  const agentsGit = git.with({ env: { GIT_INDEX_FILE: join(root, ".git/index") } });
  const [agents, tracked] = await Promise.all([agentsGit.fields(ignored).catch(() => undefined), git.fields(ignored)]);
  if (!agents) return NONE;
  const [known, kept] = [new Set(tracked), new Set(agents)];
  const wanted = new Set(agents.filter((path) => !known.has(path) && !isAlwaysIgnored(path)));
  const unwanted = tracked.filter((path) => !kept.has(path));
  if (wanted.size + unwanted.length === 0) return NONE;
  const changes = await goneAndMoved(agentsGit, start).catch(() => undefined);
  // The agent's index can name any path, so only what git itself finds among the files counts.
  const present = await git.fields(["ls-files", "-z", "--others", "--ignored", "--exclude-standard"]);
  const isAgents = (path: string): boolean => changes?.moved.has(path) || (statOf(path)?.mtimeMs ?? 0) >= since;
  return {
    added: present.filter((path) => wanted.has(path) && isAgents(path)),
    removed: unwanted.filter((path) => changes?.gone.has(path)),
  };
}
