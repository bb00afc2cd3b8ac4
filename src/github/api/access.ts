import { getExecOutput } from "@actions/exec";
import { absoluteFolders, onPath } from "../../process/programs.js";
import type { GitHubAccess } from "./client.js";

/** The token to send now: the App's if it gives one. */
export const tokenOf = async ({ app, token }: GitHubAccess): Promise<string> => (await app?.current()) ?? token;

async function ghToken(host: string, env: Record<string, string>): Promise<string | undefined> {
  const [gh] = onPath("gh", env.PATH);
  if (gh === undefined) return undefined;
  const options = { env: { ...env, PATH: absoluteFolders(env.PATH) }, silent: true, ignoreReturnCode: true };
  const result = await getExecOutput(JSON.stringify(gh), ["auth", "token", "--hostname", host], options).catch(
    () => undefined,
  );
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}

const isCloud = (host: string): boolean => host === "github.com" || host.endsWith(".ghe.com");

/** As for `gh`, GH_TOKEN is not meant for an Enterprise Server, unless Actions' own variables name that server. */
async function tokenFor(host: string, env: Record<string, string>): Promise<string | undefined> {
  const { GH_TOKEN, GITHUB_TOKEN, ...rest } = env;
  const general = GH_TOKEN || GITHUB_TOKEN;
  if (isCloud(host)) return general || ghToken(host, env);
  const named = Boolean(env.GITHUB_SERVER_URL || env.GITHUB_API_URL);
  return env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN || (named && general) || ghToken(host, rest);
}

/** Outside the Action: the user's own login, if `origin` is on GitHub. The token goes to no other host. */
export async function localAccess(
  originUrl: string,
  env: Record<string, string>,
  warn?: (text: string) => void,
): Promise<GitHubAccess | undefined> {
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(originUrl) ?? [];
  const serverUrl = env.GITHUB_SERVER_URL || `https://${env.GH_HOST || "github.com"}`;
  const server = new URL(serverUrl).hostname;
  const apiUrl = env.GITHUB_API_URL || (isCloud(server) ? `https://api.${server}` : `${serverUrl}/api/v3`);
  const names = [
    server,
    new URL(apiUrl).hostname,
    ...(server === "github.com" ? ["ssh.github.com", "www.github.com"] : []),
  ];
  const repository = host === undefined ? env.GITHUB_REPOSITORY : names.includes(host.toLowerCase()) && path;
  if (!repository) return undefined;
  const token = await tokenFor(server, env);
  if (!token && (env.GH_TOKEN || env.GITHUB_TOKEN)) {
    const fix = `Set GH_ENTERPRISE_TOKEN, or run \`gh auth login --hostname ${server}\`.`;
    warn?.(`GH_TOKEN and GITHUB_TOKEN are not sent to ${server}, so there is no login for it. ${fix}`);
  }
  return token ? { token, apiUrl, serverUrl, repository } : undefined;
}
