import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { makeWorld, RECORD } from "../../support/fixtures.js";
import { taskList, type World } from "../../support/world.js";

const sum = (body: string) => ({ "sum.mjs": `export const sum = (a, b = 0) => ${body};\n` });
const testOf = (assertion: string, from = "sum") =>
  `import assert from "node:assert"; import test from "node:test"; import { sum } from "../${from}.mjs";\n` +
  `test("sum", () => assert.${assertion});\n`;
const LIBRARY = { ...sum("a + b"), "test/sum.test.mjs": testOf("equal(sum(1, 2), 3)") };
const VACUOUS = { ...sum("b + a"), "test/vacuous.test.mjs": testOf("ok(sum)") };

/** An agent that writes these files, by `ID.ATTEMPT`. */
function writing(world: World, work: Record<string, Record<string, string>>): string {
  for (const [attempt, files] of Object.entries(work))
    for (const [path, text] of Object.entries(files))
      writeFileSync(join(world.folder(dirname(`notes/work/${attempt}/${path}`)), path.replace(/.*\//, "")), text);
  return `${RECORD} cp -R "$NOTES/work/$RALPH_TASK_ID.$RALPH_ATTEMPT/." . && echo "<promise>DONE</promise>"`;
}

const FORMAT = "--format=%(trailers:key=Ralph-New-Tests,key=Ralph-Old-Tests,valueonly,separator=%x2C%x20)";

async function runLocally(files, work, ...args: string[]) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  const { stdout } = await world.cli(dir, ["run", "--agent-command", writing(world, work), ...args]);
  const proofs = (await world.git(dir, "log", "--reverse", FORMAT, "main..ralph/main")).split("\n");
  return { world, proofs, stdout };
}

const tasks = (...titles: (string | object)[]) => ({ ".agent/tasks.json": taskList(...titles) });

test("each commit says what its tests prove, and says so where that was not tried", async () => {
  const { proofs, stdout } = await runLocally(
    { ...LIBRARY, ...tasks(..."abcdefg") },
    {
      "T1.1": VACUOUS,
      "T2.1": { "new.mjs": "export const sum = 1;\n", "test/new.test.mjs": testOf("ok(sum)", "new") },
      // The test would not load on the old code if its helper stayed behind.
      "T3.1": {
        ...sum("Number(a) + b"),
        "test/helpers/text.mjs": 'import { sum as add } from "../../sum.mjs"; export const sum = () => add("1", 1);\n',
        "test/text.test.mjs": testOf("strictEqual(sum(), 2)", "test/helpers/text"),
      },
      "T4.1": { "notes.txt": "No test.\n" },
      "T5.1": { "e2e/unused.spec.mjs": testOf("ok(false)") },
      "T6.1": { "lib.rs": "#[test]\nfn works() {}\n" },
      "T7.1": {
        ...sum("Number(a) * b"),
        "test/sum.test.mjs": testOf("equal(sum(1, 2), 2)"),
        "test/text.test.mjs": testOf("strictEqual(sum(), 1)", "test/helpers/text"),
      },
    },
    ...["--check", "node --test test/*.test.mjs"],
  );
  expect(proofs, stdout).toEqual([
    "pass without the change",
    "do not load without the change",
    "fail without the change",
    "none",
    "not tried",
    "not tried",
    "fail without the change, fail",
  ]);
});

test("builds of the old code and of the new never meet, and `--proof require` sends back a test that proves nothing", async () => {
  // It builds only what is missing, so a build from the other side would give the wrong answer.
  const build = "mkdir -p out; for f in src/*; do [ -e out/$(basename $f) ] || cp $f out/; done";
  const { world, proofs, stdout } = await runLocally(
    { ".gitignore": "out/\n", "src/a": "", "test/a.sh": "[ -e out/a ]\n", ...tasks("a", "b") },
    {
      "T1.1": { "src/b": "", "test/b.sh": "[ -e out/b ]\n" },
      "T2.1": { "src/c": "", "test/c.sh": "[ -e out/b ]\n" },
      "T2.2": { "test/c.sh": "[ -e out/c ]\n" },
    },
    ...["--check", build, "--check", "cat test/*.sh | sh -e", "--proof", "require"],
  );
  expect(world.note("T2.2")).toContain("The new tests also pass without the change: test/c.sh.");
  expect(proofs, stdout).toEqual(["fail without the change", "fail without the change"]);
});

test("the proof and `verify` run in the sandbox, where the proof has a home of its own", async (context) => {
  needs("bubblewrap", context);
  const check =
    'touch "$NOTES/escaped"; test ! -e ~/old-code || exit 9; cat test/*.sh | sh -e || { touch ~/old-code; exit 1; }';
  const config = JSON.stringify({ sandbox: "bwrap", checks: { tests: check } });
  const world = await makeWorld({ ".agent/ralph.yml": config, "test/all.sh": "true\n", ...tasks("a") });
  const dir = await world.clone();
  const agent = 'touch made; echo "[ -e made ]" > test/made.sh; echo "<promise>DONE</promise>"';
  const run = await world.cli(dir, ["run", "--agent-command", agent]);
  expect(run.code, run.stdout).toBe(0);
  expect(await world.git(dir, "log", "-1", FORMAT, "ralph/main")).toBe("fail without the change");
  const verified = await world.cli(dir, ["verify"]);
  expect(verified.stdout).toContain("1 of 1 commit passed");
  expect(existsSync(join(world.env.NOTES, "escaped"))).toBe(false);
});
