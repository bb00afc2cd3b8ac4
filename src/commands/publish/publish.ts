import { posix } from "node:path";
import type { Options } from "../../config/options.js";
import { reportingOptions } from "../../config/resume-info.js";
import { NO_LIST } from "../../core/jobs/single-prompt.js";
import { UnreadableState } from "../../core/model/migrations/parse-state.js";
import { workBranch } from "../../core/model/parts.js";
import { withNewIds } from "../../core/model/repo.js";
import { newState, type ResumeInfo, type State } from "../../core/model/state.js";
import { holdsMarks, type TaskSource } from "../../core/model/task.js";
import { readState } from "../../core/series/state-branch.js";
import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { readManifest, refused, takeLfsFiles, unbundle } from "../../git/bundle/bundle.js";
import type { Manifest } from "../../git/bundle/held.js";
import { commitFiles } from "../../git/commit-files.js";
import type { GitHubForge } from "../../github/forge.js";
import { protectedPaths } from "../../guards/index.js";
import { clock } from "../../process/clock.js";
import type { RunReport } from "../../report/result.js";
import { protectedByOptions } from "../../session/folders.js";
import { forgeFor } from "../../session/forge.js";
import type { ActionsJob, Host } from "../../session/host.js";
import { type Located, locate } from "../../session/locate.js";
import type { Uses } from "../../session/session.js";
import { isTracker, trackerPath, trackerSource } from "../../session/trackers.js";
import { findTaskSource } from "../../tasks/index.js";
import { plannedIssues, readIssuePlans } from "../../tasks/planned-from.js";
import { readSteering, STEERING_FILE } from "../../tasks/steering-file.js";
import { pushWork } from "./push-work.js";
import { validateBase, validateWork } from "./validate-branches.js";
import { confirmedState, type Known, validateState } from "./validate-state.js";

const lostRace = (): RunnerError =>
  new RunnerError(
    "environment",
    "The loop's branches moved after the run started, so nothing was pushed. The bundle stays among the run's " +
      "artifacts, and the next run does the work again. To keep runs apart, set `concurrency` on the whole workflow.",
  );

function listOf({
  options,
  repository,
  own,
  branches,
}: Uses<"repository" | "own" | "branches", "tasks">): Promise<TaskSource | undefined> {
  const where = { tasks: options.tasks, directory: repository.directory };
  return findTaskSource(commitFiles(own.git, branches.base), where).catch(() => undefined);
}

/** This job's own list or the pushed state's. The bundle only chooses between them. */
function listPath(
  { options, host }: Uses<"host", "tasks">,
  list: TaskSource | undefined,
  pushed: State | undefined,
  claimed: State,
): string {
  const own = isTracker(options.tasks) ? trackerPath(options.tasks) : list?.path;
  const hasNoList = claimed.tasks.length + (pushed?.tasks.length ?? 0) === 0;
  const { tasks } = claimed.resume;
  if (tasks === own || tasks === pushed?.resume.tasks || (hasNoList && tasks === NO_LIST.path)) return tasks;
  const path = pushed?.resume.tasks ?? own ?? NO_LIST.path;
  const text = `The run's task list is not this job's, so the state names "${path}". Give both jobs the same "tasks".`;
  host.report({ type: "warning", text });
  return path;
}

function steeringAt(
  { own, repository }: Uses<"own" | "repository">,
  commits: (string | undefined)[],
): Promise<string[]> {
  const path = posix.join(repository.directory, STEERING_FILE);
  const read = async (commit: string): Promise<string> =>
    readSteering(await commitFiles(own.git, commit).read(path), path).text;
  return Promise.all(commits.filter((commit) => commit !== undefined).map(read));
}

function protection(
  located: Uses<"repository" | "own" | "branches" | "host", "tasks" | "protect" | "config">,
  list: TaskSource | undefined,
): (path: string) => boolean {
  const isProtected = protectedPaths({ directory: located.repository.directory, protect: protectedByOptions(located) });
  // The runner sets the marks, even in a list that `protect` covers.
  return (path) => !(list && holdsMarks(list, path)) && isProtected(path);
}

/** Only this job's own `tasks`, and the plans on the base, can say which issues the pull request may close. */
async function closableTasks(located: Located, claimed: State, list: string): Promise<Known["closable"]> {
  const { options, own, branches, host, repository } = located;
  if (!claimed.tasks.some((task) => task.closes !== undefined)) {
    const plans = await readIssuePlans(commitFiles(own.git, branches.base), repository.directory, () => {});
    return [...plannedIssues(plans, list, claimed.tasks)].map(([id, plannedFrom]) => ({ id, plannedFrom }));
  }
  if (options.tasks && /^issues:/i.test(options.tasks))
    return (await trackerSource(located, options.tasks, () => claimed).read(commitFiles(own.git, branches.base))).tasks;
  host.report({ type: "warning", text: 'The pull request will close no issue. Give both jobs the same "tasks".' });
  return [];
}

