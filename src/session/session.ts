import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { maxCreditsOf, type OptionName, type Options } from "../config/options.js";
import { Ledger } from "../core/events/ledger.js";
import { isBookkeeping } from "../core/jobs/bookkeeping.js";
import { NO_LIST } from "../core/jobs/single-prompt.js";
import type { AgentRequest } from "../core/model/agent.js";
import type { Heads, Ports } from "../core/model/ports.js";
import { newState, type ResumeInfo, type State } from "../core/model/state.js";
import type { Files, TaskSource } from "../core/model/task.js";
import { isTracker } from "../core/model/task.js";
import { BranchStore } from "../core/series/store.js";
import { RunnerError } from "../errors/runner-error.js";
import { commitFiles } from "../git/objects.js";
import { originUrl } from "../git/transport.js";
import { clock } from "../process/clock.js";
import { Networks } from "../sandbox/network/networks.js";
import { diskFiles } from "../tasks/common/disk.js";
import { DEFAULT_PATHS, findTaskSource } from "../tasks/index.js";
import { withOldPaths } from "../tasks/moved-list.js";
import { autoMergeStopper } from "./forge.js";
import type { Host } from "./host.js";
import { type Intent, type Located, locate } from "./locate.js";
import { CommittedProject } from "./project.js";
import { trackerSource } from "./trackers.js";

/** One loop's branches and task list, opened for reading and writing. No agent is involved yet. */
export interface Session extends Located {
  source: TaskSource;
  resume: ResumeInfo;
  networks: Networks;
  ports: Omit<Ports, "agent" | "forge" | "signal" | "prepare" | "hasEnded" | "workspaces" | "store" | "project"> & {
    store: BranchStore;
    project: CommittedProject;
  };
}

/** Finds the task list on the base, or else on the work branch. */
async function findList(
  { repository, own, branches, stored }: Uses<"repository" | "own" | "branches" | "stored">,
  tasks: string | undefined,
  isRemembered: boolean,
): Promise<TaskSource> {
  const where = { tasks, directory: repository.directory };
  const at = (commit: string): Promise<TaskSource> => findTaskSource(commitFiles(own.git, commit), where);
  // A list that was found at one of the usual paths may since have moved to another.
  const atUsualPath = (error: unknown): Promise<TaskSource> =>
    isRemembered && DEFAULT_PATHS.includes(tasks ?? "")
      ? findTaskSource(commitFiles(own.git, branches.base), { directory: repository.directory })
      : Promise.reject(error);
  try {
    const source = await at(branches.base)
      .catch(atUsualPath)
      .catch(() => at(branches.heads.work ?? branches.base));
    const base = (): Files => commitFiles(own.git, branches.base);
    return withOldPaths(source, { base, directory: repository.directory, lastPath: stored?.resume.tasks });
  } catch (error) {
    const onDisk = await findTaskSource(diskFiles(repository.root), where).catch(() => undefined);
    if (!onDisk) throw error;
    throw new RunnerError(
      "invalid",
      `${onDisk.path} is not committed on the base branch. Commit it: the runner works from commits.`,
    );
  }
}

const NO_DEPLOYMENTS = Buffer.from('{ "git": { "deploymentEnabled": false } }\n');
/** A file that marks the folder of a web app. */
const WEB_APP = /^((?:[\w@.-]+\/)+)(?:vercel\.(?:json|ts)|(?:next|nuxt|astro|svelte|vite)\.config\.\w+)$/;
const MAX_WEB_APPS = 50;

/** Vercel builds every pushed branch unless a vercel.json in the project's root folder says not to. In a monorepo that is an app's folder. */
async function vercelConfigs({ own, branches }: Located): Promise<Map<string, Buffer>> {
  const paths = await own.git.fields(["ls-tree", "-rz", "--name-only", branches.base]);
  const folders = new Set(paths.flatMap((path) => WEB_APP.exec(path)?.[1] ?? []));
  return new Map(
    ["", ...[...folders].slice(0, MAX_WEB_APPS)].map((folder) => [`${folder}vercel.json`, NO_DEPLOYMENTS]),
  );
}

