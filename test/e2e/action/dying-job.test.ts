import { test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { isRunning, until } from "../../support/processes.js";

const HANG = 'echo half > half.txt; setsid sleep 600 & echo $! > "$NOTES/daemon"; sleep 600';
const hangsInT2 = agent({
  "T2.1": `test -f half.txt && tag DONE && exit; ${HANG}`,
  "T2.2": "test -f half.txt && tag DONE",
});
const daemon = async (world) => {
  await until(() => world.note("daemon").endsWith("\n"));
  return Number(world.note("daemon"));
};

test.concurrent.for(["SIGINT", "SIGTERM"])(
  "on %s the step itself pushes the work, and the post step reports",
  async (signal, { expect, onTestFinished }) => {
    const world = await makeWorld({}, onTestFinished);
    const job = await world.startJob({ "agent-command": hangsInT2 });
    const pid = await daemon(world);
    job.main.child.kill(signal);
    expect((await job.main).code).toBe(130);
    expect(isRunning(pid)).toBe(false);
    expect(await world.state()).toMatchObject({
      run: { outcome: "interrupted" },
      jobs: [{}, { saved: true, attempts: 0 }],
    });

    expect((await job.finish()).outputs.outcome).toBe("interrupted");
    expect(world.repo.comments).toMatchObject([{ body: expect.stringContaining("Interrupted") }]);
    expect(world.github.artifacts).toHaveLength(1);
    await world.action({ "agent-command": hangsInT2 });
    expect(await world.repo.git("show", "ralph/main:half.txt")).toBe("half");
  },
);

test.concurrent("after kill -9 the post step saves the work, and uses nothing that the agent configured", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  const plant = `echo more >> T1.txt; git config remote.origin.url /nowhere; echo "name: other" > .agent/ralph.yml
    git config --global filter.x.clean 'touch $NOTES/ran; cat'; echo '* filter=x' > .gitattributes`;
  const job = await world.startJob({ "agent-command": agent({ "T2.1": `${plant}; ${HANG}` }) });
  const pid = await daemon(world);
  job.main.child.kill("SIGKILL");
  const { workspace } = await job.finish();
  await until(() => !isRunning(pid));
  expect(await world.state()).toMatchObject({ run: { outcome: "interrupted" }, jobs: [{}, { saved: true }] });
  const patch = await world.repo.git("grep", "-h", "^[-+]", "ralph-state/main", "--", "patches");
  expect(patch).toMatch(/T1.txt\n\+more\n.*\+half/s);
  expect(await world.start("test", ["-e", "notes/ran"], world.dir)).toMatchObject({ code: 1 });
  expect(await world.git(workspace, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
});

test.concurrent("after kill -9 with no post step, the next run goes on by itself", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  const script = { "agent-command": agent({ "T2.1": HANG }) };
  const job = await world.startJob(script);
  await daemon(world);
  job.main.child.kill("SIGKILL");
  expect((await world.action(script)).outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["T1", "T2"]);
  expect(world.note("T2.2")).toContain("The run died during the attempt.");
  expect(world.repo.comments).toMatchObject([{ body: expect.stringMatching(/T1.*T2/s) }]);
});

test.concurrent("after a local kill -9 the next run picks up the work from the private checkout", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  const dir = await world.clone();
  const first = world.cli(dir, ["--agent-command", hangsInT2]);
  await daemon(world);
  expect(await world.cli(dir, ["--agent-command", agent()])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("already running"),
  });
  first.child.kill("SIGKILL");
  await first;
  expect((await world.cli(dir, ["--agent-command", hangsInT2])).code).toBe(0);
  expect(await world.git(dir, "show", "ralph/main:half.txt")).toBe("half");
});

test.concurrent("a second Ctrl+C quits without waiting for the push", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = await world.startJob({ "agent-command": hangsInT2 });
  await daemon(world);
  let held = false;
  world.repo.beforeNextPush(async () => {
    held = true;
    await until(() => job.main.child.exitCode !== null);
  });
  job.main.child.kill("SIGINT");
  await until(() => held);
  await until(() => !job.main.child.kill("SIGINT"));
  expect(job.main.child.exitCode).toBe(130);
  await until(async () => (await world.state()).jobs[1].saved);
  await job.main;
});
