import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { logReader } from "../../demo/log.js";
import { needsSandbox } from "../support/bwrap.js";
import { makeWorld } from "../support/fixtures.js";
import { DIST, ROOT } from "../support/world.js";

test("the demo needs no account, and shows a false claim, a question, its answer, an amend, a drop and the merged log", async (context) => {
  needsSandbox(context);
  const world = await makeWorld();
  const { code, stdout, stderr } = await world.start("npm", ["run", "demo"], ROOT, { env: { RALPH_DIST: DIST } });
  expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain("The sandbox may reach");
  expect(stdout).toContain("Scripted: the model and GitHub.");
  expect(stdout.match(/^Iteration \d/gm)).toHaveLength(6);
  expect(stdout).toMatch(
    /A false claim, caught.*Handed back to the agent.*Failing tests: .*999 of 1000.*The commits.*Decide.*Decision by maintainer.*The morning.*The pull request.*ralph verify.*3 of 3 commits passed/s,
  );
  const log = stdout.slice(stdout.indexOf("git log main"));
  expect(log.match(/(?<=^[\da-f]{7} ).*/gm)).toEqual([
    "feat: add a tip to a bill",
    "feat: split a bill evenly",
    "feat: print a receipt",
  ]);
  expect(log).not.toMatch(/cash|should work|review|fix-1/i);
  expect(stdout).not.toMatch(/^\s*::|<!--/m);
});

test("the demo fails when the Action does not do the job", async () => {
  const world = await makeWorld();
  writeFileSync(join(world.folder("idle/action"), "index.js"), "");
  const env = { RALPH_DIST: world.folder("idle") };
  const { code, stdout, stderr } = await world.start("npm", ["run", "demo"], ROOT, { env });
  expect(code).toBe(1);
  expect(stderr).toContain("The run did not end with a question.");
  expect(stdout).not.toContain("The pull request");
});

test("the demo's log obeys workflow commands only while they are switched on", () => {
  const lines = [];
  const read = logReader((line) => lines.push(line), String);
  const log =
    "::group::One\n::stop-commands::t\n::error::text\n::t::\n::endgroup::\n::debug::x\n::warning::5%25%0Aup\n";
  for (const character of log) read(character);
  expect(lines).toEqual(["\nOne", "  ::error::text", "warning: 5%\nup"]);
});
