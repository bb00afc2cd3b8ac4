import { expect, test } from "vitest";
import { criteriaOf } from "../../../src/core/acceptance/criteria.js";
import { findTaskSource } from "../../../src/tasks/index.js";

async function criteriaIn(path: string, text: string, more: Record<string, string> = {}): Promise<string[][]> {
  const all = { [path]: text, ...more };
  const files = {
    read: async (name: string) => (name in all ? Buffer.from(all[name]) : undefined),
    list: async (folder: string) =>
      Object.keys(all).flatMap((name) => (name.startsWith(`${folder}/`) ? name.slice(folder.length + 1) : [])),
  };
  const source = await findTaskSource(files, { tasks: path.replace(/\/task-.*/, ""), directory: "" });
  return (await source.read(files)).tasks.map(criteriaOf);
}

const json = (fields: object) => JSON.stringify([{ id: "T1", title: "Greet", passes: false, ...fields }]);

test.for([
  ["tasks.json", json({ acceptanceCriteria: ["One", "Two"], notes: ["Else"] })],
  ["tasks.json", json({ description: "Do it.\n\nDone when:\n1. One\n2. Two\n\nElse" })],
  [
    "tasks.json",
    json({ specFilePath: "T1.md" }),
    { "T1.md": "## Success Criteria\r\n\r\n* One\r\n* Two\r\n## Notes\r\n* Else" },
  ],
  ["tasks.yaml", "tasks:\n  - title: Greet\n    acceptance_criteria: [One, Two]\n    files: [Else]\n"],
  ["PRD.md", "- [ ] Greet\n\t- **Acceptance criteria:**\n\t\t- One\n\t\t- Two\n\t- Else\n"],
  ["PRD.md", "- [ ] Greet\n  - AC: One\n  - AC: Two\n  - Else\n"],
  ["PLAN.md", "### Task 1: Greet\n\n**Acceptance Criteria**:\n- [ ] One\n- [ ] Two\n\n**Files**\n- Else\n"],
  ["PLAN.md", "### Task 1: Greet\n- [ ] Else\n#### ✅ Definition of Done\n- [ ] One\n```\n- Else\n```\n- [ ] Two\n"],
  ["PLAN.md", "| Task | Criteria | Notes | Status |\n|-|-|-|-|\n| Greet | One<br>Two | Else | Todo |\n"],
  ["PLAN.md", "| Task | Criteria | Notes | Status |\n|-|-|-|-|\n| Greet | - One <br/> - Two | Else | Todo |\n"],
  [
    "backlog/tasks/task-1 - Greet.md",
    "---\nid: task-1\nstatus: To Do\n---\n## Acceptance Criteria\n<!-- AC:BEGIN -->\n- [ ] #1 One\n- [ ] #2 Two\n<!-- AC:END -->\n",
  ],
] as const)("the criteria are read from %s: %j", async ([path, text, more]) => {
  expect(await criteriaIn(path, text, more)).toEqual([["One", "Two"]]);
});

test.for([
  ["tasks.json", json({ acceptanceCriteria: "It greets" }), "It greets"],
  ["tasks.json", json({ acceptanceCriteria: [] }), "Greet"],
  ["PRD.md", "- [ ] Greet\n  Acceptance criteria: it greets,\n  politely\n  Files: a.js\n", "it greets, politely"],
  ["PRD.md", "- [ ] Greet\n  Acceptance criteria:\n  - It greets\n    - by name\n", "It greets by name"],
  ["PRD.md", "- [ ] Greet\n\n  The criteria for a name are loose.\n", "Greet"],
  ["PRD.md", "- [ ] Acceptance tests\n", "Acceptance tests"],
  ["PLAN.md", "| Task | Criteria | Status |\n|-|-|-|\n| Greet | It greets | Todo |\n", "It greets"],
  ["PLAN.md", "| Task | Criteria | Status |\n|-|-|-|\n| Greet | No `<br>` is left | Todo |\n", "No `<br>` is left"],
] as const)("a single criterion, or else the title, from %s: %j", async ([path, text, criterion]) => {
  expect(await criteriaIn(path, text)).toEqual([[criterion]]);
});

test("a tracker's prose under a heading is one criterion", () => {
  const body = "Do it.\n\n### Acceptance criteria\n\nIt greets\nby name.\n\n### Notes\n\nElse";
  expect(criteriaOf({ title: "Greet", body })).toEqual(["It greets by name."]);
});
