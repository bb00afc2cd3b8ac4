import { expect, test } from "vitest";
import { draftReader } from "../../src/commands/plan-draft.js";
import { draftPlan } from "../../src/core/plan/draft-plan.js";
import { planPrompt } from "../../src/core/plan/prompt.js";
import { taskList } from "../support/task-list.js";
import { memoryFiles } from "../tasks/memory.js";

const filesOf = (all: Record<string, string | Buffer>) => ({
  read: async (path: string) => (path in all ? Buffer.from(all[path]) : undefined),
  list: async () => [],
});

const readerFor = (goal: string, all: Record<string, string | Buffer>, tasks?: string) =>
  draftReader({ options: { checks: undefined }, repository: { directory: "" } }, goal, {
    withdrawn: [],
    existing: filesOf(all),
    tasks,
  });

test.for(["utf8", "utf16le"] as const)("requirements with a byte order mark, in %s, are no list", async (encoding) => {
  const goal = "# Wanted\r\n\r\n- [ ] It is fast\r\n";
  const { list } = await readerFor(goal, { "PRD.md": Buffer.from(`\uFEFF${goal}`, encoding) });
  expect(list).toMatchObject({ path: ".agent/tasks.json", exists: false });
});

test("the maintainer is told when the agent got only the start of the goal", async () => {
  const plan = filesOf({ "TODO.md": "- [ ] New\n  Acceptance criteria: it answers 200\n" });
  const warningsFor = async (goal: string) => (await (await readerFor(goal, {}, "TODO.md")).read(plan)).warnings;
  expect(await warningsFor("x".repeat(60_000))).toEqual([]);
  expect(await warningsFor("x".repeat(60_001))).toEqual([expect.stringContaining("only the first 60,000 characters")]);
});

test("a Markdown list of headings or rows is not to be continued with boxes", async () => {
  const promptFor = async (all: Record<string, string>) => {
    const { list } = await readerFor("More", all, "PLAN.md");
    return planPrompt({
      goal: "More",
      list,
      earlier: { ids: [], withdrawn: [] },
      checks: [],
      mayAsk: false,
      answers: [],
      problems: [],
    });
  };
  expect(await promptFor({})).toMatch(/a `- \[ \]` for each task.*nested bullets/);
  expect(await promptFor({ "PLAN.md": "### Task 1: Old\n\n- [ ] A step\n" })).not.toContain("a `- [ ]` for each task");
});

const LIST = ".agent/tasks.json";
const DOCUMENTS = { ".agent/prd/PRD.md": "The goal", ".agent/prd/SUMMARY.md": "The project" };
const SPEC = { description: "Build it.", acceptanceCriteria: ["It answers 200"] };

/** Plans with an agent that writes the next of `drafts` in each round. Gives its prompts, and the plan's files. */
async function planned(
  before: object,
  drafts: object[],
  { tasks = undefined, goal = "More", checks = [], ask = undefined } = {},
) {
  const [disk, prompts] = [{ ...before }, []];
  const session = { options: { checks: undefined }, repository: { directory: "" } };
  const reader = await draftReader(session, goal, { withdrawn: [], existing: memoryFiles(before), tasks });
  const ports = {
    async runAgent(prompt: string) {
      Object.assign(disk, drafts[prompts.push(prompt) - 1]);
      return { finalMessage: "" };
    },
    assess: () => reader.read(memoryFiles(disk)),
    ask,
    tell: () => {},
    creditsLeft: () => 1,
    signal: new AbortController().signal,
  };
  const { draft } = await draftPlan(ports, { ...reader, goal, checks }, drafts.length);
  const made = draft ? [...(await reader.finish(memoryFiles(disk), draft)).files] : [];
  return { prompts, draft, files: Object.fromEntries(made.map(([path, content]) => [path, String(content)])) };
}

test("the planner's prompt, after a draft was refused", async () => {
  const given = { goal: "Add a /health route", checks: ["sh check.sh"], ask: async () => "" };
  const { prompts } = await planned({ [LIST]: taskList("Add slug()") }, [{}, {}], given);
  await expect(prompts[1]).toMatchFileSnapshot("../core/attempt/prompts/plan.txt");
});

test("faults go back to the agent, and an existing list is added to", async () => {
  const old = { title: "Old", passes: true };
  const { prompts, files } = await planned({ [LIST]: taskList(old) }, [
    { [LIST]: "[{" },
    { ...DOCUMENTS, [LIST]: taskList("New", old) },
    { [LIST]: taskList(old, "New"), ".agent/tasks/T2.json": SPEC },
  ]);
  expect(prompts[1]).toMatch(/refused.*PRD\.md is missing.*tasks\.json:1/s);
  expect(prompts[2]).toMatch(/existing task T1 was changed.*T2 has no spec/s);
  expect(files[LIST]).toBe(taskList({ id: "T2", title: "New" }));
});

test("a Markdown list is added to without specs", async () => {
  const [old, added] = ["- [x] Old\n", "- [ ] New\n  Acceptance criteria: it answers 200\n"];
  const { draft, files } = await planned({ "PRD.md": old }, [{ ...DOCUMENTS, "PRD.md": old + added }]);
  expect([draft.warnings, files["PRD.md"]]).toEqual([[], added]);
});

const backlog = (id: number) => ({
  [`backlog/tasks/T${id}.md`]: `---\nid: T${id}\ntitle: Step ${id}\nstatus: To Do\n---\n\n## Acceptance Criteria\n- [ ] It works\n`,
});
const taskmaster = (...ids: number[]) => ({
  "master.json": { master: { tasks: ids.map((id) => ({ id: `T${id}`, title: `Step ${id}`, status: "pending" })) } },
});

test.for([
  ["backlog/tasks", backlog(1), backlog(2), "A file for each new task"],
  ["master.json", taskmaster(1), taskmaster(1, 2), "the fields that the others use"],
] as const)("another tool's list is added to in its own way: %s", async ([tasks, before, after, asked]) => {
  const { prompts, draft, files } = await planned(before, [{ ...DOCUMENTS, ...after }], { tasks });
  expect(draft.added.map(({ id }) => id)).toEqual(["T2"]);
  expect(Object.keys(files)).toEqual(Object.keys({ ...DOCUMENTS, ...after }));
  expect(prompts[0]).toContain(asked);
});
