import { mkdirSync } from "node:fs";
import type { Usage } from "../../core/model/agent.js";
import { messageOf, RunnerError } from "../../errors/runner-error.js";
import type { Upstream } from "../gateway/gateway.js";
import type { AgentCli, AgentRun, AgentSettings, Connection } from "./cli.js";
import { type Login, lendLogin, tokensOf } from "./login.js";

// How an agent reaches its model: through the gateway with a dummy key, or else with the user's login.

/** Undefined if the agent has no key that the gateway could add, or runs where it cannot reach the gateway. */
export function upstreamOf(cli: AgentCli, connection: Connection): Upstream | undefined {
  const upstream = connection.sandboxProgram === undefined ? cli.upstream?.(connection) : undefined;
  if (!upstream || Object.keys(upstream.keys).length === 0) return undefined;
  if (/^https?:\/\//i.test(upstream.url) && URL.canParse(upstream.url)) return upstream;
  // The value is not shown, because it may hold a password.
  throw new RunnerError(
    "invalid",
    `${cli.title}'s base URL is not an address. Set it to https://HOST/PATH, or unset it.`,
  );
}

/** Undefined if the user is not logged in, or has a key. */
export function loginOf(cli: AgentCli, connection: Connection): Login | undefined {
  const login = upstreamOf(cli, connection) ? undefined : cli.login?.(connection);
  return login && tokensOf(login).length > 0 ? login : undefined;
}

export interface Access extends Pick<AgentRun, "settings" | "gateway" | "loginCopy"> {
  /** Gives what the gateway counted, if there was one. */
  close(): Promise<Usage | undefined>;
}

/** An agent that can use the gateway holds no real key, unless `pass-env` names it. */
function withoutKeys(cli: AgentCli, settings: AgentSettings): Record<string, string> {
  const { env, passEnv = [] } = settings;
  const keys = cli.upstream ? [...cli.keys, ...(cli.providerKeys?.(settings) ?? [])] : [];
  return Object.fromEntries(Object.entries(env).filter(([name]) => !keys.includes(name) || passEnv.includes(name)));
}

async function throughGateway(
  cli: AgentCli,
  upstream: Upstream,
  { settings, request, report }: AgentRun,
): Promise<Access> {
  for (const key of Object.values(upstream.keys)) settings.secrets.add(key);
  // The prices and the HTTP client are large, so they load only now.
  const { createGateway } = await import("../gateway/gateway.js");
  const gateway = createGateway(upstream, request, report.outOfCredits);
  const served = await settings.serve(request.worker, gateway.server);
  const env = withoutKeys(cli, settings);
  // Another variable may hold the same key. A very short one, such as `x` for a local server, would match anything.
  for (const [variable, key] of Object.entries(upstream.keys).filter(([, key]) => key.length >= 8))
    for (const [name, value] of Object.entries(env))
      if (!settings.passEnv?.includes(name)) env[name] = value.replaceAll(key, gateway.dummies[variable] ?? "");
  const direct = [env.no_proxy || env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  return {
    settings: { ...settings, env: { ...env, ...gateway.dummies, no_proxy: direct, NO_PROXY: direct } },
    gateway: { url: served.url, key: Object.values(gateway.dummies)[0] ?? "" },
    close() {
      served.close();
      return gateway.close();
    },
  };
}

export async function openAccess(cli: AgentCli, run: AgentRun): Promise<Access> {
  const { settings, request, report } = run;
  const upstream = upstreamOf(cli, settings);
  if (upstream) return throughGateway(cli, upstream, run);
  const keyless = { ...settings, env: withoutKeys(cli, settings) };
  const [withheld] = Object.keys(settings.env).filter((name) => !(name in keyless.env));
  if (withheld && settings.sandboxProgram !== undefined)
    report.warn(
      `Docker's sandbox cannot reach the gateway, so it does not get ${withheld}. Store the key with \`sbx secret set\`, and Docker adds it outside the sandbox. Or name it in \`pass-env\`.`,
    );
  const [login, home] = [loginOf(cli, settings), settings.sandboxHome?.(request.worker)];
  const keepSecret = (): void => (login ? tokensOf(login) : []).forEach((token) => void settings.secrets.add(token));
  keepSecret();
  if (!login || !home) return { settings: keyless, close: async () => void keepSecret() };
  mkdirSync(home, { recursive: true });
  const takeBack = lendLogin(login, home, settings.secrets, (error) =>
    report.warn(`Could not keep ${login.file} up to date, so you may have to log in again: ${messageOf(error)}`),
  );
  return { settings: keyless, loginCopy: `${home}/${login.path}`, close: async () => void takeBack() };
}
