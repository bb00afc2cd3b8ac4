import { existsSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "../../process/programs.js";
import { configValue, type Git, type GitConfig } from "../git.js";
import type { OwnGit } from "../own-git.js";
import type { Repository } from "../repository.js";

const lfsFilter = (skip: string): GitConfig => [
  ["filter.lfs.clean", "git-lfs clean -- %f"],
  ["filter.lfs.smudge", `git-lfs smudge${skip} -- %f`],
  ["filter.lfs.process", `git-lfs filter-process${skip}`],
  ["filter.lfs.required", "true"],
];

/** A clone that left every file of Git LFS as a pointer, as actions/checkout does unless it is given `lfs: true`. */
async function hasOnlyPointers({ git, lfs }: OwnGit, commit: string): Promise<boolean> {
  if (existsSync(join(lfs, "objects"))) return false;
  const pattern = ":(glob)**/.gitattributes";
  const search = git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  if ((await search.try(["grep", "-qF", "filter=lfs", commit, "--", pattern])).code !== 0) return false;
  return Boolean(await git.maybe(["lfs", "ls-files", "--name-only", commit]));
}

/**
 * The user's filters. They keep keys and settings in the user's git directory, as git-crypt does, so each is run with
 * that one, which is at `gitDir` while the run lasts.
 */
export async function usersFilters(
  { config }: Repository,
  own: OwnGit,
  { gitDir, base }: { gitDir: string; base: string },
): Promise<GitConfig> {
  const start = `unset GIT_OBJECT_DIRECTORY GIT_INDEX_FILE; export GIT_DIR='${gitDir.replaceAll("'", "'\\''")}'; `;
  const filters = config
    .filter(([key]) => /^filter\./.test(key))
    .map(([key, value]): [string, string] => {
      if (key.startsWith("filter.lfs.") || key.endsWith(".required") || value === "") return [key, value];
      return [key, (key.endsWith(".process") ? start : start.replaceAll("%", "%%")) + value];
    });
  if (onPath("git-lfs", process.env.PATH).length === 0) return filters;
  if (await hasOnlyPointers(own, base)) return [...filters, ...lfsFilter(" --skip")];
  return [...lfsFilter(""), ...filters];
}

/** The `filter` attribute of those of the paths that have one. */
export async function filtersOf(git: Git, paths: readonly string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const fields = await git.fields(["check-attr", "-z", "--stdin", "filter"], `${paths.join("\0")}\0`);
  const entries = paths.map((path, index) => [path, fields[index * 3 + 2] ?? ""] as const);
  return new Map(entries.filter(([, name]) => !["unspecified", "unset", "set"].includes(name)));
}

/** Why a file with this filter cannot be committed here, if it cannot. Git would silently store it as it is. */
export function missingFilter(name: string | undefined, filters: GitConfig): string | undefined {
  if (!name || ["clean", "process"].some((key) => configValue(filters, `filter.${name}.${key}`))) return undefined;
  if (name === "lfs") return "belongs in Git LFS, which is not installed here. A maintainer has to install git-lfs";
  if (!/crypt|sops|secret|^age/i.test(name)) return undefined;
  return `has to be encrypted by the filter "${name}", which is not set up here. A maintainer has to unlock the repository`;
}
