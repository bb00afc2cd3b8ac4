import type { Commit } from "../core/series/commits.js";
import { commitsOf } from "../core/series/commits.js";
import type { Log, LoggedCommit } from "../report/terminal/log.js";
import type { Session } from "../session/session.js";
import { openLedger } from "../session/session.js";
import { withoutTrailers } from "../text/trailers.js";
import { withoutDeadRunners } from "./standing.js";

function logged({ sha, message, author, trailers }: Commit): LoggedCommit[] {
  const { Task, Revert, Checks = "", Attempts, Model } = trailers;
  const [subject = "", summary = ""] = withoutTrailers(message).split(/\n\s*\n/, 2);
  const id = Revert ?? Task;
  if (!id) return [];
  return [
    {
      ...{ kind: Revert ? "reverted" : "landed", id, commit: sha, subject, model: Model },
      at: Number.parseInt(author.date, 10) * 1000,
      // Earlier releases added these below an agent's summary.
      summary: /^(The task: |For the reviewer: |Decision by )/.test(summary) ? "" : summary,
      checks: Checks === "unverified" ? [] : Checks.split(", ").filter(Boolean),
      attempts: Math.max(0, Math.trunc(Number(Attempts)) || 0),
    },
  ];
}

/** The jobs' commits: those that were merged, and then those that are not. It writes nothing. */
export async function readLog(session: Session): Promise<Log> {
  const { repo, branches } = session;
  const { state, tip } = await openLedger(session);
  const merged = state.merged.map((entry): LoggedCommit => ({ ...entry, kind: "landed", merged: true }));
  return {
    state: withoutDeadRunners(state),
    commits: [...merged, ...(await commitsOf(repo, [tip], { not: [branches.base] })).flatMap(logged)],
  };
}
