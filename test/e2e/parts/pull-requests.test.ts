import { describe, test } from "vitest";
import { unsigned } from "../../support/signatures.js";
import { stackWorld } from "../../support/stack.js";

describe.concurrent("parts, with their pull requests", () => {
  test("when GitHub rebases the upper parts itself, a person's commit on one stays, and the stack verifies", async (context) => {
    const { world, repo, night, shown, pullOf } = await stackWorld(context, 4, { "pull-size": "1" });
    repo.settings.stacks = true;
    await night({ "max-iterations": "3" });
    await repo.commit("maintainer", { branch: "ralph-part/main/3", files: { "mine.txt": "mine\n" } });
    await repo.merge("maintainer", pullOf(1), "squash");
    await night();
    context.expect(await shown()).toEqual(["2 on main: T2", "3 on 2: T3 mine", "4 on 3: T4"]);
    const verify = ["verify", "--json", "--check", "test -e log.txt"];
    const { code, stdout, stderr } = await world.cli(await world.clone(), verify);
    const verified = JSON.parse(stdout).commits.flatMap(({ task }) => task ?? []);
    context.expect([code, verified], stderr).toEqual([0, ["T2", "T3", "T4"]]);
  });

  test("two jobs publish and sign parts, a fix-up in one, and what follows a merge", async (context) => {
    const cases = { "fix-*": "echo fixed > fix.txt; tag DONE" };
    const { world, repo, night, shown, pullOf, branches } = await stackWorld(
      context,
      3,
      { "pull-size": "1", push: "false", sign: "true" },
      cases,
    );
    await night();
    await repo.commit("maintainer", {
      branch: "ralph-part/main/3",
      files: { ".agent/PROMPT.md": "Hi\n", "mine.txt": "mine\n" },
    });
    await repo.review("maintainer", pullOf(2), { state: "CHANGES_REQUESTED", body: "Fix it." });
    await repo.merge("maintainer", pullOf(1), "squash");
    await night();
    context.expect([await shown(), await branches()]).toEqual([
      ["2 on main: fixed T2", "3 on 2: Hi T3 mine"],
      ["2", "3"],
    ]);
    context.expect(await unsigned(world, "ralph/main")).toEqual([]);
  });
});
