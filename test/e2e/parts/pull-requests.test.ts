import { describe, test } from "vitest";
import { meanwhile, PAUSE } from "../../support/fixtures.js";
import { APPEND, stackWorld } from "../../support/stack.js";

describe.concurrent("parts, with their pull requests", () => {
  test("a part that is rebased and merged during a run leaves the others their own changes", async (context) => {
    const { world, repo, night, shown, pullOf, branches } = await stackWorld(
      context,
      6,
      {},
      { "T5.1": `${PAUSE}; ${APPEND}` },
    );
    await Promise.all([night(), meanwhile(world, () => repo.merge("maintainer", pullOf(1), "rebase"))]);
    context.expect(await shown()).toEqual(["2 on main: T3 T4", "3 on 2: T5 T6"]);
    context.expect([await branches(), world.note("runs")]).toEqual([["2", "3"], "T1 T2 T3 T4 T5 T6 "]);
  });

  test("a part that is merged into the one below, before or after that one is merged, is not lost", async (context) => {
    const { world, repo, night, shown, pullOf } = await stackWorld(context, 4, { "pull-size": "1" });
    await night();
    await repo.merge("maintainer", pullOf(4), "squash");
    await repo.merge("maintainer", pullOf(1), "squash");
    await repo.merge("maintainer", pullOf(2), "squash");
    await night();
    context.expect(await shown()).toEqual(["1 on main: T2", "3 on 1: T3 T4"]);
    context.expect(world.note("runs")).toBe("T1 T2 T3 T4 ");
  });

  test("a part that is closed pauses the loop, and gets a new pull request when that resumes", async (context) => {
    const { repo, night, shown, pullOf } = await stackWorld(context, 3, { "pull-size": "1" });
    await night({ "max-iterations": "2" });
    await repo.close("maintainer", pullOf(1));
    context.expect((await night()).outputs).toMatchObject({ outcome: "paused", iterations: "0" });
    repo.comment("maintainer", pullOf(1), "/ralph resume");
    await night();
    context.expect(await shown()).toEqual(["1 on main: T1", "2 on 1: T2", "3 on 2: T3"]);
  });

  test("/ralph ship opens a pull request for a prefix, and the rest is carried over when that merges", async (context) => {
    const { repo, night, shown, pullOf, branches } = await stackWorld(context, 4, { pulls: "one" });
    await night({ "max-iterations": "3" });
    repo.comment("maintainer", 1, "/ralph ship T2");
    await night();
    context.expect(await shown()).toEqual(["1 on main: T1 T2", "ralph/main on 1: T3 T4"]);
    await repo.merge("maintainer", pullOf(1), "squash");
    await night();
    context.expect([await shown(), await branches()]).toEqual([["ralph/main on main: T3 T4"], []]);

    // With nothing left, the work's own pull request ends without pausing the loop.
    repo.comment("maintainer", 1, "/ralph ship T4");
    await night();
    context.expect(await shown()).toEqual(["2 on main: T3 T4"]);
    await repo.close("maintainer", pullOf(2));
    context.expect((await night()).outputs.outcome).toBe("complete");
    context.expect([await shown(), await branches()]).toEqual([["ralph/main on main: T3 T4"], []]);
  });

  test("a part whose only task is taken out loses its pull request, and the loop does not pause", async (context) => {
    const { repo, night, shown, pullOf } = await stackWorld(
      context,
      2,
      { pulls: "one" },
      { "T2.*": "echo T2 > T2.txt; tag DONE" },
    );
    await night();
    repo.comment("maintainer", 1, "/ralph ship T1");
    await night();
    repo.comment("maintainer", pullOf(1), "/ralph revert T1");
    await night();
    context.expect([(await night()).outputs.outcome, await shown()]).toEqual(["blocked", ["ralph/main on main: T2"]]);
  });

  test("when GitHub rebases the upper parts itself, a person's commit on one stays", async (context) => {
    const { repo, night, shown, pullOf } = await stackWorld(context, 4, { "pull-size": "1" });
    repo.settings.stacks = true;
    await night({ "max-iterations": "3" });
    await repo.commit("maintainer", { branch: "ralph-part/main/3", files: { "mine.txt": "mine\n" } });
    await repo.merge("maintainer", pullOf(1), "squash");
    await night();
    context.expect(await shown()).toEqual(["2 on main: T2", "3 on 2: T3 mine", "4 on 3: T4"]);
  });

  test("two jobs publish parts, a fix-up in one, and what follows a merge", async (context) => {
    const cases = { "fix-*": "echo fixed > fix.txt; tag DONE" };
    const { repo, night, shown, pullOf, branches } = await stackWorld(
      context,
      3,
      { "pull-size": "1", push: "false" },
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
  });
});
