import { expect, test } from "vitest";
import { affectsSetup } from "../../src/checks/setup-inputs.js";
import { memoryFiles } from "../tasks/memory.js";

const files = memoryFiles({
  "package.json": {
    scripts: {
      postinstall: "node tools/fetch.js",
      prepare: "npm run build",
      seed: "sh seed.sh",
      postseed: "npm run index",
      index: "node index.js && npm run seed",
    },
  },
  "seed.sh": "cat db/seeds/* | load",
  "apps/web/package.json": {},
});

test.each([
  ["npm ci", "tools/fetch.js", true],
  ["npm ci", "patches/left-pad+1.0.0.patch", true],
  ["npm ci && npm run seed", "db/seeds/users.sql", true],
  ["npm run seed", "index.js", true],
  ["npm ci", "index.js", false],
  ["protoc proto/*.proto", "proto/user.proto", true],
  ["cp -r ./assets public", "assets/icons/a.svg", true],
  ["npm ci && npm run build", "src/a.js", true],
  ["pip install -q '.[test]'", "src/a.py", true],
  ["npm ci", "src/a.js", false],
  ["pip install -e .[test]", "test/a.py", false],
  ["pip install --editable .", "src/a.py", false],
  ["cd apps/web && npm ci", "apps/web/a.js", false],
  ["go mod download ./...", "a.go", false],
])("%s has to run again after a change to %s: %s", async (command, path, expected) => {
  expect(await affectsSetup([path], { commands: [command], lockfiles: [] }, { files, directory: "" })).toBe(expected);
});
