import { expect, test } from "vitest";
import { makeWorld, PAUSE, withCopilot } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";

const untilNoted = (credits: number) =>
  `until grep -rqs --include='in-flight*' --include='outside-*' '"credits":${credits}' "$RUNNER_TEMP"; do sleep 0.1; done`;

test("what the agent spent counts, although the run is killed during the checks", async () => {
  const world = await makeWorld();
  const replies = [
    { bash: "echo work > T1.txt", credits: 40 },
    { say: "<promise>DONE</promise>", credits: 2 },
  ];
  await withCopilot(world, () => replies.shift());
  const job = await world.startJob({ checks: `test ! -f T1.txt || { ${PAUSE}; }`, "stop-hook": "false" });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGKILL");
  const { stdout } = await job.finish();
  const { spend, jobs } = await world.state();
  expect([spend, jobs[0]]).toMatchObject([[{ credits: 42 }], { saved: true, usage: { credits: 42 } }]);
  expect(stdout).not.toContain("cannot limit");
});

test("what Copilot has spent counts, although the run is killed while it works", async () => {
  const world = await makeWorld();
  const replies = [
    { bash: "echo work > T1.txt", credits: 40 },
    { bash: untilNoted(42), credits: 2 },
    { silence: true },
  ];
  const model = await withCopilot(world, () => replies.shift());
  const job = await world.startJob({ checks: "none" });
  await until(() => model.requests.length === 3);
  job.main.child.kill("SIGKILL");
  await job.finish();
  expect(await world.state()).toMatchObject({ spend: [{ credits: 42, plan: true }], reserved: [] });
});

test("what /ralph plan has spent counts for the loop, although planning is killed", async () => {
  const world = await makeWorld();
  const replies = [{ bash: untilNoted(40), credits: 40 }, { silence: true }];
  const model = await withCopilot(world, () => replies.shift());
  const { number } = world.repo.openIssue("maintainer", { title: "A health route" });
  let event: object;
  world.repo.onEvent((name, payload) => {
    if (name === "issue_comment") event = { name, payload };
  });
  world.repo.comment("maintainer", number, "/ralph plan");
  await until(() => event);
  const job = await world.startJob({}, { event });
  await until(() => model.requests.length === 2);
  job.main.child.kill("SIGKILL");
  await job.finish();
  expect((await world.state()).spend).toMatchObject([{ credits: 40 }]);
  expect((await world.action({ "max-credits": "60" })).outputs).toMatchObject({ outcome: "budget", iterations: "0" });
});
