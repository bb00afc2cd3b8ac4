import { parseState } from "../../core/model/migrations/parse-state.js";
import { partOfBranch } from "../../core/model/parts.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { commitFiles } from "../objects.js";
import { type Repository, readRefs } from "../repository.js";

/** The loop that one of the runner's own branches belongs to. */
export const loopOfOwnBranch = (branch: string | undefined = ""): string | undefined =>
  partOfBranch(branch)?.name ?? /^ralph(?:-state)?\/(.+)$/.exec(branch)?.[1];

/** The loop's base if its state has been fetched, or else any existing branch, to use until the state is read. */
export async function guessBase({ git }: Repository, name: string): Promise<string> {
  const places = (branch: string): string[] => [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`];
  const refs = await readRefs(git, [stateBranch(name), name, "main", "master"].flatMap(places));
  const commitOf = (branch: string): string | undefined => places(branch).flatMap((ref) => refs.get(ref) ?? [])[0];
  const state = commitOf(stateBranch(name));
  const content = state && (await commitFiles(git, state).read("state.json"));
  if (content) return parseState(content.toString(), name).resume.base;
  if (commitOf(name)) return name;
  const remoteHead = await git.maybe(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
  return remoteHead?.replace("refs/remotes/origin/", "") ?? ["main", "master"].find(commitOf) ?? name;
}