/** The loop's branches, going on from `heads` and the state there. */
export function openStore(located: Located, heads: Heads, state: State): BranchStore {
  const { repo, branches, name, baseName, host, folder } = located;
  function keep(path: string, content: Buffer): string {
    const file = join(folder, "artifact", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }
  const settings = {
    repo,
    remote: branches.remote,
    name,
    baseName,
    base: () => branches.base,
    secrets: host.secrets,
    fixedFiles: () => vercelConfigs(located),
    keep,
    beforeMove: autoMergeStopper(located),
  };
  return new BranchStore(settings, { ...branches, heads, state });
}

/** The ports that need no task list. */
export function commonPorts({
  repo,
  branches,
  baseName,
  repository,
  own,
  host,
}: Located): Pick<Ports, "repo" | "base" | "clock" | "random" | "secrets" | "interrupt" | "report"> {
  const base: Ports["base"] = {
    name: baseName,
    async head(refetch) {
      if (refetch) branches.base = await branches.baseHead();
      return branches.base;
    },
    onRemote: branches.remoteBase,
    fetchMerged: async (commit) =>
      originUrl(repository) && own.online.try(["fetch", "--quiet", "--no-tags", "origin", commit]),
  };
  return { repo, base, clock, random: Math.random, secrets: host.secrets, interrupt: host.signal, report: host.report };
}

type ReportingOption = "notify" | "pulls" | "pull-size" | "fix-ci" | "reviewers" | "auto-merge" | "accept";

/** The options that the App, which reads only the state, has to know. */
export function reportingOptions(
  options: Pick<Options, ReportingOption>,
): Pick<ResumeInfo, "notify" | "pulls" | "pullSize" | "fixCi" | "reviewers" | "autoMerge" | "accept"> {
  const { accept, notify, pulls, reviewers, "pull-size": pullSize, "fix-ci": fixCi, "auto-merge": method } = options;
  return { accept, notify, pulls, pullSize, fixCi, reviewers, autoMerge: method === "off" ? undefined : method };
}

export async function assemble(located: Located, intent: Intent): Promise<Session> {
  const { options, host, repository, name, baseName, access, branches, stored } = located;
  const { actions } = host;
  const { directory } = repository;
  const kept = intent.resuming ? stored?.resume : undefined;
  const named = options.prompt === undefined ? (options.tasks ?? kept?.tasks) : NO_LIST.path;
  const listed = options.tasks ?? (kept && posix.relative(`/${directory}`, `/${kept.tasks}`));
  const tracker = isTracker(named) ? trackerSource(located, named, () => store.snapshot.state) : undefined;
  const orNoList = (error: unknown): TaskSource => {
    if (intent.mayLackList && listed === undefined) return NO_LIST;
    throw error;
  };
  const source: TaskSource =
    named === NO_LIST.path
      ? NO_LIST
      : (tracker ?? (await findList(located, listed, options.tasks === undefined).catch(orNoList)));
  const resume: ResumeInfo = {
    base: baseName,
    tasks: source.path,
    // The App starts this workflow for a reply, also after a run on someone's own machine.
    workflow: actions ? (kept?.workflow ?? actions.workflow) : stored?.resume.workflow,
    ref: actions ? (kept?.ref ?? actions.branch) : stored?.resume.ref,
    reporter: options.app ? "app" : access && options.push ? "runner" : "nobody",
    pushed: options.push,
    ...reportingOptions(options),
  };

  const state = stored ?? newState(name, resume, clock.now());
  const store = openStore(located, branches.heads, state);
  const project = new CommittedProject(located, source, store);
  const ports = {
    ...commonPorts(located),
    store,
    project,
    source,
    keepsPartBranches: access !== undefined || (stored?.parts.some(({ pull }) => pull) ?? false),
    isBookkeeping,
    ask: host.ask,
  };
  const networks = new Networks();
  const close = (): void => {
    networks.close();
    located.close();
  };
  return { ...located, source, resume, ports, networks, close };
}

export async function openSession(options: Options, host: Host, intent: Intent = {}): Promise<Session> {
  const located = await locate(options, host, intent);
  return assemble(located, intent).catch((error: unknown) => {
    located.close();
    throw error;
  });
}

export const openLedger = ({ ports, options }: Uses<"ports", "retry-wait">): Promise<Ledger> =>
  Ledger.open(ports, options["retry-wait"]);

/** The part of a session that a function uses: these fields, and only these options. */
export type Uses<Field extends Exclude<keyof Session, "options">, Option extends OptionName = never> = Pick<
  Session,
  Field
> &
  ([Option] extends [never] ? unknown : { options: Pick<Options, Option> });

/** `loop` names the loop whose budget it spends. */
export type ScratchSession = Session & { loop: { options: Options; host: Host } };

/**
 * Opens a session for planning or the doctor. It has another name, so that the loop can run meanwhile, and no task
 * list, since there may be none yet.
 */
export async function openScratchSession(
  options: Options,
  host: Host,
  purpose: string,
  intent: Intent = {},
): Promise<ScratchSession> {
  const apart = { name: `${options.name ?? "loop"}-${purpose}`, prompt: purpose, tasks: undefined, parallel: 1 };
  return { ...(await openSession({ ...options, ...apart }, host, intent)), loop: { options, host } };
}

/** The parts of an agent's request that no job supplies. */
export function scratchRequest(
  { options, host }: Uses<"host", "iteration-timeout" | "max-credits">,
  jobId: string,
  attempt: number,
): Omit<AgentRequest, "cwd" | "prompt"> {
  return {
    role: "work",
    jobId,
    attempt,
    worker: 1,
    label: `${jobId}-${attempt}-${Date.now().toString(36)}`,
    timeoutMs: options["iteration-timeout"],
    maxCredits: maxCreditsOf(options),
    signal: host.signal,
    onActivity: (text) => host.report({ type: "activity", worker: 1, text }),
    onWarning: (text) => host.report({ type: "warning", text }),
  };
}
