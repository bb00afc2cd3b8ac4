import { createRemoteJWKSet, customFetch, errors, jwtVerify } from "jose";
import type { Probot } from "probot";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import * as z from "zod";
import { messageOf } from "../src/errors/runner-error.js";
import type { Grant } from "../src/github/api/app-tokens.js";
import { fetchWithProxy } from "../src/github/api/proxy.js";
import { rateLimitWait } from "../src/github/api/rate-limit.js";
import { statusOf } from "../src/github/api/repo-client.js";
import type { TokenSettings } from "./settings.js";

// POST /token trades a job's OIDC token for an installation token. Nothing but that token's claims is read.

export interface HttpResponse {
  statusCode: number;
  headers?: Record<string, string>;
  body: string;
}

export type TokenRoute = (method: string | undefined, authorization: string | undefined) => Promise<HttpResponse>;

const claimsSchema = z.object({
  repository: z.string().regex(/^[^/]+\/[^/]+$/),
  repository_id: z.coerce.number().int(),
  ref: z.string(),
  workflow_ref: z.string(),
  event_name: z.string(),
});
type Claims = z.infer<typeof claimsSchema>;

/** `pull_request_target` and `workflow_run` have the default branch as their ref too, and a fork can start them. */
const EVENTS = ["schedule", "workflow_dispatch", "repository_dispatch", "issue_comment", "push"];
/** The most that a token gets, whatever else the App may do. */
const MOST = {
  actions: "write",
  checks: "read",
  contents: "write",
  issues: "write",
  members: "read",
  pull_requests: "write",
  statuses: "read",
} as const;
const PER_MINUTE = 120;

const retryAfter = (ms: number): Record<string, string> => ({ "retry-after": String(Math.ceil(ms / 1000)) });

class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

function faultOf(error: unknown, { audience, issuer }: TokenSettings): Error {
  const refusal = (text: string): Refusal => new Refusal(401, `The OIDC token ${text}.`);
  if (error instanceof errors.JWTExpired) return refusal("has expired");
  if (error instanceof z.ZodError) return refusal("is not that of a job of GitHub Actions");
  if (error instanceof errors.JWTClaimValidationFailed) {
    if (error.claim === "aud") return refusal(`is for another audience. Set "app-url" to ${audience}`);
    return refusal(error.claim === "iss" ? `is not from ${issuer}` : `has a wrong or missing "${error.claim}"`);
  }
  const unsigned = [
    ...[errors.JWSInvalid, errors.JWTInvalid, errors.JOSEAlgNotAllowed, errors.JOSENotSupported],
    ...[errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JWSSignatureVerificationFailed],
  ];
  if (unsigned.some((kind) => error instanceof kind)) return refusal(`is missing, or was not signed by ${issuer}`);
  return new Error(`Could not read the keys of ${issuer}: ${messageOf(error)}`);
}

function checkWorkflow({ repository, ref, workflow_ref }: Claims, branch: string, { workflows }: TokenSettings): void {
  const [start, end] = [`${repository}/.github/workflows/`, `@refs/heads/${branch}`];
  const file = workflow_ref.slice(start.length, -end.length);
  if (ref !== `refs/heads/${branch}` || workflow_ref !== start + file + end || file.includes("/"))
    throw new Refusal(403, `Only a workflow on ${branch} gets a token. This is ${workflow_ref}, running on ${ref}.`);
  if (!workflows.includes(file))
    throw new Refusal(403, `The App's TOKEN_WORKFLOWS does not name ${file}. Unset, it means ralph.yml.`);
}

async function grant(probot: Probot, claims: Claims, settings: TokenSettings): Promise<Grant> {
  const { repository, repository_id: id, event_name: event } = claims;
  if (!EVENTS.includes(event))
    throw new Refusal(403, `A job that ${event} started gets no token. These events do: ${EVENTS.join(", ")}.`);
  const [owner = "", repo = ""] = repository.split("/");
  const { apps } = (await probot.auth()).rest;
  const { data: installation } = await apps.getRepoInstallation({ owner, repo }).catch((error: unknown) => {
    throw statusOf(error) === 404 ? new Refusal(403, `The App is not installed on ${repository}.`) : error;
  });
  const held: Record<string, string | undefined> = installation.permissions;
  if (held.contents !== "write")
    throw new Refusal(403, `The App may not push to ${repository}. Grant it Contents: write, or remove "app-url".`);
  const { data: found } = await (await probot.auth(installation.id)).rest.repos.get({ owner, repo });
  // A name can pass to another repository.
  if (Number(found.id) !== id) throw new Refusal(403, `The job is of another repository than ${repository} is now.`);
  checkWorkflow(claims, found.default_branch, settings);
  const permissions = Object.entries(MOST).flatMap(([scope, most]) =>
    held[scope] ? [[scope, held[scope] === "read" ? "read" : most]] : [],
  );
  const { data } = await apps.createInstallationAccessToken({
    installation_id: installation.id,
    repository_ids: [id],
    permissions: Object.fromEntries(permissions),
  });
  probot.log.info(`Gave a token to ${claims.workflow_ref}.`);
  return { token: data.token, expires_at: data.expires_at, login: `${installation.app_slug}[bot]` };
}

function granter(probot: Probot, settings: TokenSettings): (oidcToken: string) => Promise<Grant> {
  const { issuer, audience } = settings;
  const keys = createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`), { [customFetch]: fetchWithProxy });
  const limiter = new RateLimiterMemory({ points: PER_MINUTE, duration: 60 });
  const count = (key: string | number): Promise<unknown> =>
    limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Refusal(429, `There were more than ${PER_MINUTE} requests in a minute.`, retryAfter(msBeforeNext));
    });
  return async (oidcToken) => {
    const claims = await jwtVerify(oidcToken, keys, {
      issuer,
      audience,
      algorithms: ["RS256"],
      requiredClaims: ["exp"],
    })
      .then(({ payload }) => claimsSchema.parse(payload))
      .catch(async (error: unknown) => {
        // Counted apart, and not by address, so that no stranger behind the same proxy can use up a job's share.
        await count("unverified");
        throw faultOf(error, settings);
      });
    await count(claims.repository_id);
    return grant(probot, claims, settings);
  };
}

/** Without settings it only says that it is off. */
export function tokenRoute(probot: Probot, settings: TokenSettings | undefined): TokenRoute {
  const trade = settings && granter(probot, settings);
  const answer = (statusCode: number, json: object, headers = {}): HttpResponse => ({
    statusCode,
    headers: { "content-type": "application/json", "cache-control": "no-store", ...headers },
    body: JSON.stringify(json),
  });
  return async (method, authorization = "") => {
    if (method !== "POST") return answer(405, { message: "Use POST." }, { allow: "POST" });
    if (!trade) return answer(404, { message: "The App hands out no tokens until its APP_URL is set." });
    try {
      return answer(200, await trade(authorization.replace(/^bearer +/i, "")));
    } catch (error) {
      if (error instanceof Refusal) return answer(error.statusCode, { message: error.message }, error.headers);
      probot.log.error(`Could not hand out a token. ${messageOf(error)}`);
      // The job does the retrying, so it has to know of a rate limit.
      const waitMs = rateLimitWait(error, Date.now());
      if (waitMs !== undefined)
        return answer(429, { message: "GitHub limits the App's requests." }, retryAfter(waitMs));
      return answer(502, { message: "GitHub did not answer the App. Its log says more." });
    }
  };
}
