import { getExecOutput } from "@actions/exec";
import { absoluteFolders, onPath } from "../../process/programs.js";
import type { GitHubAccess } from "./client.js";

async function ghToken(host: string, env: Record<string, string>): Promise<string | undefined> {
  const [gh] = onPath("gh", env.PATH);
  if (gh === undefined) return undefined;
  const options = { env: { ...env, PATH: absoluteFolders(env.PATH) }, silent: true, ignoreReturnCode: true };
  const result = await getExecOutput(JSON.stringify(gh), ["auth", "token", "--hostname", host], options).catch(
    () => undefined,
  );
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}

/** Outside the Action: the user's own login, if `origin` is on GitHub. The token goes to no other host. */
export async function localAccess(originUrl: string, env: Record<string, string>): Promise<GitHubAccess | undefined> {
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(originUrl) ?? [];
  const serverUrl = env.GITHUB_SERVER_URL || `https://${env.GH_HOST || "github.com"}`;
  const server = new URL(serverUrl).hostname;
  const apiUrl = env.GITHUB_API_URL || (server === "github.com" ? "https://api.github.com" : `${serverUrl}/api/v3`);
  const onGitHub = host === server || host === new URL(apiUrl).hostname;
  const repository = onGitHub ? path : host === undefined ? env.GITHUB_REPOSITORY : undefined;
  if (!repository) return undefined;
  const token = env.GH_TOKEN || env.GITHUB_TOKEN || (await ghToken(server, env));
  return token ? { token, apiUrl, serverUrl, repository } : undefined;
}
