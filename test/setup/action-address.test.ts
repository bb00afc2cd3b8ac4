import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fs from "fs-extra";
import { expect, onTestFinished, test } from "vitest";
import { installedAddress } from "../../src/setup/action-address.js";

const SHA = "95e84cc20e46e0800a3d027a0ceb8efe6ae6e2b9";
const PACKAGE = "node_modules/ralph-runner";
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };

function folderWith(files) {
  const dir = mkdtempSync(join(tmpdir(), "ralph-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [path, value] of Object.entries(files)) fs.outputJsonSync(join(dir, path), value);
  return dir;
}

test.each([
  ["https://github.com/acme/ralph-runner", "acme/ralph-runner@v1"],
  ["https://me:secret@github.com/acme/ralph.js.git/", "acme/ralph.js@v1"],
  ["git@github.com:acme/ralph-runner.git", "acme/ralph-runner@v1"],
  ["ssh://git@ssh.github.com:443/acme/ralph-runner.git", "acme/ralph-runner@v1"],
  ["https://gitlab.com/acme/ralph-runner.git", undefined],
  ["https://github.com.example.com/acme/ralph-runner", undefined],
  ["mirrors/ralph-runner", undefined],
])("a released clone of %s", async (url, address) => {
  const dir = folderWith({ "package.json": { name: "ralph-runner" } });
  const script = `git init -q && git -c user.name=a -c user.email=a@example.com commit -qm a --allow-empty && git tag v1 && git remote add origin "$0"`;
  execFileSync("sh", ["-c", script, url], { cwd: dir, env });
  expect(await installedAddress(dir, env)).toBe(address);
});

test.each([
  ["github:acme/ralph-runner#v1.2.0", undefined, "acme/ralph-runner@v1.2.0"],
  ["acme/ralph-runner", undefined, "acme/ralph-runner@v1"],
  ["acme/ralph-runner#semver:^1", `git+ssh://git@github.com/acme/ralph-runner.git#${SHA}`, `acme/ralph-runner@${SHA}`],
  ["file:vendor/ralph-runner.tgz", undefined, undefined],
  ["^1.0.0", undefined, undefined],
])("a dependency on %s", async (spec, resolved, address) => {
  const dir = folderWith({
    "package.json": { devDependencies: { "ralph-runner": spec } },
    "node_modules/.package-lock.json": { packages: { [PACKAGE]: { resolved } } },
    [`${PACKAGE}/package.json`]: { name: "ralph-runner" },
  });
  expect(await installedAddress(join(dir, PACKAGE), env)).toBe(address);
});
