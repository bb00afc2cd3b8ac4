import { describe, expect, test } from "vitest";
import { BASE, LIST, scriptedLoop, taskList, WORK, writes } from "../../support/scripted-loop.js";

// `fixup` in an interactive rebase squashes two commits, and keeps only the message of one.

/** Three tasks land, and a reviewer squashes the last two under the message of `kept`. */
async function afterFixup(kept: string) {
  const loop = await scriptedLoop({ [LIST]: taskList("One", "Two", "Three") });
  const { sim } = loop;
  await loop.night();
  const commits = await sim.log();
  const { message, author } = commits.find(({ job }) => job === kept);
  const [first, , { tree }] = commits;
  await sim.setBranch(WORK, await sim.repo.commit({ tree, parents: [first.sha], message, author }));
  await loop.night();
  const notices = () => sim.state.notices.map(({ text }) => text).join("\n");
  return { ...loop, notices, before: await loop.filesAt() };
}

describe.each(["T2", "T3"])("a commit that names only %s and ticks two tasks", (kept) => {
  test.each(["drop", "revert"])("is not taken out by %s", async (command) => {
    const { say, night, filesAt, runs, notices, before } = await afterFixup(kept);
    say(`${command} ${kept}`);
    await night();
    expect([await filesAt(), runs(), notices()]).toEqual([
      before,
      "T1 T2 T3",
      expect.stringContaining("no commit of its own"),
    ]);
  });

  test("is not amended: the fix is a commit of its own", async () => {
    const { say, night, filesAt, runs, landed, before } = await afterFixup(kept);
    say(`fix ${kept} more`);
    await night();
    expect([await filesAt(), runs(), await landed()]).toEqual([
      { ...before, "fix-1.txt": "work\n" },
      "T1 T2 T3 fix-1",
      `T1 ${kept} fix-1`,
    ]);
  });

  test("is not moved by ship only", async () => {
    const { say, night, landed, partBranches } = await afterFixup(kept);
    say(`ship only ${kept}`);
    await night();
    expect([await landed(), partBranches()]).toEqual([`T1 ${kept}`, []]);
  });

  // If the state still names the task's commit from before the squash, that one is reverted.
  test.each(["merge", "squash", "rebase"] as const)("keeps the other task when reverted after a %s", async (how) => {
    const { say, night, mergePull, filesAt, runs } = await afterFixup(kept);
    await mergePull(WORK, how);
    await night();
    say(`revert ${kept}`);
    await night();
    expect([(await filesAt())[kept === "T2" ? "T3.txt" : "T2.txt"], runs()]).toEqual(["work\n", "T1 T2 T3"]);
  });
});

test("a job with no tick of its own is not taken out with a task that was squashed into it", async () => {
  const { sim, say, night, filesAt } = await scriptedLoop({ [LIST]: taskList("One", "Two") });
  await night({ maxIterations: 1 });
  say("fix something else");
  await night();
  const [first, { message, author, job }, { tree }] = await sim.log();
  await sim.setBranch(WORK, await sim.repo.commit({ tree, parents: [first.sha], message, author }));
  const before = await filesAt();
  say("drop fix-1");
  await night();
  expect([job, await filesAt()]).toEqual(["fix-1", before]);
});

test("a task that the base has renumbered is still dropped", async () => {
  const { sim, say, night, filesAt } = await scriptedLoop(
    { [LIST]: taskList("One", "Two") },
    { resume: { pulls: "stack" } },
  );
  await night();
  await sim.commit(BASE, { [LIST]: taskList("Zero", "One", "Two") });
  await night({ agent: { "T1.*": writes({ zero: "0\n" }) } });
  say("drop T3");
  await night();
  expect(Object.keys(await filesAt()).sort()).toEqual([LIST, "T1.txt", "zero"]);
});
