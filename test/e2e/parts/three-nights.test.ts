import { test } from "vitest";
import { stackWorld } from "../../support/stack.js";

const ids = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, n) => `T${from + n}`).join(" ");

test("three nights of a stack, with a squash, a review, a red check and a conflict, end with every task once", async (context) => {
  const { expect } = context;
  const cases = { "fix-*": "echo reviewed > a-review.txt; tag DONE", "ci-*": "echo green > a-ci.txt; tag DONE" };
  const { world, repo, night, shown, pullOf, open, branches } = await stackWorld(
    context,
    30,
    { "pull-size": "5" },
    cases,
  );
  world.token = world.github.token({
    permissions: { contents: "write", issues: "write", pull_requests: "write", checks: "read", statuses: "read" },
  });
  const desk = await world.clone();
  async function morning(commits: number) {
    await world.git(desk, "pull", "--quiet", "--force");
    const { code, stdout, stderr } = await world.cli(desk, ["verify", "--json", "--check", "test -e log.txt"]);
    expect([code, JSON.parse(stdout).commits.length], stderr).toEqual([0, commits]);
  }

  await night({ "max-iterations": "15" });
  await morning(15);
  await repo.merge("maintainer", pullOf(1), "squash");
  await repo.review("maintainer", pullOf(2), { state: "CHANGES_REQUESTED", body: "Add a note." });
  await repo.setCheck({ ref: "ralph-part/main/2", from: "status", result: "failure", text: "a-ci.txt is missing" });

  await night({ "max-iterations": "12" });
  await morning(22);
  expect((await shown()).slice(0, 2)).toEqual([`2 on main: green reviewed ${ids(6, 10)}`, `3 on 2: ${ids(11, 15)}`]);
  expect(world.note("ci-1.1")).toContain("a-ci.txt is missing");
  await repo.commit("maintainer", { files: { "log.txt": `${await repo.readFile("main", "log.txt")}base\n` } });

  expect((await night()).outputs.outcome).toBe("complete");
  await morning(27);
  expect(repo.pulls[pullOf(2) - 1].body).toContain("conflict in log.txt");
  for (const { number } of open().reverse()) await repo.merge("maintainer", number, "merge");
  await night();
  expect((await repo.readFile("main", "log.txt")).trim().split("\n").join(" ")).toBe(
    `start ${ids(1, 5)} base ${ids(6, 30)}`,
  );
  expect(world.note("runs").trim()).toBe(`${ids(1, 15)} ci-1 fix-2 ${ids(16, 25)} conflict-3 ${ids(26, 30)}`);
  expect([open(), await branches()]).toEqual([[], []]);
});
