import { workBranch } from "../../core/model/parts.js";
import type { Heads } from "../../core/model/ports.js";
import type { Repo } from "../../core/model/repo.js";
import type { State } from "../../core/model/state.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { readState } from "../../core/series/state-branch.js";
import type { OwnGit } from "../own-git.js";
import type { Repository } from "../repository.js";

// What a loop did in the user's repository without pushing, and whether a run that uses the remote may go on from it.

const NOTE = "ralph, not pushed, on top of ";

/** For the reflog. `work` is the remote's work branch, if the local loop has all of it. */
export const localNote = (work: string | undefined): string => `${NOTE}${work ?? "nothing"}`;

interface Loop {
  repository: Repository;
  own: OwnGit;
  repo: Repo;
  name: string;
}

/** What the latest moves of the local state branch were on top of, as far back as none was pushed. */
async function builtOn({ repository, name }: Loop): Promise<string[]> {
  const log = ["log", "--walk-reflogs", "--no-show-signature", "--format=%gs."];
  const notes = (await repository.git.maybe([...log, `refs/heads/${stateBranch(name)}`, "--"]))?.split("\n") ?? [];
  const end = notes.findIndex((note) => !note.startsWith(NOTE));
  return notes.slice(0, end < 0 ? undefined : end).map((note) => note.slice(NOTE.length, -1));
}

/** The remote's parts, with those that the local loop rewrote. Undefined if someone has pushed to one of these. */
function withRewrites(
  onRemote: ReadonlyMap<number, string>,
  before: State | undefined,
  after: State,
): Map<number, string> | undefined {
  const heads = new Map(onRemote);
  for (const [number, head] of onRemote) {
    const [was, now] = [before, after].map((state) => state?.parts.find((part) => part.number === number));
    if (now?.head === was?.head || now?.head === head) continue;
    if (head !== was?.head) return undefined;
    if (now) heads.set(number, now.head);
    // Deleting the branch of a pull request would close those that target it.
    else if (was.pull === undefined) heads.delete(number);
  }
  return heads;
}

/** The local heads if they are to be pushed, a warning if they cannot be, and nothing if they hold nothing new. */
export async function findUnpushed(
  loop: Loop,
  mine: Heads,
  theirs: Heads,
  theirParts: ReadonlyMap<number, string>,
): Promise<{ heads?: Heads; partHeads?: Map<number, string>; passedOver?: string }> {
  const { own, repo, name } = loop;
  const holds = async (tip: string | undefined, commit: string | undefined): Promise<boolean> =>
    commit === undefined || tip === commit || (tip !== undefined && (await own.git.isAncestor(commit, tip)));
  if (mine.state === undefined || (await holds(theirs.state, mine.state))) return {};
  const [state, seen] = await Promise.all([readState(repo, mine.state, name), builtOn(loop)]);
  // A reply leaves `pushed` as it was, so only the reflog tells of it.
  const ranHere = !state.resume.pushed;
  // A mere copy of what was pushed must not bring back a loop that someone has deleted or rewound on the remote.
  if (!ranHere && seen.length === 0) return {};

  const [work, stateName] = [workBranch(name), stateBranch(name)];
  const passOver = (cause: string): { passedOver: string } => ({
    passedOver:
      `Work or replies that were never pushed are left out, because ${cause}. They are still on your local branches ` +
      `${work} and ${stateName}. Take what you need from those, and then delete them.`,
  });
  if (theirs.state === undefined && !ranHere) return passOver("the loop was deleted on origin");
  if (!(await holds(mine.state, theirs.state))) return passOver("the loop has gone on separately on origin");
  if (!seen.includes(theirs.work ?? "") && !(await holds(mine.work, theirs.work)))
    return passOver(`${work} on origin has commits that they lack`);
  const before = theirs.state === undefined ? undefined : await readState(repo, theirs.state, name);
  const partHeads = withRewrites(theirParts, before, state);
  return partHeads ? { heads: mine, partHeads } : passOver("someone has pushed to a part that they change");
}
