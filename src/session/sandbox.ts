import { basename, dirname, join } from "node:path";
import { copilot } from "../agents/copilot/copilot.js";
import { ownLogin } from "../agents/copilot/server.js";
import { AGENT_KEYS } from "../agents/index.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import type { FilterSandbox } from "../git/workspace/filters.js";
import { childEnvironment, urlPasswords } from "../process/environment.js";
import { type Sandbox, withBinOnPath } from "../process/spawn.js";
import { inBwrap, readableFiles, requireBwrap } from "../sandbox/bwrap/bwrap.js";
import { COPILOT_NEEDS, copilotInBwrap, ghLogin, requireCopilotSandbox, withSbin } from "../sandbox/bwrap/copilot.js";
import { installBwrap } from "../sandbox/bwrap/install.js";
import { ensureSbx, inSbx, stopSbx } from "../sandbox/sbx.js";
import { workersOf } from "./folders.js";
import { inItsNetwork, isClosed, openNetworks } from "./sandbox-network.js";
import {
  checkoutOf,
  insistsOnHosts,
  isMeant,
  kindOf,
  plainEnvironment,
  prepareHomeOf,
  type SandboxContext,
  sandboxPathsOf,
  sbxOf,
  scratchOf,
  type User,
  withoutCredentials,
} from "./sandbox-paths.js";

export interface AgentSandbox {
  wrap?: Sandbox | undefined;
  /** Set when the sandbox brings the agent's program, so that the host needs none. */
  program?: string | undefined;
  /** Added to the agent's environment. */
  env?: Record<string, string>;
  /** Throws a RunnerError if the sandbox cannot start. */
  prepare(agentProgram: () => Promise<string>): Promise<void>;
}

/** This folder outlasts the run, so that a conversation can be resumed. */
const copilotHome = (loop: SandboxContext): string => join(scratchOf(loop), "copilot");

export const isCopilot = ({ options }: SandboxContext): boolean =>
  options.agent === "copilot" && !options["agent-command"];

interface SandboxUse {
  /** Set-up may reach more hosts. */
  forSetup?: boolean;
  /** Where the files are that the command is to see in the checkout's place. */
  filesAt?: () => string;
  alsoWritable?: string[];
}

