import { describe, expect, test } from "vitest";
import { findTaskSource } from "../../../src/tasks/index.js";
import { listAt } from "../lists.js";
import { memoryFiles } from "../memory.js";

const FENCE = "```";
const KIRO = ".kiro/specs/shop/tasks.md";
const TASKMASTER = ".taskmaster/tasks/tasks.json";
const shown = ({ id, done, held }) => `${id}=${held ?? (done ? "done" : "open")}`;

/** In each text, «a|b» is what the file has before and after its first open task is marked. */
describe.each([
  [
    "Taskmaster",
    TASKMASTER,
    `{"master": {"tasks": [{"id": 1, "status": "«in-progress|done»", "subtasks": [{"id": 1, "status": "«review|done»"},
      {"id": 2, "status": "cancelled"}]}, {"id": 2, "status": "pending", "dependencies": ["1.2"]}], "metadata": {}}}`,
    "1=open 2=open",
  ],
  [
    "Taskmaster without tags",
    "tasks.json",
    '{"tasks": [{"id": 1, "testStrategy": "", "status": "«pending|done»"}]}',
    "1=open",
  ],
  [
    "features",
    "a.json",
    '{"features": [{"id": "A", "passes": true}, {"id": "B", "passes": «false|true»}]}',
    "A=done B=open",
  ],
  [
    "tasks in phases",
    "a.yaml",
    "phases:\n- name: One\n  status: pending\n  tasks: [{id: A, done: «no|yes»}]\n- name: Two\n  tasks: [{id: B, done: yes}]\n",
    "A=open B=done",
  ],
  [
    "a mapping from ids",
    "a.yaml",
    "tasks:\n  A:\n    status: «todo|done»\n  B:\n    status: blocked\n",
    "A=open B=blocked",
  ],
  [
    "BMAD",
    "sprint-status.yaml",
    "story_location: {project-root}/docs\ndevelopment_status:\n  epic-1: contexted\n  1-1-pay: «ready-for-dev|done» # next\n  1-2-ship: backlog\n  epic-1-retrospective: optional\n  extra-epic-1: backlog\n",
    "1-1-pay=open 1-2-ship=open",
  ],
  [
    "a cycle of finished tasks",
    "a.yaml",
    "- {id: A, done: yes, deps: B}\n- {id: B, done: «no|yes», deps: A}",
    "A=done B=open",
  ],
  [
    "a recap",
    "a.md",
    "## Summary\n- [x] T02 began\n## Phase 1\n- [x] T01 a\n- [« |x»] T02 b\n## MVP\n- [x] T01 too",
    "T01=done T02=open",
  ],
  [
    "dotted ids",
    "a.md",
    "- [« |X»] T10.1 a\n- [ ] T10.2 b (depends on T10.1)\n- [ ] T11.1 c",
    "T10.1=open T10.2=open T11.1=open",
  ],
  [
    "other marks",
    "a.md",
    "- [«WIP|X»] T01\n- [o] T02\n- [🚧] T03\n- [BLOCKED] T04\n\nNotes\n- [P] means parallel",
    "T01=open T02=open T03=open T04=blocked",
  ],
  ["steps", "a.md", "- [« |x»] T01\n  - [x] a\n  - [«~|x»] b\n  - [-] c\n- [ ] T02", "T01=open T02=open"],
  [
    "work for later",
    "PRD.md",
    "## Future-proof ids\n- [« |X»] T01\n## Phase 3 (Post-MVP)\n- [ ] T02",
    "T01=open T02=deferred",
  ],
  [
    "fences in a fence",
    "a.md",
    `## Task 1\n- [« |x»] a\n${FENCE}md\n${FENCE}sh\nls\n${FENCE}\n- [ ] quoted\n${FENCE}\n## Task 2\n- [ ] a\n${FENCE}\nls\n${FENCE}\n`,
    "Task 1=open Task 2=open",
  ],
  [
    "headings spelled in several ways",
    "a.md",
    "## Task 1: a«| (done)»\n## Task 2 (small) b\n## More\n### Task 3: c — DONE",
    "Task 1=open Task 2=open Task 3=done",
  ],
  [
    "status lines",
    "a.md",
    "## Stage 1: a\n**Status**: Complete\n## Stage 2: b\n**Status**: «Not Started|Complete»\n",
    "Stage 1=done Stage 2=open",
  ],
  ["coded headings", "a.md", "### ✅ US-1: a\nText\n### US-2: b«| (done)»\nText", "US-1=done US-2=open"],
  [
    "phases with parts",
    "a.md",
    "## Phase 1: a\n### 1.1 b«| (done)»\n### 1.2 c\n## Phase 2: d\nText",
    "1.1=open 1.2=open Phase 2=open",
  ],
  [
    "stories with acceptance criteria",
    "PRD.md",
    "### FR-1: Speed\n### US-1: a\n**Acceptance Criteria:**\n- [x] a\n### US-2: b\n#### Acceptance criteria\n- [« |x»] b\n- [« |x»] Typecheck passes",
    "US-1=done US-2=open",
  ],
  [
    "stories beside a checklist",
    "PRD.md",
    "## US-1: a\nAcceptance criteria:\n- [x] T01\n## Plan\n- [« |x»] T02",
    "T01=done T02=open",
  ],
  [
    "tasks that each phase numbers anew",
    "a.md",
    "## Phase 1\n### Task 1: Add tests«| (done)»\n## Phase 2\n### Task 1: Add tests ✅",
    "wmnj5x=open wmnj5x-2=done",
  ],
  [
    "work that is struck out",
    "a.md",
    "- [ ] T01 ~~a~~ (no need)\n- [ ] T02 b (DEFERRED)\n- [« |X»] T03 ~~Poll~~ Push\n  - [ ] ~~c~~",
    "T01=deferred T02=deferred T03=open",
  ],
  [
    "headings that say more",
    "a.md",
    "## Task 1: Mark as done«| (done)»\n## Task 2: a ✓\n## Task 3: ✅ b\n## Task 4: c ✅ **DONE** (2025-01-02)\n## ~~Task 5: d~~",
    "Task 1=open Task 2=done Task 3=done Task 4=done Task 5=deferred",
  ],
  [
    "status lines that say more",
    "a.md",
    "## Task 1\n> **Status:** «To do|Done», soon\n## Task 2\n**Status:** Done - all pass\n## Task 3\n**Size:** S | **Status:** `Done`\n## Task 4\nStatus: Completed on 2 May\n## Task 5\nStatus: ✅",
    "Task 1=open Task 2=done Task 3=done Task 4=done Task 5=done",
  ],
  [
    "no-break spaces in a status line",
    "a.md",
    "## Task 1\n**Status:**\u00a0«Todo|Done»\n## Task 2\n**Status:**\u00a0Done",
    "Task 1=open Task 2=done",
  ],
  [
    "subtasks in phases",
    "a.yaml",
    "phases:\n- subtasks: [{id: A, status: «draft|done»}, {id: B, status: superseded}]",
    "A=open B=deferred",
  ],
  [
    "rarer done fields",
    "a.yaml",
    "- {id: A, implemented: «false|true»}\n- {id: B, is_complete: true}\n- {id: C, status: todo, verified: true}",
    "A=open B=done C=open",
  ],
  ["headings with boxes", "a.md", "## [« |x»] Add tests\nText", "w3j4pc=open"],
  [
    "a table",
    "a.md",
    "| # | Task ID | Title | Status | Depends on |\n|-|-|-|-|-|\n| 1 | A-1 | a \\| b | 🟢 DONE | — |\n| 2 | A-2 | c | «🔴 TODO|🟢 DONE» | 1 |\n| 3 | A-3 | d | Blocked (keys) | |",
    "A-1=done A-2=open A-3=blocked",
  ],
  [
    "a table with empty cells",
    "a.md",
    "| # | Status | Stage |\r\n|---|---|---|\r\n| 0 | **DONE** | a |\r\n| 1 | «|**DONE**» | b |\r\n",
    "0=done 1=open",
  ],
  [
    "a table of boxes",
    "a.md",
    "Task | Description | Done\n--|--|--\nT1 | a | [« |x»]\nT2 | b | [ ]",
    "T1=open T2=open",
  ],
  ["a table of signs", "a.md", "| Task | Status |\n|:--|:-:|\n| Add tests | «⬜|✅» |", "w3j4pc=open"],
  [
    "a table that repeats the tasks",
    "a.md",
    "| Task | Status |\n|--|--|\n| Add tests | Pending |\n\n- [« |x»] Add tests",
    "w3j4pc=open",
  ],
])("%s", (_, path, written, expected) => {
  const [before, after] = ["$1", "$2"].map((side) => written.replace(/«(.*?)\|(.*?)»/g, side));

  test("is read without a warning, marked in its own way, and reopened as it was", async () => {
    const { read, mark, reopen } = await listAt(path);
    const { tasks, warnings } = await read(before);
    expect(tasks.map(shown).join(" ")).toBe(expected);
    const { id } = tasks.find(({ done, held }) => !done && !held);
    expect(await mark(before, id)).toBe(after);
    expect([...warnings, ...(await read(after)).warnings]).toEqual([]);
    expect(await reopen(`${after}\n`, id, before)).toBe(`${before}\n`);
  });
});

