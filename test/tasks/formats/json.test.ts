import { expect, test } from "vitest";
import { fileSource } from "../../../src/tasks/common/file-source.js";
import { json } from "../../../src/tasks/formats/json.js";
import { findTaskSource } from "../../../src/tasks/index.js";
import { memoryFiles } from "../memory.js";

const LIST = ".agent/tasks.json";
const source = fileSource(json, LIST, "");
const read = (list, others = {}) => source.read(memoryFiles({ [LIST]: list, ...others }));
const invalid = (text) => ({ outcome: "invalid", message: expect.stringContaining(text) });

test("a task is its entry and its spec, and every field reaches the agent", async () => {
  const entry = {
    id: "TASK-2",
    title: "Log in",
    specFilePath: "./specs/2.json",
    priority: 2,
    checks: "a",
    passes: false,
  };
  const spec = {
    id: "TASK-2",
    category: "ui",
    dependencies: [1],
    checks: ["a", "b"],
    description: "One.\r\nTwo.",
    steps: [{ description: "Form", files: ["a.ts"] }],
    riskLevel: "low",
  };
  const files = memoryFiles({ [`app/${LIST}`]: [{ id: "TASK-1", passes: true }, entry], "app/specs/2.json": spec });
  const list = await (await findTaskSource(files, { directory: "app" })).read(files);
  expect(list).toMatchObject({ files: [`app/${LIST}`, "app/specs/2.json"], warnings: [] });
  expect(list.tasks).toMatchObject([
    { id: "TASK-1", title: "TASK-1", done: true },
    { title: "Log in", done: false, priority: 2, category: "ui", dependsOn: ["TASK-1"], checks: ["a", "b"] },
  ]);
  expect(list.tasks[1].body).toBe(`- **Id:** TASK-2
- **Title:** Log in
- **Spec file path:** ./specs/2.json
- **Priority:** 2
- **Checks:** a
- **Passes:** false
- **Category:** ui
- **Risk level:** low

### Dependencies

- 1

### Checks

- a
- b

### Description

One.
Two.

### Steps

1. - description: Form
   - files:
     - a.ts`);
});

test("keys may be in any case, numbers keep their spelling, and a spec may be prose", async () => {
  const list = '[{"ID": 1.1}, {"Id": 1.10, "Passes": true, "depends_on": [1.1], "spec_file_path": "s\\\\a.md"}]';
  expect((await read(list, { "s/a.md": "# Do it" })).tasks).toMatchObject([
    { id: "1.1", done: false },
    { id: "1.10", done: true, dependsOn: ["1.1"], body: expect.stringContaining("# Do it") },
  ]);
});

test("a chain of 10,000 tasks takes one round of reads for all its specs", async () => {
  const ids = Array.from({ length: 10_000 }, (_, index) => index);
  const specs = Object.fromEntries(ids.map((id) => [`${id}.json`, { dependencies: id < 9999 ? [id + 1] : [] }]));
  const files = memoryFiles({ [LIST]: ids.map((id) => ({ id, specFilePath: `${id}.json` })), ...specs });
  expect((await source.read(files)).tasks[9998].dependsOn).toEqual(["9999"]);
  expect(files.rounds).toBe(3);
});

test("a missing spec or an unknown dependency is a warning", async () => {
  const list = await read(`[{"id": "login", "specFilePath": "gone.json"},
    {"id": "b", "specFilePath": "../out.json",
     "dependencies": ["logn"]}]`);
  expect(list).toMatchObject({ files: [LIST], tasks: [{ id: "login" }, { dependsOn: [] }] });
  expect(list.warnings).toEqual([
    expect.stringContaining(':1: the spec "gone.json" is missing'),
    expect.stringContaining(':2: the spec "../out.json" is not a relative path inside'),
    expect.stringMatching(/:3: task b depends on "logn".*Did you mean "login"\?/),
  ]);
});

test.each([
  ['{"id": "b" "title": "t"}', "broken JSON: a comma is missing"],
  ['{"id": “b”}', "broken JSON: text needs straight double quotes"],
  ["<<<<<<< HEAD\n", "this is a merge conflict marker"],
  ['{"id": "A"}', `the id "A" is already used at ${LIST}:1`],
  ['{"id": "b", "dependencies": ["a"]}', "the dependencies form a cycle: a -> b -> a."],
  ['{"id": "c", "dependencies": ["c"]}', "the dependencies form a cycle: c -> c."],
  ['{"id": "b", "passes": "maybe"}', '"passes" must be true or false, not the text "maybe".'],
  ['{"id": "b", "passes": true, "passes": false}', '"passes" is given twice'],
  ['{"id": "b", "passes": true, "Passes": false}', '"Passes" repeats "passes"'],
  ['{"id": "b", "pases": true}', '"pases" does not mark a task as done. Did you mean "passes"?'],
  ['{"id": "b", "status": "finnished"}', '"finnished" is not a known status. Did you mean "finished"?'],
  ['{"id": "b", "passes": false, "status": "blocked."}', '"blocked." is not a known status'],
  ['{"id": "b", "checks": [{}]}', 'each of "checks" must be text'],
  ["```\n", "this is a Markdown code fence"],
  ['{"id": "b\\u0000"}', '"id" must be one line of plain text'],
  ['{"passes": false}', 'this task has neither an "id" nor a "title"'],
  ['"b"', "a task must be an object"],
  ["[".repeat(70), "this is nested more than 64 levels deep"],
])("%j is refused with its line and cause", async (line, cause) => {
  const list = `[{"id": "a", "dependencies": ["b"]},\n${line}]`;
  await expect(read(list)).rejects.toMatchObject(invalid(`${LIST}:2: ${cause}`));
});

