import { liveParts } from "../../core/model/parts.js";
import type { Repo } from "../../core/model/repo.js";
import type { PartMove } from "../../core/model/series.js";
import type { State } from "../../core/model/state.js";
import { commitsOf } from "../../core/series/commits.js";
import { oneLine } from "../../text/untrusted.js";
import { refused } from "./bundle.js";

export interface Stacks {
  base: string;
  /** What the remote has, and the state that GitHub confirms. */
  before: { work: string | undefined; parts: ReadonlyMap<number, string>; state: State };
  after: { work: string; moves: readonly PartMove[]; state: State };
  purged: readonly string[];
  /** The commits whose changes the base has taken in. */
  merged: ReadonlySet<string>;
}

/** Parts are replayed, so people's commits are known by their dates and subjects. Throws if one would be lost. */
export async function checkNothingLost(
  repo: Repo,
  { base, before, after, purged, merged: inBase }: Stacks,
): Promise<void> {
  const { parts, github } = before.state;
  const headOf = (number: number): string[] => [before.parts.get(number) ?? []].flat();
  const ended = parts.flatMap(({ status, head, merged }) =>
    status === "finished" ? head : [merged?.head, merged?.shown],
  );
  const merged = [github.merged, github.mergeFacts?.shown, ...ended];
  // A part that was merged, or that a person pushed to, no longer answers for the commits that it had.
  const replaced = new Set(
    parts.filter((part) => part.merged || headOf(part.number)[0] !== part.head).flatMap(({ commits }) => commits),
  );
  const tips = [...(before.work ? [before.work] : []), ...parts.flatMap(({ number }) => headOf(number))];
  const theirs = await commitsOf(repo, tips, { not: [base, ...purged, ...merged.flatMap((head) => head ?? [])] });
  const kept = liveParts(after.state).flatMap(
    ({ number }) => after.moves.find((move) => move.number === number)?.to ?? headOf(number),
  );
  const now = new Set((await commitsOf(repo, [after.work, ...kept], { not: [base] })).map(({ key }) => key));
  for (const { sha, parents, key, ours, message } of theirs) {
    if (ours || parents.length > 1 || now.has(key) || replaced.has(sha) || inBase.has(sha)) continue;
    const again = await repo.merge(parents[0] ?? sha, after.work, sha);
    if (again.conflicts.length > 0 || again.tree !== (await repo.treeOf(after.work)))
      throw refused(`It would drop the commit ${sha.slice(0, 7)}, "${oneLine(message, 100)}".`);
  }
}
