import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";
import { BadValue, type Kind, list } from "./kinds.js";

/** `any`, or hosts as a URL spells them, each with a port or without. `defaults` may be among them. */
export type Network = "any" | string[];

const WORDS = ["defaults", "any", "none"];
const ENTRY = /^(\*\.)?([\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*|\[[\da-f:.]+\])\.?(?::(\d+))?$/u;

function hostOf(entry: string): string {
  if (WORDS.includes(entry)) return entry;
  const [, wildcard = "", name = "", port] = ENTRY.exec(entry.replace(/^https?:\/\/([^/]*)\/?$/, "$1")) ?? [];
  const url = `http://${name}:${port ?? 80}`;
  if (!URL.canParse(url) || Number(port) === 0) {
    // What stands before an at sign may be a password.
    const shown = quote(entry.replace(/^.*@/, "…@"));
    throw new BadValue(`must list hosts, such as example.com, *.example.com or localhost:5432, not ${shown}.`);
  }
  const { hostname } = new URL(url);
  if (hostname === "[::1]" || (["localhost", "127.0.0.1"].includes(hostname) && port === undefined))
    throw new BadValue(
      `has ${quote(entry)}. Name a server of this machine with its port, as in localhost:5432. Services need no entry.`,
    );
  const hint = /^[a-z]{7,}$/.test(entry) && didYouMean(entry, ["defaults"]);
  if (hint) throw new BadValue(`has ${quote(entry)}.${hint}`);
  return `${wildcard}${hostname}${port === undefined ? "" : `:${Number(port)}`}`;
}

/** An input is plain text, so a YAML list that is written there arrives with its brackets, dashes and quotes. */
function entriesOf(line: string): string[] {
  const bare = line.replace(/(^|\s)#.*|^- /g, "").trim();
  const inner = /^\[[\da-f.]*:[\da-f.]*:[\da-f:.]*\]$/i.test(bare) ? bare : bare.replace(/^\[(.*)\]$/, "$1");
  return inner.toLowerCase().match(/[^\s,"']+/g) ?? [];
}

/** The line of the config file that also allows these hosts, which are named as the sandbox refused them. */
export function networkLine(current: Network, refused: readonly string[]): string {
  const added = refused.map((host) => /private address (.*)\)$/.exec(host)?.[1]?.replace(/^.*:.*$/, "[$&]") ?? host);
  const entries = new Set(
    [current, added].flat().map((host) => (/^[\w.:-]+$/.test(host) ? host : JSON.stringify(host))),
  );
  return `network: [${[...entries].join(", ")}]`;
}

export const network: Kind<Network> = {
  label: "host",
  shape: "list",
  parse(raw) {
    const hosts = [...new Set(list("host").parse(raw).flatMap(entriesOf).map(hostOf))];
    const word = hosts.find((host) => host === "any" || host === "none");
    if (word === undefined) return hosts;
    if (hosts.length > 1) throw new BadValue(`holds both "${word}" and a host. Remove one of them.`);
    return word === "any" ? word : [];
  },
};
