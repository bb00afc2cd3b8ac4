import { expect, test } from "vitest";
import { BASE, scriptedLoop, tasks, WORK, writes } from "../../support/scripted-loop.js";

test("a second job publishes and signs what comments amend, drop and move, and a person's commit stays", async () => {
  const agent = { "fix-*": writes({ "T1.txt": "better\n" }) };
  const { sim, night, say, landed, filesAt } = await scriptedLoop(tasks(3), { mode: "two jobs", agent });
  sim.signs = true;
  await night();
  await sim.commit(WORK, { "mine.txt": "mine" });
  say("fix T1 Do better", "drop T2", "ship only T3");
  await night();
  expect(await landed()).toBe("T3 T1");
  expect([(await filesAt(`${WORK}~`))["T1.txt"], (await filesAt())["mine.txt"]]).toEqual(["better\n", "mine"]);
  expect(sim.state.notices.map(({ text }) => text).join()).toContain("/compare/");
  const commits = await sim.repo.log([sim.tip], { not: [sim.branches.get(BASE)] });
  expect(commits.map(({ author }) => author.name)).toEqual(Array(3).fill("github-actions[bot]"));
});
