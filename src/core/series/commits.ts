import { type Trailers, tasksIn, trailersOf } from "../../text/trailers.js";
import { flips, type Lists } from "../lists/marks.js";
import type { Ahead, TaskCommit } from "../model/event.js";
import { proofSchema } from "../model/proof.js";
import type { LogQuery, Repo, StoredCommit } from "../model/repo.js";
import type { JobRecord } from "../model/state.js";

export interface Commit extends StoredCommit {
  trailers: Trailers;
  /** The job that its trailer names. */
  job: string | undefined;
  /** Whether the runner made it. */
  ours: boolean;
  /** The same after a rebase. Two people's commits may share one, but no two of the runner's. */
  key: string;
}

export const subjectOf = ({ message }: StoredCommit): string => message.split("\n", 1)[0] ?? "";

export const takesList = ({ message }: StoredCommit): boolean => /^(?:\S+: )?take the task list from /i.test(message);

export function described(commit: StoredCommit): Commit {
  const trailers = trailersOf(commit.message);
  const job = trailers.Task;
  const ours = Boolean(job ?? trailers.Revert) || takesList(commit);
  // The commits of people, and of releases that wrote no id, are known by what a rebase keeps.
  const key = (ours && trailers.Change) || [commit.author.date.split(" ")[0], job ?? "", subjectOf(commit)].join(" ");
  return { ...commit, trailers, job, ours, key };
}

/** Oldest first. */
export const commitsOf = async (repo: Repo, tips: readonly string[], query?: LogQuery): Promise<Commit[]> =>
  (await repo.log(tips, query)).map(described);

export const isMerge = ({ parents }: StoredCommit): boolean => parents.length > 1;

/** Whether it merges another of these commits, and so a side branch and not the base. */
export const mergesOneOf = ({ parents }: StoredCommit, commits: readonly StoredCommit[]): boolean =>
  commits.some(({ sha }) => sha === parents[1]);

/** GitHub starts each commit's message in a squash with a star, and git with the commit's id. */
const SQUASHED = /^(?:\* |commit [\da-f]{40})/gm;

/** Whether the message shows one job's work, and nobody else's. One that still has the job's `subject` is no squash. */
export const isOneJobOnly = (commit: StoredCommit, subject: string | undefined): boolean =>
  tasksIn(commit.message).length === 1 && (subjectOf(commit) === subject || !isSquash(commit));

/** Whether a person made it of several commits, and kept their messages. */
export const isSquash = ({ message }: StoredCommit): boolean => (message.match(SQUASHED)?.length ?? 0) > 1;

/** The job's commit, unless it also ticks or unticks another task. A rebase's `fixup` leaves no other sign of a squash. */
export async function unlessSquashed(
  lists: Lists,
  commit: Commit | undefined,
  { id, title }: Pick<JobRecord, "id" | "title">,
): Promise<Commit | undefined> {
  const [task, another] = commit ? (await flips(lists, commit.parents[0] ?? commit.sha, commit.sha)).flipped : [];
  // The task may have had another number or title when the commit was made or replayed.
  const isOwn = !task || task.id === id || task.id === commit?.job || task.title === title;
  return isOwn && !another ? commit : undefined;
}

export const claimsChecks = ({ trailers }: Commit): boolean => (trailers.Checks ?? "unverified") !== "unverified";

export const exists = async (repo: Repo, commit: string): Promise<boolean> =>
  (await repo.log([commit], { only: true })).length > 0;

export const isAncestor = async (repo: Repo, ancestor: string, commit: string): Promise<boolean> =>
  ancestor === commit || (await repo.mergeBase(ancestor, commit)) === ancestor;

export async function haveSameTree(repo: Repo, first: string, second: string): Promise<boolean> {
  if (first === second) return true;
  const [one, other] = await repo.log([first, second], { only: true });
  return one?.tree === other?.tree;
}

/** The jobs' commits and reverts between the base and the tip. Undefined when the tip is not ahead at all. */
export async function jobCommits(repo: Repo, bases: readonly string[], tip: string): Promise<Ahead | undefined> {
  const commits = bases.includes(tip) ? [] : await commitsOf(repo, [tip], { not: bases });
  const found: TaskCommit[] = [];
  const reverts: Ahead["reverts"] = [];
  for (const { sha: commit, message, trailers } of commits) {
    const { Revert: reverted, Checks: checks = "" } = trailers;
    // After a rebase, the commit that a revert names is no longer there.
    const named = found.filter((earlier) => earlier.id === reverted);
    const undone = named.find((earlier) => message.includes(earlier.commit)) ?? named.at(-1);
    if (undone) found.splice(found.indexOf(undone), 1);
    if (reverted) reverts.push({ job: reverted, commit, undoes: undone?.commit });
    // A person's squash holds the work of several jobs.
    for (const id of trailers.Task ? new Set(tasksIn(message)) : [])
      found.push({
        id,
        commit,
        subject: message.split("\n", 1)[0] ?? "",
        checks: checks === "unverified" ? [] : checks.split(", ").filter(Boolean),
        proof: proofSchema.safeParse({ newTests: trailers["New-Tests"], oldTests: trailers["Old-Tests"] }).data,
        model: trailers.Model,
        attempts: Math.max(0, Math.trunc(Number(trailers.Attempts)) || 0),
      });
  }
  return commits.length === 0 ? undefined : { commits: found, reverts };
}
