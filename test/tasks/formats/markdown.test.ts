import { expect, test } from "vitest";
import { listAt } from "../lists.js";

const { read, mark } = await listAt(".ralph/fix_plan.md");
const FENCE = "```";

test("nested boxes are steps, and boxes in fences, comments and links are not tasks", async () => {
  const list = await read(`# Plan
- [x] One
- [ ] Two <!-- note -->
  - [x] A step
- Group
\t1. [ ] Three
- [x](https://example.com)

${FENCE}
- [ ] Sample
${FENCE}
<!--
- [ ] Dropped
-->
> * [\u00A0] Four
`);
  expect(list.warnings).toEqual([]);
  expect(list.tasks).toMatchObject([
    { title: "One", done: true },
    { title: "Two", done: false, body: expect.stringContaining("  - [x] A step") },
    { title: "Three" },
    { title: "Four", done: false },
  ]);
});

test("headings give priorities, and optional work holds nothing up", async () => {
  const { tasks } = await read("## Low Priority\n- [ ] a\n## High Priority\n- [!] b\n- [-] c\n## Future\n- [ ] d");
  expect(tasks.map(({ priority, held }) => [priority, held])).toEqual([
    [3, undefined],
    [1, "blocked"],
    [1, "deferred"],
    [2, "deferred"],
  ]);
});

test("a section is one task, with the plan's validation commands", async () => {
  const { tasks } = await read(`## Validation Commands
- Tests: \`make test\`
${FENCE}sh
# lint
$ make lint
${FENCE}
### Task 1: Parse
- [x] a
- [-] b
### task 2.5 - Print
- [x] a
- [ ] b
### Iteration 3a: Tidy ✅
### [x] Task 4: Ship
- [ ] a
## Afterwards
- [ ] Celebrate`);
  expect(tasks).toMatchObject([
    { id: "Task 1", title: "Parse", done: true, checks: ["make test", "make lint"] },
    { id: "Task 2.5", title: "Print", done: false },
    { id: "Iteration 3a", title: "Tidy", done: true },
    { id: "Task 4", title: "Ship", done: true },
  ]);
});

test("spec-kit lines keep their ids and dependencies", async () => {
  expect((await read("- [X] T001 Set up\n- [ ] T002 [P] [US1] Model (depends on T001)")).tasks).toMatchObject([
    { id: "T001", done: true },
    { id: "T002", title: "Model (depends on T001)", dependsOn: ["T001"] },
  ]);
});

test.each([
  ["- [ ] T001 a [ ] b\r\n  - [ ] step\r\n", "T001", "- [X] T001 a [ ] b\r\n  - [X] step\r\n"],
  ["- [✓] T001 a\n-\n  [ ] T002 b", "T002", "- [✓] T001 a\n-\n  [✓] T002 b"],
  ["## Task 1: a\n- [ ] a\n  - [ ] b\n- [-] c\n", "Task 1", "## Task 1: a\n- [x] a\n  - [x] b\n- [-] c\n"],
  ["## Task 1: a ##  \r\nText\r\n", "Task 1", "## Task 1: a (done) ##  \r\nText\r\n"],
  ["Task 1: a\n---\n", "Task 1", "Task 1: a (done)\n---\n"],
  ["## [ ] Task 1: a\n- [ ] b", "Task 1", "## [x] Task 1: a\n- [ ] b"],
])("%j is marked in place, and back", async (open, id, done) => {
  expect(await mark(open, id)).toBe(done);
  expect(await mark(done, id, false)).toBe(open);
});

test.each([
  ["Text\n\n-[ ] a", 'a task starts with "- [ ] "'],
  ["Text\n\n    - [ ] a", "it is indented as code"],
  ["<details>\n<summary>More</summary>\n- [ ] a", "it needs an empty line"],
  ["```\ncode\n- [ ] a\n", "the code fence above it is not closed"],
  ["<!-- note\n\n- [ ] a\n", "the comment above it is not closed"],
])("the box that %j hides by mistake is a warning", async (text, cause) => {
  expect((await read(`- [ ] Real\n\n# More\n${text}`)).warnings[0]).toContain(
    `fix_plan.md:6: this box is not read as a task: ${cause}`,
  );
});

test.each([
  ["- [ ] a\r\n<<<<<<< HEAD\r\n- [x] b\r\n=======\r\n>>>>>>> x\r\n", "2: this is a merge conflict marker"],
  ["- [ ] T001 a\n- [ ] T001 b", '2: the id "T001" is already used'],
  ["## Task 1: a\n## Task 1: b", '2: the id "Task 1" is already used'],
  ["- [ ] T001 (depends on T002)\n- [ ] T002 (depends on T001)", "2: the dependencies form a cycle"],
  [Buffer.from("- [ ] a\n- [ ] café", "latin1"), "2: this is not UTF-8 or UTF-16 text"],
])("bad Markdown %# is refused with its line and cause", async (text, cause) => {
  await expect(read(text)).rejects.toMatchObject({
    outcome: "invalid",
    message: expect.stringContaining(`.md:${cause}`),
  });
});
