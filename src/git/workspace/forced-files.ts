import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Checkout, Forced } from "../checkout/checkout.js";
import { isAlwaysIgnored } from "../checkout/excludes.js";
import type { Git } from "../git.js";
import { parseRawDiff, type TreeChange } from "../trees.js";

const NONE: Forced = { added: [], removed: [], modes: [] };

/** Where git does not trust the files' modes, as on a Windows drive, only `--chmod` sets one. */
async function forcedModes(git: Git, staged: readonly TreeChange[]): Promise<Forced["modes"]> {
  const changed = staged.filter(({ status, mode, oldMode }) => {
    return status !== "deleted" && (mode === "100755") !== (status === "modified" && oldMode === "100755");
  });
  if (changed.length === 0 || (await git.maybe(["config", "--bool", "core.filemode"])) !== "false") return [];
  return changed.map(({ path, mode }) => ({ path, change: mode === "100755" ? "+x" : "-x" }));
}

/** What `git add -f`, `git mv`, `git rm --cached` and `--chmod` did since then. A file that is added has to be the agent's own, or moved. */
export async function forcedFiles(checkout: Checkout, start: string, since: number): Promise<Forced> {
  const { root, git } = checkout;
  const statOf = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });
  const index = statOf(".git")?.isDirectory() ? statOf(".git/index") : undefined;
  if (!index?.isFile() || index.mtimeMs < since || checkout.hasIndex(checkout.peek(".git/index"))) return NONE;
  const ignored = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  const agentsGit = git.with({ env: { GIT_INDEX_FILE: join(root, ".git/index") } });
  const [agents, tracked, staged] = await Promise.all([
    agentsGit.fields(ignored).catch(() => undefined),
    git.fields(ignored),
    agentsGit.fields(["diff-index", "--cached", "-z", "-M100%", start, "--"]).then(parseRawDiff, () => []),
  ]);
  if (!agents) return NONE;
  const [known, kept] = [new Set(tracked), new Set(agents)];
  const wanted = new Set(agents.filter((path) => !known.has(path) && !isAlwaysIgnored(path)));
  const gone = new Set(staged.flatMap(({ status, path, from }) => (status === "deleted" ? path : (from ?? []))));
  const moved = new Set(staged.flatMap(({ path, from }) => (from === undefined ? [] : path)));
  // Where git ignores case, as on macOS, it would keep the old spelling of a name.
  const names = new Set(staged.flatMap(({ status, path }) => (status === "deleted" ? [] : path.toLowerCase())));
  const respelled = [...gone].filter((path) => names.has(path.toLowerCase()));
  // The agent's index can name any path, so only what git itself finds among the files counts.
  const others = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard"];
  const present = wanted.size > 0 ? await git.fields(others) : [];
  const isAgents = (path: string): boolean => moved.has(path) || (statOf(path)?.mtimeMs ?? 0) >= since;
  return {
    added: present.filter((path) => wanted.has(path) && isAgents(path)),
    removed: [...tracked.filter((path) => !kept.has(path) && gone.has(path)), ...respelled],
    modes: await forcedModes(git, staged),
  };
}