/** The sandbox for a command that runs with this user's home. */
export function sandboxFor(
  loop: SandboxContext,
  user: User,
  { forSetup = false, filesAt, alsoWritable = [] }: SandboxUse = {},
): Sandbox | undefined {
  switch (kindOf(loop)) {
    case "bwrap":
      return (command) => {
        const paths = sandboxPathsOf(loop, [checkoutOf(loop, command.cwd), ...alsoWritable], user);
        const confined = inBwrap(withoutCredentials(loop, withBinOnPath(command)), {
          ...paths,
          checkoutSource: filesAt?.(),
        });
        return inItsNetwork(loop, confined, forSetup ? "setup" : user === "agent" ? user : "checks");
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

/** For git's filters, which get the files read-only, the folders in `shown`, and no network unless it is open anyway. */
export function filterSandbox(loop: SandboxContext): FilterSandbox | undefined {
  const kind = kindOf(loop);
  if (kind === "none") return undefined;
  const passed = loop.options["pass-env"];
  const env = childEnvironment(loop.host.env, { pass: passed, drop: AGENT_KEYS });
  return (command, shown, program) => {
    if (kind === "sbx") return inSbx({ ...command, env }, sbxOf(loop).name, passed);
    const home = join(loop.folder, "filters/home");
    const paths = { ...sandboxPathsOf(loop, [], "checks"), home, homeSource: home, shown, offline: isClosed(loop) };
    // A filter often names its program by a full path, as nbstripout does the Python of a virtual environment.
    const PATH = basename(dirname(program)) === "bin" ? dirname(program) : "";
    const readable = readableFiles({ ...command, file: program, env: { PATH } }, paths);
    return inBwrap(withoutCredentials(loop, { ...command, env: { ...env, ...command.env } }), { ...paths, readable });
  };
}

const UNCONFINED = "To run with no sandbox, and all your own access, pass `--sandbox none` or set `sandbox: none`.";

async function prepareBwrap(loop: SandboxContext, forCopilot: boolean): Promise<void> {
  const { host } = loop;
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
    throw new RunnerError("environment", `${messageOf(error)}\n${UNCONFINED}`);
  }
  // Without such a variable, a tool may turn to a public registry or another database, and not say so.
  const urls = Object.keys(env).filter((name) => urlPasswords(env[name] ?? "").length > 0 && !/proxy$/i.test(name));
  const withheld = urls.filter((name) => !loop.options["pass-env"].includes(name)).join(", ");
  if (withheld)
    host.report({
      type: "warning",
      text: `The sandbox does not get ${withheld}, which holds a password. If the work needs it, name it in \`pass-env\`.`,
    });
  for (const worker of workersOf(loop))
    for (const user of ["agent", "checks", "proof"] as const) prepareHomeOf(loop, worker, user);
  if (isClosed(loop)) await openNetworks(loop);
}

/** Throws a RunnerError if the sandbox cannot start, or cannot enforce `network`. */
export async function prepareSandbox(loop: SandboxContext): Promise<void> {
  const kind = kindOf(loop);
  if (kind === "bwrap") return prepareBwrap(loop, false);
  if (insistsOnHosts(loop) || (kind === "none" && loop.options.network !== "any"))
    throw new RunnerError(
      "invalid",
      `\`sandbox: ${kind}\` cannot enforce \`network\`. Set \`sandbox: auto\`, on Linux, or lift the limit with \`network: any\` or \`--network any\`.`,
    );
  if (kind !== "sbx") return;
  loop.host.report({
    type: "info",
    text: "The sandbox is Docker's, so `sbx policy` decides which hosts it may reach.",
  });
  await ensureSbx(sbxOf(loop), loop.host.signal);
}

function copilotSandbox(loop: SandboxContext, hasToken: boolean): AgentSandbox {
  const scratch = scratchOf(loop);
  const login: Record<string, string> = {};
  return {
    env: { COPILOT_HOME: copilotHome(loop) },
    async prepare(program) {
      await prepareBwrap(loop, true);
      if (hasToken || loop.host.env.COPILOT_PROVIDER_BASE_URL) return;
      const own = await ownLogin(program, plainEnvironment(loop), loop.host.signal);
      if (own && own.host !== "https://github.com") login.COPILOT_GH_HOST = own.host;
      login.COPILOT_GITHUB_TOKEN = own?.token ?? ghLogin(plainEnvironment(loop));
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

/**
 * Whether each of the agent's shell commands has its own network. That is so in Copilot's own sandbox, unless a closed
 * network's ports are relayed into it.
 */
export const shellHasOwnNetwork = (loop: SandboxContext): boolean =>
  kindOf(loop) === "bwrap" && isCopilot(loop) && !isClosed(loop);

/** Whether `localhost` in the sandbox is another than the runner's. */
export const hasOwnNetwork = (loop: SandboxContext): boolean => kindOf(loop) === "sbx" || isClosed(loop);

export function agentSandbox(loop: SandboxContext, hasCopilotToken: boolean): AgentSandbox {
  const { options } = loop;
  const kind = kindOf(loop);
  if (kind === "bwrap" && isCopilot(loop)) return copilotSandbox(loop, hasCopilotToken);
  if (kind === "sbx" && options.confirm)
    throw new RunnerError(
      "invalid",
      "An agent inside `sbx` cannot reach the runner to ask. Remove --confirm, or use `sandbox: bwrap`.",
    );
  const program = options["agent-path"] ?? (options.agent === "cursor" ? "cursor-agent" : options.agent);
  return {
    wrap: sandboxFor(loop, "agent", { alsoWritable: [scratchOf(loop)] }),
    program: kind === "sbx" && !options["agent-command"] ? program : undefined,
    prepare: () => prepareSandbox(loop),
  };
}

/** After an interrupt, stops this project's sandbox and no other. */
export async function stopSandbox(loop: SandboxContext): Promise<void> {
  if (kindOf(loop) !== "sbx" || !loop.host.signal.aborted) return;
  const box = sbxOf(loop);
  if (await stopSbx(box)) return;
  loop.host.report({ type: "warning", text: `Could not stop the sandbox. Run \`sbx stop ${box.name}\`.` });
}
