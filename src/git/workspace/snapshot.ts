import { lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeWritable } from "../../files/folders.js";
import { type Checkout, orThrow } from "../checkout/checkout.js";
import { isAlwaysIgnored } from "../checkout/excludes.js";
import type { Git } from "../git.js";
import { parseRawDiff, type TreeChange } from "../trees.js";

// Turns the agent's files into a git tree.

/** What the agent told git that the files do not show. */
interface Forced {
  /** Ignored files to track. */
  added: string[];
  /** Files to track no longer, at least under that spelling. */
  removed: string[];
  modes: { path: string; change: "+x" | "-x" }[];
}

const NONE: Forced = { added: [], removed: [], modes: [] };

/** Where git does not trust the files' modes, as on a Windows drive, only `--chmod` sets one. */
async function forcedModes(git: Git, staged: readonly TreeChange[]): Promise<Forced["modes"]> {
  const changed = staged.filter(({ status, mode, oldMode }) => {
    return status !== "deleted" && (mode === "100755") !== (status === "modified" && oldMode === "100755");
  });
  if (changed.length === 0 || (await git.maybe(["config", "--bool", "core.filemode"])) !== "false") return [];
  return changed.map(({ path, mode }) => ({ path, change: mode === "100755" ? "+x" : "-x" }));
}

/**
 * What the agent did with `git add -f`, `git mv`, `git rm --cached` and `--chmod` after `since`. An added file counts
 * only if the agent wrote or moved it.
 */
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

/** Writes a tree of all files that are not ignored, with the changes that the agent forced. */
export async function snapshot(checkout: Checkout, { added, removed, modes }: Forced = NONE): Promise<string> {
  checkout.activate();
  const { git, root } = checkout;
  if (removed.length > 0)
    await git.text(["update-index", "--force-remove", "-z", "--stdin"], `${removed.join("\0")}\0`);
  let result = await checkout.add(["--all"]);
  if (/Permission denied/.test(result.stderr)) {
    makeWritable(root);
    result = await checkout.add(["--all"]);
  }
  if (/embedded git repository|does not have a commit checked out/.test(result.stderr)) {
    await removeNestedRepositories(checkout, result.stderr);
    result = await checkout.add(["--all"]);
  }
  orThrow("add", result);
  const named = [...(await checkout.submodulePaths()), ...added];
  if (named.length > 0) await git.text(["update-index", "--add", "--remove", "-z", "--stdin"], `${named.join("\0")}\0`);
  for (const { path, change } of modes) await git.try(["update-index", `--chmod=${change}`, "--", path]);
  return checkout.writeTree();
}

/**
 * Project generators often run `git init`. This removes such a `.git`, so that the folder's files are committed instead
 * of a link to a commit that nobody has.
 */
async function removeNestedRepositories({ git, root }: Checkout, stderr: string): Promise<void> {
  const linked = [...stderr.matchAll(/adding embedded git repository: (.+)$/gm)].map((match) => match[1] ?? "");
  if (linked.length > 0) await git.text(["update-index", "--force-remove", "--", ...linked]);
  for (let depth = 0; depth < 5; depth++) {
    const others = await git.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
    const nested = others.filter((path) => path.endsWith("/") && readdirSync(join(root, path)).includes(".git"));
    if (nested.length === 0) break;
    for (const path of nested) rmSync(join(root, path, ".git"), { recursive: true, force: true });
  }
}

/** The older commit that the agent's work is based on, if the agent moved HEAD off `start`. */
export async function forkPoint(git: Git, root: string, start: string): Promise<string | undefined> {
  const head = agentHead(root);
  if (head === undefined || head === start) return undefined;
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: join(root, ".git/objects") };
  const fork = await git.with({ env }).maybe(["merge-base", start, head]);
  return fork === start ? undefined : fork;
}

/** The commit that the agent left HEAD on. Read from the files, since git would load the agent's config. */
function agentHead(root: string): string | undefined {
  const read = (name: string): string => {
    try {
      const file = join(root, ".git", name);
      return lstatSync(file).isFile() ? readFileSync(file, "utf8").trim() : "";
    } catch {
      return "";
    }
  };
  const head = read("HEAD");
  const ref = /^ref: (refs\/\S+)$/.exec(head)?.[1];
  const packed = (): string | undefined =>
    read("packed-refs")
      .split("\n")
      .find((line) => line.endsWith(` ${ref}`));
  return /^[\da-f]{40,64}\b/.exec(ref === undefined ? head : read(ref) || (packed() ?? ""))?.[0];
}
