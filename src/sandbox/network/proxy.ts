import type { LookupAddress, lookup } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import { RequestError, Server } from "proxy-chain";
import { getProxyForUrl } from "proxy-from-env";
import type { ProcessSpec } from "../../process/spawn.js";
import type { AllowList } from "./allow-list.js";

/** The connection goes to the addresses that were judged, whatever the name has come to mean since. */
function pinned(addresses: LookupAddress[]): typeof lookup {
  const found: LookupFunction = (_, { all }, done) =>
    process.nextTick(() =>
      all ? done(null, addresses) : done(null, addresses[0]?.address ?? "", addresses[0]?.family),
    );
  return found as typeof lookup;
}

/** The library knows its error by the name of its class, which the bundler changes. */
const answer = (text: string, status: number): Error =>
  Object.assign(new RequestError(text, status), { name: "RequestError" });

export interface ProxyEvents {
  onRefused(host: string): void;
  /** The host is allowed, but its name is unknown or the machine's own proxy turned it down. */
  onUnreachable?(host: string): void;
}

/** The machine's own proxy for this host, if `https_proxy` or `http_proxy` names one and `no_proxy` does not exempt it. */
const upstreamFor = (hostname: string, port: number, isHttp: boolean): string =>
  /^(localhost|127\.[\d.]+|\[?::1\]?)$/i.test(hostname)
    ? ""
    : getProxyForUrl(`${isHttp ? "http" : "https"}://${hostname}:${port}`);

/** An HTTP proxy that enforces the list. It listens nowhere: give its clients' connections to the result. */
export function allowListProxy(list: AllowList, { onRefused, onUnreachable }: ProxyEvents): (client: Socket) => void {
  const proxy = new Server({
    async prepareRequestFunction({ hostname, port, isHttp }) {
      const host = port === 80 || port === 443 ? hostname : `${hostname}:${port}`;
      const upstreamProxyUrl = upstreamFor(hostname, port, isHttp);
      const decision = await list.decide(hostname, port).catch(() => undefined);
      if (decision && decision.kind !== "allowed") {
        const refused = decision.kind === "private" ? `${host} (at the private address ${decision.address})` : host;
        onRefused(refused);
        throw answer(`Ralph Runner's \`network\` option does not allow ${refused}.\n`, 403);
      }
      // Behind a proxy, a machine often cannot look up outside names itself.
      if (upstreamProxyUrl) return { upstreamProxyUrl, customTag: host };
      if (decision) return { dnsLookup: pinned(decision.addresses) };
      onUnreachable?.(host);
      throw answer(`${hostname} could not be resolved.\n`, 502);
    },
  });
  proxy.on("tunnelConnectFailed", ({ customTag }: { customTag: string }) => onUnreachable?.(customTag));
  return (client) => void proxy.server.emit("connection", client);
}

/** Java reads no proxy from the environment, and Maven from 3.9 on reads Java's only when it is told to. */
const javaOptions = (port: number): string[] => [
  ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`),
  "-Daether.connector.http.useSystemProperties=true",
];

/** What makes programs use the proxy on this port. The sandbox's own `localhost` is reached directly. */
export function proxyVariables(port: number, env: ProcessSpec["env"]): Record<string, string> {
  const url = `http://127.0.0.1:${port}`;
  const usual = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "localhost,127.0.0.1,::1" };
  const lowerCase = Object.entries(usual).map(([name, value]) => [name.toLowerCase(), value]);
  const JAVA_TOOL_OPTIONS = [env.JAVA_TOOL_OPTIONS ?? "", ...javaOptions(port)].join(" ").trim();
  return {
    ...usual,
    ...Object.fromEntries(lowerCase),
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
    NODE_USE_ENV_PROXY: "1",
    JAVA_TOOL_OPTIONS,
  };
}
