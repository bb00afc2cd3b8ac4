import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";

export type Resolver = (name: string) => Promise<LookupAddress[]>;

interface Rule {
  /** A name, `*.` and a name, or an address. */
  host: string;
  /** Unset: any. */
  port: number | undefined;
}

/** Where a company's own servers are. Neither this machine nor a cloud's metadata service is among them. */
const COMPANY_RANGES = ["private", "uniqueLocal", "carrierGradeNat"];

export type Decision =
  { kind: "allowed"; addresses: LookupAddress[] } | { kind: "unlisted" } | { kind: "private"; address: string };

/** One spelling for each host. */
export function canonical(host: string): string {
  const bare = host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}

function rulesOf(entry: string): Rule[] {
  const [, name = entry, digits] = /^(.*):(\d+)$/.exec(entry) ?? [];
  const [host, port] = [canonical(name), digits === undefined ? undefined : Number(digits)];
  const hosts = ["localhost", "127.0.0.1"].includes(host) ? ["localhost", "127.0.0.1"] : [host];
  return hosts.map((one) => ({ host: one, port }));
}

/** The hosts that may be reached. A name may lead to a private address only if it is `trusted`, or that address is listed too. */
export class AllowList {
  private readonly rules: Rule[];
  private readonly trusted: string[];

  constructor(
    entries: readonly string[],
    private readonly resolve: Resolver = (name) => lookup(name, { all: true }),
    trusted: readonly string[] = [],
  ) {
    this.rules = [...entries, ...trusted].flatMap(rulesOf);
    this.trusted = trusted.flatMap(rulesOf).map(({ host }) => host);
  }

  /** The listed ports of this machine. */
  get localPorts(): number[] {
    return [...new Set(this.rules.flatMap(({ host, port }) => (host === "localhost" && port ? [port] : [])))];
  }

  private lists(host: string, port: number): boolean {
    const matches = (pattern: string): boolean =>
      pattern.startsWith("*.") ? !ipaddr.isValid(host) && host.endsWith(pattern.slice(1)) : pattern === host;
    return this.rules.some((rule) => matches(rule.host) && (rule.port ?? port) === port);
  }

  /** An unlisted name is never looked up, since the question itself would carry data out. */
  async decide(given: string, port: number): Promise<Decision> {
    const host = canonical(given);
    if (!this.lists(host, port)) return { kind: "unlisted" };
    const found = await this.resolve(host);
    const ranges = ["unicast", ...(this.trusted.includes(host) ? COMPANY_RANGES : [])];
    const addresses = found.filter(
      ({ address }) => ranges.includes(ipaddr.process(address).range()) || this.lists(canonical(address), port),
    );
    return addresses.length > 0
      ? { kind: "allowed", addresses }
      : { kind: "private", address: found[0]?.address ?? host };
  }
}
