import { expect, test } from "vitest";
import { guard } from "./guard.js";

test.each(["debug.mjs", "src/tmp_test.py", "a.js.orig", "repro-12.sh", "parser_old.ts", "out.txt"])(
  "a new %s is scratch work",
  async (path) => {
    const { scratch, flags } = await guard({ "a.js": "" }, { "a.js": 'import "./a.js";', [path]: "x" });
    expect([scratch, flags]).toEqual([[path], [`looks like scratch work: ${path}`]]);
  },
);

test.each([
  ["imported", { "src/debug.js": "x", "src/a.js": 'import { log } from "./debug";' }],
  ["imported in Python", { "app/debug.py": "x", "app/a.py": "from app.debug import log" }],
  ["named by a script", { "debug.sh": "x", Makefile: "debug:\n\tsh debug.sh" }],
  ["a fixture", { "test/fixtures/tmp.txt": "x" }],
  ["part of a Go package", { "log/debug.go": "x" }],
  ["only similar in name", { "debugger.js": "x", "template.js": "x" }],
])("a file that is %s is none", async (_, files) => {
  expect((await guard({}, files)).scratch).toBeUndefined();
});

test("nor is one that was there before, or that the task names", async () => {
  expect((await guard({ "debug.mjs": "1" }, { "debug.mjs": "2" })).flags).toEqual([]);
  expect((await guard({}, { "debug.mjs": "1" }, { job: { title: "Add debug.mjs" } })).flags).toEqual([]);
});
