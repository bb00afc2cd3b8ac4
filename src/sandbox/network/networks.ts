import type { ProcessSpec } from "../../process/spawn.js";
import type { ClosedNetwork } from "./closed-network.js";

interface NetworksSettings {
  workers: number[];
  env: ProcessSpec["env"];
  /** Gives the list. What it runs in `shut` can reach no host. */
  hosts(shut: ClosedNetwork): Promise<string[]>;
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
  private readonly opened = new Map<number, ClosedNetwork>();
  /** For each worker: the hosts, with the number of their latest refusal. */
  private readonly latest = new Map<number, Map<string, number>>();
  private refusals = 0;
  /** The first hosts that were refused to any worker. */
  readonly refused = new Set<string>();

  /** Does nothing a second time. Throws a RunnerError. */
  open(settings: NetworksSettings): Promise<void> {
    this.opening ??= this.openAll(settings);
    return this.opening;
  }

  private async openAll(settings: NetworksSettings): Promise<void> {
    const { env, workers } = settings;
    const { openClosedNetwork } = await import("./closed-network.js");
    const shut = await openClosedNetwork({ hosts: [], env, onRefused: () => {} });
    const hosts = await settings.hosts(shut).finally(() => shut.close());
    for (const worker of workers) {
      const onRefused = (host: string): void => this.note(settings, worker, host);
      this.opened.set(worker, await openClosedNetwork({ hosts, env, onRefused }));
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

  join(worker: number, command: ProcessSpec): ProcessSpec {
    const network = this.opened.get(worker);
    if (!network) throw new Error(`Worker ${worker} has no network.`);
    return network.join(command);
  }

  /** The result says which hosts this worker has been refused since. */
  watch(worker: number): () => string[] {
    const since = this.refusals;
    return () => [...(this.latest.get(worker) ?? [])].flatMap(([host, number]) => (number > since ? [host] : []));
  }

  close(): void {
    for (const network of this.opened.values()) network.close();
    this.opened.clear();
  }
}
