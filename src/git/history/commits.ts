import { type Trailers, trailersOf } from "../../text/trailers.js";
import type { Git } from "../git.js";

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: { name: string; email: string; date: string };
  message: string;
  trailers: Trailers;
  /** The job that its trailer names. */
  job: string | undefined;
  /** Whether the runner made it. */
  ours: boolean;
  /** The same after a rebase. Two people's commits may share one, but no two of the runner's. */
  key: string;
}

/** Oldest first. An excluded commit may be one that is not at hand. */
export async function commitsOf(
  git: Git,
  tips: readonly string[],
  not: readonly string[],
  ...flags: string[]
): Promise<Commit[]> {
  const format = "--format=%H%x1f%T%x1f%P%x1f%an%x1f%ae%x1f%aI%x1f%at%x1f%B";
  const revisions = [...tips, ...not.map((commit) => `^${commit}`)].map((line) => `${line}\n`).join("");
  const entries = await git.fields(
    ["log", "-z", "--reverse", "--topo-order", "--ignore-missing", format, ...flags, "--stdin"],
    revisions,
  );
  return entries.map((entry) => {
    const [sha = "", tree = "", parents = "", name = "", email = "", date = "", time, ...rest] = entry.split("\x1f");
    const message = rest.join("\x1f").trimEnd();
    const trailers = trailersOf(message);
    const job = trailers.Task;
    const ours = Boolean(job ?? trailers.Revert) || /^chore: take the task list from /.test(message);
    // The commits of people, and of releases that wrote no id, are known by what a rebase keeps.
    const key = (ours && trailers.Change) || [time, job ?? "", message.split("\n", 1)[0]].join(" ");
    return {
      sha,
      tree,
      parents: parents.split(" ").filter(Boolean),
      author: { name, email, date },
      message,
      trailers,
      job,
      ours,
      key,
    };
  });
}

export const isMerge = ({ parents }: Commit): boolean => parents.length > 1;

export const claimsChecks = ({ trailers }: Commit): boolean => (trailers.Checks ?? "unverified") !== "unverified";

export const exists = async (git: Git, commit: string): Promise<boolean> =>
  (await git.maybe(["cat-file", "-t", commit])) === "commit";

export const treeOf = (git: Git, commit: string): Promise<string> => git.text(["rev-parse", `${commit}^{tree}`]);
