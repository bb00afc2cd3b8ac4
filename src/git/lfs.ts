import { existsSync } from "node:fs";
import { join } from "node:path";
import type { GitResult } from "./git.js";
import type { OwnGit } from "./own-git.js";

// The runner pushes without hooks, so it uploads the files of Git LFS itself.

const MAX_PER_UPLOAD = 500;

export const lfsPath = (storage: string, oid: string): string =>
  join(storage, "objects", oid.slice(0, 2), oid.slice(2, 4), oid);

/** The ids of the locally stored Git LFS files that these commits, or saved patches in them, point to. */
export async function lfsObjectsIn({ git, lfs }: Pick<OwnGit, "git" | "lfs">, range: string[]): Promise<string[]> {
  if (!existsSync(join(lfs, "objects"))) return [];
  const log = await git.text(["log", "--format=", "-p", "-U0", "--no-renames", "-Goid sha256:", ...range, "--"]);
  const oids = [...log.matchAll(/^\++oid sha256:([\da-f]{64})$/gm)].map(([, oid = ""]) => oid);
  return [...new Set(oids)].filter((oid) => existsSync(lfsPath(lfs, oid)));
}

/** Returns the result of the command that failed, if one did. */
export async function uploadLfs({ online }: OwnGit, oids: readonly string[]): Promise<GitResult | undefined> {
  const git = online.with({ config: [["lfs.locksverify", "false"]] });
  for (let at = 0; at < oids.length; at += MAX_PER_UPLOAD) {
    const result = await git.try(["lfs", "push", "--object-id", "origin", ...oids.slice(at, at + MAX_PER_UPLOAD)]);
    if (result.code !== 0) return { ...result, stderr: `Git LFS could not upload the files.\n${result.stderr}` };
  }
  return undefined;
}
