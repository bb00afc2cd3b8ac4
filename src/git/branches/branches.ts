import { parseState } from "../../core/model/migrations/parse-state.js";
import { partBranch, partOfBranch, workBranch } from "../../core/model/parts.js";
import type { Heads } from "../../core/model/ports.js";
import type { Remote, Repo } from "../../core/model/repo.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { heldRemote } from "../../core/publish/bundle.js";
import { headsOf, partHeadsOf } from "../../core/series/store.js";
import { RunnerError } from "../../errors/runner-error.js";
import { didYouMean } from "../../text/nearest.js";
import { readHeld, writeHeld } from "../bundle/held.js";
import { commitFiles } from "../objects.js";
import type { OwnGit } from "../own-git.js";
import { checkedOutOf, type Repository, readRefs, refsUnder } from "../repository.js";
import { originUrl } from "../transport.js";
import { type Origin, type OriginSettings, originRemote } from "./origin.js";
import { localRemote, removeStaleLocks } from "./remote.js";
import { findUnpushed, localNote } from "./unpushed.js";

export interface BranchSettings extends Pick<OriginSettings, "retryWaitMs" | "sleep" | "signing"> {
  repository: Repository;
  own: OwnGit;
  repo: Repo;
  name: string;
  base: string;
  push: boolean;
  inActions: boolean;
}

/** Where a loop's branches are, as a run finds them. */
export interface Branches {
  remote: Remote;
  /** Set when the run pushes. */
  origin: Origin | undefined;
  /** The base branch's commit, as the run has it. */
  base: string;
  /** The base as the remote had it at the start, and as the user's own branch did. */
  baseAtStart: { remote: string | undefined; local: string | undefined };
  /** The base as the remote last had it. Undefined when the run does not use the remote. */
  remoteBase(): string | undefined;
  /** Asks where the base branch is now. */
  baseHead(): Promise<string>;
  /** The heads that the remote has. */
  seen: Heads;
  partHeads: Map<number, string>;
  /** The heads that the run continues from: the remote's, or local ones that are ahead of them. */
  heads: Heads;
  /** The remote's parts, where `partHeads` may be ahead of them. */
  seenParts?: Map<number, string>;
  /** A warning, if the local branches hold something that was never pushed and cannot be. */
  passedOver?: string;
}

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

export async function checkName({ git }: Repository, name: string, base: string): Promise<void> {
  if (/^ralph(-state|-part)?\//.test(base)) {
    throw new RunnerError(
      "invalid",
      `${base} is one of the runner's own branches. Switch to the branch that it started from, or set "base".`,
    );
  }
  if ((await git.maybe(["check-ref-format", `refs/heads/${workBranch(name)}`])) === undefined) {
    throw new RunnerError(
      "invalid",
      `The name "${name}" cannot be part of a branch's name. Use letters, digits and hyphens.`,
    );
  }
}

function openOrigin(
  { repository, own, push, inActions, ...settings }: BranchSettings,
  have: string[],
): Origin | undefined {
  const url = originUrl(repository);
  if (url === undefined && push) {
    throw new RunnerError("environment", 'There is no remote named "origin" to push to. Add one, or turn "push" off.');
  }
  if (url === undefined || !(push || inActions)) return undefined;
  return originRemote(own, { ...settings, have });
}

/** Whether to use the remote's base instead of the user's: yes, unless the user's has commits of its own. */
async function isBehind({ repository, own, base }: BranchSettings, mine: string, theirs: string): Promise<boolean> {
  if (await own.git.isAncestor(mine, theirs)) return true;
  // The last commit that the user's branch took from the remote's, by the reflog.
  const taken = await repository.git.maybe(["merge-base", "--fork-point", `refs/remotes/origin/${base}`, mine]);
  if (taken === undefined || (await own.git.isAncestor(taken, theirs))) return false;
  if (taken === mine) return true;
  throw new RunnerError(
    "environment",
    `${base} was force-pushed, and your own ${base} still has commits that were removed from it. ` +
      "Run `git pull --rebase` on it first, so that the work branch does not bring them back.",
  );
}

