import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { copilot } from "../agents/copilot/copilot.js";
import { AGENT_KEYS, serviceOf } from "../agents/index.js";
import { networkLine } from "../config/network.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { mirror } from "../files/mirror.js";
import { removeTree } from "../files/remove-tree.js";
import { commitFiles } from "../git/commit-files.js";
import { childEnvironment, secretValues } from "../process/environment.js";
import { onPath } from "../process/programs.js";
import { type ProcessSpec, type Sandbox, withBinOnPath } from "../process/spawn.js";
import { bwrapWorks, inBwrap, requireBwrap, rustupHome, type SandboxPaths } from "../sandbox/bwrap/bwrap.js";
import { COPILOT_NEEDS, copilotInBwrap, ghLogin, requireCopilotSandbox, withSbin } from "../sandbox/bwrap/copilot.js";
import { prepareHome } from "../sandbox/bwrap/home.js";
import { installBwrap } from "../sandbox/bwrap/install.js";
import { runnerFolders } from "../sandbox/bwrap/runner-folders.js";
import type { ClosedNetwork, Served } from "../sandbox/network/closed-network.js";
import type { Hosts } from "../sandbox/network/networks.js";
import { askRegistries, hostsIn, setupHosts } from "../sandbox/network/registries.js";
import { objectFolders } from "../sandbox/object-folders.js";
import { ensureSbx, inSbx, type Sbx, sbxName, stopSbx } from "../sandbox/sbx.js";
import { usesJobCheckout, workerFolder, workersOf } from "./folders.js";
import type { Uses } from "./session.js";

type SbxContext = Uses<
  "host" | "repository" | "own" | "folder" | "inPlace",
  "sandbox" | "agent" | "agent-command" | "agent-path" | "confirm" | "parallel" | "pass-env"
>;

type SandboxContext = SbxContext & Uses<"networks" | "branches", "network" | "mcp-servers" | "model" | "models">;

export interface AgentSandbox {
  wrap?: Sandbox | undefined;
  /** Set when the sandbox brings the agent's program, so that the host needs none. */
  program?: string | undefined;
  /** Added to the agent's environment. */
  env?: Record<string, string>;
  /** Throws a RunnerError if the sandbox cannot start. */
  prepare(): Promise<void>;
}

/** Each has a home of its own. */
type User = "agent" | "checks" | "proof";

const scratchOf = ({ folder }: SbxContext): string => join(folder, "scratch");

/** Lasts, so that a conversation can be resumed. */
const copilotHome = (loop: SandboxContext): string => join(scratchOf(loop), "copilot");

const plainEnvironment = ({ host }: SbxContext): Record<string, string> => childEnvironment(host.env, { pass: [] });

const isClosed = ({ options }: SandboxContext): boolean => options.network !== "any";

export const isCopilot = ({ options }: SandboxContext): boolean =>
  options.agent === "copilot" && !options["agent-command"];

/** `auto` is bubblewrap, unless that does not work and Docker's sandbox can stand in. */
export function kindOf(loop: SandboxContext): "none" | "bwrap" | "sbx" {
  const { sandbox } = loop.options;
  if (sandbox !== "auto") return sandbox;
  const env = plainEnvironment(loop);
  return !isClosed(loop) && onPath("sbx", env.PATH).length > 0 && !bwrapWorks(env) ? "sbx" : "bwrap";
}

/**
 * Where `ralph check` is. In bubblewrap the agent cannot write there: the folder is on the PATH of programs that confine
 * it. Docker's sandbox has only the folders that it was made with.
 */
export const selfCheckFolder = (loop: SandboxContext): string =>
  join(kindOf(loop) === "sbx" ? scratchOf(loop) : loop.folder, "self-check");

/** The checkout that holds `cwd`. Worked out from the path alone, since the agent can change what is on disk. */
function checkoutOf({ folder, inPlace, repository }: SandboxContext, cwd: string): string {
  const [worker = "", files, name] = relative(folder, cwd).split(sep);
  if (worker.startsWith("worker-") && files === "files" && name) return join(folder, worker, files, name);
  if (inPlace && relative(repository.root, cwd).split(sep)[0] !== "..") return repository.root;
  throw new Error(`${cwd} is in none of the runner's checkouts.`);
}

