import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join, posix, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Options } from "../config/options.js";
import { Fault } from "../core/outcome.js";
import type { Clock, History } from "../core/ports.js";
import { newState, type Origin, type State } from "../core/state.js";
import type { TaskSource } from "../core/task.js";
import { type Branches, checkName, findBranches, originUrl } from "../git/branches.js";
import { commitFiles } from "../git/commit-files.js";
import { gitHistory } from "../git/history.js";
import { createOwnGit, type OwnGit } from "../git/own-git.js";
import { findRepository, type Repository } from "../git/repository.js";
import { readState } from "../git/state-branch.js";
import { BranchStore } from "../git/store.js";
import { localAccess } from "../github/access.js";
import type { GitHubAccess } from "../github/client.js";
import { childEnvironment } from "../process/environment.js";
import { diskFiles } from "../tasks/disk.js";
import { findTaskSource } from "../tasks/index.js";
import { isBookkeeping } from "../verify/guards.js";
import type { Host } from "./host.js";
import { CommittedProject } from "./project.js";

/** One loop's branches and task list, opened for reading and writing. No agent is involved yet. */
export interface Session {
  options: Options;
  host: Host;
  repository: Repository;
  own: OwnGit;
  name: string;
  /** Lasts from run to run locally, and for the job in Actions. */
  folder: string;
  /** Whether the agent works in the repository itself: the job's checkout. */
  inPlace: boolean;
  access: GitHubAccess | undefined;
  branches: Branches;
  store: BranchStore;
  source: TaskSource;
  project: CommittedProject;
  history: History;
  resume: Origin;
  close(): void;
}

export const clock: Clock = {
  now: Date.now,
  sleep: (ms, signal) => setTimeout(ms, undefined, signal ? { signal } : {}).catch(() => undefined),
};

/** Outside the repository, because test runners skip or trip over a checkout inside it. */
function localFolder({ root, gitDir }: Repository, name: string, env: Record<string, string>): string {
  const hash = createHash("sha256").update(gitDir).digest("hex").slice(0, 8);
  const stateHome = env.XDG_STATE_HOME || join(env.HOME || homedir(), ".local/state");
  return join(stateHome, "ralph-runner", `${basename(root)}-${hash}`, name.replaceAll("/", "--"));
}

async function findCommittedList(
  repository: Repository,
  own: OwnGit,
  tip: string,
  tasks: string | undefined,
): Promise<TaskSource> {
  const where = { tasks, directory: repository.directory };
  try {
    return await findTaskSource(commitFiles(own.git, tip), where);
  } catch (error) {
    const onDisk = await findTaskSource(diskFiles(repository.root), where).catch(() => undefined);
    if (!onDisk) throw error;
    throw new Fault(
      "invalid",
      `${onDisk.path} is not committed on the base branch. Commit it: the runner works from commits.`,
    );
  }
}

export interface Intent {
  /** Go by what the state says of the loop's base, task list and workflow, where no option says otherwise. */
  resuming?: boolean;
  /** Use the remote if that is where the loop lives. */
  followPush?: boolean;
}

/** The options that the stored state corrects, if it does. */
function corrected(
  options: Options,
  host: Host,
  intent: Intent,
  base: string,
  stored: State | undefined,
): [Options, Host] | undefined {
  const { actions } = host;
  const hinted = options.name === undefined && actions?.woken?.name !== undefined;
  if (actions && hinted && (!stored || stored.resume.workflow !== actions.workflow)) {
    return [options, { ...host, actions: { ...actions, woken: { name: undefined } } }];
  }
  if (!stored) return undefined;
  if (options.base === undefined && stored.resume.base !== base)
    return [{ ...options, name: stored.name, base: stored.resume.base }, host];
  return intent.followPush && stored.resume.pushed && !options.push ? [{ ...options, push: true }, host] : undefined;
}

export async function openSession(options: Options, host: Host, intent: Intent = {}): Promise<Session> {
  const { actions, secrets } = host;
  const inActions = actions !== undefined;
  // Credential helpers may need the user's tokens.
  const gitEnv = childEnvironment(host.env, {
    pass: inActions ? [] : ["GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN"],
  });
  const repository = await findRepository(resolve(host.cwd, options["working-directory"]), gitEnv);
  const base = options.base ?? actions?.branch ?? repository.branch;
  if (base === undefined) throw new Fault("invalid", 'No branch is checked out. Switch to one, or set "base".');
  const name = options.name ?? actions?.woken?.name ?? base;
  await checkName(repository, name, base);

  const url = originUrl(repository);
  const access = actions ? actions.access : options.push && url ? await localAccess(url, host.env) : undefined;
  for (const secret of [access?.token, /^https?:\/\/[^/:@]*:([^/@]+)@/.exec(url ?? "")?.[1]]) secrets.add(secret ?? "");
  const folder = actions?.folder ?? localFolder(repository, name, host.env);
  const inPlace = inActions && repository.gitDir === join(repository.root, ".git");
  if (actions) mkdirSync(folder, { recursive: true });
  const gitDir = actions ? join(folder, "git") : mkdtempSync(join(tmpdir(), "ralph-git-"));
  const close = (): void => (actions ? undefined : rmSync(gitDir, { recursive: true, force: true }));
  try {
    const own = createOwnGit(repository, { gitDir, env: gitEnv, inPlace });
    const patience = { retryWaitMs: options["retry-wait"], sleep: (ms: number) => clock.sleep(ms, host.signal) };
    const branches = await findBranches({
      repository,
      own,
      name,
      base,
      push: options.push,
      inActions,
      token: access?.token,
      ...patience,
    });
    const { remote, seen, heads } = branches;
    const stored = heads.state === undefined ? undefined : await readState(own, heads.state, name);
    const again = corrected(options, host, intent, base, stored);
    if (again) {
      close();
      return await openSession(...again, intent);
    }
    const kept = intent.resuming ? stored?.resume : undefined;
    const tasks = options.tasks ?? (kept && posix.relative(`/${repository.directory}`, `/${kept.tasks}`));
    const source = await findCommittedList(repository, own, branches.base, tasks).catch((error: unknown) => {
      if (heads.work === undefined) throw error;
      return findCommittedList(repository, own, heads.work, tasks);
    });
    const resume: Origin = {
      base,
      tasks: source.path,
      workflow: kept?.workflow ?? actions?.workflow,
      ref: kept?.ref ?? actions?.branch,
      reporter: options.app ? "app" : access && options.push ? "runner" : "nobody",
      pushed: options.push,
      notify: options.notify,
    };
    const state = stored ?? newState(name, resume, clock.now());
    const rescueDir = join(folder, "artifact");
    const store = new BranchStore(
      { own, remote, name, base: branches.base, secrets, rescueDir },
      { seen, heads, state },
    );
    const warn = (text: string): void => host.report({ type: "warning", text });
    const { checks, setup } = options;
    const project = new CommittedProject({
      git: own.git,
      source,
      directory: repository.directory,
      checks,
      setup,
      warn,
    });
    return {
      options,
      host,
      repository,
      own,
      name,
      folder,
      inPlace,
      access,
      branches,
      store,
      source,
      project,
      history: gitHistory({ git: own.git, source, isBookkeeping }),
      resume,
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