test("Kiro's numbered steps belong to their task, and a star makes either optional", async () => {
  const { read, mark } = await listAt(KIRO);
  const list = (a, b) => `- [ ]* 1. Docs\n- [${a}] 2. Import\n- [${b}] 2.1 Parse\n- [ ]* 2.2 Fuzz\n- [ ] 20. Ship\n`;
  const { tasks } = await read(list("-", " "));
  expect(tasks).toMatchObject([
    { title: "1. Docs", held: "deferred" },
    { title: "2. Import", held: undefined, body: expect.stringContaining("2.2 Fuzz") },
    { title: "20. Ship" },
  ]);
  expect(await mark(list("-", " "), tasks[1].id)).toBe(list("x", "x"));
});

test.each([
  [
    "## Task 1\n**Depends on:** Tasks 2-3 (schema), and 4. Task 5 follows\n## Task 2\n## Task 3\n## Task 4\n## Task 5",
    "Task 2,Task 3,Task 4",
  ],
  ["## Task 1\n- Dependencies: none, but Task 2 needs this\n## Task 2", ""],
  ["## US-1: a\nBlocked by: US-2\n## US-2: b", "US-2"],
  ["## Task 1\nDepends\u00a0on:\u00a0Task\u00a02\n## Task 2", "Task 2"],
  ["- [ ] T01 (depends: T02)\n- [ ] T02", "T02"],
])("the first task of %j waits for %j", async (text, ids) => {
  expect((await (await listAt("a.md")).read(text)).tasks[0].dependsOn.join()).toBe(ids);
});

