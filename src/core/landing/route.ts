import { isAmendable } from "../jobs/kinds.js";
import type { Event } from "../model/event.js";
import { jobsIn, liveParts } from "../model/parts.js";
import type { Repo } from "../model/repo.js";
import type { JobRecord, LineComment, Part } from "../model/state.js";
import type { BaseContext } from "../run/context.js";
import { type Commit, commitsOf, isAncestor, isMerge } from "../series/commits.js";

// Which commit a reviewer's comment, a red CI log or an approval is about.

const LINES_COMPARED = 4;

/** The job that added, or removed, the line at the hunk's end. Of several, the newest that also wrote the lines above it. */
async function writerOf(repo: Repo, jobs: readonly JobRecord[], { path, hunk }: LineComment): Promise<string | null> {
  const lines = hunk
    .split("\n")
    .filter((line) => /^[ +-]/.test(line))
    .reverse();
  const sign = lines[0]?.[0] ?? " ";
  if (sign === " ") return null;
  const commits = await repo.log(
    jobs.flatMap(({ commit }) => commit ?? []),
    { only: true },
  );
  const changes = await repo.changedLines(
    commits.map(({ sha }) => [sha]),
    [path],
  );
  const wrote = ({ commit = "" }: JobRecord, line: string): boolean =>
    line[0] === sign &&
    Math.sign(changes.get(commit)?.get(Buffer.from(line.slice(1)).toString("latin1")) ?? 0) === Number(`${sign}1`);
  const scoreOf = (job: JobRecord): number => {
    const end = lines.slice(0, LINES_COMPARED).findIndex((line) => !wrote(job, line));
    return end < 0 ? LINES_COMPARED : end;
  };
  const best = Math.max(1, ...jobs.map(scoreOf));
  return jobs.findLast((job) => scoreOf(job) === best)?.id ?? null;
}

/** The pull request's only commit, or the only one whose files the log names. A test may fail for any later commit. */
async function blamedByLog(
  repo: Repo,
  commits: readonly Commit[],
  jobs: readonly JobRecord[],
  log: string,
): Promise<string | null> {
  const changed = await repo.changedFiles(commits.map(({ sha }) => [sha]));
  const isNamed = (_: Commit, index: number): boolean =>
    [...(changed[index]?.keys() ?? [])].some(
      (path) => log.includes(path) && (index === commits.length - 1 || !/test|spec/i.test(path)),
    );
  const [only, another] = commits.length === 1 ? commits : commits.filter(isNamed);
  return (only && !another && jobs.find(({ commit }) => commit === only.sha)?.id) || null;
}

export async function routingEvents({ ledger, ports }: Pick<BaseContext, "ledger" | "ports">): Promise<Event[]> {
  const { repo } = ports;
  const { state, tip } = ledger;
  const partNumbered = (wanted: number | undefined): Part | undefined =>
    liveParts(state).find(({ number }) => number === wanted);
  const events: Event[] = [];
  for (const { id, request } of state.jobs) {
    if (!request?.unrouted) continue;
    const part = partNumbered(request.part);
    const below = [await ports.base.head(false), ...liveParts(state).map(({ head }) => head)];
    const commits = await (part
      ? commitsOf(repo, part.commits, { only: true })
      : commitsOf(repo, [tip], { not: below }));
    const inOrder = (part?.commits ?? commits.map(({ sha }) => sha)).flatMap((sha) =>
      commits.filter((one) => one.sha === sha && !isMerge(one)),
    );
    const jobs = inOrder.flatMap(({ sha }) => state.jobs.filter((job) => job.commit === sha && isAmendable(job)));
    const targets = request.comments?.map((comment) => writerOf(repo, jobs, comment)) ?? [
      blamedByLog(repo, inOrder, jobs, request.body),
    ];
    events.push({ type: "routed", job: id, targets: await Promise.all(targets) });
  }
  for (const { head, part } of state.approvals) {
    const jobs: string[] = [];
    for (const { id, commit = "" } of jobsIn(state, partNumbered(part)))
      if (await isAncestor(repo, commit, head)) jobs.push(id);
    events.push({ type: "approved", head, jobs });
  }
  return events;
}
