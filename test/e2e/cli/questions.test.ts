import { expect, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

test("--on-question stop waits for `ralph answer`, whose words resume the saved work and are in the commit", async (context) => {
  const { run, launch, note, sh } = await plainRepo(context, { ".agent/tasks.json": taskList({}, {}) });
  const script = agent({
    "T1.1": 'echo half > half.txt; tag "DECIDE:A or B?"',
    "T1.2": "test -f half.txt && tag DONE",
  });
  const night = async () => (await run(script, ["--on-question", "stop"])).json;
  expect(await night()).toMatchObject({ outcome: "decide", iterations: 1 });
  expect((await launch(["answer", "t1", "B,", "with", "--", "--force"])).stdout).toContain("Answered `T1`.");
  expect(await night()).toMatchObject({ outcome: "complete", questions: [] });
  expect(note("T1.2")).toContain("maintainer answered: B, with --force");
  expect(await sh("git show ralph/main~")).toMatch(/Decision by maintainer: A or B\? B, with.*\+half/s);
});