test("ids that commits may already carry stay as they were", async () => {
  const { read } = await listAt("a.md");
  const ids = async (text) => (await read(text)).tasks.map(({ id }) => id);
  expect(await ids("- [ ] T10.1 a\n- [ ] T11.1 b")).toEqual(["T10", "T11"]);
  expect(await ids("## Step 1: a\n- [ ] Add tests\n## Step 2: b\n")).toEqual(["w3j4pc"]);
  expect(await ids("- [ ]* Add tests")).toEqual(await ids("- [ ] * Add tests"));
});

test("Taskmaster's current tag is the list, and a BMAD story's file is its spec", async () => {
  const tag = (id) => ({ tasks: [{ id, status: "pending" }], metadata: {} });
  const files = memoryFiles({
    [TASKMASTER]: { master: tag(1), search: tag(2) },
    ".taskmaster/state.json": { currentTag: "search" },
    "docs/sprint-status.yaml": "development_status:\n  1-1-log-in: drafted\n",
    "docs/stories/1-1-log-in.md": "Use a cookie.",
  });
  const read = async (tasks) => (await findTaskSource(files, { tasks, directory: "" })).read(files);
  expect(await read(TASKMASTER)).toMatchObject({
    tasks: [{ id: "2" }],
    warnings: [expect.stringContaining('"master.tasks" has open')],
  });
  expect((await read("docs/sprint-status.yaml")).tasks).toMatchObject([
    { title: "Log in", body: expect.stringContaining("Use a cookie.") },
  ]);
});

