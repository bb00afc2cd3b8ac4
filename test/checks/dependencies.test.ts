import { expect, test } from "vitest";
import { newDependencies } from "../../src/checks/dependencies.js";

const filesWith = (text?: string) => ({
  read: async () => (text === undefined ? undefined : Buffer.from(text)),
  list: async () => [],
});

test.each([
  [
    "web/package.json",
    '{"dependencies":{"old":"1"}}',
    '\ufeff{"dependencies":{"old":"2"},"devDependencies":{"new":"1"},"scripts":{"x":""}}',
  ],
  [
    "Cargo.toml",
    '[dependencies]\nold = "1"',
    '[dependencies]\nold = "2"\n[target.x.dev-dependencies]\nnew = { version = "1" }',
  ],
  [
    "pyproject.toml",
    '[project]\ndependencies = ["old"]',
    '[project]\ndependencies = ["Old>=2"]\n[dependency-groups]\ndev = ["new[x]==1"]',
  ],
  ["requirements-dev.txt", undefined, "# Tools\r\n-r base.txt\r\nnew==1\r\n"],
  ["Gemfile", "gem 'old'", "gem 'old', '2'\n  gem \"new\""],
])("%s: a new package counts, and a new version does not", async (path, before, after) => {
  expect(await newDependencies([path], filesWith(before), filesWith(after))).toEqual(["new"]);
});

test("Go's indirect requirements do not count, nor does a manifest that cannot be read", async () => {
  const after = "require (\n\texample.org/new v1.0.0\n\texample.org/deep v1.0.0 // indirect\n)\n";
  expect(await newDependencies(["go.mod", "Cargo.toml"], filesWith(), filesWith(after))).toEqual(["example.org/new"]);
});
