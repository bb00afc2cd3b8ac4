import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileChange, Violation } from "../../core/model/change.js";
import type { Git } from "../git.js";
import { withoutCredentials } from "./throwaway-git.js";

export interface Submodule {
  path: string;
  commit: string;
}

export async function submodulesOf(git: Git): Promise<Submodule[]> {
  const entries = await git.fields(["ls-files", "-z", "--stage"]);
  return entries.flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.+)$/s.exec(entry) ?? [];
    return commit && path ? [{ path, commit }] : [];
  });
}

/** A submodule that was added or moved has turned into a copy of its files, which nobody meant to commit. */
export async function copiedSubmodules(git: Git, tree: string, files: readonly FileChange[]): Promise<Violation[]> {
  if (!files.some(({ path }) => path === ".gitmodules")) return [];
  const listing = await git.maybe(["config", "-z", "--blob", `${tree}:.gitmodules`, "--get-regexp", "\\.path$"]);
  const paths = (listing ?? "").split("\0").flatMap((entry) => entry.split("\n")[1] ?? []);
  const added = files.filter(({ status }) => status === "added");
  return paths
    .filter((path) => added.some((file) => file.path.startsWith(`${path}/`)))
    .map((path) => ({
      guard: "protected",
      path,
      message: `${path} would be a new or moved submodule, which the runner cannot commit. Undo that, or ask a maintainer to do it.`,
    }));
}

/**
 * Checks out, below `to`, each submodule that the user has checked out below `from`. It comes from the user's copy, or
 * else from that copy's remote, never from an address in the commit. Says what is wrong, if anything is.
 */
export async function fillSubmodules(
  git: Git,
  submodules: readonly Submodule[],
  { from, to }: { from: string; to: string },
): Promise<string | undefined> {
  for (const { path, commit } of submodules) {
    const folders = { from: join(from, path), to: join(to, path) };
    if (!existsSync(join(folders.from, ".git"))) continue;
    await git.text([
      "init",
      "--quiet",
      "--template=",
      `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`,
      folders.to,
    ]);
    const inside = git.with({ cwd: folders.to });
    const fetch = (url: string) => inside.try(["fetch", "--quiet", "--depth=1", "--no-tags", "--", url, commit]);
    const url = await git.with({ cwd: folders.from }).maybe(["config", "remote.origin.url"]);
    let fetched = await fetch(folders.from);
    if (fetched.code !== 0 && url) fetched = await fetch(url);
    if (fetched.code !== 0)
      return `The submodule ${path} is at ${commit}, which could not be fetched. Use a commit that its remote has.\n${fetched.stderr}`;
    await inside.text(["checkout", "--quiet", "--detach", commit]);
    if (url) await inside.text(["remote", "add", "--", "origin", withoutCredentials(url)]);
    const problem = await fillSubmodules(git, await submodulesOf(inside), folders);
    if (problem) return problem;
  }
  return undefined;
}
