import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { AGENT_KEYS } from "../agents/index.js";
import { sharesCargoTarget } from "../checks/detect/compiled.js";
import { type CheckSettings, runCheck, runSetup } from "../checks/run-checks.js";
import { affectsSetup } from "../checks/setup-inputs.js";
import { isBookkeeping } from "../core/jobs/bookkeeping.js";
import type { Services } from "../core/model/check.js";
import { workBranch } from "../core/model/parts.js";
import type { Workspace } from "../core/model/workspace.js";
import { removeTree } from "../files/folders.js";
import { removeWrittenSince } from "../files/written-since.js";
import { Checkout } from "../git/checkout/checkout.js";
import { Excludes, userExcludes } from "../git/checkout/excludes.js";
import { SharedPath } from "../git/checkout/shared-path.js";
import { fillSubmodules } from "../git/checkout/submodules.js";
import { type ThrowawayGit, throwawayGitConfig } from "../git/checkout/throwaway-git.js";
import { cacheMatcher } from "../git/checks/set-up-files.js";
import { GitVerifier, type VerifierSettings } from "../git/checks/verifier.js";
import { shareObjects } from "../git/own-git.js";
import { readRefs } from "../git/repository.js";
import { watchScreenshots } from "../git/screenshots.js";
import { sandboxedFilters, usersFilters, withGitDir } from "../git/workspace/filters.js";
import { InFlight } from "../git/workspace/saved-work.js";
import { GitWorkspace } from "../git/workspace/workspace.js";
import { testChanges, testRoleIn } from "../guards/test-changes.js";
import { SelfChecks } from "../self-check/offer.js";
import { workerServices } from "../services/services.js";
import { STEERING_FILE } from "../tasks/steering-file.js";
import { copyFromJob, copyListed } from "./copy-in.js";
import {
  inFlightFile,
  returnJobCheckout,
  storeFolder,
  usersFiles,
  usesJobCheckout,
  workerFolder,
  workersOf,
} from "./folders.js";
import { filterSandbox, hasOwnNetwork, sandboxFor, shellHasOwnNetwork } from "./sandbox.js";
import { howToAllow, isClosed } from "./sandbox-network.js";
import {
  hiddenScriptAdvice,
  homesOf,
  kindOf,
  prepareHomeOf,
  selfCheckFolder,
  shareChecksHome,
  type User,
} from "./sandbox-paths.js";
import { guardPolicy, screening } from "./screening.js";
import { environmentFor, learnEnvFiles } from "./secrets.js";
import type { Session, Uses } from "./session.js";

/** Enough to hold a failure in the middle of a long list of tests. */
const PROOF_OUTPUT_CHARS = 1_000_000;

/** The workspaces, with their checks and guards. */
export interface Workspaces {
  workspaces: [Workspace, ...Workspace[]];
  /** Removes from the checks' caches whatever was written for work that did not land. */
  forgetUnlanded(): Promise<unknown>;
  close(): void;
}

/** Every branch and tag of the repository, with the base and the work branch where the run has them. */
async function refsFor(
  session: Uses<"repository" | "branches" | "baseName" | "name" | "ports">,
): Promise<ThrowawayGit["refs"]> {
  const { repository, branches, baseName, name, ports } = session;
  const found = await readRefs(repository.git, ["refs/heads", "refs/remotes", "refs/tags"]);
  return () => {
    const refs = new Map(found);
    for (const [branch, commit] of [
      [baseName, branches.base],
      [workBranch(name), ports.store.heads.work],
    ] as const)
      if (commit) refs.set(`refs/heads/${branch}`, commit).set(`refs/remotes/origin/${branch}`, commit);
    return refs;
  };
}

function checkSettings(session: Session, worker: number, root: string, signal: AbortSignal): CheckSettings {
  const { options, host, repository } = session;
  return {
    cwd: join(root, repository.directory),
    env: { ...environmentFor(session, AGENT_KEYS), RALPH_WORKER: String(worker) },

    sandbox: sandboxFor(session, "agent"),
    watchRefusals: () => session.networks.watch(worker),
    obstacleOf: (command, output, hosts) =>
      hosts.length > 0
        ? `The sandbox refused ${hosts.join(", ")}. To allow that, ${howToAllow(session, hosts)}`
        : hiddenScriptAdvice(session, command, output),
    timeoutMs: options["check-timeout"],
    signal,
    secrets: host.secrets,
    onActivity: (text) => host.report({ type: "activity", worker, text }),
  };
}

