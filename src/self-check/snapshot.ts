import { accessSync, constants, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunnerError } from "../errors/runner-error.js";
import { submodulesOf } from "../git/checkout/submodules.js";
import { Git } from "../git/git.js";
import { commitTree } from "../git/trees.js";
import type { Brief } from "./brief.js";

/** The agent's files as a tree. */
export interface Snapshot {
  git: Git;
  tree: string;
  /** Whether the agent's `.git` can be written to. */
  writable: boolean;
  /** Meanwhile the agent's `.git` shows the files as committed, which is how the runner's checks will see them. */
  asCommit<T>(use: () => Promise<T>): Promise<T>;
  /** The files that have been made or changed since, and that git does not ignore. */
  changedSince(): Promise<string[]>;
  /** Undoes the changes that `changedSince` lists. */
  restore(): Promise<void>;
}

/** An agent's own sandbox may keep it from writing to `.git`. */
function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Git tells a changed file by comparing its time with the index's. */
const copy = (from: string, to: string): void => cpSync(from, to, { preserveTimestamps: true });

/** `gitDir` is an empty folder. With it, nothing that the agent has set in its own `.git` is run. */
export async function takeSnapshot(brief: Brief, gitDir: string, env: Record<string, string>): Promise<Snapshot> {
  const { root, start } = brief;
  const theirs = (name: string): string => join(root, ".git", name);
  const ours = (name: string): string => join(gitDir, name);
  if (!["HEAD", "index", "objects/info/alternates"].every((name) => existsSync(theirs(name))))
    throw new RunnerError(
      "environment",
      `${theirs("")} is not the one that the runner made. Run the checks' commands yourself.`,
    );
  for (const folder of ["refs", "objects/info"]) mkdirSync(ours(folder), { recursive: true });
  writeFileSync(ours("HEAD"), `${start}\n`);
  writeFileSync(ours("config"), brief.gitConfig);
  writeFileSync(ours("objects/info/alternates"), `${theirs("objects")}\n`);
  for (const name of ["index", "info/exclude", "shallow"]) if (existsSync(theirs(name))) copy(theirs(name), ours(name));
  const writable = isWritable(theirs("objects"));
  const git = new Git(root, {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("GIT_"))),
    GIT_DIR: gitDir,
    GIT_WORK_TREE: root,
    GIT_OBJECT_DIRECTORY: (writable ? theirs : ours)("objects"),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_LITERAL_PATHSPECS: "1",
  });
  const submodules = existsSync(join(root, ".gitmodules")) ? await submodulesOf(git) : [];
  const outside = submodules.map(({ path }) => `:(exclude,literal)${path}`);
  // A nested repository without a commit is an error, which must not hide the other files.
  await git.withGlobs.try(["add", "--all", "--ignore-errors", "--", ...outside]);
  const tree = await git.text(["write-tree"]);
  const others = (): Promise<string[]> => git.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
  const unadded = new Set(await others());
  const made = async (): Promise<string[]> => (await others()).filter((path) => !unadded.has(path));
  const changed = (): Promise<string[]> => git.fields(["diff", "-z", "--name-only", "--ignore-submodules"]);
  return {
    git,
    tree,
    writable,
    async asCommit(use) {
      if (!writable) return use();
      const commit = await commitTree(git, tree, [start], "chore: the files that `ralph check` is trying");
      const head = readFileSync(theirs("HEAD"), "utf8");
      copy(theirs("index"), ours("their-index"));
      copy(ours("index"), theirs("index"));
      writeFileSync(theirs("HEAD"), `${commit}\n`);
      try {
        return await use();
      } finally {
        // Unless the agent has used git in the meantime.
        if (existsSync(theirs("HEAD")) && readFileSync(theirs("HEAD"), "utf8").trim() === commit) {
          writeFileSync(theirs("HEAD"), head);
          copy(ours("their-index"), theirs("index"));
        }
      }
    },
    changedSince: async () => [...(await changed()), ...(await made())],
    async restore() {
      const paths = await changed();
      if (paths.length > 0) await git.text(["checkout-index", "--force", "-z", "--stdin"], `${paths.join("\0")}\0`);
      for (const path of await made()) rmSync(join(root, path), { recursive: true, force: true });
    },
  };
}
