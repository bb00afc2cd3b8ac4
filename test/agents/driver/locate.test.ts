import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COPILOT_VERSION } from "../../../src/agents/copilot/copilot.js";
import { tempDir } from "../../process/processes.js";
import { COPILOT_BIN_DIR } from "../../support/stand-ins/model.js";
import { setUp } from "../set-up.js";

const NATIVE = `@github/copilot-${process.platform}-${process.arch}`;

function write(file, content = "#!/bin/sh\n") {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode: 0o755 });
  return file;
}

/** The program that would have been started. */
async function located(settings) {
  let file = "";
  const sandbox = (command) => {
    file = command.file;
    return { ...command, file: "/usr/bin/true" };
  };
  await setUp({ ...settings, sandbox }).run();
  return file;
}

/** A registry with one small package in Copilot's name, and a PATH with npm but no `copilot`. */
async function registry() {
  const dir = tempDir();
  const scripts = { postinstall: `: > ${dir}/script-ran` };
  const manifest = { name: "@github/copilot", version: COPILOT_VERSION, bin: { copilot: "cli" }, scripts };
  write(join(dir, "package/package.json"), JSON.stringify(manifest));
  write(join(dir, "package/cli"));
  const tarball = execFileSync("tar", ["-cz", "-C", dir, "package"]);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.headers);
    const versions = { [COPILOT_VERSION]: { ...manifest, dist: { tarball: `${url}/copilot.tgz` } } };
    response.end(request.url.endsWith(".tgz") ? tarball : JSON.stringify({ name: manifest.name, versions }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const npm = execFileSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).trim();
  for (const [name, target] of Object.entries({ npm, node: process.execPath, sh: "/bin/sh" })) {
    symlinkSync(target, join(dir, name));
  }
  return { dir, url, requests, env: { PATH: dir, npm_config_registry: url } };
}

test("the tested version is the one that the tests run", () => {
  const manifest = JSON.parse(readFileSync(join(COPILOT_BIN_DIR, "../@github/copilot/package.json"), "utf8"));
  expect(manifest.version).toBe(COPILOT_VERSION);
});

test("npm's wrapper is passed over for the native program, in a local install", async () => {
  expect(await located({ env: { PATH: COPILOT_BIN_DIR } })).toMatch(/@github\/copilot-\w+-\w+\/copilot$/);
});

test("npm's wrapper is passed over for the native program, in a global install", async () => {
  const prefix = tempDir();
  const wrapper = write(join(prefix, "lib/node_modules/@github/copilot/npm-loader.js"));
  const native = write(join(dirname(wrapper), "node_modules", NATIVE, "copilot"));
  symlinkSync(wrapper, join(prefix, "copilot"));
  expect(await located({ env: { PATH: prefix } })).toBe(native);
  expect(await located({ path: wrapper, env: { PATH: COPILOT_BIN_DIR } })).toBe(native);
});

test.each([
  [{}, `npm install -g @github/copilot@${COPILOT_VERSION}`],
  [{ path: "/no/such/copilot" }, "/no/such/copilot"],
])("a missing Copilot says how to get it: %j", async (settings, advice) => {
  await expect(setUp({ ...settings, env: { PATH: tempDir() } }).agent.prepare()).rejects.toMatchObject({
    outcome: "environment",
    message: expect.stringContaining(advice),
  });
});

test("Copilot is installed once, without scripts, tokens or the repository's npm settings", async () => {
  const { dir, url, requests, env } = await registry();
  const repository = tempDir();
  write(join(repository, "package.json"), "{}");
  write(join(repository, ".npmrc"), `${url.slice(5)}/:_authToken=from-the-repository\n`);
  const variable = { [`npm_config_${url.slice(5)}/:_authToken`]: "from-the-environment" };
  const settings = { installDir: join(repository, "tools"), env: { ...env, ...variable } };
  const { agent, infos } = setUp(settings);
  await agent.prepare();
  expect(infos).toEqual([`Installing @github/copilot@${COPILOT_VERSION}`]);
  expect(existsSync(join(dir, "script-ran"))).toBe(false);
  expect(new Set(requests.splice(0).map((headers) => headers.authorization))).toEqual(new Set([undefined]));
  expect(await located(settings)).toContain(settings.installDir);
  expect(requests).toEqual([]);
});

test("a failed install gives npm's reason and leaves nothing behind", async () => {
  const installDir = tempDir();
  const { agent } = setUp({ installDir, version: "9.9.9", env: (await registry()).env });
  await expect(agent.prepare()).rejects.toMatchObject({
    outcome: "environment",
    message: expect.stringContaining("No matching version"),
  });
  expect(readdirSync(installDir)).toEqual([]);
});
