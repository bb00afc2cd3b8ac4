import { spawn } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { nextId, type Repo } from "./model.js";

export type GitOptions = { input?: string | Buffer; env?: Record<string, string> };
/** Contents by path; null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

/** Nothing of the developer's own git configuration reaches the server's side. */
export const gitEnv = () => ({
  PATH: process.env.PATH ?? "",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_LITERAL_PATHSPECS: "1",
});

export function runGit(repo: Repo, args: string[], { input, env }: GitOptions = {}) {
  return new Promise<{ ok: boolean; stdout: Buffer; stderr: string }>((resolve, reject) => {
    const child = spawn("git", args, { cwd: repo.gitDir, env: { ...gitEnv(), GIT_DIR: repo.gitDir, ...env } });
    const stdout: Buffer[] = [];
    let stderr = "";
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    child.on("error", reject);
    child.on("close", (code) => resolve({ ok: code === 0, stdout: Buffer.concat(stdout), stderr }));
    // Git may exit without reading its input; its exit code tells the rest.
    child.stdin.on("error", () => {});
    child.stdin.end(input);
  });
}

export async function git(repo: Repo, args: string[], options?: GitOptions): Promise<string> {
  const { ok, stdout, stderr } = await runGit(repo, args, options);
  if (!ok) throw new Error(`git ${args.join(" ")} failed in ${repo.fullName}: ${stderr}${stdout}`);
  return stdout.toString().trimEnd();
}

export async function resolveCommit(repo: Repo, ref: string): Promise<string | undefined> {
  const { ok, stdout } = await runGit(repo, ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

export async function readBlob(repo: Repo, ref: string, path: string): Promise<Buffer | undefined> {
  const { ok, stdout } = await runGit(repo, ["cat-file", "blob", `${ref}:${path}`]);
  return ok ? stdout : undefined;
}

export async function listRefs(repo: Repo): Promise<{ ref: string; sha: string; type: string }[]> {
  const lines = await git(repo, ["for-each-ref", "--format=%(refname) %(objectname) %(objecttype)"]);
  return [...lines.matchAll(/^(\S+) (\S+) (\S+)$/gm)].map(([, ref = "", sha = "", type = ""]) => ({ ref, sha, type }));
}

export const isAncestor = async (repo: Repo, older: string, newer: string) =>
  (await runGit(repo, ["merge-base", "--is-ancestor", older, newer])).ok;

export function commitTree(repo: Repo, login: string, tree: string, parents: string[], message: string) {
  const email = `${login}@example.invalid`;
  const date = `${Math.floor(repo.world.now() / 1000)} +0000`;
  const env = {
    ...{ GIT_AUTHOR_NAME: login, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date },
    ...{ GIT_COMMITTER_NAME: login, GIT_COMMITTER_EMAIL: email, GIT_COMMITTER_DATE: date },
  };
  return git(repo, ["commit-tree", tree, ...parents.flatMap((sha) => ["-p", sha])], { input: `${message}\n`, env });
}

/** Makes a commit without moving any ref. A file that starts with `#!` is executable. */
export async function commitFiles(
  repo: Repo,
  login: string,
  parent: string | undefined,
  files: Files,
  message: string,
) {
  const env = { GIT_INDEX_FILE: join(repo.gitDir, `index-${nextId(repo.world)}`) };
  try {
    if (parent) await git(repo, ["read-tree", parent], { env });
    let entries = "";
    for (const [path, input] of Object.entries(files)) {
      const blob = input === null ? "0".repeat(40) : await git(repo, ["hash-object", "-w", "--stdin"], { input });
      const mode = input === null ? "0" : input.slice(0, 2).toString() === "#!" ? "100755" : "100644";
      entries += `${mode} ${blob}\t${path}\0`;
    }
    await git(repo, ["update-index", "-z", "--index-info"], { env, input: entries });
    return await commitTree(repo, login, await git(repo, ["write-tree"], { env }), parent ? [parent] : [], message);
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

/** The hunk of a pull request's diff that holds a line, cut off after that line as GitHub does. */
export async function diffHunk(repo: Repo, range: string, path: string, line: number): Promise<string> {
  let hunk: string[] = [];
  let at = Number.NaN;
  for (const text of (await git(repo, ["diff", range, "--", path])).split("\n")) {
    const start = /^@@ \S+ \+(\d+)/.exec(text)?.[1];
    if (start) [hunk, at] = [[], Number(start) - 1];
    hunk.push(text);
    if (/^[+ ]/.test(text) && ++at === line) return hunk.join("\n");
  }
  throw new Error(`Line ${line} of ${path} is not in the pull request's diff. Pick one that is, or give a diffHunk.`);
}
