// GitHub's three ways to merge, and what it then does to the pull requests above.
import { commitTree, git } from "./git.js";
import type { Pull, Repo } from "./model.js";
import { markMerged, markReady, moveBranch, noticePushes, retarget, withBranches } from "./pulls.js";

export type MergeMethod = "merge" | "squash" | "rebase";

/** Makes the commits from `from` to `head` again on `onto`. Each gets a new id, even where its parent stays. */
async function rebase(repo: Repo, login: string, from: string, head: string, onto: string): Promise<string> {
  let tip = onto;
  const commits = await git(repo, ["rev-list", "--reverse", "--no-merges", `${from}..${head}`]);
  for (const commit of commits.split("\n").filter(Boolean)) {
    // The tip's files on the commit's parent, so that this parent is the base of the merge.
    const ours = await commitTree(repo, login, `${tip}^{tree}`, [`${commit}^`], "Ours");
    const tree = await git(repo, ["merge-tree", "--write-tree", ours, commit]);
    tip = await commitTree(repo, login, tree, [tip], await git(repo, ["log", "-1", "--format=%B", commit]));
  }
  return tip;
}

async function mergedCommit(repo: Repo, login: string, pull: Pull, method: MergeMethod): Promise<string> {
  const { head, base, number, title } = pull;
  if (method === "rebase") return rebase(repo, login, base.sha, head.sha, base.sha);
  const tree = await git(repo, ["merge-tree", "--write-tree", base.sha, head.sha]);
  const squashed = await git(repo, ["log", "--reverse", "--format=* %B", `${base.sha}..${head.sha}`]);
  const [parents, message] =
    method === "squash"
      ? [[base.sha], `${title} (#${number})\n\n${squashed}`]
      : [[base.sha, head.sha], `Merge pull request #${number} from ${head.owner}/${head.ref}\n\n${title}`];
  return commitTree(repo, login, tree, parents, message);
}

const dependents = (repo: Repo, { head }: Pull) =>
  repo.pulls.filter(({ state, base }) => state === "open" && base.ref === head.ref);
const nextInStack = (repo: Repo, pull: Pull) =>
  dependents(repo, pull).find(({ stack }) => stack && stack === pull.stack);

/** Call it inside `withBranches`. */
export async function deleteMergedBranch(repo: Repo, login: string, pull: Pull): Promise<void> {
  if (pull.merged) for (const above of dependents(repo, pull)) retarget(repo, login, above, pull.base.ref);
  await moveBranch(repo, login, pull.head.ref, undefined);
}

async function rebaseStack(repo: Repo, login: string, merged: Pull, sha: string): Promise<void> {
  const above: Pull[] = [];
  for (let pull = nextInStack(repo, merged); pull; pull = nextInStack(repo, pull)) above.push(pull);
  if (above[0]) retarget(repo, login, above[0], merged.base.ref);
  let [from, onto] = [merged.head.sha, sha];
  for (const { head } of above) {
    [from, onto] = [head.sha, await rebase(repo, login, from, head.sha, onto)];
    await git(repo, ["update-ref", `refs/heads/${head.ref}`, onto]);
  }
}

async function mergeNow(repo: Repo, login: string, pull: Pull, method: MergeMethod): Promise<string> {
  if (pull.state !== "open") throw new Error(`Pull request #${pull.number} is not open, so it cannot be merged.`);
  const below = repo.pulls.find((other) => other.state === "open" && nextInStack(repo, other) === pull);
  if (below) await mergeNow(repo, login, below, method);
  const sha = await mergedCommit(repo, login, pull, method);
  await git(repo, ["update-ref", `refs/heads/${pull.base.ref}`, sha, pull.base.sha]);
  markReady(repo, login, pull);
  markMerged(repo, login, pull, sha);
  await rebaseStack(repo, login, pull, sha);
  await noticePushes(repo, login);
  if (repo.settings.deleteBranchOnMerge && pull.head.owner === repo.owner) await deleteMergedBranch(repo, login, pull);
  return sha;
}

export const merge = (repo: Repo, login: string, pull: Pull, method: MergeMethod): Promise<string> =>
  withBranches(repo, () => mergeNow(repo, login, pull, method));
