import {
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { withoutFolders } from "../process/programs.js";
import { configValue, Git, type GitConfig, NO_HOOKS_OR_GC } from "./git.js";
import { MERGE_RULES } from "./merge-logs.js";
import type { Repository } from "./repository.js";
import type { GitLimit } from "./run-git.js";
import { promisorConfig, transportOf } from "./transport.js";

/**
 * The runner's own git directory. The agent works with another one, so the runner never reads a hook, an index or a
 * setting that the agent wrote. The user's settings are carried over from before the first agent ran.
 */
export interface OwnGit {
  git: Git;
  gitDir: string;
  objects: string;
  identity: { name: string; email: string };
  /** Like `git`, but with the credentials, for commands that talk to the remote. */
  online: Git;
  /** Has the credentials, but works on the repository in its working folder, such as a submodule. */
  other: Git;
  /** Where Git LFS keeps its files. */
  lfs: string;
  /** Drops any settings that were written here. Agents and checks run as the same user, so they can. */
  reset(): void;
  /** Ends the git processes that stay alive. */
  close(): void;
}

const BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };
const LOCAL = { name: "Ralph Runner", email: "ralph-runner@localhost" };
/** The user's settings that decide how a file becomes a blob, besides filters. */
export const CONTENT_KEYS = /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode)$/;
const SIGNING_KEYS = /^(commit\.gpgsign|gpg\..*|user\.signingkey)$/;

/** Hard links where possible: object files never change. */
function linkObjects(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.name === "info") continue;
    if (entry.isDirectory()) linkObjects(source, target);
    else if (!existsSync(target)) {
      try {
        linkSync(source, target);
      } catch {
        copyFileSync(source, target);
      }
    }
  }
}

/** Copies the runner's separate objects into the repository, so that its branches can point to the run's commits. */
export function shareObjects({ objects, gitDir }: OwnGit, repository: Repository): void {
  if (objects === join(repository.gitDir, "objects")) return;
  linkObjects(objects, join(repository.gitDir, "objects"));
  if (existsSync(join(gitDir, "lfs"))) linkObjects(join(gitDir, "lfs"), join(repository.gitDir, "lfs"));
  // The runner fetched the whole history.
  if (!existsSync(join(gitDir, "shallow"))) rmSync(join(repository.gitDir, "shallow"), { force: true });
}

/** A folder of git objects, and those that it borrows from. */
export function objectFolders(objects: string, found: string[] = []): string[] {
  if (found.includes(objects) || !existsSync(objects)) return found;
  found.push(objects);
  const file = join(objects, "info/alternates");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  for (const line of lines) if (line && !line.startsWith("#")) objectFolders(resolve(objects, line), found);
  return found;
}

export function objectFormatConfig(repository: Repository): string {
  const sha256 = configValue(repository.config, "extensions.objectformat") === "sha256";
  return `[core]\n\trepositoryformatversion = ${sha256 ? "1\n[extensions]\n\tobjectformat = sha256" : "0"}\n`;
}

function resetSettings(gitDir: string, config: string, attributes: string): void {
  for (const name of ["commondir", "new"]) rmSync(join(gitDir, name), { recursive: true, force: true });
  mkdirSync(join(gitDir, "info"), { recursive: true });
  const others = readdirSync(join(gitDir, "info")).filter((name) => name !== "attributes");
  for (const name of others) rmSync(join(gitDir, "info", name), { recursive: true, force: true });
  // Renamed into place, so that a git that is running never reads half of it.
  for (const [name, content] of Object.entries({ config, "info/attributes": `${attributes}\n${MERGE_RULES}` })) {
    const file = join(gitDir, name);
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file, "utf8") === content) continue;
    writeFileSync(join(gitDir, "new"), content);
    renameSync(join(gitDir, "new"), file);
  }
}

export interface OwnGitSettings {
  gitDir: string;
  env: Record<string, string>;
  /** The agent works in the repository itself, so the runner keeps its own copy of the objects too. */
  inPlace: boolean;
  token: (() => Promise<string>) | undefined;
  limit: GitLimit;
}

export function createOwnGit(repository: Repository, { gitDir, env, inPlace, token, limit }: OwnGitSettings): OwnGit {
  for (const folder of ["refs", "objects/info"]) mkdirSync(join(gitDir, folder), { recursive: true });
  writeFileSync(join(gitDir, "HEAD"), "ref: refs/heads/none\n");
  const reset = (): void => resetSettings(gitDir, objectFormatConfig(repository), repository.attributes ?? "");
  reset();
  const carry = (path: string): void => {
    const source = join(repository.gitDir, path);
    if (existsSync(source) && !existsSync(join(gitDir, path))) writeFileSync(join(gitDir, path), readFileSync(source));
  };
  carry("shallow");
  const objects = join(inPlace ? gitDir : repository.gitDir, "objects");
  if (inPlace) {
    linkObjects(join(repository.gitDir, "objects"), objects);
    carry("objects/info/alternates");
    if (existsSync(join(repository.gitDir, "lfs"))) linkObjects(join(repository.gitDir, "lfs"), join(gitDir, "lfs"));
  }

  const fallback = inPlace ? BOT : LOCAL;
  const identity = {
    name: env.GIT_AUTHOR_NAME || configValue(repository.config, "user.name") || fallback.name,
    email: env.GIT_AUTHOR_EMAIL || configValue(repository.config, "user.email") || fallback.email,
  };
  const carried = (keys: RegExp): GitConfig => repository.config.filter(([key]) => keys.test(key));
  const lfs = join(inPlace ? gitDir : repository.gitDir, "lfs");
  const config: GitConfig = [
    ...carried(CONTENT_KEYS),
    ...carried(/^safe\.directory$/),
    ...carried(SIGNING_KEYS),
    ...NO_HOOKS_OR_GC,
    ["core.attributesFile", "/dev/null"],
    ["merge.newer.driver", "cp %B %A"],
    ["core.bigFileThreshold", "16m"],
    ["lfs.storage", lfs],
    ["user.name", identity.name],
    ["user.email", identity.email],
  ];
  const gitEnv = {
    ...env,
    // Git starts `git-lfs` and `ssh` from PATH, outside the sandbox, and the agent can write to the job's checkout.
    PATH: withoutFolders(env.PATH, inPlace ? [repository.root] : []),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_TERMINAL_PROMPT: "0",
  };
  const { config: transport, credentials } = transportOf(repository, token);
  const promisor = promisorConfig(repository);
  const plain = new Git(gitDir, gitEnv, config, limit);
  const offline = plain.with({ env: { GIT_DIR: gitDir, GIT_OBJECT_DIRECTORY: objects } });
  const online = offline.with({ config: [...transport, ...promisor], credentials });
  const other = plain.with({ config: transport.filter(([key]) => !key.startsWith("remote.")), credentials });
  const close = offline.keepBatches();
  // In a partial clone any command may have to fetch.
  return { git: promisor.length > 0 ? online : offline, online, other, gitDir, objects, lfs, identity, reset, close };
}