/** Gives the variable by which each set of files has a Cargo `target` of its own, where they would share one. */
export async function cargoTargets(session: Session, worker: number): Promise<(user: User) => Record<string, string>> {
  const { host, repository, branches, ports } = session;
  const project = { files: ports.project.filesAt(branches.base), directory: repository.directory };
  if (!(await sharesCargoTarget(project, { env: host.env, seesHome: kindOf(session) === "none" }))) return () => ({});
  const folder = kindOf(session) === "bwrap" ? homesOf(session, worker).agent : session.folder;
  return (user) => ({ CARGO_TARGET_DIR: join(folder, "cargo-target", `${user}-${worker}`) });
}

async function openWorkspace(
  session: Session,
  worker: number,
  { throwaway, selfChecks }: { throwaway: ThrowawayGit; selfChecks: SelfChecks },
  signal: AbortSignal,
): Promise<GitWorkspace> {
  const { host, repository, own, source } = session;
  const { project } = session.ports;
  const { directory } = repository;
  const inPlace = usesJobCheckout(session);
  // With the repository's own name, for tools that name things after the folder.
  const root = inPlace ? repository.root : join(workerFolder(session, worker), "files", basename(repository.root));
  const [notes, store] = [join(workerFolder(session, worker), "notes"), storeFolder(session, worker)];
  if (!existsSync(root)) for (const folder of [notes, store]) removeTree(folder);
  mkdirSync(notes, { recursive: true });

  const copyIn = await (inPlace ? copyFromJob(session) : copyListed(session));
  const ignoredByUser = userExcludes(repository, host.env);
  const excludes = new Excludes(notes, ignoredByUser);
  const shared = SharedPath.open(root, store, inPlace ? "job" : "agent");
  const checkout = new Checkout({ shared, owner: "agent", throwaway, excludes, notes });
  const checksFiles = new Checkout({ shared, owner: "checks", throwaway, excludes, notes: join(notes, "checks") });
  const asAgent = checkSettings(session, worker, root, signal);

  const [isBwrap, homes] = [kindOf(session) === "bwrap", homesOf(session, worker)];
  const cargoTarget = await cargoTargets(session, worker);
  const settingsFor = (user: User, { forSetup = false } = {}): CheckSettings => ({
    ...asAgent,
    env: { ...asAgent.env, ...cargoTarget(user) },
    sandbox: sandboxFor(session, user, { forSetup, filesAt: () => shared.pathOf(user) }),
  });
  const cacheGlobs = session.options.cache.map((path) => posix.join(directory, path).replace(/\/$/, ""));
  const startable = workerServices(session.options.services ?? []);
  const servicesFor = (user: User): Services =>
    startable({
      ...settingsFor(user),
      ownNetwork: hasOwnNetwork(session),
      onWarning: (text) => host.report({ type: "warning", text }),
    });
  const checking: VerifierSettings = {
    services: servicesFor("checks"),
    isCache: cacheMatcher(cacheGlobs, () => checksFiles.root),
    forgetInHome(time) {
      for (const name of isBwrap && existsSync(homes.checks) ? readdirSync(homes.checks) : [])
        removeWrittenSince(homes.checks, name, time);
      if (isBwrap) prepareHomeOf(session, worker, "checks");
    },
    isBookkeeping,
    watchScreenshots: () => watchScreenshots(checksFiles, { directory, secrets: host.secrets }),
    checkout: checksFiles,
    excludes,
    git: own.git,
    noteFile: join(notes, "checks/set-up.json"),
    copyIn,
    learnEnvFiles: (paths, commit) => learnEnvFiles(session, paths, commit),
    fillSubmodules: async (files) =>
      fillSubmodules(own.other, await files.submodules(), { from: usersFiles(session), to: files.root }),
    async setupOf(commit) {
      const { setup: commands, lockfiles } = await project.context(commit);
      const where = { files: project.filesAt(commit), directory };
      return { commands, readsAny: (paths) => affectsSetup(paths, { commands, lockfiles }, where) };
    },
    runSetup: (commands) => runSetup(commands, settingsFor("checks", { forSetup: true })),
    runCheck: (check) => runCheck(check, settingsFor("checks")),
  };
  const verifier = new GitVerifier(checking);

  const proofNotes = join(notes, "proof");
  mkdirSync(proofNotes, { recursive: true });
  const proofExcludes = new Excludes(proofNotes, ignoredByUser);
  const trying = { ...settingsFor("proof"), outputChars: PROOF_OUTPUT_CHARS };
  const proofVerifier = new GitVerifier({
    ...checking,
    checkout: new Checkout({ shared, owner: "proof", throwaway, excludes: proofExcludes, notes: proofNotes }),
    excludes: proofExcludes,
    services: servicesFor("proof"),
    watchScreenshots: undefined,
    isCache: cacheMatcher(cacheGlobs, () => shared.pathOf("proof")),
    forgetInHome: undefined,
    noteFile: join(proofNotes, "set-up.json"),
    runSetup: (commands) => runSetup(commands, { ...trying, ...settingsFor("proof", { forSetup: true }) }),
    beforeSetup: () => shareChecksHome(session, worker, "proof"),
    runCheck: (check) => runCheck(check, trying),
  });
  return new GitWorkspace({
    ...screening(session),
    worker,
    checkout,
    checksFiles,
    verifier,
    directory,
    source,
    isBookkeeping,
    proving: {
      git: own.git,
      verifier: proofVerifier,
      goesWithTests: (path) => testRoleIn(directory, path) !== undefined,
      testChanges: (diff) => testChanges(diff, directory),
    },
    inFlight: new InFlight(inFlightFile(session, worker)),
    runCommand: (check) => runCheck(check, asAgent),
    pin(isPinned) {
      shared.isPinned = isPinned && isBwrap;
    },
    offerSelfCheck: (request, start) =>
      selfChecks.offer(
        worker,
        {
          ...request,
          root,
          start,
          gitConfig: throwaway.config,
          policy: guardPolicy(session),
          putBack: [...project.taskPaths, ...(request.job.steers ? [] : [posix.join(directory, STEERING_FILE)])],
          detected: session.options.checks === undefined,
          runnerChecks: kindOf(session) !== "sbx" && (isClosed(session) || !session.options.services?.length),
          hasServices: Boolean(session.options.services?.length),
          withheld: AGENT_KEYS.filter((name) => !session.options["pass-env"].includes(name)),
          checkTimeoutMs: session.options["check-timeout"],
        },
        asAgent,
      ),
    services: servicesFor("agent"),
    servicesOutOfReach: shellHasOwnNetwork(session),
    shareHome: () => shareChecksHome(session, worker, "agent"),
  });
}