export async function findBranches(settings: BranchSettings): Promise<Branches> {
  const { repository, own, name, base, push, inActions } = settings;
  const names = [base, workBranch(name), stateBranch(name), partBranch(name, "*")];

  const refs = await readRefs(
    repository.git,
    names.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`]),
  );
  const [local, tracked] = [refsUnder("refs/heads/", refs), refsUnder("refs/remotes/origin/", refs)];
  const origin = openOrigin(settings, [...refs.values()]);
  const onRemote = origin ? await origin.heads(names) : tracked;
  let remoteBase = origin && onRemote.get(base);

  async function chooseBase(mine: string | undefined, theirs: string | undefined): Promise<string> {
    // A job's checkout may be of an older commit, so the remote's base wins. A user's base wins if it is ahead.
    const preferTheirs = origin && theirs && (inActions || !mine || (await isBehind(settings, mine, theirs)));
    const commit = preferTheirs ? theirs : (mine ?? theirs);
    if (commit) return commit;
    const branches = [...refsUnder("refs/heads/", await readRefs(repository.git, ["refs/heads"])).keys()];
    throw new RunnerError(
      "invalid",
      `The base branch "${base}" does not exist or has no commit. Commit the task list on it first.${didYouMean(base, branches)}`,
    );
  }
  async function baseHead(): Promise<string> {
    const mine = inActions ? local : await localRemote(repository).heads([base]);
    const theirs = (origin ? await origin.heads([base]) : tracked).get(base);
    if (origin) remoteBase = theirs;
    return chooseBase(mine.get(base), theirs);
  }

  const [mine, theirs] = [headsOf(name, local), headsOf(name, onRemote)];
  const behind = async (a: Heads, b: Heads): Promise<boolean> =>
    b.state !== undefined &&
    a.state !== b.state &&
    (a.state === undefined || (await own.git.isAncestor(a.state, b.state)));
  const baseAtStart = { remote: (origin ? onRemote : local).get(base), local: local.get(base) };
  const common = {
    remoteBase: () => remoteBase,
    baseHead,
    baseAtStart,
    partHeads: partHeadsOf(name, origin ? onRemote : local),
    base: await chooseBase(local.get(base), onRemote.get(base)),
  };
  function hold(found: ReadonlyMap<string, string>, heads: Heads): Branches {
    // The post step continues from the commits that the main step wrote.
    const earlier = readHeld(own.gitDir);
    const held = earlier?.name === name ? earlier : undefined;
    const start = new Map(found);
    if (held) start.set(stateBranch(name), held.to.state);
    if (held?.to.work) start.set(workBranch(name), held.to.work);
    for (const { number, to } of held?.moves ?? []) start.set(partBranch(name, number), to);
    const fixed = { name, base: held?.base ?? common.base, objects: own.objects, lfs: own.lfs };
    const remote = heldRemote({
      name,
      start,
      from: held?.from ?? theirs,
      partFrom: (number) =>
        (held?.moves.find((move) => move.number === number) ?? { from: common.partHeads.get(number) }).from,
      keep: (bundle) => writeHeld(own.gitDir, { ...fixed, ...bundle }),
    });
    const seen = headsOf(name, start);
    return {
      ...common,
      remote,
      origin: undefined,
      seen,
      partHeads: partHeadsOf(name, start),
      heads: held ? seen : heads,
    };
  }
  if (!origin) {
    // A loop that has run elsewhere continues here from the fetched branches.
    const heads = (await behind(mine, theirs)) ? theirs : mine;
    if (inActions) return hold(local, heads);
    const hasTheirs = theirs.work && heads.work && (await own.git.isAncestor(theirs.work, heads.work));
    const remote = localRemote(repository, localNote(hasTheirs ? theirs.work : undefined));
    return { ...common, remote, origin, seen: mine, heads };
  }
  // A loop that ran here without pushing continues from its local branches, unless that would drop someone's commits on
  // the remote.
  const unpushed = await findUnpushed(settings, mine, theirs, common.partHeads);
  if (!push) return hold(onRemote, unpushed.heads ?? theirs);
  return { ...common, remote: origin, origin, seen: theirs, seenParts: common.partHeads, heads: theirs, ...unpushed };
}

/** Updates the user's local branches, except one that is checked out or has commits of its own. */
export async function mirrorBranches(
  repository: Repository,
  name: string,
  heads: Heads,
  pushed: boolean,
): Promise<void> {
  const { git } = repository;
  const names = [workBranch(name), stateBranch(name)];
  await removeStaleLocks(
    repository.gitDir,
    names.flatMap((branch) => [`refs/heads/${branch}.lock`, `refs/remotes/origin/${branch}.lock`]),
  );
  const [local, checkedOut] = await Promise.all([
    localRemote(repository).heads(names),
    checkedOutOf(repository, names),
  ]);
  for (const [branch, commit] of [
    [workBranch(name), heads.work],
    [stateBranch(name), heads.state],
  ] as const) {
    const mine = local.get(branch);
    const lastPushed = await git.maybe(["rev-parse", "--verify", "--quiet", `refs/remotes/origin/${branch}`]);
    if (commit === undefined) {
      if (!pushed || lastPushed === undefined) continue;
      await git.try(["update-ref", "-d", `refs/remotes/origin/${branch}`]);
      if (mine === lastPushed && !checkedOut.includes(branch))
        await git.try(["update-ref", "-d", `refs/heads/${branch}`, mine]);
      continue;
    }
    if (pushed) await git.try(["update-ref", `refs/remotes/origin/${branch}`, commit]);
    const safe = mine === undefined || mine === lastPushed || (await git.isAncestor(mine, commit));
    if (safe && !checkedOut.includes(branch)) await git.try(["update-ref", `refs/heads/${branch}`, commit, mine ?? ""]);
  }
}
