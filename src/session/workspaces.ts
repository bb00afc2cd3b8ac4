import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, posix } from "node:path";
import { AGENT_KEYS } from "../agents/index.js";
import { type CheckSettings, runChecks, setUpIfDue } from "../checks/run-checks.js";
import type { Workspace } from "../core/model/ports.js";
import { configValue } from "../git/git.js";
import { type Repository, readRefs } from "../git/repository.js";
import { agentGitConfig } from "../git/workspace/agent-git.js";
import { Checkout } from "../git/workspace/checkout.js";
import { InFlight } from "../git/workspace/in-flight.js";
import { borrowCheckout, returnCheckout } from "../git/workspace/job-checkout.js";
import { GitWorkspace } from "../git/workspace/workspace.js";
import { type GuardPolicy, inspect } from "../guards/index.js";
import { childEnvironment } from "../process/environment.js";
import { STEERING_FILE } from "../tasks/steering-file.js";
import { protectedByOptions, usesJobCheckout, workerFolder, workersOf } from "./folders.js";
import { sandboxFor } from "./sandbox.js";
import type { Session, Uses } from "./session.js";

/** The workspaces, with their checks and guards. */
export interface Workspaces {
  workspaces: Workspace[];
  close(): Promise<void>;
}

/** The environment for agents and checks: without the runner's tokens, and without the keys in `drop`. */
export function environmentFor(
  { host, options, access }: Uses<"host" | "access", "github-token" | "copilot-token" | "pass-env">,
  drop: string[],
): Record<string, string> {
  const tokens = [access?.token, options["github-token"], options["copilot-token"]].filter(
    (token) => token !== undefined,
  );
  return childEnvironment(host.env, { pass: options["pass-env"], drop, tokens });
}

/** What the user's own git ignores besides `.gitignore`. */
function userExcludes({ gitDir, config }: Repository, env: Record<string, string>): string {
  const home = env.HOME || homedir();
  const personal =
    configValue(config, "core.excludesfile")?.replace(/^~/, home) ??
    join(env.XDG_CONFIG_HOME || join(home, ".config"), "git/ignore");
  const files = [personal, join(gitDir, "info/exclude")].filter((file) => existsSync(file));
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}

function copyIgnored({ options, repository, host }: Uses<"repository" | "host", "copy">, checkout: Checkout): void {
  for (const path of options.copy.map((written) => posix.join(repository.directory, written).replace(/\/$/, ""))) {
    const from = join(repository.root, path);
    if (path.startsWith("../") || !existsSync(from)) {
      host.report({ type: "warning", text: `"copy" names ${path}, which is not in the repository's folder.` });
      continue;
    }
    checkout.leaveAlone([path]);
    cpSync(from, join(checkout.root, path), { recursive: true, dereference: true });
  }
}

async function openCheckout(
  session: Session,
  worker: number,
  inPlace: boolean,
): Promise<{ checkout: Checkout; notes: string }> {
  const { repository, own, host } = session;
  // With the repository's own name, for tools that name things after the folder.
  const root = inPlace ? repository.root : join(workerFolder(session, worker), "files", basename(repository.root));
  const notes = join(workerFolder(session, worker), "notes");
  if (!existsSync(root)) rmSync(notes, { recursive: true, force: true });
  const refs = await readRefs(repository.git, ["refs/tags"]);
  refs.set(`refs/heads/${session.resume.base}`, session.branches.base);
  const packed = [...refs].map(([ref, commit]) => `${commit} ${ref}\n`).join("");
  const agentGit = { root, own, config: agentGitConfig(repository, own), refs: packed };
  return { checkout: new Checkout(agentGit, notes, userExcludes(repository, host.env)), notes };
}

async function openWorkspace(
  session: Session,
  worker: number,
  signal: AbortSignal,
): Promise<{ workspace: Workspace; close(): Promise<void> }> {
  const { options, host, repository, own, source } = session;
  const inPlace = usesJobCheckout(session);
  const { project, store } = session.ports;
  const { directory } = repository;
  const { checkout, notes } = await openCheckout(session, worker, inPlace);
  const backup = join(session.folder, "checkout-backup");
  if (inPlace) await borrowCheckout(repository, checkout, backup);
  else copyIgnored(session, checkout);

  const running: CheckSettings = {
    cwd: join(checkout.root, directory),
    env: { ...environmentFor(session, AGENT_KEYS), RALPH_WORKER: String(worker) },
    sandbox: sandboxFor(session),
    timeoutMs: options["check-timeout"],
    signal,
    secrets: host.secrets,
    onActivity: (text) => host.report({ type: "activity", worker, text }),
  };
  const workflows: GuardPolicy["workflows"] = host.actions ? "unpushable" : "protected";
  const workspace = new GitWorkspace({
    worker,
    checkout,
    git: own.git,
    directory,
    source,
    secrets: host.secrets,
    isPutBack: (path, job) =>
      project.holdsTasks(path) || (!job.steers && path === posix.join(directory, STEERING_FILE)),
    async inspect(job, diff) {
      const { checks } = await project.context(store.snapshot.tip);
      return inspect(job, diff, {
        directory,
        protect: protectedByOptions(session),
        checks: [...checks, ...job.checks],
        workflows,
        published: host.actions !== undefined && !options.push,
      });
    },
    async setUp() {
      const { setup, lockfiles } = await project.context(store.snapshot.tip);
      return setUpIfDue({ commands: setup, lockfiles, root: checkout.root, stamp: join(notes, "set-up") }, running);
    },
    runChecks: (checks) => runChecks(checks, running),
    inFlight: new InFlight(join(notes, "in-flight")),
  });
  async function close(): Promise<void> {
    // Work that is only in the files stays there, for the post step to save.
    const left = workspace.abandoned();
    if (inPlace && (!left || left.tree)) await returnCheckout(checkout, backup);
  }
  return { workspace, close };
}

export async function openWorkspaces(session: Session, signal: AbortSignal): Promise<Workspaces> {
  const opened = await Promise.all(workersOf(session).map((worker) => openWorkspace(session, worker, signal)));
  return {
    workspaces: opened.map(({ workspace }) => workspace),
    close: async () => void (await Promise.all(opened.map(({ close }) => close()))),
  };
}
