import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Repo } from "../../src/core/model/repo.js";
import { originRemote } from "../../src/git/branches/origin.js";
import { localRemote } from "../../src/git/branches/remote.js";
import { Git, NO_HOOKS_OR_GC } from "../../src/git/git.js";
import { gitRepo } from "../../src/git/git-repo.js";
import { createOwnGit } from "../../src/git/own-git.js";
import type { GitServer } from "./simulation/memory-git.js";

const IDENTITY = { name: "maintainer", email: "maintainer@example.invalid" };

export const repoOf = (git: Git, base = "HEAD"): Repo => gitRepo({ git }, () => base);

/** A bare repository in the folder, with the runner's own adapters as its clones. */
export async function realServer(folder: string): Promise<GitServer> {
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  const gitDir = join(folder, "origin.git");
  mkdirSync(gitDir, { recursive: true });
  const user = Object.entries(IDENTITY).map(([key, value]) => [`user.${key}`, value] as const);
  const git = new Git(gitDir, { ...env, GIT_DIR: gitDir }, [...NO_HOOKS_OR_GC, ...user]);
  await git.text(["init", "--quiet", "--bare"]);
  // GitHub serves the head of a pull request whose branch is gone.
  await git.text(["config", "uploadpack.allowAnySHA1InWant", "true"]);
  await git.text(["config", "receive.autogc", "false"]);
  const place = { root: folder, directory: "", branch: "main", git };
  let clones = 0;
  return {
    repo: repoOf(git, "main"),
    remote: localRemote({ ...place, gitDir, config: [] }),
    async clone(base) {
      const dir = join(folder, `clone-${++clones}`);
      mkdirSync(join(dir, "job/objects"), { recursive: true });
      const checkout = { ...place, gitDir: join(dir, "job"), config: [["remote.origin.url", gitDir] as const] };
      const limit = { deadline: Infinity, interrupt: new AbortController().signal };
      const own = createOwnGit(checkout, { gitDir: join(dir, "own"), env, inPlace: false, token: undefined, limit });
      return {
        repo: gitRepo(own, base),
        remote: originRemote(own, { have: [], retryWaitMs: 0, sleep: async () => {} }),
        fetch: (commit) => own.online.try(["fetch", "--quiet", "--no-tags", "origin", commit]),
        pack: (commits) => own.git.bytes(["pack-objects", "--quiet", "--revs", "--stdout"], `${commits.join("\n")}\n`),
        unpack: (pack) => own.git.text(["index-pack", "--stdin"], pack),
      };
    },
  };
}
