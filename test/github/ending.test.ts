import { expect, test } from "vitest";
import { sync } from "../../src/github/sync.js";
import { listSummary } from "../../src/report/digest.js";
import { marked, worldFor } from "../support/app.js";
import { stateOf } from "../support/core.js";
import { part, type ScriptedLoop, scriptedLoop, tag, tasks, WORK } from "../support/scripted-loop.js";
import type { World } from "../support/world.js";
import { newView } from "./view.js";

// The states come from simulated nights, and are shown on the stand-in for GitHub.

async function show(world: World, { sim }: ScriptedLoop): Promise<void> {
  await sync(newView(world), sim.state);
}

const pushWork = ({ repo }: World, path: string) =>
  repo.commit("github-actions[bot]", { branch: WORK, files: { [path]: "work\n" } });

test.concurrent("a night that only judges still posts its digest", async (context) => {
  const [world, loop] = [await worldFor(context), await scriptedLoop(tasks(1))];
  await pushWork(world, "T1.txt");
  await loop.night();
  await show(world, loop);
  await loop.night({ accept: true, agent: { "acceptance.*": '<criterion id="C1" verdict="met"/>' } });
  await show(world, loop);
  const judged = world.repo.commentsOn(1).map(({ body }) => body.includes("in a model's opinion: 1 met"));
  context.expect(judged).toEqual([false, true]);
});

test.concurrent("the digest of a run that only ships names the new part's pull request", async (context) => {
  const [world, loop] = [await worldFor(context), await scriptedLoop(tasks(2))];
  const first = await pushWork(world, "T1.txt");
  await pushWork(world, "T2.txt");
  await loop.night();
  await show(world, loop);
  loop.say("ship T1");
  await loop.night();
  await world.repo.setBranch("github-actions[bot]", part(1), first);
  await show(world, loop);
  const { number } = world.repo.pulls.find(({ head }) => head.ref === part(1));
  context.expect(marked(world, "digest").at(-1).body).toContain(`#${number}`);
});

test.concurrent("when all is merged, the issue closes with a summary", async (context) => {
  const [world, loop] = [await worldFor(context), await scriptedLoop(tasks(2))];
  const { repo } = world;
  await pushWork(world, "T1.txt");
  await loop.night({ agent: { "T2.1": tag("DECIDE:Which?") } });
  await show(world, loop);
  loop.say("answer The first");
  await loop.night();
  await show(world, loop);
  context.expect([repo.issues[0].state, marked(world, "digest").length]).toEqual(["open", 2]);
  await Promise.all([repo.merge("maintainer", 1, "squash"), loop.mergePull(WORK, "squash")]);
  await loop.night();
  await show(world, loop);
  context
    .expect([repo.issues[0].state, repo.commentsOn(repo.issues[0].number).at(-1).body])
    .toEqual(["closed", context.expect.stringMatching(/All merged.*task number 1.*task number 2/s)]);
});

test("the summary of a tracker's loop names what was merged, although the tracker no longer lists it", () => {
  const state = stateOf([]);
  const merged = [
    { id: "2", title: "Walls", commit: "a", subject: "feat: walls", summary: "", at: 0, checks: [], attempts: 1 },
  ];
  const summary = listSummary({ ...state, resume: { ...state.resume, tasks: "issues:ralph" }, merged });
  expect(summary).toMatch(/All merged · 1 commit\n.*feat: walls/s);
});
