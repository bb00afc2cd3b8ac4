import { expect, test } from "vitest";
import { issuePlanFile, plannedIssues, readIssuePlans } from "../../src/tasks/planned-from.js";

const named = (...titles: string[]) => titles.map((title, index) => ({ id: `T${index + 1}`, title }));
const plan = { issue: 5, list: "tasks.json", tasks: named("Old", "Add the route", "Document it").slice(1) };
const holding = (text: string) => ({
  list: async () => ["PRD.md", "issue-5.json"],
  read: async () => Buffer.from(text),
});

test.for([
  ["as planned", ["Old", "Add the route", "Document it", "Later"], "T2 T3"],
  ["renumbered, with one put among them", ["Add the route", "Test it", "Document it"], "T1 T2 T3"],
  ["with one reworded", ["Old", "Add the route", "Write a page for the manual"], "T2 T3"],
  ["replaced by another", ["Paint", "Sand", "Varnish"], ""],
] as const)("a plan's tasks in a list that is %s", ([, titles, ids]) => {
  expect([...plannedIssues([plan], "tasks.json", named(...titles)).keys()].sort().join(" ")).toBe(ids);
  expect(plannedIssues([plan], "other.json", named(...titles)).size).toBe(0);
});

test("a second plan for an issue adds to the first, and a broken file gets a warning", async () => {
  const more = { ...plan, tasks: [{ id: "T4", title: "More" }] };
  const [path, content] = await issuePlanFile(holding(`\ufeff${JSON.stringify(plan)}`), "web", more);
  expect([path, JSON.parse(String(content)).tasks.length]).toEqual(["web/.agent/prd/issue-5.json", 3]);
  const warnings = [];
  expect(await readIssuePlans(holding("{}"), "", (text) => warnings.push(text))).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/issue-5.json cannot be read.*"list"/)]);
});