/** The agent's and the checks' homes have one path inside the sandbox, since what is installed there records it. */
function homesOf(loop: SandboxContext, worker: number): Record<User, string> {
  const folder = workerFolder(loop, worker);
  return {
    agent: join(worker === 1 ? loop.folder : folder, "home"),
    checks: join(folder, "checks-home"),
    proof: join(folder, "proof-home"),
  };
}

const workerAt = ({ folder }: SandboxContext, cwd: string): number =>
  Number(/^worker-(\d+)/.exec(relative(folder, cwd))?.[1] ?? 1);

/** Removes all that earlier commands left in the checkouts and the homes. */
export function removeWorkerFiles(loop: SandboxContext): void {
  for (const worker of workersOf(loop))
    for (const path of [workerFolder(loop, worker), homesOf(loop, worker).agent]) removeTree(path);
}

/** Gives the agent what set-up installed in the checks' home. Nothing goes the other way. */
export function shareChecksHome(loop: SandboxContext, worker: number): void {
  const { agent, checks } = homesOf(loop, worker);
  if (kindOf(loop) === "bwrap" && existsSync(checks)) mirror(checks, agent, { keepOthers: true });
}

function sandboxPathsOf(loop: SandboxContext, writable: string[], user: User = "agent"): SandboxPaths {
  const { folder, host, own, repository, inPlace } = loop;
  const homes = homesOf(loop, workerAt(loop, writable[0] ?? folder));
  return {
    home: homes.agent,
    homeSource: homes[user],
    writable,
    readable: [...objectFolders(own.objects), ...(user === "agent" ? [selfCheckFolder(loop)] : [])],
    userHome: host.env.HOME || homedir(),
    hidden: [folder, own.gitDir, repository.root, repository.gitDir, ...runnerFolders(host.env, process.execPath)],
    untrusted: [folder, ...(inPlace ? [repository.root] : [])],
  };
}

/** Whether the command has this variable from the runner or by the user's word, and not merely by inheritance. */
const isMeant = ({ host, options }: SandboxContext, name: string, value: string): boolean =>
  host.env[name] !== value || options["pass-env"].includes(name) || AGENT_KEYS.includes(name);

function withoutCredentials(loop: SandboxContext, command: ProcessSpec): ProcessSpec {
  const kept = Object.entries(command.env).filter(
    ([name, value]) => isMeant(loop, name, value) || secretValues({ [name]: value }).length === 0,
  );
  return { ...command, env: Object.fromEntries(kept) };
}

export function sbxOf(loop: SbxContext): Sbx {
  const { options, host, repository, own, folder } = loop;
  // Folders are fixed when a sandbox is made, and one sandbox serves all of a project's loops.
  const local = [dirname(folder)];
  const workers = workersOf(loop).map((worker) => join(workerFolder(loop, worker), "files"));
  const job = [...(usesJobCheckout(loop) ? [repository.root] : workers), scratchOf(loop)];
  return {
    name: sbxName(options.agent, resolve(repository.root, repository.directory)),
    agent: options.agent,
    writable: host.actions ? job : local,
    readable: objectFolders(own.objects),
    env: plainEnvironment(loop),
  };
}

const inItsNetwork = (loop: SandboxContext, command: ProcessSpec, forSetup = false): ProcessSpec =>
  isClosed(loop) ? loop.networks.join(workerAt(loop, command.cwd), command, forSetup) : command;

function sandboxFor(loop: SandboxContext, user: User, alsoWritable: string[], forSetup = false): Sandbox | undefined {
  switch (kindOf(loop)) {
    case "bwrap":
      return (command) => {
        const paths = sandboxPathsOf(loop, [checkoutOf(loop, command.cwd), ...alsoWritable], user);
        return inItsNetwork(loop, inBwrap(withoutCredentials(loop, withBinOnPath(command)), paths), forSetup);
      };
    case "sbx":
      return (command) => {
        const meant = Object.entries(command.env).filter(
          ([name, value]) => name === "CI" || isMeant(loop, name, value),
        );
        const names = meant.map(([name]) => name);
        return inSbx(command, sbxOf(loop).name, names);
      };
    default:
      return undefined;
  }
}

