import { expect, test } from "vitest";
import { assessDraft } from "../../../src/core/plan/assess-draft.js";
import { draftPlan } from "../../../src/core/plan/draft-plan.js";
import { respond } from "../../../src/core/replies/respond.js";
import { stateOf, task } from "../../support/core.js";

const list = (...tasks) => ({ tasks, files: [], warnings: [] });
const CRITERIA = "### Acceptance criteria\n\n- It answers 200";
const [one, two, three] = ["T1", "T2", "T3"].map((id) => task(id, { body: CRITERIA }));

test.each([
  ["renumbered", [{ ...one, id: "T0" }, two, three]],
  ["moved", [two, one, three]],
  ["removed", [two, three]],
  ["ticked", [{ ...one, done: true }, two, three]],
  ["reworded", [{ ...one, body: "Less" }, two, three]],
])("a draft that has %s an existing task is refused", (_, tasks) => {
  expect(assessDraft(list(one, two), list(...tasks)).problems).toEqual([expect.stringContaining("existing task T1")]);
});

test("a draft needs a new task that is open and has a spec, and answers only for the warnings that it brings", () => {
  expect(assessDraft(list(one), list(one)).problems).toEqual(["The list has no new task."]);
  expect(assessDraft(list(), list({ ...one, done: true })).problems).toEqual(["The new task T1 is marked done."]);
  expect(assessDraft(list(one), list(one, two, three), list(one, task("T2"), three)).problems).toEqual([
    "The new task T3 has no spec of its own.",
  ]);
  const after = { ...list(one, two), warnings: ["list:9: old", "list:12: new"] };
  expect(assessDraft({ ...list(one), warnings: ["list:3: old"] }, after).problems).toEqual(["list:12: new"]);
});

const files = (count) => `### Files\n\n${Array.from({ length: count }, (_, n) => `- src/part${n}.js`).join("\n")}`;

test.each([
  [`${CRITERIA}\n\n${files(8)}`, []],
  [`${CRITERIA}\n\n${files(9)}`, [expect.stringContaining("T1 names 9 files")]],
  ["- **Acceptance criteria:** It answers 200", []],
  ["- Done when: it answers 200", []],
  ["### Definition of done\n\n- It answers 200", []],
  ["- **Acceptance criteria:** (none)\n- **Passes:** false", ["T1 has no acceptance criteria."]],
  ["### Description\n\nMake it good.", ["T1 has no acceptance criteria."]],
])("a task that is too large or has no criteria is a warning, and no fault: %#", (body, warnings) => {
  expect(assessDraft(list(), list(task("T1", { body })))).toMatchObject({ problems: [], warnings });
});

const DONE = "Two steps. <promise>DONE</promise>";
const ASKS = "1. A or B?\n<promise>DECIDE:2. C or D?</promise>";

async function drafting(messages, { problems = [], ...more } = {}) {
  const prompts = [];
  const ports = {
    runAgent: async (prompt, round) => {
      prompts.push(prompt);
      return { finalMessage: messages[round - 1] ?? messages.at(-1) };
    },
    assess: async () => ({ added: [one], warnings: [], problems }),
    tell: () => {},
    creditsLeft: () => 1,
    signal: new AbortController().signal,
    ...more,
  };
  const start = { goal: "A route", list: { path: ".agent/tasks.json", exists: false, details: "spec" } };
  return { ...(await draftPlan(ports, { ...start, earlier: { ids: [], withdrawn: [] }, checks: [] }, 2)), prompts };
}

test("questions inside and above the tag are asked, in three rounds at most, and cost no attempt", async () => {
  const asked = [];
  const answers = ["B, C", "", "Yes"];
  const ask = async (question) => answers[asked.push(question) - 1];
  const { summary, prompts } = await drafting([ASKS, ASKS, ASKS, DONE], { ask });
  expect(summary).toBe("Two steps.");
  expect(asked).toEqual(Array(3).fill(expect.stringMatching(/A or B.*C or D/s)));
  expect(prompts[3]).toMatch(/A or B.*Answer: B, C.*Answer: Take your recommendations.*Nobody can be asked/s);
});

test("a draft that stays faulty ends as blocked after max-attempts, with the cause", async () => {
  const { ending, prompts } = await drafting([DONE], { problems: ["No spec."] });
  expect(ending).toEqual({ outcome: "blocked", detail: expect.stringMatching(/max-attempts.*No spec/s) });
  expect(prompts.map((prompt) => prompt.includes("- No spec."))).toEqual([false, true]);
});

test("no agent starts after Ctrl+C at a question, or once the credits are spent", async () => {
  const stop = new AbortController();
  expect(await drafting([ASKS], { signal: stop.signal, ask: async () => stop.abort() })).toMatchObject({
    ending: { outcome: "interrupted" },
    prompts: { length: 1 },
  });
  const credits = [5, 0];
  expect(await drafting([DONE], { problems: ["No spec."], creditsLeft: () => credits.shift() })).toMatchObject({
    ending: { outcome: "budget" },
    prompts: { length: 1 },
  });
});

test("help mentions /ralph plan", () => {
  const reply = { key: "1", by: "maintainer", at: 0, commands: [{ kind: "help" }] };
  expect(respond(stateOf([one]), reply).message).toContain("/ralph plan");
});
