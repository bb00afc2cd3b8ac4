import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Server as HttpServer } from "node:http";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import { RunnerError } from "../../errors/runner-error.js";
import { requireProgram } from "../../process/programs.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { AllowList, type Resolver } from "./allow-list.js";
import { allowListProxy, type ProxyEvents, proxyVariables } from "./proxy.js";

/** A server of the runner's, at an address that a command can reach. */
export interface Served {
  url: string;
  close(): void;
}

/** A network namespace that holds only `localhost`. What joins it can reach the others there, and the proxy. */
export interface ClosedNetwork {
  join(command: ProcessSpec): ProcessSpec;
  /** Serves one server at a time. It listens nowhere else. */
  serve(server: HttpServer): Served;
  close(): void;
}

interface NetworkSettings extends ProxyEvents {
  hosts: readonly string[];
  /** More hosts, whose names may lead to a private network. */
  trusted?: readonly string[];
  /** For bubblewrap and `nsenter`. */
  env: ProcessSpec["env"];
  resolve?: Resolver;
}

/**
 * Runs in the new namespace: it listens on each port, and hands the socket to the runner. A socket stays in the
 * namespace in which it was made, so the runner serves it from outside, and no process has to stay behind.
 */
const LISTEN = `
process.on("message", (port) => {
  const server = require("net").createServer();
  server.listen(port, "127.0.0.1", () => process.send(process.pid, server));
});
process.on("disconnect", () => process.exit());`;

const OTHER_PROXIES = /^(all_proxy|npm_config_(https?_|no)?proxy)$/i;

function forward(client: Socket, port: number): void {
  const server = connect({ host: "localhost", port, allowHalfOpen: true });
  client.allowHalfOpen = true;
  client.pipe(server).pipe(client);
  server.on("error", () => client.destroy());
  client.on("close", () => server.destroy());
}

/** Throws an `environment` RunnerError if there can be none. */
export async function openClosedNetwork(settings: NetworkSettings): Promise<ClosedNetwork> {
  const { hosts, trusted, env, resolve } = settings;
  const list = new AllowList(hosts, resolve, trusted);
  const nsenter = requireProgram("nsenter", env.PATH);
  // Anyone but root can enter a network only by way of the user namespace that owns it.
  const kinds = process.getuid?.() === 0 ? ["net"] : ["user", "net"];
  const unshare = [...kinds.map((kind) => `--unshare-${kind}`), "--cap-add", "CAP_NET_BIND_SERVICE"];
  const maker = spawn(
    requireProgram("bwrap", env.PATH),
    [...unshare, "--die-with-parent", "--dev-bind", "/", "/", "--", process.execPath, "-e", LISTEN],
    { env, cwd: "/", stdio: ["ignore", "ignore", "pipe", "ipc"] },
  );
  let stderr = "";
  maker.stderr?.on("data", (text) => (stderr += text));
  const ended = once(maker, "close").then(() => {
    throw new RunnerError("environment", `bubblewrap could not make a network for \`network\`.\n${stderr}`.trim());
  });
  const open = new Set<Server | Socket>();
  const descriptors: number[] = [];
  function close(): void {
    for (const one of open) "destroy" in one ? one.destroy() : one.close();
    for (const descriptor of descriptors.splice(0)) closeSync(descriptor);
    open.clear();
    entering = undefined;
  }
  async function listen(port: number, serve: (client: Socket) => void): Promise<{ pid: number; port: number }> {
    maker.send(port, () => {});
    const [pid, server] = (await Promise.race([once(maker, "message"), ended])) as [number, Server];
    open.add(server.unref());
    server.on("connection", (client) => {
      open.add(client.on("close", () => open.delete(client)).on("error", () => {}));
      serve(client);
    });
    return { pid, port: (server.address() as AddressInfo).port };
  }

  let entering: string[] | undefined;
  let serving: { server: HttpServer; clients: Socket[] } | undefined;
  try {
    for (const port of list.localPorts) await listen(port, (client) => forward(client, port));
    const { pid, port } = await listen(0, allowListProxy(list, settings));
    const own = await listen(0, (client) => {
      serving?.clients.push(client);
      if (!serving?.server.emit("connection", client)) client.destroy();
    });
    // The runner's own descriptors name the namespaces: a process id could come to mean another process.
    for (const kind of kinds) descriptors.push(openSync(`/proc/${pid}/ns/${kind}`, "r"));
    entering = kinds.map((kind, index) => `--${kind}=/proc/${process.pid}/fd/${descriptors[index]}`);
    return {
      close,
      serve(server) {
        const clients: Socket[] = [];
        serving = { server, clients };
        return {
          url: `http://127.0.0.1:${own.port}`,
          close() {
            serving = undefined;
            for (const client of clients) client.destroy();
          },
        };
      },
      join(command) {
        if (!entering) throw new Error("The sandbox's network has been closed.");
        const kept = Object.entries(command.env).filter(([name]) => !OTHER_PROXIES.test(name));
        return {
          file: nsenter,
          args: [...entering, "--preserve-credentials", "--", command.file, ...command.args],
          cwd: command.cwd,
          env: { ...Object.fromEntries(kept), ...proxyVariables(port, command.env) },
        };
      },
    };
  } catch (error) {
    close();
    throw error;
  } finally {
    if (maker.connected) maker.disconnect();
  }
}
