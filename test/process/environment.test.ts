import { expect, test } from "vitest";
import { childEnvironment, secretValues } from "../../src/process/environment.js";

const TOKEN = "ghs_dummy0123456789";

test("a child gets no inputs, tokens, runner files or git locations", () => {
  const kept = { PATH: "/bin", CI: "true", GITHUB_SHA: "abc", RUNNER_TRACKING_ID: "7", GIT_AUTHOR_NAME: "maintainer" };
  const names = "INPUT_MODEL ACTIONS_RUNTIME_TOKEN STATE_x GITHUB_TOKEN GH_TOKEN COPILOT_GITHUB_TOKEN GITHUB_ENV";
  const withheld = `${names} GITHUB_OUTPUT GIT_DIR GIT_INDEX_FILE MINE`.split(" ").map((name) => [name, "x"]);
  const env = { ...kept, ...Object.fromEntries(withheld), UNSET: undefined };
  expect(childEnvironment(env, { pass: [], drop: ["MINE"] })).toStrictEqual(kept);
});

test("a token is withheld under any name, in base64 too", () => {
  const env = { A: `https://x:${TOKEN}@host`, B: btoa(`x-access-token:${TOKEN}`), C: "plain", D: "" };
  expect(childEnvironment(env, { pass: [], tokens: [TOKEN, ""] })).toEqual({ C: "plain", D: "" });
});

test("`pass` lets a name back in, whatever withheld it", () => {
  const env = { GH_TOKEN: TOKEN, MINE: "x" };
  expect(childEnvironment(env, { pass: ["GH_TOKEN", "MINE"], drop: ["MINE"], tokens: [TOKEN] })).toEqual(env);
});

test("git's list of settings goes whole or not at all", () => {
  const env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "http.extraHeader", GIT_CONFIG_VALUE_0: `Bearer ${TOKEN}` };
  expect(childEnvironment(env, { pass: [], tokens: [TOKEN] })).toEqual({});
  expect(childEnvironment(env, { pass: [] })).toEqual(env);
});

test("secrets are known by their names, and paths are not secrets", () => {
  const secret = { NPM_TOKEN: "one", api_key: "two", DB_PASSWORD: "three", AWS_SECRET: "/Xk3j/9Qw7LmZp0aB1cD2eF3" };
  const paths = { SSH_KEY: "/home/maintainer/.ssh/id", TLS_KEY: "./tls.pem", A_KEY: "~/k", B_KEY: "/run/secrets/db" };
  expect(secretValues({ ...secret, ...paths, MONKEY: "banana", EMPTY_KEY: "" })).toEqual(Object.values(secret));
});

test("a password in a URL is a secret under any name, and a switch is none under any", () => {
  const env = {
    DATABASE_URL: "postgres://app:p%40ss@db.test/app",
    CACHE: "redis://:a@b@cache.test",
    JDBC: "jdbc:mysql://db.test/app?user=a&password=third&ssl=true",
    ...{ DEPLOY_PAT: "four", CLOUD_CREDENTIALS: "five", SENTRY_DSN: "six" },
    ...{
      ALLOW_CREDENTIALS: "true",
      SEARCH_PATH: "a",
      SITE: "https://example.com:8080/@someone",
      REPO: "ssh://git@example.com",
    },
  };
  expect(secretValues(env)).toEqual(["p%40ss", "p@ss", "a@b", "third", "four", "five", "six"]);
});