test.each([
  ["a.md", "- [x] a\n  - [ ] Store", 1, '2: "Store" is open, but its task on line 1 is ticked'],
  [
    "a.md",
    "## Task 1\n## Task 2\n## Success criteria\n- [ ] a\n- [ ] b\n- [ ] c",
    2,
    '4: the open boxes under "Success criteria"',
  ],
  ["a.md", "## Step 1\n## Step 2\n## Acceptance criteria\n- [ ] a", 2, "4: the open boxes under"],
  [
    "a.md",
    "## Phase 1\n- [ ] T01 a\n## Recap\n- [ ] T01 b",
    1,
    "4: this box is not read as a task: it repeats T01 of line 2",
  ],
  ["a.md", "- [ ] a\n- [s] b", 1, "2: this box is not read as a task: its mark is not known"],
  ["a.md", "- [ ] a\n\n| b | [ ] |", 1, "3: this box is not read as a task"],
  ["a.md", "- [ ] a\n\n| Task | Status |\n|--|--|\n| Ship | Todo |", 1, "5: the open rows of this table"],
  ["a.md", "| Task | Status |\n|--|--|\n| a | Todo |\n| b | Mostly |", 1, "4: this row is not read as a task"],
  ["a.md", "## Remaining\n1. Ship\n## Completed\n- [x] a", 1, '2: the items under "Remaining" have no'],
  ["a.md", "## Legend\n- [ ] Open\n- [x] Done\n## Work\n- [ ] a", 1, "2: this box is not read as a task"],
  ["a.md", "- [ ] T01\n## Completion Criteria\n- [ ] All are ticked", 1, "3: this box is not read as a task"],
  ["a.md", "## Task 1\n**Status:** Done but for the docs", 1, '1: "Done but for the docs" is not a known status'],
  ["a.md", "- [ ] a\n- ⬜ b", 1, "2: this box is not read as a task"],
  ["a.md", "## Step 1\n- [ ] a\n## Step 2\nText", 1, '3: "Step 2" has no "- [ ]" line'],
  ["a.md", `## Task 1\n${FENCE}\n## Task 2\n${FENCE}`, 1, "3: this heading is not read as a task"],
  ["a.yaml", "tasks: [{id: 1}]\nbugs:\n- {id: 2, status: open}", 1, '3: "bugs" has open entries'],
  ["a.yaml", "- id: 1\n  status: done\n  subtasks:\n  - status: pending", 1, "4: this subtask is open"],
])("work that is passed over in %s %j is named with its line", async (path, text, count, warning) => {
  const { tasks, warnings } = await (await listAt(path)).read(text);
  expect(tasks).toHaveLength(count);
  expect(warnings).toEqual([expect.stringContaining(`${path}:${warning}`)]);
});

test("prose is refused with the way out, and headings alone are an empty list", async () => {
  const { read } = await listAt("PRD.md");
  await expect(read("## Phase 1: Shop\nBuild it.\n## Phase 2: Grow\nSell.")).rejects.toMatchObject({
    outcome: "invalid",
    message: expect.stringContaining("ralph plan PRD.md"),
  });
  expect((await read("# Plan\n<!-- none yet -->\n")).tasks).toEqual([]);
});
