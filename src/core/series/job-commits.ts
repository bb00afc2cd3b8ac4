import type { Ahead, TaskCommit } from "../model/event.js";
import { proofSchema } from "../model/proof.js";
import type { Repo } from "../model/repo.js";
import { commitsOf } from "./commits.js";

/** The jobs' commits and reverts between the base and the tip. Undefined when the tip is not ahead at all. */
export async function jobCommits(repo: Repo, bases: readonly string[], tip: string): Promise<Ahead | undefined> {
  const commits = bases.includes(tip) ? [] : await commitsOf(repo, [tip], { not: bases });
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
