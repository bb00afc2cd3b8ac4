import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { configValue } from "../git.js";
import { type OwnGit, objectFormatConfig } from "../own-git.js";
import type { Repository } from "../repository.js";

/** Too large to set aside, and never used by the runner while an agent works here. */
export const KEPT_IN_PLACE = new Set(["objects", "modules", "lfs"]);

/** Keeps an agent's `git push` from going anywhere. */
export const NO_PUSH_URL = "the-runner-pushes";

export interface AgentGit {
  root: string;
  own: OwnGit;
  config: string;
  /** Tags and the like, in the format of `packed-refs`. */
  refs: string;
}

export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/@]*@/, "$1");
}

export function agentGitConfig(repository: Repository, own: OwnGit): string {
  const url = configValue(repository.config, "remote.origin.url");
  const line = (key: string, value: string): string => `\t${key} = ${JSON.stringify(value)}\n`;
  const user = `[user]\n${line("name", own.identity.name)}${line("email", own.identity.email)}`;
  const origin = url ? `[remote "origin"]\n${line("url", withoutCredentials(url))}${line("pushurl", NO_PUSH_URL)}` : "";
  return `${objectFormatConfig(repository)}[gc]\n\tauto = 0\n${user}${origin}`;
}

export function emptyGitDir(gitDir: string): void {
  if (lstatSync(gitDir, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(gitDir);
  mkdirSync(gitDir, { recursive: true });
  for (const name of readdirSync(gitDir)) {
    const path = join(gitDir, name);
    if (!KEPT_IN_PLACE.has(name) || lstatSync(path).isSymbolicLink()) rmSync(path, { recursive: true, force: true });
  }
}

/** Gives the agent a new `.git` on a detached HEAD. Whatever the last agent did to it (hooks, config, a rebase) is gone. */
export function resetAgentGit(
  { root, own, config, refs }: AgentGit,
  at: { commit: string; index: string; excludes: string },
): void {
  const gitDir = join(root, ".git");
  emptyGitDir(gitDir);
  rmSync(join(gitDir, "objects/info"), { recursive: true, force: true });
  for (const folder of ["objects/info", "refs/heads", "info", "hooks"])
    mkdirSync(join(gitDir, folder), { recursive: true });
  writeFileSync(join(gitDir, "objects/info/alternates"), `${own.objects}\n`);
  writeFileSync(join(gitDir, "config"), config);
  writeFileSync(join(gitDir, "packed-refs"), refs);
  writeFileSync(join(gitDir, "HEAD"), `${at.commit}\n`);
  copyFileSync(at.index, join(gitDir, "index"));
  copyFileSync(at.excludes, join(gitDir, "info/exclude"));
  if (existsSync(join(own.gitDir, "shallow"))) copyFileSync(join(own.gitDir, "shallow"), join(gitDir, "shallow"));
}

/** The commit that the agent left HEAD on. Read from the files, since git would load the agent's config. */
export function agentHead(root: string): string | undefined {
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
