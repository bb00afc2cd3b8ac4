import { expect, test } from "vitest";
import { draftReader } from "../../src/commands/plan-draft.js";
import { planPrompt } from "../../src/core/plan/prompt.js";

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
