import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";

test("a revert of merged work waits for a run, on a machine that does not know the checks that it passed", async (context) => {
  const repo = await plainRepo(context);
  await repo.run(agent(), ["--check", "true"]);
  await repo.sh("git merge -q --squash ralph/main; git commit -qm squashed");
  await repo.run(agent(), ["--check", "true"]);
  await repo.sh("rm -r ../ralph-runs");
  await repo.ralph(["revert", "T1"]);
  context.expect(await repo.trailers("Ralph-Revert")).toEqual([]);
  await repo.run(agent(), ["--check", "true"]);
  context.expect(await repo.trailers("Ralph-Revert")).toEqual(["T1"]);
});