/** Whether an earlier attempt pushed this very bundle: then the commit after the one that it started from has its run. */
async function wasPushed(
  { own, repo, name, branches }: Uses<"own" | "repo" | "name" | "branches">,
  { from }: Manifest,
  claimed: State,
): Promise<boolean> {
  const { state } = branches.seen;
  if (state === undefined) return false;
  const range = [state, ...(from.state ? [`^${from.state}`] : [])];
  const next = (await own.git.maybe(["rev-list", "--first-parent", "--reverse", ...range]))?.split("\n")[0];
  if (!next) return false;
  const { run, consumed } = await readState(repo, next, name);
  return run?.id === claimed.run?.id && claimed.consumed.every((key) => consumed.includes(key));
}

async function pushBundle(located: Located, folder: string, forge: GitHubForge | undefined): Promise<RunReport> {
  const { own, repo, name, baseName, branches, options, access, host } = located;
  const { seen, base } = branches;
  const manifest = readManifest(folder, name);
  const { from, to } = manifest;
  const partMoved = manifest.moves.some((move) => move.from !== branches.partHeads.get(move.number));
  const moved = from.state !== seen.state || from.work !== seen.work || partMoved;
  await unbundle(own.git, folder, manifest).catch((error: unknown) => {
    throw moved ? lostRace() : error;
  });
  const claimed = await readState(repo, to.state, name).catch((error: unknown) => {
    throw refused(
      `Its state cannot be read: it ${error instanceof UnreadableState ? error.problem : messageOf(error)}.`,
    );
  });
  const onRemote = seen.state === undefined ? undefined : await readState(repo, seen.state, name);
  const reportOn = (state: State, run: State["run"]): RunReport => ({
    outcome: run ? (run.outcome ?? "interrupted") : null,
    detail: run?.detail,
    iterations: run?.iterations ?? 0,
    state,
  });
  if (moved) {
    if (!onRemote || !(await wasPushed(located, manifest, claimed))) throw lostRace();
    host.report({ type: "info", text: "This bundle was pushed before." });
    return reportOn(onRemote, claimed.run);
  }

  const list = await listOf(located);
  const kept = host.actions?.startedByReply ? onRemote?.resume : undefined;
  const resume: ResumeInfo = {
    base: baseName,
    tasks: listPath(located, list, onRemote, claimed),
    workflow: kept?.workflow ?? host.actions?.workflow,
    ref: kept?.ref ?? host.actions?.branch,
    reporter: options.app ? "app" : access ? "runner" : "nobody",
    pushed: true,
    // Only the first job may have been told of `accept`, and believing it can only hold auto-merge back.
    ...reportingOptions({ ...options, accept: options.accept || claimed.resume.accept === true }),
  };
  const stored = onRemote ?? newState(name, resume, clock.now());
  const known: Known = {
    stored,
    pendingEvents: (await forge?.pendingEvents(stored)) ?? [],
    resume,
    runsUrl: `${access?.serverUrl}/${access?.repository}/actions/runs/`,
    closable: await closableTasks(located, claimed, resume.tasks),
    steeringFiles: await steeringAt(located, [base, seen.work, to.work]),
    now: clock.now(),
  };
  const validated = validateState(claimed, known);
  const { baseTaken, purged } = await validateBase(located, stored, claimed, manifest);
  const confirmed = confirmedState(claimed, known);
  await validateWork(located, manifest, {
    confirmed,
    validated,
    purged,
    isProtected: protection(located, list),
    source: list ?? NO_LIST,
  });
  await takeLfsFiles(folder, own.lfs);
  const tips = [...(to.work ? [to.work] : []), ...manifest.moves.map((move) => move.to)];
  const ids = (await branches.remote.sign?.(workBranch(name), tips, base)) ?? new Map();
  // Validated again, because notices are written from the ids.
  const signed = { ...validateState(withNewIds(claimed, ids), known), baseTaken };
  const state = await pushWork(located, {
    ...withNewIds({ to, moves: manifest.moves }, ids),
    stored,
    state: signed,
    list,
  });
  if (!state) throw lostRace();
  // A run that only answered a reply leaves the last run's record standing.
  return reportOn(state, state.run?.id === stored.run?.id ? undefined : state.run);
}

/** Pushes and syncs what a job without the right to write has left. `download` gives the folder of a loop's bundle. */
export async function publishBundle(
  options: Options,
  host: Host & { actions: ActionsJob },
  download: (name: string) => Promise<string | undefined>,
): Promise<RunReport> {
  const located = await locate({ ...options, push: true }, host, {});
  const { name, access } = located;
  const folder = await download(name);
  if (folder === undefined) {
    host.report({ type: "info", text: `The run left no bundle for "${name}", so there is nothing to push.` });
    return { outcome: null, iterations: 0, state: located.stored };
  }
  const forge = await forgeFor(located);
  const report = await pushBundle(located, folder, forge);
  if (report.state) await forge?.finish(report.state);
  return { ...report, repositoryUrl: access && `${access.serverUrl}/${access.repository}`, ...forge?.links };
}
