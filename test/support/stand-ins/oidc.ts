// A stand-in for the issuer of Actions' OIDC tokens, on loopback.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import type { RepoHandle } from "../github/index.js";

const KEYS = await generateKeyPair("RS256");
const JWKS = { keys: [{ ...(await exportJWK(KEYS.publicKey)), kid: "one", alg: "RS256", use: "sig" }] };

/** Its tokens are those of a scheduled job on the default branch, unless a test changes a claim. */
export async function startIssuer(repo: RepoHandle) {
  const requestToken = `request-${randomUUID()}`;
  const ref = `refs/heads/${repo.defaultBranch}`;
  const sign = (claims: object, key = KEYS.privateKey): Promise<string> =>
    new SignJWT({
      ...{ iss: url, exp: Math.floor(Date.now() / 1000) + 300, jti: randomUUID(), event_name: "schedule", ref },
      ...{ repository: repo.fullName, repository_id: String(repo.id) },
      workflow_ref: `${repo.fullName}/.github/workflows/ralph.yml@${ref}`,
      ...claims,
    })
      .setProtectedHeader({ alg: "RS256", kid: "one" })
      .sign(key);
  const server = createServer(async ({ url: path, headers }, response) => {
    const { pathname, searchParams } = new URL(path, url);
    if (pathname === "/.well-known/jwks") return void response.end(JSON.stringify(JWKS));
    if (headers.authorization !== `Bearer ${requestToken}`) return void response.writeHead(401).end();
    response.end(JSON.stringify({ value: await sign({ aud: searchParams.get("audience") }) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    sign,
    /** What a job with `id-token: write` has. */
    env: { ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/id?api-version=2.0`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: requestToken },
    close: () => void server.close(),
  };
}
