import { join, posix, relative, resolve } from "node:path";
import { CONFIG_FILES, parseConfigFile, readConfigFile, type Setting } from "../config/file.js";
import type { Options } from "../config/options.js";
import { type OptionSources, resolveOptions } from "../config/resolve.js";
import { checksOfTask } from "../core/jobs/pick.js";
import { type Check, type CheckResult, failuresOf, type VerifiedCommit } from "../core/model/check.js";
import { workBranch } from "../core/model/parts.js";
import type { Task } from "../core/model/task.js";
import type { Verifier } from "../core/model/workspace.js";
import { joinChecks } from "../core/run/known-checks.js";
import { messageOf } from "../errors/runner-error.js";
import { removeTree } from "../files/folders.js";
import { guessBase, loopOfOwnBranch } from "../git/branches/branches.js";
import { type ListedCommit, listCommits } from "../git/branches/commit-range.js";
import { commitFiles } from "../git/objects.js";
import { readRefs } from "../git/repository.js";
import { takeLock } from "../process/lock.js";
import { verifiedLine } from "../report/verified.js";
import type { Host } from "../session/host.js";
import { type Intent, LOCKS, type Located, locate, repositoryOf } from "../session/locate.js";
import { prepareSandbox, stopSandbox } from "../session/sandbox.js";
import { learnSecrets } from "../session/secrets.js";
import { assemble, type Session, type Uses } from "../session/session.js";
import { openWorkspaces } from "../session/workspaces.js";

/** Reads the base's config, because the branch on disk may be the one to verify, and must not choose its checks. */
async function baseConfig({ options, host, repository, own, branches, baseName }: Located): Promise<Setting[]> {
  const { config } = options;
  const named = config === undefined ? undefined : relative(repository.root, resolve(host.cwd, config));
  const files = commitFiles(own.git, branches.base);
  for (const path of named ? [named] : CONFIG_FILES.map((name) => posix.join(repository.directory, name))) {
    const bytes = await files.read(path);
    if (bytes) return parseConfigFile(bytes, `${baseName}:${path}`);
  }
  return config === undefined ? [] : readConfigFile(host.cwd, options["working-directory"], config);
}

/** Reviewers and workflows are often on the work branch or a part's, whose name says which loop is meant. */
async function findLoop(options: Options, host: Host, intent: Intent): Promise<Located> {
  const repository = await repositoryOf(options, host);
  const current = host.actions ? host.env.GITHUB_HEAD_REF || host.actions.branch : repository.branch;
  const name = loopOfOwnBranch(current);
  if (name === undefined) return locate(options, host, intent);
  const target = host.actions && host.env.GITHUB_BASE_REF;
  // A part's pull request may target another part.
  const likelyBase = target && loopOfOwnBranch(target) === undefined ? target : await guessBase(repository, name);
  return locate({ ...options, name: options.name ?? name }, host, { ...intent, likelyBase });
}

/** The loop with the base's config, and with a folder of its own that is empty now and removed at the end. */
async function openVerifySession(sources: OptionSources, host: Host): Promise<Session> {
  const intent = { resuming: true, followPush: sources.given.push === undefined, mayLackList: true };
  const located = await findLoop(resolveOptions(sources), host, intent);
  const folder = host.actions ? join(located.folder, "verify") : `${located.folder}-verify`;
  let release: (() => void) | undefined;
  const close = (): void => {
    if (release) removeTree(join(folder, "worker-1"));
    release?.();
    located.close();
  };
  try {
    const options = { ...resolveOptions(sources, await baseConfig(located)), push: located.options.push, parallel: 1 };
    release = takeLock(join(folder, LOCKS.run), `${located.name}-verify`);
    removeTree(join(folder, "worker-1"));
    return await assemble({ ...located, options, folder, inPlace: false, close }, intent);
  } catch (error) {
    close();
    throw error;
  }
}

