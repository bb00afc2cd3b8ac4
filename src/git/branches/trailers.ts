import type { Ahead, TaskCommit } from "../../core/model/event.js";
import { proofSchema } from "../../core/model/proof.js";
import { allTrailers } from "../../text/trailers.js";
import type { Git } from "../git.js";
import { commitsOf } from "../history/commits.js";

/** The jobs' commits and reverts between the base and the tip. Undefined when the tip is not ahead at all. */
export async function taskCommits(git: Git, base: string, tip: string): Promise<Ahead | undefined> {
  const commits = base === tip ? [] : await commitsOf(git, [tip], [base]);
  const found: TaskCommit[] = [];
  const reverts: Ahead["reverts"] = [];
  for (const { sha: commit, message, trailers } of commits) {
    const { Task: id, Revert: reverted, Checks: checks = "" } = trailers;
    // After a rebase, the commit that a revert names is no longer there.
    const named = found.filter((earlier) => earlier.id === reverted);
    const undone = named.find((earlier) => message.includes(earlier.commit)) ?? named.at(-1);
    if (undone) found.splice(found.indexOf(undone), 1);
    if (reverted) reverts.push({ job: reverted, commit, undoes: undone?.commit });
    if (id)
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

/** When each task was last landed or reverted. Whole messages are searched, since a squash buries the trailers. */
export async function lastTrailers(
  git: Git,
  range: readonly string[],
): Promise<Map<string, { done: boolean; at: number }>> {
  const log = await git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--grep=Ralph-",
    "--format=%ct%n%B",
    ...range,
  ]);
  const words = new Map<string, { done: boolean; at: number }>();
  for (const entry of log) {
    for (const [name, id] of allTrailers(entry))
      if (name === "Task" || name === "Revert")
        words.set(id, { done: name === "Task", at: Number.parseInt(entry, 10) * 1000 });
  }
  return words;
}
