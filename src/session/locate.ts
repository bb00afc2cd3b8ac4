import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Options } from "../config/options.js";
import type { Repo } from "../core/model/repo.js";
import type { State } from "../core/model/state.js";
import { readState } from "../core/series/state-branch.js";
import { RunnerError } from "../errors/runner-error.js";
import { type Branches, checkName, findBranches, guessBase, loopOfOwnBranch } from "../git/branches/branches.js";
import { gitRepo } from "../git/git-repo.js";
import { createOwnGit, type OwnGit } from "../git/own-git.js";
import { findRepository, type Repository, rememberRepository } from "../git/repository.js";
import { originUrl } from "../git/transport.js";
import { localAccess, tokenOf } from "../github/api/access.js";
import type { GitHubAccess } from "../github/api/client.js";
import { signingOf } from "../github/api/signing.js";
import { clock } from "../process/clock.js";
import { childEnvironment } from "../process/environment.js";
import { makeTempFolder } from "../process/temp-folder.js";
import type { Host } from "./host.js";

/** In the loop's folder. A watch holds its own lock while it sleeps between runs. */
export const LOCKS = { run: "lock", watch: "watch" };

/** Which loop is meant, and where its branches are. */
export interface Located {
  options: Options;
  host: Host;
  repository: Repository;
  own: OwnGit;
  repo: Repo;
  name: string;
  baseName: string;
  /** Lasts from run to run locally, and for the job in Actions. */
  folder: string;
  /** Whether the agent works in the repository itself: the job's checkout. */
  inPlace: boolean;
  access: GitHubAccess | undefined;
  branches: Branches;
  stored: State | undefined;
  close(): void;
}

/**
 * Outside the repository, because test runners skip or trip over a checkout inside it. And below no hidden folder such as
 * `~/.local`, because file servers refuse such a path, and globs and watchers skip it.
 */
function localFolder({ root, gitDir }: Repository, name: string, env: Record<string, string>): string {
  const hash = createHash("sha256").update(gitDir).digest("hex").slice(0, 8);
  const stateHome = env.XDG_STATE_HOME;
  const runs =
    stateHome && !stateHome.includes("/.")
      ? join(stateHome, "ralph-runner")
      : join(env.HOME || homedir(), "ralph-runs");
  return join(runs, `${basename(root)}-${hash}`, name.replaceAll("/", "--"));
}

export interface Intent {
  /** Take the loop's base, task list and workflow from its state, unless an option sets them. */
  resuming?: boolean;
  /** Use the remote if that is where the loop lives. */
  followPush?: boolean;
  /** Used as the base, instead of the current branch, until the state says what the base is. */
  likelyBase?: string;
  /** With one of the runner's own branches checked out, its loop is meant. */
  fromOwnBranch?: boolean;
  /** No commit will be kept, so none is signed. */
  readOnly?: boolean;
  /** Go on without a task list if none is found. */
  mayLackList?: boolean;
}

/** If the stored state shows that the options or the event pointed at the wrong loop or base, the corrected ones. */
function corrected(
  options: Options,
  host: Host,
  intent: Intent,
  base: string,
  stored: State | undefined,
): [Options, Host] | undefined {
  const { actions } = host;
  const hinted = options.name === undefined && actions?.startedByReply?.name !== undefined;
  if (actions && hinted && (!stored || stored.resume.workflow !== actions.workflow)) {
    return [options, { ...host, actions: { ...actions, startedByReply: { name: undefined } } }];
  }
  if (!stored) return undefined;
  // A prompt needs a loop of its own, or it would overwrite this list's state.
  if (options.prompt !== undefined && stored.tasks.length > 0) {
    if (options.name === undefined) return [{ ...options, name: `${stored.name}-prompt` }, host];
    throw new RunnerError(
      "invalid",
      `The loop "${stored.name}" works through a task list. Give the prompt another "name".`,
    );
  }
  if (options.base === undefined && stored.resume.base !== base)
    return [{ ...options, name: stored.name, base: stored.resume.base }, host];
  return intent.followPush && stored.resume.pushed && !options.push ? [{ ...options, push: true }, host] : undefined;
}

