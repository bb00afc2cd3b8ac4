import { generateKeyPair, UnsecuredJWT } from "jose";
import { Probot, ProbotOctokit } from "probot";
import { afterAll, expect, test, vi } from "vitest";
import { tokenSettings } from "../../app/settings.js";
import { tokenRoute } from "../../app/tokens.js";
import { KEYS, MANIFEST } from "../support/app.js";
import { startGitHub } from "../support/github/index.js";
import { startIssuer } from "../support/stand-ins/oidc.js";

const AUDIENCE = "https://ralph.example.com";
const github = await startGitHub();
const repo = github.createRepo();
const issuer = await startIssuer(repo);
const app = github.installApp({ appId: 7, slug: "ralph", publicKey: KEYS.publicKey, secret: "", webhookUrl: "" });
const probot = new Probot({
  ...{ appId: 7, privateKey: KEYS.privateKey, baseUrl: github.url, logLevel: "fatal" },
  Octokit: ProbotOctokit.defaults((options) => ({
    ...options,
    retry: { enabled: false },
    throttle: { enabled: false },
  })),
});
await probot.ready();
afterAll(async () => {
  issuer.close();
  await github.close();
  expect(github.violations).toEqual([]);
});

function route(permissions = MANIFEST.default_permissions, more = {}) {
  app.permissions = permissions;
  vi.stubEnv("APP_URL", AUDIENCE);
  const trade = tokenRoute(probot, { ...tokenSettings(), issuer: issuer.url, ...more });
  vi.unstubAllEnvs();
  return async (jwt: string | Promise<string>) => {
    const { statusCode, headers, body } = await trade("POST", `Bearer ${await jwt}`);
    return { statusCode, headers, ...JSON.parse(body) };
  };
}
const signed = (claims = {}, key?) => issuer.sign({ aud: AUDIENCE, ...claims }, key);
const workflow = (ref: string, repository = repo.fullName) => `${repository}/.github/workflows/ralph.yml@${ref}`;

test("with TOKEN_WORKFLOWS unset, no workflow but ralph.yml gets a token", async () => {
  const workflow_ref = workflow("refs/heads/main").replace("ralph.yml", "deploy.yml");
  expect(await route()(signed({ workflow_ref }))).toMatchObject({
    statusCode: 403,
    message: expect.stringContaining("deploy.yml"),
  });
});

test("GitHub's rate limit is passed on to the job, which does the waiting", async () => {
  github.fail({ kind: "secondary-rate-limit", retryAfterSeconds: 9 });
  expect(await route()(signed())).toMatchObject({ statusCode: 429, headers: { "retry-after": "9" } });
});

test("a job on the default branch gets a token for its repository alone, and never for workflows", async () => {
  const held = { contents: "write", issues: "read", checks: "write", workflows: "write", administration: "write" };
  const answer = await route(held)(signed());
  expect(answer).toMatchObject({ statusCode: 200, login: "ralph[bot]", headers: { "cache-control": "no-store" } });
  expect(app.tokens.at(-1)).toEqual({
    token: answer.token,
    repository_ids: [repo.id],
    permissions: { contents: "write", issues: "read", checks: "read" },
  });
});

test.each([
  ["for another audience", () => signed({ aud: "sts.example.com" }), 401, `Set "app-url" to ${AUDIENCE}`],
  ["from another issuer", () => signed({ iss: "https://example.com" }), 401, "is not from"],
  ["that has expired", () => signed({ exp: 1 }), 401, "has expired"],
  ["that never expires", () => signed({ exp: undefined }), 401, '"exp"'],
  ["that is unsigned", () => new UnsecuredJWT({ aud: AUDIENCE }).encode(), 401, "was not signed"],
  ["signed with another key", async () => signed({}, (await generateKeyPair("RS256")).privateKey), 401, "not signed"],
  ["that is empty", () => "", 401, "is missing"],
  ["of no job", () => signed({ workflow_ref: undefined }), 401, "not that of a job"],
  ["from a fork", () => signed({ repository: "stranger/widgets" }), 403, "not installed on stranger/widgets"],
  ["of a repository that had the name before", () => signed({ repository_id: "1" }), 403, "another repository"],
  ["from a pull request", () => signed({ event_name: "pull_request", ref: "refs/pull/1/merge" }), 403, "pull_request"],
  ["from pull_request_target", () => signed({ event_name: "pull_request_target" }), 403, "pull_request_target"],
  ["from workflow_run", () => signed({ event_name: "workflow_run" }), 403, "workflow_run"],
  ["from another branch", () => signed({ ref: "refs/heads/ralph/main" }), 403, "Only a workflow on main"],
  ["from a tag named as the branch", () => signed({ ref: "refs/tags/main" }), 403, "Only a workflow on main"],
  [
    "of another branch's workflow",
    () => signed({ workflow_ref: workflow("refs/heads/x@refs/heads/main") }),
    403,
    "Only",
  ],
  ["of another repository's workflow", () => signed({ workflow_ref: workflow("refs/heads/main", "a/b") }), 403, "Only"],
])("a token %s is refused, with the reason", async (_, jwt, statusCode, reason) => {
  const given = () => app.tokens.filter(({ repository_ids }) => repository_ids).length;
  const before = given();
  expect(await route()(jwt())).toMatchObject({ statusCode, message: expect.stringContaining(reason) });
  expect(given()).toBe(before);
});

test("an App that may not push, was given no address, or names other workflows gives no token", async () => {
  expect((await route({ contents: "read" })(signed())).message).toContain("Contents: write");
  expect((await route(undefined, { workflows: ["night.yml"] })(signed())).message).toContain("not name ralph.yml");
  expect(await tokenRoute(probot, undefined)("POST", "")).toMatchObject({ body: expect.stringContaining("APP_URL") });
});

test("the route is rate-limited, and strangers cannot use up a repository's share", async () => {
  const trade = route();
  const last = async (jwt: string) => (await Promise.all(Array.from({ length: 120 }, () => trade(jwt)))) && trade(jwt);
  const limited = { statusCode: 429, headers: { "retry-after": expect.stringMatching(/^\d+$/) } };
  expect(await last("nonsense")).toMatchObject(limited);
  expect(await last(await signed({ repository_id: "1", event_name: "pull_request" }))).toMatchObject(limited);
  expect((await trade(signed())).statusCode).toBe(200);
});