async function commitsOf(
  { repository, own, branches, name, host }: Uses<"repository" | "own" | "branches" | "name" | "host">,
  range: string | undefined,
): Promise<ListedCommit[]> {
  if (range !== undefined) return listCommits(repository.git, range, branches.base);
  const branch = workBranch(name);
  const [local, tracked] = [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`];
  const refs = await readRefs(repository.git, [local, tracked]);
  const checkedOut = !host.actions && repository.branch === branch ? refs.get(local) : undefined;
  const tip = checkedOut ?? branches.heads.work ?? refs.get(local) ?? refs.get(tracked);
  if (tip !== undefined) return listCommits(own.git, tip, branches.base);
  host.report({ type: "warning", text: `There is no branch ${branch}. Fetch it, or give the loop's "name".` });
  return [];
}

/** The project's checks before the commit, and those of each task that it claims or marks as done. */
async function checksOf(
  { ports: { project }, own, branches, host }: Uses<"ports" | "own" | "branches" | "host">,
  { sha, parents, task }: ListedCommit,
): Promise<Check[]> {
  // The base as the commit knew it: a check that the base has gained since may need files that the commit lacks.
  const fork = (await own.git.maybe(["merge-base", branches.base, parents[0] ?? sha])) ?? branches.base;
  const tasksAt = (commit: string): Promise<Task[]> =>
    project.tasks(commit).catch((error: unknown) => {
      const text = `The tasks at ${commit.slice(0, 7)} cannot be read, so checks of their own may be missed. ${messageOf(error)}`;
      host.report({ type: "warning", text });
      return [];
    });
  const before = [fork, ...parents];
  const [contexts, lists, after] = await Promise.all([
    Promise.all(before.map((commit) => project.context(commit))),
    Promise.all(before.map(tasksAt)),
    tasksAt(sha),
  ]);
  const doneBefore = new Set(lists.slice(1).flatMap((list) => list.filter(({ done }) => done).map(({ id }) => id)));
  const ids = new Set([task, ...after.filter(({ id, done }) => done && !doneBefore.has(id)).map(({ id }) => id)]);
  const tasks = [...lists, after].flat().filter(({ id }) => ids.has(id));
  return [...contexts.map(({ checks }) => checks), ...tasks.map(checksOfTask)].reduce(joinChecks, []);
}

/** Runs the checks in a clean checkout. If they fail, they run once more in another before the commit is blamed. */
async function failuresAt(host: Host, verifier: Verifier, sha: string, checks: Check[]): Promise<CheckResult[]> {
  const fromNothing = async (): Promise<CheckResult[]> =>
    failuresOf(await verifier.check(sha, checks, { fromNothing: true, job: sha }));
  const first = await fromNothing();
  const failed = first.length === 0 || host.signal.aborted ? first : await fromNothing();
  const flaky = failed.length === 0 ? first.map(({ name }) => name).join(", ") : "";
  if (flaky) host.report({ type: "warning", text: `${sha.slice(0, 7)} passed only on a second try: ${flaky}` });
  return failed;
}

async function verifyAll(session: Session, commits: readonly ListedCommit[]): Promise<VerifiedCommit[]> {
  const { host } = session;
  await Promise.all([learnSecrets(session), prepareSandbox(session)]);
  const opened = await openWorkspaces(session, host.signal);
  const { verifier } = opened.workspaces[0];
  try {
    const verified: VerifiedCommit[] = [];
    for (const commit of commits) {
      const { sha, subject, task } = commit;
      const checks = await checksOf(session, commit);
      const failed = await failuresAt(host, verifier, sha, checks);
      if (host.signal.aborted) return verified;
      const result = host.secrets.redactData({ sha, subject, task, checks: checks.length, failed });
      host.report({ type: "info", text: verifiedLine(result) });
      verified.push(result);
    }
    if (verified.some(({ checks }) => checks === 0))
      host.report({
        type: "warning",
        text: `No checks were given or detected for some commits. Set "checks" in the config file on ${session.baseName}.`,
      });
    return verified;
  } finally {
    await stopSandbox(session);
    opened.close();
  }
}

/**
 * Checks each commit of the work branch, or of `range`, as a fresh clone would. It trusts no trailer, and writes no branch.
 * After an interrupt it gives only the commits that it had finished.
 */
export async function verify(sources: OptionSources, host: Host, range?: string): Promise<VerifiedCommit[]> {
  const session = await openVerifySession(sources, host);
  try {
    const commits = await commitsOf(session, range);
    return commits.length === 0 ? [] : await verifyAll(session, commits);
  } finally {
    session.close();
  }
}
