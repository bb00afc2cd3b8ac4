import { expect, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

test("ralph log tells the night in a few lines a task, and still does after the merge", async (context) => {
  const { run, ralph, launch, sh } = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two", "Three") });
  expect((await launch(["log"])).stdout).toContain("No run has started yet.");
  const script = agent({
    "T1.1": "work",
    "T1.2": "printf 'Wrote \\033[31mthe\\nfirst.\\n\\nAt length.\\n'; tag DONE",
    "T3.1": "tag 'DECIDE:A or B?'",
  });
  await run(script, ["--checks", "true"]);
  await ralph(["revert", "T2"]);
  const before = await sh("git for-each-ref");
  const { stdout } = await launch(["log"]);
  const steady = stdout
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "TIME")
    .replace(/\b[\da-f]{7,40}\b/g, "SHA")
    .replace(/(\d+m)?\d+s\b/, "1s");
  expect(steady).toMatchInlineSnapshot(`
    "ralph/main · 1 of 3 tasks done

    TIME  ✓ T1: One
      SHA feat: one
      Wrote the first.
      Passed true · 2 attempts

    Not landed (blocked · 1 attempt)  T2: Two
      maintainer reverted this task. How should it be done instead?

    Not landed (decide · 1 attempt)  T3: Three
      A or B?

    Last run: Waiting for a decision · 4 iterations · 1s
    "
  `);
  const { json } = await ralph(["log"]);
  expect(json.entries.map(({ kind, task }) => `${kind} ${task}`)).toEqual(["landed T1"]);
  expect(json.entries[0]).toMatchObject({ sha: await sh("git rev-parse ralph/main"), checks: ["true"], attempts: 2 });
  expect(json.notLanded).toContainEqual({ task: "T3", title: "Three", state: "decide", attempts: 1, text: "A or B?" });
  expect(await sh("git for-each-ref")).toBe(before);

  await sh("git merge -q ralph/main");
  expect((await ralph(["log"])).json.entries).toMatchObject([{ task: "T1", sha: json.entries[0].sha, attempts: 2 }]);
});
