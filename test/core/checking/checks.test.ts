import { describe, expect, test } from "vitest";
import { questionComment } from "../../../src/report/comments.js";
import { pullSection } from "../../../src/report/pull-request/section.js";
import { BASE, DONE, LIST, part, scriptedLoop, tag, taskList, tasks, writes } from "../../support/scripted-loop.js";

const URL = "https://github.test/a/b";
const once = { maxIterations: 1 };

describe("a pass is stored", () => {
  test("so a night takes one round a commit, and a squash or a new night takes none", async () => {
    const resume = { pulls: "stack", pullSize: 1 } as const;
    const { night, squash, checked, landed } = await scriptedLoop(tasks(3), { mode: "local", resume });
    await night({ maxIterations: 2 });
    expect(checked.test).toHaveLength(3);
    await squash(part(1));
    await night();
    expect([await landed(), checked.test.length]).toEqual(["T2 T3", 4]);
  });

  test("but does not count for another set-up or command", async () => {
    const { night, checked } = await scriptedLoop(tasks(3), once);
    await night();
    await night({ setup: ["true"] });
    await night({ setup: ["true"], checks: [{ name: "test", command: "test; true" }] });
    expect(checked.test).toHaveLength(6);
  });

  test("and a failure that the branch has had since is a repair, which costs the task nothing", async () => {
    const { night, landed } = await scriptedLoop(tasks(2), { maxAttempts: 1 });
    await night(once);
    const { outcome } = await night({
      agent: { "repair-1.*": writes({ ported: "\n" }) },
      passes: (files) => "ported" in files,
    });
    expect([outcome, await landed()]).toEqual(["complete", "T1 repair-1 T2"]);
  });
});

describe("checks that fail before any task", () => {
  const passes = (files) => files["status.txt"] !== "broken\n" || "status.txt:broken";
  const red = (count: number) => scriptedLoop({ ...tasks(count), "status.txt": "broken\n" }, { passes });
  const cannotRepair = { maxAttempts: 1, agent: { "repair-*": DONE } };
  const setsStatus = (text: string, more = {}) => writes({ "status.txt": `${text}\n`, ...more });

  test("become a repair job, which goes first and sees the output", async () => {
    const { night, landed, prompt } = await red(2);
    expect((await night({ agent: { "repair-*": setsStatus("fine") } })).outcome).toBe("complete");
    expect(await landed()).toBe("repair-1 T1 T2");
    expect(prompt("repair-1.1")).toContain("status.txt:broken");
  });

  test("have their output shown to whoever watches, a set-up's too", async () => {
    const { night, told } = await scriptedLoop(tasks(1), { setup: ["install"], ...once });
    await night({ passes: (_, { name }) => name !== "setup" || "lock file is 2 years old" });
    expect(told()).toContain("lock file is 2 years old");
  });

  test("halt the loop when the repair fails, cost no agent on later nights, and clear once the base is fixed", async () => {
    const { sim, night, runs } = await red(2);
    const asked = () => sim.state.questions.map((question) => questionComment(sim.state, question, URL));
    expect(await night(cannotRepair)).toMatchObject({ outcome: "blocked", iterations: 1 });
    expect(asked()).toEqual([expect.stringContaining("status.txt:broken")]);

    expect(await night(cannotRepair)).toMatchObject({ outcome: "blocked", iterations: 0 });
    await sim.commit(BASE, { "other.txt": "no fix" });
    expect(await night(cannotRepair)).toMatchObject({ outcome: "blocked", iterations: 0 });
    expect(asked()).toHaveLength(1);

    await sim.commit(BASE, { "status.txt": "fine\n" });
    expect([(await night(cannotRepair)).outcome, runs()]).toEqual(["complete", "repair-1 T1 T2"]);
    expect(asked()).toEqual([expect.stringContaining("The checks pass again")]);
  });

  test("are advisory once the repair is skipped, until they next pass", async () => {
    const { sim, night, say, runs, trailers } = await red(3);
    await night(cannotRepair);
    say("skip repair-1");
    await night(once);
    expect(pullSection(sim.state, URL, 60_000)).toContain("advisory check fails");
    const agent = {
      "T2.1": setsStatus("fine"),
      "T3.1": setsStatus("broken"),
      "T3.2": setsStatus("fine", { "T3.txt": "work\n" }),
    };
    expect([(await night({ agent })).outcome, runs()]).toEqual(["complete", "repair-1 T1 T2 T3 T3"]);
    expect(await trailers("Checks")).toEqual(["unverified", "test", "test"]);
  });

  test("include a set-up, which counts again once it has passed after its repair was skipped", async () => {
    const { night, say, landed } = await scriptedLoop(
      { ...tasks(2), lock: "{}" },
      { maxAttempts: 1, setup: ["install"] },
    );
    await night({ agent: { "*": tag("BLOCKED:down") }, passes: (_, { name }) => name !== "setup" });
    say("skip repair-1");
    await night({
      agent: { "T2.1": writes({ lock: "" }) },
      passes: (files, { name }) => name !== "setup" || files.lock === "{}",
    });
    expect(await landed()).toBe("T1");
  });

  test("get no repair before a single prompt, which may be there to make them pass", async () => {
    const { night, runs } = await scriptedLoop({ [LIST]: "[]" });
    const { outcome } = await night({ prompt: { text: "Make it" }, passes: (files) => "prompt-1.txt" in files });
    expect([outcome, runs()]).toEqual(["complete", "prompt-1"]);
  });
});

