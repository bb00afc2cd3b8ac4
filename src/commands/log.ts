import type { Git } from "../git/git.js";
import type { Log, LoggedCommit } from "../report/terminal/log.js";
import { openLedger, type Session } from "../session/session.js";

const trailer = (key: string): string => `%(trailers:key=Ralph-${key},valueonly,separator=%x20)`;
const FORMAT = ["%H", "%at", ...["Task", "Revert", "Checks", "Attempts", "Model"].map(trailer), "%s", "%b"];
/** The paragraphs that the runner adds below an agent's summary. */
const ADDED = /^(The task: |For the reviewer: |Ralph-[\w-]+: |This reverts commit )/;

async function loggedCommits(git: Git, revisions: readonly string[]): Promise<LoggedCommit[]> {
  const lines = await git.fields(["log", "-z", "--no-show-signature", `--format=${FORMAT.join("%x1f")}`, ...revisions]);
  return lines.flatMap((line): LoggedCommit[] => {
    const [commit = "", seconds, task, reverted, checks = "", attempts, model, subject = "", body = ""] =
      line.split("\x1f");
    const id = reverted || task;
    const [first = ""] = body.trim().split(/\n\s*\n/, 1);
    if (!id) return [];
    return [
      {
        ...{ kind: reverted ? "reverted" : "landed", id, commit, subject, model: model || undefined },
        at: Number(seconds) * 1000,
        summary: ADDED.test(first) ? "" : first,
        checks: checks === "unverified" ? [] : checks.split(", ").filter(Boolean),
        attempts: Math.max(0, Math.trunc(Number(attempts)) || 0),
      },
    ];
  });
}

/** The jobs' commits that are not merged; and if all are, those of the last run's branch. It writes nothing. */
export async function readLog(session: Session): Promise<Log> {
  const { own, branches, stored } = session;
  const { state, tip } = await openLedger(session);
  const ahead = await loggedCommits(own.git, ["--reverse", "--topo-order", tip, `^${branches.base}`]);
  const known = (stored?.jobs ?? []).flatMap(({ commit = "" }) => (/^[\da-f]+$/.test(commit) ? commit : []));
  if (ahead.length > 0 || !stored || known.length === 0) return { state, commits: ahead };
  const merged = await loggedCommits(own.git, ["--no-walk=unsorted", "--ignore-missing", ...known]);
  return { state: { ...stored, tasks: state.tasks }, commits: merged.toSorted((a, b) => a.at - b.at) };
}
