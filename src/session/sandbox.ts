import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { copilot } from "../agents/copilot/copilot.js";
import { AGENT_KEYS } from "../agents/index.js";
import { RunnerError } from "../errors/runner-error.js";
import { mirror } from "../files/mirror.js";
import { childEnvironment, secretValues } from "../process/environment.js";
import { onPath } from "../process/programs.js";
import type { ProcessSpec, Sandbox } from "../process/spawn.js";
import { inBwrap, requireBwrap, type SandboxPaths } from "../sandbox/bwrap/bwrap.js";
import { copilotInBwrap, requireCopilotSandbox } from "../sandbox/bwrap/copilot.js";
import { ensureSbx, inSbx, type Sbx, sbxName, stopSbx } from "../sandbox/sbx.js";
import { usesJobCheckout, workerFolder, workersOf } from "./folders.js";
import type { Uses } from "./session.js";

type SandboxContext = Uses<
  "host" | "repository" | "own" | "folder" | "inPlace",
  "sandbox" | "agent" | "agent-command" | "agent-path" | "confirm" | "parallel" | "pass-env"
>;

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

const scratchOf = ({ folder }: SandboxContext): string => join(folder, "scratch");

/** Lasts, so that a conversation can be resumed. */
const copilotHome = (loop: SandboxContext): string => join(scratchOf(loop), "copilot");

const plainEnvironment = ({ host }: SandboxContext): Record<string, string> => childEnvironment(host.env, { pass: [] });

/** A folder of git objects, and those that it borrows from. */
function objectFolders(objects: string, found: string[] = []): string[] {
  if (found.includes(objects) || !existsSync(objects)) return found;
  found.push(objects);
  const file = join(objects, "info/alternates");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  for (const line of lines) if (line && !line.startsWith("#")) objectFolders(resolve(objects, line), found);
  return found;
}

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

/** Gives the agent what set-up installed in the checks' home. Nothing goes the other way. */
export function shareChecksHome(loop: SandboxContext, worker: number): void {
  const { agent, checks } = homesOf(loop, worker);
  if (loop.options.sandbox === "bwrap" && existsSync(checks)) mirror(checks, agent, { keepOthers: true });
}

function sandboxPathsOf(loop: SandboxContext, writable: string[], user: User = "agent"): SandboxPaths {
  const { folder, host, own, repository, inPlace } = loop;
  const homes = homesOf(loop, workerAt(loop, writable[0] ?? folder));
  return {
    home: homes.agent,
    homeSource: homes[user],
    writable,
    readable: objectFolders(own.objects),
    userHome: host.env.HOME || homedir(),
    hidden: [folder, own.gitDir, repository.root, repository.gitDir, host.env.RUNNER_TEMP ?? folder],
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

export function sbxOf(loop: SandboxContext): Sbx {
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

function sandboxFor(loop: SandboxContext, user: User, alsoWritable: string[]): Sandbox | undefined {
  switch (loop.options.sandbox) {
    case "bwrap":
      return (command) =>
        inBwrap(
          withoutCredentials(loop, command),
          sandboxPathsOf(loop, [checkoutOf(loop, command.cwd), ...alsoWritable], user),
        );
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

/** The sandbox for `setup`, the services and the checks. The agent's services have the agent's home. */
export const checksSandbox = (loop: SandboxContext, user: User = "checks"): Sandbox | undefined =>
  sandboxFor(loop, user, []);

/** Throws a RunnerError if the sandbox cannot start. */
export async function prepareSandbox(loop: SandboxContext): Promise<void> {
  if (loop.options.sandbox === "bwrap") requireBwrap(plainEnvironment(loop), sandboxPathsOf(loop, []));
  if (loop.options.sandbox === "sbx") await ensureSbx(sbxOf(loop), loop.host.signal);
}

/** Inside the sandbox Copilot can reach neither its own login nor the `gh` one, so the runner fetches the latter. */
function ghLogin(loop: SandboxContext): string {
  const env = plainEnvironment(loop);
  const host = env.COPILOT_GH_HOST ? ["--hostname", env.COPILOT_GH_HOST] : [];
  const [gh] = onPath("gh", env.PATH);
  const result = gh && spawnSync(gh, ["auth", "token", ...host], { env, encoding: "utf8", timeout: 30_000 });
  if (result && result.status === 0 && result.stdout.trim()) return result.stdout.trim();
  throw new RunnerError(
    "auth",
    "With `sandbox: bwrap`, Copilot cannot read its own login. Run `gh auth login`, or set COPILOT_GITHUB_TOKEN.",
  );
}

function copilotSandbox(loop: SandboxContext, hasToken: boolean): AgentSandbox {
  const scratch = scratchOf(loop);
  const login: Record<string, string> = {};
  return {
    env: { COPILOT_HOME: copilotHome(loop) },
    async prepare() {
      requireBwrap(plainEnvironment(loop), sandboxPathsOf(loop, []));
      requireCopilotSandbox(plainEnvironment(loop), sandboxPathsOf(loop, []));
      if (hasToken || loop.host.env.COPILOT_PROVIDER_BASE_URL) return;
      login.COPILOT_GITHUB_TOKEN = ghLogin(loop);
      loop.host.secrets.add(login.COPILOT_GITHUB_TOKEN);
    },
    wrap(command) {
      const checkout = checkoutOf(loop, command.cwd);
      const given = withoutCredentials(loop, { ...command, env: { ...command.env, ...login } });
      return copilotInBwrap(given, sandboxPathsOf(loop, [checkout, scratch]), {
        workspace: checkout,
        lasting: copilotHome(loop),
        keys: copilot.keys,
      });
    },
  };
}

/** So it is in Copilot's own sandbox, for each command. */
export const shellHasOwnNetwork = ({ options }: SandboxContext): boolean =>
  options.sandbox === "bwrap" && options.agent === "copilot" && !options["agent-command"];

export function agentSandbox(loop: SandboxContext, hasCopilotToken: boolean): AgentSandbox {
  const { options } = loop;
  const named = options["agent-command"] ? undefined : options.agent;
  const wrap = sandboxFor(loop, "agent", [scratchOf(loop)]);
  switch (options.sandbox) {
    case "bwrap":
      if (named === "copilot") return copilotSandbox(loop, hasCopilotToken);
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
      return { prepare: async () => {} };
  }
}

/** After an interrupt, stops this project's sandbox and no other. */
export async function stopSandbox(loop: SandboxContext): Promise<void> {
  if (loop.options.sandbox !== "sbx" || !loop.host.signal.aborted) return;
  const box = sbxOf(loop);
  if (await stopSbx(box)) return;
  loop.host.report({ type: "warning", text: `Could not stop the sandbox. Run \`sbx stop ${box.name}\`.` });
}
