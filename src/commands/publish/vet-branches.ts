import type { State } from "../../core/model/state.js";
import type { TaskSource } from "../../core/model/task.js";
import { refused } from "../../git/bundle/bundle.js";
import { checkNothingLost } from "../../git/bundle/check-parts.js";
import { checkWork } from "../../git/bundle/check-work.js";
import type { Manifest } from "../../git/bundle/held.js";
import { mergedCommits } from "../../git/history/merged.js";
import { baseTaken, purgedCommits } from "../../git/history/purged.js";
import { useMergeAttributes } from "../../git/merge-attributes.js";
import type { Uses } from "../../session/session.js";

/** What to remember of the base. Refuses work that was built on commits which were removed from it since. */
export async function vetBase(
  { own, branches, baseName }: Uses<"own" | "branches" | "baseName">,
  stored: State,
  claimed: State,
  work: string,
): Promise<{ baseTaken: State["baseTaken"]; purged: string[] }> {
  const base = { branch: baseName, commit: branches.base, remote: true };
  const holdsPurged = async (tip: string | undefined, { baseTaken }: State): Promise<boolean> =>
    tip !== undefined && (await purgedCommits(own.git, tip, base, baseTaken)).length > 0;
  const purged = branches.seen.work ? await purgedCommits(own.git, branches.seen.work, base, stored.baseTaken) : [];
  if (purged.length > 0 && work === branches.seen.work) return { baseTaken: stored.baseTaken, purged };
  if ((await holdsPurged(work, stored)) || (await holdsPurged(work, claimed)))
    throw refused(`It holds commits that a force-push has removed from ${baseName}. The next run does the work again.`);
  return { baseTaken: await baseTaken(own.git, work, base, undefined), purged };
}

interface Vetting {
  /** The stored state with what GitHub confirms, and the bundle's own. */
  confirmed: State;
  vetted: State;
  purged: string[];
  isProtected(path: string): boolean;
  source: TaskSource;
}

/** Throws unless the work branch and the parts may move as the bundle says. */
export async function vetWork(
  { own: { git }, branches }: Uses<"own" | "branches">,
  { to: { work }, moves }: Manifest,
  { confirmed, vetted, purged, isProtected, source }: Vetting,
): Promise<void> {
  const { base, seen, partHeads } = branches;
  const stacked = confirmed.parts.length + vetted.parts.length + moves.length > 0;
  const tips = [...(seen.work ? [seen.work] : []), ...partHeads.values()];
  const merged = new Set<string>();
  await useMergeAttributes(git, base);
  for (const tip of new Set(tips)) for (const sha of await mergedCommits({ git, source }, base, tip)) merged.add(sha);
  const isReplayed = stacked || (merged.size > 0 && confirmed.github.merged === undefined);
  const mayRestart = isReplayed || purged.length > 0 || confirmed.github.merged !== undefined;
  const pushed = isReplayed ? tips : [];
  const stray = moves.find(
    (move) =>
      !vetted.parts.some(({ number }) => number === move.number) ||
      (move.from && confirmed.partsMade > 0 && !confirmed.parts.some(({ number }) => number === move.number)),
  );
  if (stray) throw refused(`It moves the branch of part ${stray.number}, which is no part of the loop's.`);
  for (const commit of new Set([...(work ? [work] : []), ...moves.map(({ to }) => to)]))
    await checkWork(git, commit, { base, remote: seen.work, mayRestart, isProtected, pushed });
  if (!isReplayed) return;
  const before = { work: seen.work, parts: partHeads, state: confirmed };
  await checkNothingLost(git, { base, before, after: { work: work ?? base, moves, state: vetted }, purged, merged });
}
