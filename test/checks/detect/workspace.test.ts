import { expect, test } from "vitest";
import { detectProject } from "../../../src/checks/detect/index.js";
import { memoryFiles } from "../../tasks/memory.js";

async function testCommand(contents, ...changed) {
  const { checks } = await detectProject(memoryFiles(contents), "");
  const check = checks.find(({ role }) => role === "test");
  return (check.narrow ? await check.narrow(changed) : check)?.command;
}

const member = (name, needs = {}) => ({ name, scripts: { test: "node --test" }, dependencies: needs });
const PACKAGES = {
  "packages/core/package.json": member("core"),
  "packages/ui/package.json": member("ui", { core: "*" }),
  "packages/docs/package.json": member("docs"),
};
const npm = (scripts = {}) => ({ ...PACKAGES, "package.json": { workspaces: ["packages/*"], scripts } });
const ALL = "npm run test --if-present --workspaces";

test.each([
  [["packages/ui/a.js"], "npm run test --if-present -w ./packages/ui"],
  [["packages/core/a.js"], "npm run test --if-present -w ./packages/core -w ./packages/ui"],
  [["packages/ui/a.js", "tsconfig.json"], ALL],
  [["packages/ui/package.json"], ALL],
  [[".agent/logs/LOG.md"], undefined],
])("a change to %s tests its packages and those that need them", async (changed, command) => {
  expect(await testCommand(npm(), ...changed)).toBe(command);
});

test("a root script is narrowed only if it does nothing but run the packages' own", async () => {
  const command = (scripts) => testCommand(npm(scripts), "packages/docs/a.js");
  expect(await command({ test: "npm test --workspaces" })).toBe("npm run test --if-present -w ./packages/docs");
  expect(await command({ test: "jest" })).toBe("npm test");
  expect(await command({ test: "npm test --workspaces", pretest: "node make.js" })).toBe("npm test");
});

test("pnpm and Cargo select with their own flags", async () => {
  const pnpm = { ...PACKAGES, "package.json": {}, "pnpm-workspace.yaml": "packages: [packages/*]" };
  expect(await testCommand(pnpm, "packages/ui/a.js")).toBe("pnpm --filter ./packages/ui --if-present run test");
  const cargo = {
    "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
    "crates/a/Cargo.toml": '[package]\nname = "a"\n',
    "crates/b/Cargo.toml": '[package]\nname = "b"\n[dev-dependencies]\nother = { package = "a", path = "../a" }\n',
    "crates/c/Cargo.toml": '[package]\nname = "c"\n',
  };
  expect(await testCommand(cargo, "crates/a/src/lib.rs")).toBe("cargo test -p a -p b");
  expect(await testCommand(cargo, "Cargo.lock")).toBe("cargo test --workspace");
});
