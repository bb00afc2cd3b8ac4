import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { removeTree } from "../../files/folders.js";
import type { GitConfig } from "../git.js";
import { CONTENT_KEYS, type OwnGit, objectFormatConfig } from "../own-git.js";
import type { Repository } from "../repository.js";
import { NO_PUSH_URL, originUrl, promisorConfig } from "../transport.js";

// Agents and checks get a `.git` that the runner never runs git with.

/** The folders of `.git` that survive a reset, because set-up may have downloaded into them. */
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

/** The throwaway `.git`'s config. It has no credentials, and sees the same files as changed as the user's git. */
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

interface Layout {
  [name: string]: Buffer | Layout;
}

/** Makes a folder hold exactly this, and what `keeps` names. What is right already stays, which is quicker than writing it again. */
function layOut(path: string, wanted: Buffer | Layout, keeps: ReadonlySet<string> = new Set()): void {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  if (Buffer.isBuffer(wanted)) {
    const mayBeSame = stat?.isFile() && (stat.mode & 0o600) === 0o600 && stat.size === wanted.length;
    if (mayBeSame && readFileSync(path).equals(wanted)) return;
    if (stat) removeTree(path);
    writeFileSync(path, wanted);
    return;
  }
  if (stat && !stat.isDirectory()) rmSync(path);
  if (!stat?.isDirectory()) mkdirSync(path, { recursive: true });
  else if ((stat.mode & 0o700) !== 0o700) chmodSync(path, 0o755);
  for (const entry of readdirSync(path, { withFileTypes: true }))
    if (!Object.hasOwn(wanted, entry.name) && !(keeps.has(entry.name) && !entry.isSymbolicLink()))
      removeTree(join(path, entry.name));
  for (const [name, content] of Object.entries(wanted)) layOut(join(path, name), content);
}

/** Makes a new `.git` on a detached HEAD. Whatever an agent or a check did to it (hooks, config, a rebase) is gone. */
export function resetThrowawayGit(
  root: string,
  { own, config, refs }: ThrowawayGit,
  at: { commit: string; index: string; excludes: string },
): void {
  const shallow = join(own.gitDir, "shallow");
  const layout = {
    objects: { info: { alternates: Buffer.from(`${own.objects}\n`) } },
    refs: { heads: {} },
    hooks: {},
    info: { exclude: readFileSync(at.excludes), attributes: readFileSync(join(own.gitDir, "info/attributes")) },
    config: Buffer.from(config),
    "packed-refs": Buffer.from([...refs()].map(([ref, commit]) => `${commit} ${ref}\n`).join("")),
    HEAD: Buffer.from(`${at.commit}\n`),
    index: readFileSync(at.index),
    ...(existsSync(shallow) && { shallow: readFileSync(shallow) }),
  };
  layOut(join(root, ".git"), layout, KEPT_IN_PLACE);
}
