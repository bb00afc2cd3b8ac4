import { ProbotOctokit } from "probot";
import { fetchWithProxy } from "../src/github/api/proxy.js";
import { nameFailedRequests, ONLY_SPACE_WRITES } from "../src/github/api/repo-client.js";
import { secureAddress } from "../src/text/address.js";

const REQUEST_TIMEOUT_MS = 20_000;

/** Probot's client, with a time-out. It also reads GITHUB_API_URL, and late, because Probot loads .env first. */
export const Octokit: typeof ProbotOctokit = ProbotOctokit.plugin(nameFailedRequests).defaults(
  (options: { throttle?: object; request?: object }) => ({
    ...options,
    ...(process.env.GITHUB_API_URL ? { baseUrl: process.env.GITHUB_API_URL.replace(/\/+$/, "") } : {}),
    // `Loops.withRetry` retries an event's work. A job asks for its token again, and redelivery has its timer.
    retry: { enabled: false },
    throttle: { ...options.throttle, ...ONLY_SPACE_WRITES },
    request: {
      ...options.request,
      fetch: (url: string, init: RequestInit) =>
        fetchWithProxy(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
  }),
);

/** Without a secret Probot uses "development", and anyone could sign a webhook. */
export function requireSecret(): void {
  const secret = process.env.WEBHOOK_SECRET?.trim();
  if (secret && secret !== "development") return;
  throw new Error(
    `WEBHOOK_SECRET is ${secret ? "Probot's public default" : "not set"}, so anyone could forge a webhook. ` +
      "Set it to a long random value, and give the same in the App's settings on GitHub.",
  );
}

/** 0 for never. */
export function redeliveryIntervalMs(): number {
  const given = process.env.REDELIVER_SECONDS || "300";
  if (/^\d+$/.test(given) && Number(given) <= 86_400) return Number(given) * 1000;
  throw new Error(`REDELIVER_SECONDS is ${JSON.stringify(given)}. Give a whole number up to 86400, or 0 for never.`);
}

export interface TokenSettings {
  /** The App's own address. A request's Host header is the caller's word, so it cannot stand for that. */
  audience: string;
  issuer: string;
  /** The file names of the workflows that get a token. */
  workflows: string[];
}

function address(name: string): string | undefined {
  const given = process.env[name]?.trim();
  if (!given) return undefined;
  const url = secureAddress(given);
  if (url) return url;
  throw new Error(`${name} is ${JSON.stringify(given)}. Give an address that starts with https://.`);
}

/** Without APP_URL the App cannot tell that an OIDC token is meant for it, so it hands out none. */
export function tokenSettings(): TokenSettings | undefined {
  const { GHE_HOST, GHE_PROTOCOL, TOKEN_WORKFLOWS = "" } = process.env;
  const audience = address("APP_URL");
  const usual = GHE_HOST
    ? `${GHE_PROTOCOL || "https"}://${GHE_HOST}/_services/token`
    : "https://token.actions.githubusercontent.com";
  const workflows = TOKEN_WORKFLOWS.match(/[^\s,]+/g) ?? ["ralph.yml"];
  return audience === undefined ? undefined : { audience, issuer: address("OIDC_ISSUER") ?? usual, workflows };
}
