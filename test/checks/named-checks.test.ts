import { expect, test } from "vitest";
import { withNamedChecks } from "../../src/checks/named-checks.js";
import { checksOfTask } from "../../src/core/jobs/pick.js";
import { task } from "../support/core.js";
import { memoryFiles } from "../tasks/memory.js";

const named = (body: string, files: object, configured = []) =>
  withNamedChecks([task("US-1", { body })], { files: memoryFiles(files), directory: "", list: "prd.json", configured });

test("ralph_verify names a configured check, a detected one or a script", async () => {
  const [story] = await named(
    'ralph_verify(Style) passes\nralph_verify(Test) passes\nralph_verify("smoke")',
    { ".ralph/scripts/Smoke.js": "", "package.json": { scripts: { test: "test -f US-1.txt" } } },
    [{ name: "style", command: "test -f prd.json" }],
  );
  expect(checksOfTask(story)).toMatchObject([
    { name: "style", command: "test -f prd.json" },
    { name: "npm test", command: "npm test" },
    { name: "Smoke", command: expect.stringMatching(/^node '?\.ralph\/scripts\/Smoke\.js/) },
  ]);
});

test("an unknown name is an error that names the nearest", async () => {
  await expect(named("ralph_verify(Smok)", { ".agent/checks/smoke.sh": "true" })).rejects.toMatchObject({
    outcome: "invalid",
    message: expect.stringMatching(/prd.json: task US-1.*Smok.*Did you mean "smoke"/),
  });
});
