import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostEnv } from "../../src/agents/copilot/copilot.js";
import { localAccess } from "../../src/github/api/access.js";
import { tempDir } from "../process/processes.js";

// Nothing here makes a request.

const SERVER = { GH_HOST: "git.example", GH_TOKEN: "general" };
const access = (host: string, env: object, warn?: (text: string) => void) =>
  localAccess(`git@${host}:acme/widgets.git`, { PATH: "", ...env }, warn);

test.each([
  ["github.com", { GH_TOKEN: "general", GH_ENTERPRISE_TOKEN: "own" }, "general", "https://api.github.com"],
  ["ssh.github.com", { GITHUB_TOKEN: "general" }, "general", "https://api.github.com"],
  ["GitHub.com", { GH_TOKEN: "general" }, "general", "https://api.github.com"],
  ["acme.ghe.com", { GH_HOST: "acme.ghe.com", GH_TOKEN: "general" }, "general", "https://api.acme.ghe.com"],
  ["git.example", { ...SERVER, GH_ENTERPRISE_TOKEN: "own" }, "own", "https://git.example/api/v3"],
  ["git.example", { ...SERVER, GITHUB_ENTERPRISE_TOKEN: "own" }, "own", "https://git.example/api/v3"],
  ["git.example", { ...SERVER, GITHUB_SERVER_URL: "https://git.example" }, "general", "https://git.example/api/v3"],
])("%s has its own token and API address: %j", async (host, env, token, apiUrl) => {
  expect(await access(host, env)).toMatchObject({ token, apiUrl, repository: "acme/widgets" });
});

test("github.com's token goes to no other host, not even by way of gh, and a warning names the right variable", async () => {
  const PATH = tempDir();
  writeFileSync(join(PATH, "gh"), '#!/bin/sh\necho "$GH_TOKEN$GITHUB_TOKEN"\n', { mode: 0o755 });
  const warnings: string[] = [];
  expect(await access("git.example", { ...SERVER, PATH }, (text) => warnings.push(text))).toBeUndefined();
  expect(await access("other.example", { GH_TOKEN: "general" }, (text) => warnings.push(text))).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining("Set GH_ENTERPRISE_TOKEN")]);
});

test.each([
  [{ GITHUB_SERVER_URL: "https://acme.ghe.com" }, { GH_HOST: "acme.ghe.com" }],
  [{ GITHUB_SERVER_URL: "https://acme.ghe.com", GH_HOST: "other.ghe.com" }, {}],
  [{ GITHUB_SERVER_URL: "https://github.com" }, {}],
  [{ GITHUB_SERVER_URL: "https://git.example" }, {}],
])("Copilot is told of a GHE.com host, unless the user has named one: %j", (env, added) => {
  expect(hostEnv(env)).toEqual(added);
});