test("a title is one line of plain text", async () => {
  const { tasks } = await read([{ id: 1, title: "\u001b[32mLog\u001b[0m\nin\0" }]);
  expect(tasks[0].title).toBe("Log in");
});

test("a fault in a spec names the spec", async () => {
  const reading = read([{ id: 1, specFilePath: "1.json" }], { "1.json": '{\n"title": ' });
  await expect(reading).rejects.toMatchObject(invalid("1.json:2: broken JSON: a value is missing before the end"));
});

test.each([
  [undefined, `no task list at app/${LIST}, app/prd.json`],
  ["plan.json", 'Did you mean "plans.json"?'],
  ["../../x.json", "inside the repository"],
  ["notes.txt", "must end in .json"],
])("looking for the list %s says what is wrong", async (tasks, message) => {
  const files = memoryFiles({ "app/plans.json": [], "app/notes.txt": "" });
  await expect(findTaskSource(files, { tasks, directory: "app" })).rejects.toMatchObject(invalid(message));
});

test("a task without a mark gets one in the file's own layout", async () => {
  const list = Buffer.from('[{\r\n\t"id": 1 // first\r\n}, {"id": 2,}, {"id": 3}]');
  const marked = await source.mark(
    memoryFiles({ [LIST]: list }),
    new Map(Object.entries({ 1: true, 2: true, 3: false, 4: true })),
  );
  expect(String(marked.get(LIST))).toBe(
    '[{\r\n\t"id": 1,\r\n\t"passes": true // first\r\n}, {"id": 2, "passes": true,}, {"id": 3}]',
  );
});

test.each(["tasks", "userStories", "user_stories", "Stories"])("the list may stand under %s", async (key) => {
  const list = `// Sprint 4\n{"project": "x", "${key}": [{"id": 1, "passed": true,}, /* next */ {"id": 2},],}`;
  expect((await read(list)).tasks).toMatchObject([{ done: true }, { id: "2", done: false }]);
});

test.each([
  [{ completed: "Yes" }, true, undefined],
  [{ passes: null }, false, undefined],
  [{ Status: "DONE" }, true, undefined],
  [{ status: "In Progress" }, false, undefined],
  [{ status: "on-hold" }, false, "blocked"],
  [{ state: "won't fix" }, false, "deferred"],
  [{ blocked: "Needs an API key" }, false, "blocked"],
  [{ blocked: "none" }, false, undefined],
  [{ passes: true, status: "live since May" }, true, undefined],
  [{ passes: false, blocked: true }, false, "blocked"],
  [{ passes: false, status: "deferred" }, false, "deferred"],
])("%j is read as done: %s, held: %s", async (fields, done, held) => {
  expect((await read([{ id: 1, ...fields }])).tasks).toMatchObject([{ done, held }]);
});

test("a priority is a number or a word, and an unknown word is a warning", async () => {
  const list = await read([1.5, "P0", "High", "nice to have", "soon"].map((priority, id) => ({ id, priority })));
  expect(list.tasks.map(({ priority }) => priority)).toEqual([1.5, 0, 1, 4, undefined]);
  expect(list.warnings).toEqual([expect.stringContaining('the priority "soon" is neither')]);
});

test.each([
  { dependsOn: ["007"] },
  { blocked_by: "TASK-007, none" },
  { deps: [7] },
  { requires: [{ id: "#7" }] },
  { after: "log in" },
])("%j is a dependency", async (fields) => {
  const list = await read([{ id: "007", title: "Log in" }, { id: "070" }, { id: "b", ...fields }]);
  expect(list).toMatchObject({ warnings: [], tasks: [{}, {}, { dependsOn: ["007"] }] });
});

test("a spec beside the list is found by the task's id, and may state dependencies in prose", async () => {
  const specs = { ".agent/tasks/task-a2.md": "**Depends on:** A1 and ES2022", ".agent/tasks/A1.yml": "title: One" };
  expect(await read([{ id: "A1" }, { id: "A2" }], specs)).toMatchObject({
    tasks: [{ title: "One" }, { dependsOn: ["A1"] }],
    warnings: [],
  });
});