export async function openWorkspaces(session: Session, signal: AbortSignal): Promise<Workspaces> {
  const { repository, own } = session;
  const gitDir = usesJobCheckout(session) ? join(storeFolder(session, 1), "job/.git") : repository.gitDir;
  const users = await usersFilters(repository, own, session.branches.base);
  const [sandbox, folder] = [filterSandbox(session), join(session.folder, "filters")];
  const unconfined = withGitDir(users, gitDir);
  const filters = sandbox ? sandboxedFilters(users, repository, { sandbox, gitDir, folder }) : unconfined;
  const config = throwawayGitConfig(repository, own, unconfined);
  const throwaway = { own, config, filters, refs: await refsFor(session) };
  const selfChecks = new SelfChecks(selfCheckFolder(session));
  const open = (worker: number) => openWorkspace(session, worker, { throwaway, selfChecks }, signal);
  const workspaces = await Promise.all([open(1), ...workersOf(session).slice(1).map(open)]);
  return {
    workspaces,
    forgetUnlanded: () => Promise.all(workspaces.map(({ verifier }) => verifier.files.forgetUnlanded())),
    close() {
      selfChecks.close();
      removeTree(folder);
      if (usesJobCheckout(session)) returnJobCheckout(session);
      shareObjects(own, repository);
    },
  };
}
