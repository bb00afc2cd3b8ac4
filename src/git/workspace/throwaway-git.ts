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
import { removeTree } from "../../files/remove-tree.js";
import type { GitConfig } from "../git.js";
import { CONTENT_KEYS, type OwnGit, objectFormatConfig } from "../own-git.js";
import type { Repository } from "../repository.js";
import { NO_PUSH_URL, originUrl, promisorConfig } from "../transport.js";

// Agents and checks get a `.git` that the runner never runs git with.

/** What set-up may have downloaded. */
const KEPT_IN_PLACE = new Set(["modules", "lfs"]);

export interface ThrowawayGit {
  own: OwnGit;
  config: string;
  filters: GitConfig;
  /** The branches and tags, by their full names. */
  refs(): ReadonlyMap<string, string>;
}

export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/@]*@/, "$1");
}

function configEntry([key, value]: GitConfig[number]): string {
  const [, section, subsection, name] = /^([^.]+)(?:\.(.+))?\.([^.]+)$/.exec(key) ?? [];
  return `[${section}${subsection ? ` ${JSON.stringify(subsection)}` : ""}]\n\t${name} = ${JSON.stringify(value)}\n`;
}

export const configText = (config: GitConfig): string => config.map(configEntry).join("");

/** Git there takes the same files for changed as the user's does. It has no credentials. */
export function throwawayGitConfig(repository: Repository, own: OwnGit, filters: GitConfig): string {
  const url = originUrl(repository);
  const origin: GitConfig = url
    ? [
        ["remote.origin.url", url],
        ["remote.origin.pushurl", NO_PUSH_URL],
      ]
    : [];
  const config: GitConfig = [
    ["gc.auto", "0"],
    ["user.name", own.identity.name],
    ["user.email", own.identity.email],
    ...[...origin, ...promisorConfig(repository)].map(([key, value]) => [key, withoutCredentials(value)] as const),
    ...repository.config.filter(([key]) => CONTENT_KEYS.test(key)),
    // In a sandbox a filter cannot reach its key, which must not stop `git status`.
    ...filters.filter(([key]) => !key.endsWith(".required")),
  ];
  return objectFormatConfig(repository) + configText(config);
}

function emptyGitDir(gitDir: string): void {
  if (lstatSync(gitDir, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(gitDir);
  mkdirSync(gitDir, { recursive: true });
  for (const name of readdirSync(gitDir)) {
    const path = join(gitDir, name);
    if (!KEPT_IN_PLACE.has(name) || lstatSync(path).isSymbolicLink()) removeTree(path);
  }
}

/** Makes a new `.git` on a detached HEAD. Whatever an agent or a check did to it (hooks, config, a rebase) is gone. */
export function resetThrowawayGit(
  root: string,
  { own, config, refs }: ThrowawayGit,
  at: { commit: string; index: string; excludes: string },
): void {
  const gitDir = join(root, ".git");
  emptyGitDir(gitDir);
  for (const folder of ["objects/info", "refs/heads", "info", "hooks"])
    mkdirSync(join(gitDir, folder), { recursive: true });
  writeFileSync(join(gitDir, "objects/info/alternates"), `${own.objects}\n`);
  writeFileSync(join(gitDir, "config"), config);
  writeFileSync(join(gitDir, "packed-refs"), [...refs()].map(([ref, commit]) => `${commit} ${ref}\n`).join(""));
  writeFileSync(join(gitDir, "HEAD"), `${at.commit}\n`);
  copyFileSync(at.index, join(gitDir, "index"));
  copyFileSync(at.excludes, join(gitDir, "info/exclude"));
  copyFileSync(join(own.gitDir, "info/attributes"), join(gitDir, "info/attributes"));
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
