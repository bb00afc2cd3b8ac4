import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import { urlsOfAgent, urlsOfCommand } from "../agents/index.js";
import { networkLine } from "../config/network.js";
import { commitFiles } from "../git/objects.js";
import type { ProcessSpec } from "../process/spawn.js";
import { inBwrap } from "../sandbox/bwrap/bwrap.js";
import type { ClosedNetwork, Served } from "../sandbox/network/closed-network.js";
import type { Hosts, NetworkUser } from "../sandbox/network/networks.js";
import { askRegistries, hostsIn, setupHosts } from "../sandbox/network/registries.js";
import { workersOf } from "./folders.js";
import {
  kindOf,
  plainEnvironment,
  type SandboxContext,
  sandboxPathsOf,
  withoutCredentials,
  workerAt,
} from "./sandbox-paths.js";
import type { Uses } from "./session.js";

export const isClosed = (loop: SandboxContext): boolean => loop.options.network !== "any" && kindOf(loop) === "bwrap";

export const inItsNetwork = (loop: SandboxContext, command: ProcessSpec, user: NetworkUser = "agent"): ProcessSpec =>
  isClosed(loop) ? loop.networks.join(workerAt(loop, command.cwd), command, user) : command;

/** Lets the worker's agent reach a server of the runner's, until the result is closed. */
export async function serveToAgent(loop: SandboxContext, worker: number, server: Server): Promise<Served> {
  if (isClosed(loop)) return loop.networks.serve(worker, server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}

/** The package managers see the base's settings in a new home, so nothing that an agent wrote can add a host. */
async function defaultHosts(loop: SandboxContext, offline: ClosedNetwork): Promise<Omit<Hosts, "listed">> {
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
    sandbox: (command) => offline.join(inBwrap(withoutCredentials(loop, command), paths)),
    signal: host.signal,
  });
  const servers = Object.values(options["mcp-servers"] ?? {}).flatMap((server) => ("url" in server ? server.url : []));
  const models = [options.models?.work ?? options.model, ...Object.values(options.models ?? {}).filter(Boolean)];
  const service = models.flatMap((model) => {
    const connection = { env: plainEnvironment(loop), model, args: options["agent-args"] };
    return options["agent-command"] ? urlsOfCommand(connection) : urlsOfAgent(options.agent, connection);
  });
  return { defaults: [...hostsIn([...service, ...servers].join(" ")), ...registries], setupOnly: setupHosts(tracked) };
}

/** The end of a sentence that tells the user which config line allows these hosts. */
export function howToAllow({ options, repository }: Uses<"repository", "network">, hosts: readonly string[]): string {
  return `put this in ${posix.join(repository.directory, ".agent/ralph.yml")}: ${networkLine(options.network, hosts)}`;
}

export function openNetworks(loop: SandboxContext): Promise<void> {
  const { network } = loop.options;
  const { report, secrets } = loop.host;
  return loop.networks.open({
    workers: workersOf(loop),
    env: plainEnvironment(loop),
    async hosts(offline) {
      const listed = [network].flat().filter((host) => host !== "defaults");
      const more = network.includes("defaults") ? await defaultHosts(loop, offline) : { defaults: [], setupOnly: [] };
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