/** Credential helpers may need the user's tokens. */
const gitEnvironment = ({ env, actions }: Host): Record<string, string> =>
  childEnvironment(env, {
    pass: actions ? [] : ["GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"],
  });

/** Whether the git directory is inside the checkout. That of a linked worktree is not. */
export const isOwnCheckout = ({ gitDir, root }: Repository): boolean => gitDir === join(root, ".git");

export function repositoryOf(options: Options, host: Host): Promise<Repository> {
  const { actions, cwd } = host;
  const env = gitEnvironment(host);
  const directory = resolve(cwd, options["working-directory"]);
  return actions
    ? rememberRepository(directory, env, join(actions.folder, "repository.json"))
    : findRepository(directory, env);
}

export async function locate(options: Options, host: Host, intent: Intent): Promise<Located> {
  const { actions, secrets } = host;
  const inActions = actions !== undefined;
  const env = gitEnvironment(host);
  const repository = await repositoryOf(options, host);
  const current = actions?.branch ?? repository.branch;
  const loop = intent.fromOwnBranch && options.base === undefined ? loopOfOwnBranch(current) : undefined;
  const base = options.base ?? intent.likelyBase ?? (loop === undefined ? current : await guessBase(repository, loop));
  if (base === undefined) throw new RunnerError("invalid", 'No branch is checked out. Switch to one, or set "base".');
  const name = options.name ?? loop ?? actions?.startedByReply?.name ?? base;
  await checkName(repository, name, base);

  const url = originUrl(repository);
  const warn = (text: string): void => host.report({ type: "warning", text });
  const access = actions ? actions.access : options.push && url ? await localAccess(url, host.env, warn) : undefined;
  for (const secret of [access?.token, /^https?:\/\/[^/:@]*:([^/@]+)@/.exec(url ?? "")?.[1]]) secrets.add(secret ?? "");
  const folder = actions?.folder ?? localFolder(repository, name, host.env);
  const inPlace = inActions && isOwnCheckout(repository);
  const gitDir = actions ? join(folder, "git") : makeTempFolder("ralph-git-");
  let closeGit = (): void => {};
  const close = (): void => {
    closeGit();
    if (!actions) rmSync(gitDir, { recursive: true, force: true });
  };
  try {
    const limit = { deadline: clock.now() + options["max-time"], interrupt: host.signal };
    const own = createOwnGit(repository, { gitDir, env, inPlace, token: access && (() => tokenOf(access)), limit });
    closeGit = own.close;
    const loopToSign = { sign: options.sign, name, base, stacked: options.pulls === "stack", gitSigns: own.git.signs };
    const waiting = { clock, signal: host.signal, deadline: limit.deadline, retryWaitMs: options["retry-wait"], warn };
    const signing = inActions && access ? signingOf(access, { ...loopToSign, ...waiting }) : undefined;
    const git = intent.readOnly ? own.git.unsigned : own.git;
    const repo: Repo = gitRepo({ git }, () => branches.base);
    const branches: Branches = await findBranches({
      repository,
      own,
      repo,
      name,
      base,
      push: options.push,
      inActions,
      signing,
      retryWaitMs: options["retry-wait"],
      sleep: (ms) => clock.sleep(ms, host.signal),
    });

    const stored = branches.heads.state === undefined ? undefined : await readState(repo, branches.heads.state, name);
    const again = corrected(options, host, intent, base, stored);
    if (!again && branches.passedOver) warn(branches.passedOver);
    if (!again)
      return {
        options,
        host,
        repository,
        own,
        repo,
        name,
        baseName: base,
        folder,
        inPlace,
        access,
        branches,
        stored,
        close,
      };
    close();
    return await locate(...again, intent);
  } catch (error) {
    close();
    throw error;
  }
}
