import type { Ahead, TaskCommit } from "../../core/model/event.js";
import { proofSchema } from "../../core/model/proof.js";
import type { Git } from "../git.js";

const trailer = (key: string): string => `%(trailers:key=${key},valueonly,separator=%x20)`;
const KEYS = [
  "Ralph-Task",
  "Ralph-Checks",
  "Ralph-Attempts",
  "Ralph-Revert",
  "Ralph-New-Tests",
  "Ralph-Old-Tests",
  "Ralph-Model",
];
const FORMAT = ["%H", ...KEYS.map(trailer), "%s", "%b"].join("%x1f");

/** The jobs' commits and reverts between the base and the tip. Undefined when the tip is not ahead at all. */
export async function taskCommits(git: Git, base: string, tip: string): Promise<Ahead | undefined> {
  const lines =
    base === tip
      ? []
      : await git.fields(["log", "-z", "--reverse", "--topo-order", `--format=${FORMAT}`, tip, `^${base}`]);
  const found: TaskCommit[] = [];
  const reverts: Ahead["reverts"] = [];
  for (const line of lines) {
    const [commit = "", id = "", checks = "", attempts, reverted, newTests, oldTests, model, subject = "", body = ""] =
      line.split("\x1f");
    // After a rebase, the commit that a revert names is no longer there.
    const named = reverted ? found.filter((earlier) => earlier.id === reverted) : [];
    const undone = named.find((earlier) => body.includes(earlier.commit)) ?? named.at(-1);
    if (undone) found.splice(found.indexOf(undone), 1);
    if (reverted) reverts.push({ job: reverted, commit, undoes: undone?.commit });
    const names = checks === "unverified" ? [] : checks.split(", ").filter(Boolean);
    const proof = proofSchema.safeParse({ newTests, oldTests: oldTests || undefined }).data;
    if (id)
      found.push({
        id,
        commit,
        subject,
        checks: names,
        proof,
        model: model || undefined,
        attempts: Math.max(0, Math.trunc(Number(attempts)) || 0),
      });
  }
  return lines.length === 0 ? undefined : { commits: found, reverts };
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
    for (const [, kind, id = ""] of entry.matchAll(/^ *Ralph-(Task|Revert): (.+)$/gm)) {
      words.set(id, { done: kind === "Task", at: Number.parseInt(entry, 10) * 1000 });
    }
  }
  return words;
}