test("a check with paths runs when they change, and at the start and end", async () => {
  const { night, checked, trailers } = await scriptedLoop(tasks(3));
  const web = { name: "web", command: "test web", paths: ["T*.txt", "!T1.txt", "!T3.txt"] };
  await night({ checks: [{ name: "all", command: "test" }, web] });
  expect(checked.web).toEqual(["Start", "feat: task number 2", "feat: task number 3"]);
  expect(await trailers("Checks")).toEqual(["all", "all, web", "all"]);
});

test("a failing check is retried with its output and the work kept; checks run at the start, once per attempt and again after a failure", async () => {
  const { night, prompt, checked, filesAt } = await scriptedLoop(tasks(1));
  const { outcome } = await night({
    agent: { "T1.1": writes({ "a.txt": "wrong\n", "b.txt": "kept\n" }), "T1.2": writes({ "a.txt": "right\n" }) },
    passes: (files) => files["a.txt"] !== "wrong\n" || "a.txt:wrong",
  });
  expect([outcome, checked.test.length, (await filesAt())["b.txt"]]).toEqual(["complete", 4, "kept\n"]);
  expect(prompt("T1.2")).toContain("a.txt:wrong");
});

test("a check that a landing brings binds later tasks, even once it is no longer detected", async () => {
  const list = taskList("Add a test target", "Move the test target out of Makefile", "Three");
  const { night, runs, trailers } = await scriptedLoop({ [LIST]: list }, { checks: "detect" });
  const rules = "test:\n\ttest ! -f bad\n";
  const agent = {
    "T1.1": writes({ Makefile: rules }),
    "T2.1": writes({ Makefile: "include rules.mk\n", "rules.mk": rules }),
    "T3.1": writes({ bad: "\n" }),
    "T3.2": writes({ bad: undefined, "T3.txt": "work\n" }),
  };
  expect([(await night({ agent, passes: (files) => !files.bad })).outcome, runs()]).toEqual([
    "complete",
    "T1 T2 T3 T3",
  ]);
  expect(await trailers("Checks")).toEqual(["unverified", "make test", "make test"]);
});

test("an amend has to pass its task's own checks", async () => {
  const { night, say, runs, filesAt } = await scriptedLoop(
    { [LIST]: taskList({ checks: ["grep -q work T1.txt"] }) },
    { passes: (files, { name }) => name === "test" || files["T1.txt"] === "work\n", maxAttempts: 1 },
  );
  await night();
  say("fix T1 Say something else");
  await night({ agent: { "fix-1.1": writes({ "T1.txt": "else\n" }) } });
  expect([runs(), (await filesAt())["T1.txt"]]).toEqual(["T1 fix-1", "work\n"]);
});

describe("a flake", () => {
  test("costs no agent run and is named, and a real failure never lands", async () => {
    const { night, runs, landed, trailers, checked } = await scriptedLoop(tasks(2), { maxAttempts: 1 });
    // It fails before the first task, and twice in a row for it.
    await night({ passes: (files) => ![1, 3, 4].includes(checked.test.length) && !files["T2.txt"] });
    expect([runs(), await landed(), await trailers("Flaky")]).toEqual(["T1 T2", "T1", ["test"]]);
  });

  test.each([
    ["a task", "T2"],
    ["an amend", "fix-1"],
  ])("in a test of %s does not land when the next attempt leaves the same files", async (_, id) => {
    const path = "test/flaky.test.js";
    let tries = 0;
    const { night, say, filesAt, runs } = await scriptedLoop(tasks(id === "T2" ? 2 : 1), {
      agent: { [`${id}.*`]: writes({ [path]: 'test("races", () => assert(race()));\n' }) },
      passes: (files) => !files[path] || ++tries > 1 || "not ok 1 - races",
      maxAttempts: 2,
    });
    await night(once);
    if (id !== "T2") say("fix T1 add a test");
    await night();
    expect([runs(), path in (await filesAt()), tries]).toEqual([`T1 ${id} ${id}`, false, 1]);
  });
});

describe("tests that are asked to fail", () => {
  const list = `## Phase 3: User Story 1

### Tests for User Story 1

- [ ] T001 [P] [US1] Test the sum in sum.test.js

### Implementation for User Story 1

- [ ] T002 [US1] Note the plan
- [ ] T003 [US1] Add the sum
`;
  const passes = (files) => !files["sum.test.js"] || "sum.js" in files || "not ok 1 - sums\nTests: 1 failed";
  const writesTest = writes({ "sum.test.js": 'test("sums", () => assert(sum()));\n' });
  const writesCode = writes({ "sum.js": "exports.sum = () => 1;\n" });
  const story = () => scriptedLoop({ "tasks.md": list }, { list: "tasks.md", passes });

  test("are held and shown to later agents, and land once they pass", async () => {
    const { sim, night, landed, prompt, trailers, filesAt } = await story();
    const checks = [{ name: "test", command: "node --test" }];
    const { iterations } = await night({ agent: { "T001.1": writesTest, "T003.1": writesCode }, checks });
    expect([iterations, await landed()]).toEqual([3, "T002 T003 T001"]);
    expect(prompt("T003.1")).toContain("assert(sum())");
    expect((await trailers("New-Tests")).at(-1)).toBe("fail without the change");
    for (const { sha } of await sim.log()) expect(passes(await filesAt(sha))).toBe(true);
  });

  test("become a job to make them pass, if the list ends first", async () => {
    const { sim, night, runs, landed, filesAt } = await story();
    const agent = { "T001.1": writesTest, "T001.2": writesCode };
    expect([(await night({ agent })).outcome, runs()]).toEqual(["complete", "T001 T002 T003 T001"]);
    expect([await landed(), "sum.test.js" in (await filesAt())]).toEqual(["T002 T003 T001", true]);
    for (const { sha } of await sim.log()) expect(passes(await filesAt(sha))).toBe(true);
  });
});
