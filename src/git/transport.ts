import { type Credentials, configValue, type GitConfig } from "./git.js";
import type { Repository } from "./repository.js";

/** Keeps an agent's `git push` from going anywhere. */
export const NO_PUSH_URL = "the-runner-pushes";

const KEYS =
  /^((credential|url|http|ssh|protocol)\..*|core\.(sshcommand|askpass|gitproxy)|lfs\.(?!storage$).*|remote\.origin\.(lfs(push)?url|(upload|receive)pack|proxy))$/;

/** A remote can have several URLs. Git fetches from the first, and the others are mirrors. */
const firstUrl = (config: GitConfig, key: string): string | undefined =>
  config.find(([name, value]) => name === key && value !== "")?.[1];

export function originUrl({ config }: Repository): string | undefined {
  return firstUrl(config, "remote.origin.url");
}

/** Our git does not run in the repository, where a relative path would start. */
const absolute = ({ root }: Repository, url: string): string => (/^\.\.?\//.test(url) ? `${root}/${url}` : url);

export interface Transport {
  config: GitConfig;
  credentials: Credentials;
}

/** The settings for talking to the remote: the user's, with the token in place of their credentials if there is one. */
export function transportOf(repository: Repository, token: (() => Promise<string>) | undefined): Transport {
  const url = originUrl(repository);
  const usersOwn = repository.config.filter(([key]) => KEYS.test(key));
  if (url === undefined) return { config: usersOwn, credentials: async () => [] };
  const given = firstUrl(repository.config, "remote.origin.pushurl");
  const pushUrl = given && given !== NO_PUSH_URL ? given : url;
  const useToken = token !== undefined && /^https?:\/\//.test(pushUrl);
  return {
    config: [
      // The header that actions/checkout may have left would be sent beside ours.
      ...usersOwn.filter(([key]) => !(useToken && /^credential\.|\.extraheader$/.test(key))),
      ["remote.origin.url", absolute(repository, url)],
      // With a push URL, git would pass over the user's `pushInsteadOf`.
      ...(useToken || pushUrl === given ? [["remote.origin.pushurl", absolute(repository, pushUrl)] as const] : []),
      ["http.lowSpeedLimit", "100"],
      ["http.lowSpeedTime", "60"],
    ],
    async credentials() {
      if (!useToken) return [];
      const basic = Buffer.from(`x-access-token:${await token()}`).toString("base64");
      return [[`http.${new URL(pushUrl).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`]];
    },
  };
}

/** In a partial clone, the settings by which git fetches what the clone left out. Otherwise none. */
export function promisorConfig(repository: Repository): GitConfig {
  const { config } = repository;
  const names = config.flatMap(([key, value]) =>
    key === "extensions.partialclone" ? value : (/^remote\.(.+)\.promisor$/.exec(key)?.[1] ?? []),
  );
  return [...new Set(names)].flatMap((name): GitConfig => {
    const [url, filter] = ["url", "partialclonefilter"].map((key) => configValue(config, `remote.${name}.${key}`));
    return [
      [`remote.${name}.promisor`, "true"],
      [`remote.${name}.partialclonefilter`, filter ?? "blob:none"],
      ...(url && name !== "origin" ? [[`remote.${name}.url`, absolute(repository, url)] as const] : []),
    ];
  });
}
