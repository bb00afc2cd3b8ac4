import { expect, test } from "vitest";
import { blockers } from "../../../src/core/jobs/dependencies.js";
import { listAt } from "../lists.js";

const read = async (path, text) => (await (await listAt(path)).read(text)).tasks;

/** The tasks that can be worked on together, round by round. */
async function rounds(path, text) {
  const tasks = await read(path, text);
  const found = [];
  while (tasks.some(({ done }) => !done)) {
    const waitsFor = blockers({ jobs: [], withdrawn: [] }, tasks);
    const ready = tasks.filter((task) => !task.done && waitsFor(task).length === 0);
    if (ready.length === 0) throw new Error("The tasks wait for each other.");
    for (const task of ready) task.done = true;
    found.push(ready.map(({ title }) => title.at(-1)).join(""));
  }
  return found.join(" ");
}

test.each([
  ["tasks.md", "## Phase 1\n- [ ] A\n- [ ] B\n## Phase 2\n- [ ] C\n", "AB C"],
  ["tasks.md", "## Backend\n- [ ] A\n## Frontend\n- [ ] B\n", "AB"],
  ["tasks.md", "## Phase 1: Setup\n- [ ] T001 A\n- [ ] T002 [P] B\n- [ ] T003 [P] C\n- [ ] T004 D\n", "A BC D"],
  [
    "tasks.md",
    "## Phase 1\n- [ ] T001 [P] A\n## Phase 2: User Story 1\n- [ ] T002 [US1] B\n- [ ] T003 [US1] C\n## Phase 3: User Story 2\n- [ ] T004 [US2] D\n## Phase 4: Polish\n- [ ] T005 E\n",
    "A BD C E",
  ],
  [
    "tasks.yaml",
    "tasks:\n- { title: A, parallel_group: 2 }\n- { title: B, parallel_group: 1 }\n- { title: C, parallel_group: 1 }\n",
    "BC A",
  ],
  ["tasks.json", '[{"id":"a","title":"A","phase":1,"dependencies":["b"]},{"id":"b","title":"B","phase":2}]', "B A"],
])("%s %j is worked as %s", async (path, text, expected) => {
  expect(await rounds(path, text)).toBe(expected);
});

test.each([
  [{ manual: true }, true],
  [{ type: "human" }, true],
  [{ labels: ["manual"] }, true],
  [{ owner: "legal" }, true],
  [{ title: "[MANUAL] Sign the contract" }, true],
  [{ owner: "copilot" }, false],
  [{ assignee: "backend" }, false],
  [{ manual: false }, false],
  [{ title: "Add a manual override" }, false],
])("%j is for a person: %s", async (fields, expected) => {
  const [task] = await read("tasks.json", JSON.stringify([{ id: "T1", title: "Do it", ...fields }]));
  expect(Boolean(task.forPerson)).toBe(expected);
});

test.each([
  ["- [ ] Write failing tests for the basket", true],
  ["### Tests for User Story 1\n- [ ] T001 Contract test for the basket", true],
  ["### Tests for User Stories 3+5\n- [ ] T001 Unit test for the basket", true],
  ["### Tests for US2\n- [ ] T001 Unit test for the basket", true],
  ["### Unit Tests\n- [ ] T001 Test the basket\n### Implementation\n- [ ] T002 Add the basket", true],
  ["### Unit Tests\n- [ ] T001 Test the basket\n### Documentation\n- [ ] T002 Describe the basket", false],
  ["### Storage (TDD)\n- [ ] T001 Write tests for load()", true],
  ["- [ ] Write a failing test, then fix the basket", false],
  ["- [ ] Add a test that the import should fail when the file is empty", false],
])("%j asks for tests that fail: %s", async (text, expected) => {
  expect(Boolean((await read("tasks.md", `${text}\n`))[0].testsFirst)).toBe(expected);
});

test("a GSD roadmap's tasks are its plans, in the order of their phases", async () => {
  const phases = "## Phases\n\n- [ ] **Phase 1: Goods** - List them\n- [ ] **Phase 2: Basket** - Buy them\n";
  const details =
    "## Phase Details\n\n### Phase 1: Goods\n**Goal**: Listed\n\nPlans:\n- [ ] 01-01: A\n- [ ] 01-02: B\n\n### Phase 2: Basket\n**Goal**: Bought\n\nPlans:\n- [ ] 02-01: C\n";
  expect(await rounds(".planning/ROADMAP.md", `# Roadmap: Shop\n\n${phases}\n${details}`)).toBe("AB C");
});

test("colour codes around a line hide no task, and stay when it is ticked", async () => {
  const [list, text] = [await listAt("tasks.md"), "- [ ] One\n\x1b[1;32m- [ ] Two\x1b[0m\n"];
  const [, second] = (await list.read(text)).tasks;
  expect([second.title, await list.mark(text, second.id)]).toEqual(["Two", text.replace("[ ] Two", "[x] Two")]);
});

test.each([
  ["tasks.yaml", "tasks:\n  - title: One\n", "completed: true"],
  [
    ".taskmaster/tasks/tasks.json",
    '{"master":{"tasks":[{"id":1,"title":"One","dependencies":[]}]}}',
    /"status": ?"done"/,
  ],
])("%s with no marks yet gets its own tool's", async (path, text, mark) => {
  const list = await listAt(path);
  expect(await list.mark(text, (await list.read(text)).tasks[0].id)).toMatch(mark);
});

test("an empty list of checks is not shown to the agent as none", async () => {
  const [task] = await read("tasks.json", '[{"id":"T1","title":"One","checks":[]}]');
  expect(task.body).not.toMatch(/checks/i);
});
