import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { commitFiles } from "./commit-files.js";
import type { Git } from "./git.js";

// The runner merges without a checkout, and git before 2.40 reads `.gitattributes` only from one. So the base's are
// laid out in a folder that merges use as their work tree. Those of an agent's commit never count.

const folderOf = (git: Git): string => join(git.cwd, "merge-attributes");

/** Has later merges follow this commit's attributes, such as `merge=union`. */
export async function useMergeAttributes(git: Git, base: string): Promise<void> {
  const search = ["grep", "-lzwE", "merge|binary", base, "--", ":(glob)**/.gitattributes"];
  const { stdout } = await git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } }).try(search);
  const paths = stdout
    .toString()
    .split("\0")
    .slice(0, -1)
    .map((found) => found.slice(base.length + 1));
  const files = commitFiles(git, base);
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  for (const name of existsSync(folderOf(git)) ? readdirSync(folderOf(git)) : [])
    rmSync(join(folderOf(git), name), { recursive: true, force: true });
  for (const [index, path] of paths.entries()) {
    if (path.split("/").includes("..")) continue;
    mkdirSync(dirname(join(folderOf(git), path)), { recursive: true });
    writeFileSync(join(folderOf(git), path), contents[index] ?? "");
  }
}

export function withMergeAttributes(git: Git): Git {
  const cwd = folderOf(git);
  return existsSync(cwd) ? git.with({ cwd, env: { GIT_WORK_TREE: cwd } }) : git;
}
