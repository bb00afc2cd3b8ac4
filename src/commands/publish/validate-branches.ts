import { hasPendingEdits } from "../../core/model/parts.js";
import type { JobRecord, State } from "../../core/model/state.js";
import { recordOf } from "../../core/model/state.js";
import type { TaskSource } from "../../core/model/task.js";
import { mergedCommits } from "../../core/series/merged.js";
import { baseTaken, purgedCommits } from "../../core/series/purged.js";
import { refused } from "../../git/bundle/bundle.js";
import { checkNothingLost } from "../../git/bundle/check-parts.js";
import { checkWork } from "../../git/bundle/check-work.js";
import type { Manifest } from "../../git/bundle/held.js";
import type { Uses } from "../../session/session.js";

/** What to remember of the base. Refuses work that was built on commits which were removed from it since. */
export async function validateBase(
  { repo, branches, baseName }: Uses<"repo" | "branches" | "baseName">,
  stored: State,
  claimed: State,
  { to, moves }: Manifest,
): Promise<{ baseTaken: State["baseTaken"]; purged: string[] }> {
  const work = to.work ?? branches.base;
  const base = { branch: baseName, commit: branches.base, remote: true };
  const holdsPurged = async ({ baseTaken }: State): Promise<boolean> =>
    (await purgedCommits(repo, [work, ...moves.map((move) => move.to)], base, baseTaken)).length > 0;
  const pushedTo = [...branches.partHeads].filter(
    ([number, head]) => !stored.parts.some((part) => part.number === number && part.head === head),
  );
  const tips = branches.seen.work ? [branches.seen.work, ...pushedTo.map(([, head]) => head)] : [];
  const purged = await purgedCommits(repo, tips, base, stored.baseTaken);
  if (purged.length > 0 && work === branches.seen.work) return { baseTaken: stored.baseTaken, purged };
  if ((await holdsPurged(stored)) || (await holdsPurged(claimed)))
    throw refused(`It holds commits that a force-push has removed from ${baseName}. The next run does the work again.`);
  return { baseTaken: await baseTaken(repo, work, base, undefined), purged };
}

interface Validation {
  /** The stored state with what GitHub confirms, and the bundle's own. */
  confirmed: State;
  validated: State;
  purged: string[];
  isProtected(path: string): boolean;
  source: TaskSource;
}

/** Throws unless the work branch and the parts may move as the bundle says. */
export async function validateWork(
  { own: { git }, repo, branches }: Uses<"own" | "repo" | "branches">,
  { to: { work }, moves }: Manifest,
  { confirmed, validated, purged, isProtected, source }: Validation,
): Promise<void> {
  const { base, seen, partHeads } = branches;
  const stacked = confirmed.parts.length + validated.parts.length + moves.length > 0;
  const tips = [...(seen.work ? [seen.work] : []), ...partHeads.values()];
  const merged = new Set<string>();
  for (const tip of new Set(tips)) for (const sha of await mergedCommits({ repo, source }, base, tip)) merged.add(sha);
  const isNewAmend = ({ id, amended }: JobRecord): boolean =>
    amended !== undefined && !recordOf(confirmed, id)?.amended;
  const isRewritten = hasPendingEdits(confirmed) || validated.jobs.some(isNewAmend);
  const isReplayed = stacked || isRewritten || (merged.size > 0 && confirmed.github.merged === undefined);
  const mayRestart = isReplayed || purged.length > 0 || confirmed.github.merged !== undefined;
  const pushed = isReplayed ? tips : [];
  const stray = moves.find(
    (move) =>
      !validated.parts.some(({ number }) => number === move.number) ||
      (move.from && confirmed.partsMade > 0 && !confirmed.parts.some(({ number }) => number === move.number)),
  );
  if (stray) throw refused(`It moves the branch of part ${stray.number}, which is no part of the loop's.`);
  for (const commit of new Set([...(work ? [work] : []), ...moves.map(({ to }) => to)]))
    await checkWork(git, commit, { base, remote: seen.work, mayRestart, isProtected, pushed });
  if (!isReplayed) return;
  const before = { work: seen.work, parts: partHeads, state: confirmed };
  await checkNothingLost(repo, {
    base,
    before,
    after: { work: work ?? base, moves, state: validated },
    purged,
    merged,
  });
}
