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
  /** Gives the list. What it runs in `shut` can reach no host. */
  hosts(shut: ClosedNetwork): Promise<Hosts>;
  redact(text: string): string;
  /** Called once for each host. */
  onRefused(host: string): void;
}

/** An agent can make up any number of names. */
const MOST_REFUSED = 20;
const LONGEST_NAME = 300;

/** One closed network for each worker, which its agent, services and checks share, and what each has refused. */
export class Networks {
  private opening: Promise<void> | undefined;
  private readonly opened = new Map<number, { shared: ClosedNetwork; setup?: ClosedNetwork }>();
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
    const shut = await openClosedNetwork({ hosts: [], env, onRefused: () => {} });
    const { listed, defaults, setupOnly } = await settings.hosts(shut).finally(() => shut.close());
    for (const worker of workers) {
      const open = (hosts: string[]): Promise<ClosedNetwork> =>
        openClosedNetwork({
          ...{ hosts, trusted: defaults, env },
          onRefused: (host) => this.note(settings, worker, host),
          onUnreachable: (host) => this.unreachable.size < MOST_REFUSED && this.unreachable.add(settings.redact(host)),
        });
      const shared = await open(listed);
      this.opened.set(worker, { shared });
      if (setupOnly.length > 0) this.opened.set(worker, { shared, setup: await open([...listed, ...setupOnly]) });
    }
  }

  private note({ redact, onRefused }: NetworksSettings, worker: number, given: string): void {
    const host = redact(given).slice(0, LONGEST_NAME);
    const others = [...(this.latest.get(worker) ?? [])].filter(([other]) => other !== host).slice(1 - MOST_REFUSED);
    this.latest.set(worker, new Map(others).set(host, ++this.refusals));
    if (this.refused.has(host) || this.refused.size >= MOST_REFUSED) return;
    this.refused.add(host);
    onRefused(host);
  }

  private networkOf(worker: number, forSetup = false): ClosedNetwork {
    const networks = this.opened.get(worker);
    if (!networks) throw new Error(`Worker ${worker} has no network.`);
    return (forSetup && networks.setup) || networks.shared;
  }

  join(worker: number, command: ProcessSpec, forSetup = false): ProcessSpec {
    return this.networkOf(worker, forSetup).join(command);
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
    for (const { shared, setup } of this.opened.values()) for (const network of [shared, setup]) network?.close();
    this.opened.clear();
  }
}
