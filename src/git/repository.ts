import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { RunnerError } from "../errors/runner-error.js";
import { Git, type GitConfig } from "./git.js";

/** The user's repository, or the job's checkout, as it was before any agent ran. */
export interface Repository {
  root: string;
  /** The working directory, relative to the root. */
  directory: string;
  /** Where its objects and refs are. */
  gitDir: string;
  /** Undefined on a detached HEAD. */
  branch: string | undefined;
  config: GitConfig;
  /** The lines of its `info/attributes` that name a filter. That is where tools such as nbstripout turn theirs on. */
  attributes?: string | undefined;
  git: Git;
}

/** `git merge-tree --write-tree` came with this version. */
const MIN_GIT_VERSION = [2, 38] as const;

const LFS_URLS = "^(lfs\\.|remote\\.origin\\.lfs)(push)?url$";

function requireVersion(version: string): void {
  const [major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(version) ?? []).slice(1).map(Number);
  if (major * 1000 + minor < MIN_GIT_VERSION[0] * 1000 + MIN_GIT_VERSION[1]) {
    throw new RunnerError(
      "environment",
      `Ralph Runner needs git ${MIN_GIT_VERSION.join(".")} or newer, and found ${version}.`,
    );
  }
}

export async function findRepository(cwd: string, env: Record<string, string>): Promise<Repository> {
  if (!existsSync(cwd)) throw new RunnerError("invalid", `The working directory ${cwd} does not exist.`);
  const git = new Git(cwd, env);
  const [version, paths, branch, listing] = await Promise.all([
    git.text(["version"]),
    git.try(["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir"]),
    git.maybe(["symbolic-ref", "--quiet", "HEAD"]),
    new Git(cwd, env, []).try(["config", "--list", "-z"]),
  ]);
  requireVersion(version);
  const [root, gitDir] = paths.stdout.toString().trimEnd().split("\n");
  if (paths.code !== 0 || !root || !gitDir) {
    const fix = "Run ralph in a git repository; in a workflow, put actions/checkout before this step.";
    throw new RunnerError("environment", `${cwd} is not in a git work tree (${paths.stderr}). ${fix}`);
  }
  // Only the URLs are read from `.lfsconfig`, and git's own config overrides them.
  const lfsFile = join(root, ".lfsconfig");
  const lfs = existsSync(lfsFile) ? await git.maybe(["config", "-z", "--file", lfsFile, "--get-regexp", LFS_URLS]) : "";
  const entries = `${lfs ?? ""}${listing.stdout}`.split("\0").slice(0, -1);
  const config = entries.map((entry): [string, string] => {
    const end = entry.indexOf("\n");
    return end < 0 ? [entry, "true"] : [entry.slice(0, end), entry.slice(end + 1)];
  });
  const directory = relative(realpathSync(root), realpathSync(cwd));
  const attributesFile = join(gitDir, "info/attributes");
  const lines = existsSync(attributesFile) ? readFileSync(attributesFile, "utf8").split("\n") : [];
  const attributes = lines.filter((line) => /\s[-!]?filter\b/.test(line)).join("\n");
  return withGit({ root, directory, gitDir, branch: branch?.replace(/^refs\/heads\//, ""), config, attributes }, env);
}

/** For reading and moving refs only. It reads no config from the user's home, where an agent can write. */
function withGit(facts: Omit<Repository, "git">, env: Record<string, string>): Repository {
  const gitEnv = { ...env, GIT_DIR: facts.gitDir, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  return { ...facts, git: new Git(facts.root, gitEnv) };
}

/** The repository as this job first found it, so that a later step does not adopt settings that an agent wrote. */
export async function rememberRepository(cwd: string, env: Record<string, string>, file: string): Promise<Repository> {
  if (existsSync(file)) return withGit(JSON.parse(readFileSync(file, "utf8")), env);
  const repository = await findRepository(cwd, env);
  const config = repository.config.filter(([key]) => !key.endsWith(".extraheader"));
  writeFileSync(file, JSON.stringify({ ...repository, config, git: undefined }), { mode: 0o600 });
  return repository;
}

/** The commits of those refs that exist. */
export async function readRefs(git: Git, refs: readonly string[]): Promise<Map<string, string>> {
  const listing = await git.text(["for-each-ref", "--format=%(refname) %(objectname)", ...refs]);
  return new Map(
    listing
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split(" ") as [string, string]),
  );
}

/** The refs that start with `prefix`, by the rest of their names. */
export const refsUnder = (prefix: string, refs: ReadonlyMap<string, string>): Map<string, string> =>
  new Map([...refs].flatMap(([ref, commit]) => (ref.startsWith(prefix) ? [[ref.slice(prefix.length), commit]] : [])));

/** Those of these branches that someone has checked out. Moving one would make their files look edited. */
export async function checkedOutOf({ git, gitDir }: Repository, branches: readonly string[]): Promise<string[]> {
  // Most repositories have one work tree, which is on another branch. With reftable, HEAD names `.invalid`.
  const head = readFileSync(join(gitDir, "HEAD"), "utf8");
  if (!existsSync(join(gitDir, "worktrees")) && ![...branches, ".invalid"].some((name) => head.includes(name)))
    return [];
  const fields = await git.fields(["worktree", "list", "--porcelain", "-z"]);
  return branches.filter((branch) => fields.includes(`branch refs/heads/${branch}`));
}
