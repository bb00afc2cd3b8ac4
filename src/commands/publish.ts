import { posix } from "node:path";
import type { Options } from "../config/options.js";
import { NO_LIST } from "../core/jobs/single-prompt.js";
import { stopCondition } from "../core/jobs/stop-conditions.js";
import { newState, type ResumeInfo, type State } from "../core/model/state.js";
import { holdsMarks, isTracker, type TaskSource } from "../core/model/task.js";
import { hasMoved, LastingRefusal, lostRace } from "../core/publish/bundle.js";
import { type PublishPorts, publish } from "../core/publish/publish.js";
import type { Known } from "../core/publish/validate-state.js";
import { readManifest, takeLfsFiles, unbundle } from "../git/bundle/bundle.js";
import { commitFiles } from "../git/objects.js";
import type { GitHubForge } from "../github/forge.js";
import { protectedPaths } from "../guards/index.js";
import { clock } from "../process/clock.js";
import type { RunReport } from "../report/result.js";
import { protectedByOptions } from "../session/folders.js";
import { forgeFor } from "../session/forge.js";
import type { ActionsJob, Host } from "../session/host.js";
import { type Located, locate } from "../session/locate.js";
import { commonPorts, openStore, reportingOptions, type Uses } from "../session/session.js";
import { trackerPath, trackerSource } from "../session/trackers.js";
import { findTaskSource } from "../tasks/index.js";
import { plannedIssues, readIssuePlans } from "../tasks/planned-from.js";
import { readSteering, STEERING_FILE } from "../tasks/steering-file.js";

function listOf({
  options,
  repository,
  own,
  branches,
}: Uses<"repository" | "own" | "branches", "tasks">): Promise<TaskSource | undefined> {
  const where = { tasks: options.tasks, directory: repository.directory };
  return findTaskSource(commitFiles(own.git, branches.base), where).catch(() => undefined);
}

/** The task list's path: this job's own, or the pushed state's. The untrusted bundle only chooses between them. */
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

async function pushBundle(located: Located, folder: string, forge: GitHubForge | undefined): Promise<RunReport> {
  const { own, name, baseName, branches, options, access, host, stored: onRemote } = located;
  const { seen, base } = branches;
  const manifest = readManifest(folder, name);
  const common = commonPorts(located);
  await unbundle(own.git, folder, manifest, common.base.fetchMerged).catch((error: unknown) => {
    throw hasMoved(manifest, seen, branches.partHeads) ? lostRace() : error;
  });
  await takeLfsFiles(folder, own.lfs);

  const list = await listOf(located);
  const kept = host.actions?.startedByReply ? onRemote?.resume : undefined;
  const resumeWith = (tasks: string, accept: boolean): ResumeInfo => ({
    base: baseName,
    tasks,
    workflow: kept?.workflow ?? host.actions?.workflow,
    ref: kept?.ref ?? host.actions?.branch,
    reporter: options.app ? "app" : access ? "runner" : "nobody",
    pushed: true,
    ...reportingOptions({ ...options, accept }),
  });
  async function confirm(claimed: State, stored: State): ReturnType<PublishPorts["confirm"]> {
    // `accept` may be set on the first job only. Trusting the bundle here is safe, since it can only delay auto-merge.
    const resume = resumeWith(listPath(located, list, onRemote, claimed), options.accept || !!claimed.resume.accept);
    return {
      pendingEvents: (await forge?.pendingEvents({ ...stored, resume: onRemote?.resume ?? resume })) ?? [],
      resume,
      runsUrl: `${access?.serverUrl}/${access?.repository}/actions/runs/`,
      closable: await closableTasks(located, claimed, resume.tasks),
      steeringFiles: await steeringAt(located, [base, seen.work, manifest.to.work]),
    };
  }
  const source = list ?? NO_LIST;
  const first = onRemote ?? newState(name, resumeWith(source.path, options.accept), clock.now());
  const ports = {
    ...common,
    store: openStore(located, seen, first),
    source,
    retryWaitMs: options["retry-wait"],
    isProtected: protection(located, list),
    confirm,
  };
  const { state, run } = await publish(ports, manifest).catch(async (error: unknown) => {
    if (error instanceof LastingRefusal && error.paused) await forge?.finish(error.paused);
    throw error;
  });
  const outcome = run ? (run.outcome ?? "interrupted") : null;
  return { outcome, detail: run?.detail, iterations: run?.iterations ?? 0, state };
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
  if (folder === undefined)
    host.report({ type: "info", text: `The run left no bundle for "${name}", so there is nothing to push.` });
  const forge = await forgeFor(located);
  const report: RunReport =
    folder === undefined
      ? { outcome: null, iterations: 0, state: located.stored }
      : await pushBundle(located, folder, forge);
  // Sync even if there was nothing to push, since an earlier job may have failed to update GitHub.
  if (report.state) await forge?.finish(report.state);
  // A run with nothing to do leaves no record, so the state has to say why it had none.
  const idle = report.outcome === null && report.state && stopCondition(report.state, options["on-question"]);
  return { ...report, ...idle, repositoryUrl: access && `${access.serverUrl}/${access.repository}`, ...forge?.links };
}
