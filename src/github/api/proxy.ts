import { RunnerError } from "../../errors/runner-error.js";

let configured: Promise<void> | undefined;

/** As for curl and git, the lower-case variable comes first, and an address may lack its scheme. */
function proxyIn(name: string): string {
  const given = (process.env[name] || process.env[name.toUpperCase()] || "").trim();
  const address = given && !given.includes("://") ? `http://${given}` : given;
  if (!address || (/^https?:\/\//i.test(address) && URL.canParse(address))) return address;
  // The value is not shown, because it may hold a password.
  throw new RunnerError(
    "environment",
    `${name} is not the address of an HTTP proxy. Set it to http://HOST:PORT, or unset it.`,
  );
}

async function configure(): Promise<void> {
  const [httpProxy, httpsProxy] = [proxyIn("http_proxy"), proxyIn("https_proxy")];
  if (!httpProxy && !httpsProxy) return;
  const { EnvHttpProxyAgent, setGlobalDispatcher } = (await import("undici")).default;
  // Many proxies allow a tunnel only to port 443, so plain HTTP is sent as an ordinary proxy request.
  setGlobalDispatcher(new EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false }));
}

/** From now on, every `fetch` of this process follows `https_proxy`, `http_proxy` and `no_proxy`. Node's own ignores them. */
export function useProxy(): Promise<void> {
  configured ??= configure();
  return configured;
}

export async function fetchWithProxy(url: string | URL, init: RequestInit): Promise<Response> {
  await useProxy();
  return fetch(url, init);
}
