import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

describe.concurrent("a list that the base moves has no task done twice", () => {
  test("when its tasks get other ids, which `status` shows before any run", async (context) => {
    const repo = await plainRepo(context, { ".agent/tasks.json": taskList("Greet", "Log in") });
    await repo.run(agent());
    await repo.sh(
      `sed 's/"T/"U/' .agent/tasks.json > prd.json; git rm -q .agent/tasks.json; git add -A; git commit -qm move`,
    );
    context.expect((await repo.ralph(["status"])).json.done).toEqual(["U1", "U2"]);
    await repo.run(agent());
    await repo.ralph(["drop", "U1"]);
    context.expect([repo.note("runs"), await repo.landed()]).toEqual(["T1 T2 ", ["T2"]]);
  });

  test("when a conflict keeps the base from being merged", async (context) => {
    const repo = await plainRepo(context, { "old.json": taskList("Greet", "Log in"), README: "hi\n" });
    const script = agent({ "T1.*": "echo work > README; tag DONE", "conflict-*": "tag BLOCKED:Which" });
    await repo.run(script, ["-n", "1", "--tasks", "old.json"]);
    await repo.sh("git mv old.json new.json; echo base > README; git commit -qam move");
    context.expect((await repo.run(script, ["--tasks", "new.json"])).json.done).toEqual(["T1", "T2"]);
    context.expect(await repo.landed()).toEqual(["T1", "T2"]);
  });
});
