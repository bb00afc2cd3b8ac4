import { describe, expect, test } from "vitest";
import { BASE, LIST, meanwhile, scriptedLoop, tag, taskList, WORK, writes } from "../../support/scripted-loop.js";

const TITLES = ["Greet visitors", "Store the sessions", "Log people out"];

describe("a list that is edited between runs", () => {
  async function editedTo(...titles: string[]) {
    const loop = await scriptedLoop({ [LIST]: taskList(...TITLES) });
    const agent = {
      "T1.1": writes({ "greet.txt": "hi\n" }),
      "T2.1": writes({ "half.txt": "half\n" }, tag("DECIDE:Files or a database?")),
    };
    await loop.night({ agent, maxIterations: 2 });
    loop.requests.length = 0;
    await loop.sim.commit(BASE, { [LIST]: taskList(...titles) });
    return loop;
  }

  test("new numbers and corrected titles redo nothing, and keep questions, saved work and commits", async () => {
    const { night, say, runs, prompt, filesAt } = await editedTo(
      ...["Draw a logo", "Greet the visitors.", "Store the sesions", TITLES[2]],
    );
    expect((await night()).questions).toMatchObject([{ task: "T3", text: "Files or a database?" }]);
    expect(runs()).toBe("T1 T4");
    say("answer T3 Files.");
    await night();
    expect(prompt("T3.2")).toMatch(/Files or a database\?.*Files\./s);
    // Two commits now say T1. This is about the first.
    say("revert T2");
    expect((await night()).done).toEqual(["T1", "T3", "T4"]);
    expect(Object.keys(await filesAt())).toEqual([LIST, "T1.txt", "T3.txt", "T4.txt", "half.txt"]);
  });

  test("a replaced list inherits nothing, even where a title comes up again", async () => {
    const { night, runs, filesAt } = await editedTo("Draw a logo", "Write the manual", TITLES[0]);
    expect(await night()).toMatchObject({ outcome: "complete", questions: [] });
    expect([runs(), "half.txt" in (await filesAt())]).toEqual(["T1 T2 T3", false]);
  });

  test("a title that may be another task's is asked about", async () => {
    const { night, say, runs } = await editedTo("Greet visitors by name", ...TITLES.slice(1));
    expect((await night()).questions[1].text).toMatch(/"Greet visitors" \(T1\), which is done.*ralph done T1/);
    expect(runs()).toBe("T3");
    say("done T1");
    expect((await night()).done).toEqual(["T1", "T3"]);
  });
});

test("a task that is renumbered while its agent works lands under its new id", async () => {
  const { sim, night } = await scriptedLoop({ [LIST]: taskList(...TITLES) });
  const list = taskList({ title: TITLES[0], passes: true }, "Draw a logo", ...TITLES.slice(1));
  const agent = { "T2.1": meanwhile(() => sim.commit(WORK, { [LIST]: list })) };
  expect((await night({ agent, maxIterations: 2 })).done).toEqual(["T1", "T3"]);
});

test.each([
  ["PRD.md", "# Plan\r\n\r\n- [ ] One\r\n- [ ] Two", "# Plan\r\n\r\n- [x] One\r\n- [x] Two"],
  [
    "tasks.yaml",
    "tasks:\n  - title: One # first\n  - title: Two\n    completed: false",
    "tasks:\n  - title: One # first\n    completed: true\n  - title: Two\n    completed: true",
  ],
  [
    "prd.json",
    '{"userStories": [{"id": "US-1", "passes": false},]}',
    '{"userStories": [{"id": "US-1", "passes": true},]}',
  ],
  [LIST, ...[false, true].map((passes) => taskList({ passes }).replaceAll("\n", "\r\n"))],
])("%s is found, run and ticked as it was saved", async (path, before, after) => {
  const { night, filesAt } = await scriptedLoop({ [path]: before });
  expect([(await night()).outcome, (await filesAt())[path]]).toEqual(["complete", after]);
});

test("a plan's validation commands are run by the runner", async () => {
  const plan = "## Validation Commands\n- `test -f second`\n\n### Task 1: Build it\n- [ ] a\n- [ ] b\n";
  const { sim, night } = await scriptedLoop({ "plan.md": plan }, { list: "plan.md", checks: [] });
  await night({ agent: { "*.2": writes({ second: "\n" }, tag("Task 1:DONE")) }, passes: (files) => "second" in files });
  expect((await sim.log())[0].message).toMatch(
    /\n\nRalph-Task: Task 1\nRalph-Checks: test -f second\nRalph-Attempts: 2\nRalph-New-Tests: none\nRalph-Change: \w{16}$/,
  );
});

test.each([
  ["a finished list", taskList({ passes: true })],
  ["an empty list", "[]"],
])("%s is complete without looking for an agent, whatever STEERING.md says", async (_, list) => {
  const { sim, night } = await scriptedLoop({ [LIST]: list, ".agent/STEERING.md": "Use tabs." });
  const adapt = (ports) => Object.assign(ports, { prepare: () => expect.fail("It looked for an agent.") });
  expect([(await night({ adapt })).outcome, [...sim.branches.keys()]]).toEqual(["complete", [BASE]]);
});

test("tasks go by dependency, then priority, then file order, each with its spec", async () => {
  const { night, runs, prompt } = await scriptedLoop({
    [LIST]: taskList(
      { priority: 1, specFilePath: ".agent/tasks/T1.json" },
      { priority: 3 },
      { priority: 2 },
      { priority: 2 },
    ),
    ".agent/tasks/T1.json": JSON.stringify({ dependencies: ["T2"], acceptanceCriteria: ["It sings"] }),
  });
  await night({
    adapt({ project }) {
      const { context } = project;
      project.context = async (tip) => ({ ...(await context(tip)), instructions: "Pick any task and commit." });
    },
  });
  expect(runs()).toBe("T3 T4 T2 T1");
  expect(prompt("T1.1")).toMatch(/Pick any task.*It sings.*feat: task number 2.*overrides everything above/s);
});

test("STEERING.md pushed to the work branch mid-run is followed, and what the agent leaves in it stands", async () => {
  const path = ".agent/STEERING.md";
  const { sim, night, runs, landed, prompt } = await scriptedLoop({ [LIST]: taskList(...TITLES) });
  const agent = {
    "T2.1": meanwhile(() => sim.commit(WORK, { [path]: "Add a logo.\nUse tabs.\n" })),
    "steering-*": writes({ "logo.svg": "\n", [path]: "Use tabs.\n" }, ""),
  };
  expect([(await night({ agent })).outcome, runs(), await landed()]).toEqual([
    "complete",
    ...Array(2).fill("T1 T2 steering-1 T3"),
  ]);
  expect(prompt("T3.1")).toContain("Use tabs.");
  expect(prompt("T3.1")).not.toContain("Add a logo");
});

test("a list that the base converts has no task done twice, also after a later replay", async () => {
  const { sim, night, say, runs, landed, findMovedList } = await scriptedLoop({ [LIST]: taskList("Greet", "Log in") });
  await night({ maxIterations: 1 });
  const yaml =
    "tasks:\n  - { id: T1, title: Greet, completed: false }\n  - { id: T2, title: Log in, completed: false }\n";
  await sim.commit(BASE, { [LIST]: undefined, "tasks.yaml": yaml });
  await findMovedList();
  await night();
  say("drop T2");
  await night();
  expect([(await night()).done, runs(), await landed()]).toEqual([["T1"], "T1 T2", "T1"]);
});
