import type { Server } from "node:http";
import type { ProcessSpec } from "../../process/spawn.js";
import type { ClosedNetwork, Served } from "./closed-network.js";

export interface Hosts {
  /** What the user listed. */
  listed: string[];
  /** What `defaults` stands for. These come from the base and the machine, so they may be on a private network. */
  defaults: string[];
  /** These take anyone's uploads, so only `setup` may reach them. */
  setupOnly: string[];
}

interface NetworksSettings {
  workers: number[];
  env: ProcessSpec["env"];
  /** Gives the hosts to allow. Commands that it runs in `offline` can reach no host. */
  hosts(offline: ClosedNetwork): Promise<Hosts>;
  redact(text: string): string;
  /** Called once for each host. */
  onRefused(host: string): void;
}

/** An agent can make up any number of names. */
const MOST_REFUSED = 20;
const LONGEST_NAME = 300;

/** The checks have their own network, so that no server that the agent left running can answer their tests. */
export type NetworkUser = "agent" | "checks" | "setup";

/** The closed networks of each worker, and what they have refused. */
export class Networks {
  private opening: Promise<void> | undefined;
  private readonly opened = new Map<number, Partial<Record<NetworkUser, ClosedNetwork>>>();
  /** What an agent may reach, once they are open. */
  allowed: string[] | undefined;
  /** For each worker: the hosts, with the number of their latest refusal. */
  private readonly latest = new Map<number, Map<string, number>>();
  private refusals = 0;
  /** The first hosts that were refused to any worker. */
  readonly refused = new Set<string>();
  /** The first hosts that are allowed, but to which this machine found no way. */
  readonly unreachable = new Set<string>();

  /** Does nothing a second time. Throws a RunnerError. */
  open(settings: NetworksSettings): Promise<void> {
    this.opening ??= this.openAll(settings);
    return this.opening;
  }

  private async openAll(settings: NetworksSettings): Promise<void> {
    const { env, workers } = settings;
    const { openClosedNetwork } = await import("./closed-network.js");
    const offline = await openClosedNetwork({ hosts: [], env, onRefused: () => {} });
    const { listed, defaults, setupOnly } = await settings.hosts(offline).finally(() => offline.close());
    for (const worker of workers) {
      const open = (hosts: string[]): Promise<ClosedNetwork> =>
        openClosedNetwork({
          hosts,
          trusted: defaults,
          env,
          onRefused: (host) => this.note(settings, worker, host),
          onUnreachable: (host) => this.unreachable.size < MOST_REFUSED && this.unreachable.add(settings.redact(host)),
        });
      const own: Partial<Record<NetworkUser, ClosedNetwork>> = {};
      this.opened.set(worker, own);
      const users: NetworkUser[] = ["agent", "checks", ...(setupOnly.length > 0 ? ["setup" as const] : [])];
      const opening = users.map(async (user) => {
        own[user] = await open(user === "setup" ? [...listed, ...setupOnly] : listed);
      });
      await Promise.allSettled(opening);
      await Promise.all(opening);
    }
    this.allowed = [...new Set([...listed, ...defaults])];
  }

  private note({ redact, onRefused }: NetworksSettings, worker: number, given: string): void {
    const host = redact(given).slice(0, LONGEST_NAME);
    const others = [...(this.latest.get(worker) ?? [])].filter(([other]) => other !== host).slice(1 - MOST_REFUSED);
    this.latest.set(worker, new Map(others).set(host, ++this.refusals));
    if (this.refused.has(host) || this.refused.size >= MOST_REFUSED) return;
    this.refused.add(host);
    onRefused(host);
  }

  private networkOf(worker: number, user: NetworkUser = "agent"): ClosedNetwork {
    const network = this.opened.get(worker)?.[user] ?? this.opened.get(worker)?.checks;
    if (!network) throw new Error(`Worker ${worker} has no network.`);
    return network;
  }

  join(worker: number, command: ProcessSpec, user: NetworkUser = "agent"): ProcessSpec {
    return this.networkOf(worker, user).join(command);
  }

  /** Lets this worker's commands reach a server of the runner's. */
  serve(worker: number, server: Server): Served {
    return this.networkOf(worker).serve(server);
  }

  /** The result says which hosts this worker has been refused since. */
  watch(worker: number): () => string[] {
    const since = this.refusals;
    return () => [...(this.latest.get(worker) ?? [])].flatMap(([host, number]) => (number > since ? [host] : []));
  }

  close(): void {
    for (const own of this.opened.values()) for (const network of Object.values(own)) network.close();
    this.opened.clear();
  }
}
