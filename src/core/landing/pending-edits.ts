import { trailersOf } from "../../text/trailers.js";
import { head, oneLine } from "../../text/untrusted.js";
import type { Ledger } from "../events/ledger.js";
import type { Event } from "../model/event.js";
import type { Rewrite, Rewritten } from "../model/series.js";
import { type JobRecord, newRecord, recordOf, type State } from "../model/state.js";
import { holdsMarks } from "../model/task.js";
import type { BaseContext } from "../run/context.js";
import { type Commit, commitsOf, isMerge } from "../series/commits.js";
import { commitOfJob } from "../series/rewrites.js";

// From what maintainers have asked for to the rewrites of the series, and from their results back to events.

/** A move goes by itself and not with the base, so that only the move can be to blame if it fails. */
export async function pendingRewrites(ledger: Ledger, withBase: boolean): Promise<Rewrite[]> {
  const { state } = ledger;
  const rewrites: Rewrite[] = [];
  for (const record of state.jobs) {
    const { id: job, chore, commit, pending, request } = record;
    if (chore && commit) rewrites.push({ kind: "take-out", job, of: record });
    if (!pending) continue;
    const fix = { job, message: pending.message, patch: await ledger.savedWork(job) };
    const of = recordOf(state, trailersOf(pending.message).Task === job ? "" : (request?.amends ?? ""));
    // Each amend is made on the one before it, which gives the commit another id.
    if (of && rewrites.some((other) => other.kind === "amend" && other.of === of)) continue;
    rewrites.push(
      trailersOf(pending.message).Task === job
        ? { kind: "insert", part: request?.part, ...fix }
        : { kind: "amend", of, ...fix },
    );
  }
  const { job = "", only } = state.shipping.find((asked) => asked.only) ?? {};
  if (!only || withBase || rewrites.length > 0) return rewrites;
  return [{ kind: "move", job, of: only.map((id) => recordOf(state, id) ?? newRecord(id, "")) }];
}

export function rewriteEvents(rewritten: readonly Rewritten[], at: number): Event[] {
  return rewritten.flatMap((one): Event[] => {
    const { job, kind } = one;
    if (kind === "move") return [];
    if (kind === "take-out")
      return one.result === "made" && one.old
        ? [{ type: "taken-out", job, old: one.old, at }]
        : [
            {
              type: "not-rewritten",
              job,
              kind,
              cause: "cannot be taken out: it has no commit of its own on the branch",
              at,
            },
          ];
    return one.result === "made" && one.commit
      ? [{ type: "rewritten", job, commit: one.commit, old: one.old, at }]
      : [{ type: "rewrite-reopened", job, isGone: one.result !== "misfit" }];
  });
}

/** The amends that were pushed only after a person had merged the commit as it was before. */
export function missedAmends({ jobs }: State, prevailing: readonly Commit[]): Event[] {
  const wasMissed = ({ amended }: JobRecord): boolean =>
    prevailing.some(
      ({ trailers }) => amended && trailers.Change === amended.change && Number(trailers.Attempts) < amended.attempts,
    );
  return jobs.filter(wasMissed).map(({ id }) => ({ type: "rewrite-reopened", job: id, isGone: true }));
}

/** The commits that a move passes, and that share a file with one that moves. If none does, all that it passes. */
async function neededBy({ ledger, ports }: BaseContext, records: readonly JobRecord[]): Promise<string[]> {
  const { repo, source } = ports;
  const all = (await commitsOf(repo, [ledger.tip], { not: [await ports.base.head(false)] })).filter(
    (one) => !isMerge(one),
  );
  const moved = await Promise.all(records.map((record) => commitOfJob(ports, all, record)));
  const changed = await repo.changedFiles(all.map(({ sha }) => [sha]));
  const codeOf = (commit: Commit): string[] =>
    [...(changed[all.indexOf(commit)]?.keys() ?? [])].filter((path) => !holdsMarks(source, path));
  const paths = new Set(moved.flatMap((commit) => (commit ? codeOf(commit) : [])));
  const passed = all
    .slice(
      0,
      all.findLastIndex((commit) => moved.includes(commit)),
    )
    .filter((commit) => !moved.includes(commit));
  const sharing = passed.filter((commit) => codeOf(commit).some((path) => paths.has(path)));
  const nameOf = ({ sha, job }: Commit): string =>
    ledger.state.jobs.find(({ commit }) => commit === sha)?.id ?? job ?? `the commit ${sha.slice(0, 7)}`;
  return (sharing.length > 0 ? sharing : passed).map(nameOf);
}

/** Gives the rewrites up, and leaves the series as it is. */
export async function refuseRewrites(run: BaseContext, rewrites: readonly Rewrite[], why: string): Promise<void> {
  const events: Event[] = [];
  const reason = oneLine(why, 400).replace(/\.$/, "");
  for (const rewrite of rewrites) {
    const { job, kind } = rewrite;
    const needed = rewrite.kind === "move" ? head((await neededBy(run, rewrite.of)).join(", "), 400) : "";
    const cause = {
      "take-out": `cannot be taken out. ${reason}`,
      move: `cannot move to the front${needed && ` without ${needed}`}. ${reason}`,
      amend: `cannot go into its commit. ${reason}`,
      insert: `cannot go into its part. ${reason}`,
    }[kind];
    run.ports.report({ type: "warning", text: `${job} ${cause}.` });
    events.push({ type: "not-rewritten", job, kind, cause, at: run.ports.clock.now() });
  }
  const isMove = rewrites.some(({ kind }) => kind === "move");
  await run.ledger.save(
    ...events,
    ...(isMove ? [] : [{ type: "conflicts-settled", used: [], all: true } satisfies Event]),
  );
}