/** The sandbox for the services and the checks. The agent's services have the agent's home. */
export const checksSandbox = (loop: SandboxContext, user: User = "checks"): Sandbox | undefined =>
  sandboxFor(loop, user, []);

export const setupSandbox = (loop: SandboxContext, user: User): Sandbox | undefined => sandboxFor(loop, user, [], true);

/** Lets the worker's agent reach a server of the runner's, until the result is closed. */
export async function serveToAgent(loop: SandboxContext, worker: number, server: Server): Promise<Served> {
  if (isClosed(loop)) return loop.networks.serve(worker, server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}

/** The package managers see the base's settings in a new home, so nothing that an agent wrote can add a host. */
async function defaultHosts(loop: SandboxContext, shut: ClosedNetwork): Promise<Omit<Hosts, "listed">> {
  const { options, host, own, branches, repository } = loop;
  const home = join(loop.folder, "registries");
  const paths = { ...sandboxPathsOf(loop, []), home, homeSource: home };
  const tracked = await own.git.fields(["ls-tree", "-rz", "--name-only", branches.base]);
  const registries = await askRegistries({
    paths: tracked,
    files: commitFiles(own.git, branches.base),
    directory: repository.directory,
    home,
    env: plainEnvironment(loop),
    sandbox: (command) => shut.join(inBwrap(withoutCredentials(loop, command), paths)),
    signal: host.signal,
  });
  const servers = Object.values(options["mcp-servers"] ?? {}).flatMap((server) => ("url" in server ? server.url : []));
  const models = [options.models?.work ?? options.model, ...Object.values(options.models ?? {}).filter(Boolean)];
  const service = options["agent-command"] ? [] : models.flatMap((model) => serviceOf(options.agent, host.env, model));
  return { defaults: [...hostsIn([...service, ...servers].join(" ")), ...registries], setupOnly: setupHosts(tracked) };
}

/** The end of a sentence that gives the line to add. */
export function howToAllow({ options, repository }: Uses<"repository", "network">, hosts: readonly string[]): string {
  return `put this in ${posix.join(repository.directory, ".agent/ralph.yml")}: ${networkLine(options.network, hosts)}`;
}

function openNetworks(loop: SandboxContext): Promise<void> {
  const { network } = loop.options;
  const { report, secrets } = loop.host;
  return loop.networks.open({
    workers: workersOf(loop),
    env: plainEnvironment(loop),
    async hosts(shut) {
      const listed = [network].flat().filter((host) => host !== "defaults");
      const more = network.includes("defaults") ? await defaultHosts(loop, shut) : { defaults: [], setupOnly: [] };
      const all = [...new Set([...listed, ...more.defaults])].join(", ") || "no host";
      const inSetup = more.setupOnly.length > 0 ? ` \`setup\` may also reach ${more.setupOnly.join(", ")}.` : "";
      report({ type: "info", text: `The sandbox may reach ${all}.${inSetup}` });
      return { listed, ...more };
    },
    redact: (text) => secrets.redact(text),
    onRefused: (host) =>
      report({
        type: "warning",
        text: `The sandbox refused ${host}. If the work needs it, ${howToAllow(loop, [host])}`,
      }),
  });
}

const UNCONFINED = "To run without, set `sandbox: none` and `network: any`, or pass `--sandbox none --network any`.";

async function prepareBwrap(loop: SandboxContext, forCopilot: boolean): Promise<void> {
  const { host, options } = loop;
  const [env, paths] = [plainEnvironment(loop), sandboxPathsOf(loop, [])];
  if (host.actions)
    await installBwrap({
      packages: { bwrap: "bubblewrap", ...(forCopilot && COPILOT_NEEDS) },
      env: withSbin(env),
      disposable: host.env.RUNNER_ENVIRONMENT === "github-hosted",
      signal: host.signal,
      onInfo: (text) => host.report({ type: "info", text }),
      onWarning: (text) => host.report({ type: "warning", text }),
    });
  try {
    requireBwrap(env, paths);
    if (forCopilot) requireCopilotSandbox(env, paths);
  } catch (error) {
    if (options.sandbox !== "auto") throw error;
    const lack = `\`sandbox: auto\` found no sandbox that works here${isClosed(loop) ? " and can enforce `network`" : ""}.`;
    throw new RunnerError("environment", `${lack} ${messageOf(error)}\n${UNCONFINED}`);
  }
  for (const homes of workersOf(loop).map((worker) => homesOf(loop, worker)))
    for (const source of Object.values(homes))
      prepareHome(source, { home: homes.agent, rustup: rustupHome(env, paths) });
  if (isClosed(loop)) await openNetworks(loop);
}

/** Throws a RunnerError if the sandbox cannot start, or cannot enforce `network`. */
export async function prepareSandbox(loop: SandboxContext): Promise<void> {
  const kind = kindOf(loop);
  if (kind === "bwrap") return prepareBwrap(loop, false);
  if (isClosed(loop))
    throw new RunnerError(
      "invalid",
      `\`sandbox: ${kind}\` cannot enforce \`network\`. Set \`sandbox: auto\`, on Linux, or lift the limit with \`network: any\` or \`--network any\`.`,
    );
  if (kind === "sbx") await ensureSbx(sbxOf(loop), loop.host.signal);
}

function copilotSandbox(loop: SandboxContext, hasToken: boolean): AgentSandbox {
  const scratch = scratchOf(loop);
  const login: Record<string, string> = {};
  return {
    env: { COPILOT_HOME: copilotHome(loop) },
    async prepare() {
      await prepareBwrap(loop, true);
      if (hasToken || loop.host.env.COPILOT_PROVIDER_BASE_URL) return;
      login.COPILOT_GITHUB_TOKEN = ghLogin(plainEnvironment(loop));
      loop.host.secrets.add(login.COPILOT_GITHUB_TOKEN);
    },
    wrap(command) {
      const checkout = checkoutOf(loop, command.cwd);
      const given = withoutCredentials(loop, withBinOnPath({ ...command, env: { ...command.env, ...login } }));
      const confined = copilotInBwrap(given, sandboxPathsOf(loop, [checkout, scratch]), {
        workspace: checkout,
        lasting: copilotHome(loop),
        keys: copilot.keys,
        sharesPorts: isClosed(loop),
      });
      return inItsNetwork(loop, confined);
    },
  };
}

/** So it is in Copilot's own sandbox, for each command, unless the ports of a closed network are relayed into it. */
export const shellHasOwnNetwork = (loop: SandboxContext): boolean =>
  kindOf(loop) === "bwrap" && isCopilot(loop) && !isClosed(loop);

/** Whether `localhost` in the sandbox is another than the runner's. */
export const hasOwnNetwork = (loop: SandboxContext): boolean => kindOf(loop) === "sbx" || isClosed(loop);

export function agentSandbox(loop: SandboxContext, hasCopilotToken: boolean): AgentSandbox {
  const { options } = loop;
  const named = options["agent-command"] ? undefined : options.agent;
  const wrap = sandboxFor(loop, "agent", [scratchOf(loop)]);
  switch (kindOf(loop)) {
    case "bwrap":
      if (isCopilot(loop)) return copilotSandbox(loop, hasCopilotToken);
      return { wrap, prepare: () => prepareSandbox(loop) };
    case "sbx": {
      if (options.confirm)
        throw new RunnerError(
          "invalid",
          "An agent inside `sbx` cannot reach the runner to ask. Remove --confirm, or use `sandbox: bwrap`.",
        );
      const program = named && (options["agent-path"] ?? (named === "cursor" ? "cursor-agent" : named));
      return { wrap, program, prepare: () => prepareSandbox(loop) };
    }
    default:
      return { prepare: () => prepareSandbox(loop) };
  }
}

/** After an interrupt, stops this project's sandbox and no other. */
export async function stopSandbox(loop: SandboxContext): Promise<void> {
  if (kindOf(loop) !== "sbx" || !loop.host.signal.aborted) return;
  const box = sbxOf(loop);
  if (await stopSbx(box)) return;
  loop.host.report({ type: "warning", text: `Could not stop the sandbox. Run \`sbx stop ${box.name}\`.` });
}
