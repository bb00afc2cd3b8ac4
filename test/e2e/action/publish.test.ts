import { expect, test } from "vitest";
import { marked, startApp } from "../../support/app.js";
import { agent, makeWorld, PAUSE } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import type { World } from "../../support/world.js";

const reading = (world: World, more = {}) => ({
  "github-token": world.github.token({ permissions: { contents: "read", issues: "read", pull_requests: "read" } }),
  "agent-command": agent(),
  checks: "true",
  push: "false",
  ...more,
});
const publish = (world: World, run: number, more = {}) => world.action({ mode: "publish", ...more }, { run });

async function both(world: World, run: number, more = {}, env = {}) {
  const first = await world.action(reading(world, more), { run, env });
  const second = await publish(world, run);
  expect(second.code, first.stdout + second.stdout).toBe(0);
  return { first, second };
}

test("a run's work is published with its outputs, once, and goes on after a squash merge", async () => {
  const world = await makeWorld();
  const { first, second } = await both(world, 100, { "max-iterations": "1" });
  expect(await world.landed()).toEqual(["T1"]);
  expect(second.outputs).toEqual({ ...first.outputs, "pull-request-url": expect.stringContaining("/pull/1") });
  expect((await world.state()).resume).toMatchObject({ pushed: true, reporter: "runner", workflow: "ralph.yml" });
  expect((await publish(world, 100)).code).toBe(0);
  expect(world.repo.commentsOn(1)).toHaveLength(1);

  await world.repo.merge("maintainer", 1, "squash");
  await both(world, 100, {}, { GITHUB_RUN_ATTEMPT: "2" });
  expect(await world.landed()).toEqual(["T2"]);
  expect(world.repo.pulls).toHaveLength(2);
  expect((await both(world, 101)).second.outputs).toMatchObject({ outcome: "complete", iterations: "0" });
});

test("the marks of parallel tasks are published, although their folder is protected", async () => {
  const tasks = "backlog/tasks";
  const list = (status: string) =>
    Object.fromEntries([1, 2].map((n) => [`${tasks}/T${n} - A.md`, `---\nid: T${n}\nstatus: ${status}\n---`]));
  const world = await makeWorld({ ...list("To Do"), ".agent/ralph.yml": JSON.stringify({ tasks, protect: [tasks] }) });
  await both(world, 100, { parallel: "2" });
  expect(await world.landed()).toHaveLength(2);
  for (const [path, text] of Object.entries(list("Done")))
    expect(await world.repo.git("show", `ralph/main:${path}`)).toBe(text);
});

test("a killed run's commits and unfinished work are published", async () => {
  const world = await makeWorld();
  const job = await world.startJob(reading(world, { "agent-command": agent({ "T2.1": `work; ${PAUSE}` }) }), {
    run: 100,
  });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGKILL");
  await job.finish();
  expect(await publish(world, 100)).toMatchObject({ code: 0, outputs: { outcome: "interrupted" } });
  expect(await world.landed()).toEqual(["T1"]);
  expect(await world.repo.git("grep", "T2.txt", "ralph-state/main", "--", "patches")).toContain("+++ b/T2.txt");
});

test("a cancelled run's unfinished work is published, and the next run goes on with it", async () => {
  const world = await makeWorld();
  const script = { "agent-command": agent({ "T1.1": `echo half > half.txt; ${PAUSE}` }) };
  const job = await world.startJob(reading(world, script), { run: 100 });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGINT");
  await job.finish();
  expect(await publish(world, 100)).toMatchObject({ code: 0, outputs: { outcome: "interrupted" } });
  await both(world, 101);
  expect(await world.landed()).toEqual(["T1", "T2"]);
  expect(await world.repo.git("show", "ralph/main~1:half.txt")).toContain("half");
});

test("with the App, two jobs ask once, and an answer starts the run that applies it", async () => {
  const world = await makeWorld({ ".agent/ralph.yml": "app: true\napp-login: ralph[bot]\n" });
  const app = await startApp(world);
  const { repo } = world;
  async function night(run: number) {
    await world.action(reading(world, { "agent-command": agent({ "T1.1": 'tag "DECIDE:A or B?"' }) }), { run });
    const { outputs } = await world.action({ mode: "publish", "retry-wait": "2s" }, { run });
    await app.idle();
    return outputs.outcome;
  }
  expect(await night(100)).toBe("decide");
  repo.comment("maintainer", repo.issues.find(({ title }) => title.includes("questions")).number, "Take B.");
  await app.idle();
  expect(await night(101)).toBe("complete");
  expect(await repo.git("log", "-1", "ralph/main")).toContain("Take B.");
  expect([repo.dispatches.length, repo.pulls.length, marked(world, "question").length]).toEqual([1, 1, 1]);
});

test("a protected change is parked, and publishing goes on once a maintainer has applied it", async () => {
  const world = await makeWorld();
  await both(world, 100, { "agent-command": agent({ "T1.1": "echo Hi > .agent/PROMPT.md; tag DONE" }) });
  expect(await world.landed()).toEqual(["T2"]);
  const issue = world.repo.issues.find(({ title }) => title.includes("questions"))?.number ?? 0;
  expect(world.repo.commentsOn(issue)[0].body).toContain("[the patch]");

  await world.repo.commit("maintainer", { branch: "ralph/main", files: { ".agent/PROMPT.md": "Hi\n" } });
  await world.repo.commit("maintainer", { files: { ".agent/checks/new.sh": "true\n" } });
  await world.repo.comment("maintainer", issue, "/ralph done T1");
  expect((await both(world, 101)).second.outputs.outcome).toBe("complete");
  expect(world.repo.commentsOn(issue).at(-1)?.body).toContain("Marked `T1` done.");
});

test("the publish job pushes no work without a bundle, for a protected path, or after a lost race", async () => {
  const world = await makeWorld();
  expect(await publish(world, 100)).toMatchObject({ code: 0, stdout: expect.stringContaining("nothing to push") });
  await world.action(reading(world), { run: 100 });
  const job = await publish(world, 100, { protect: "T2.txt" });
  expect(job).toMatchObject({ code: 4, stdout: expect.stringContaining("protected files: T2.txt") });
  expect(await world.repo.git("branch", "--list", "ralph/*")).toBe("");
  expect(marked(world, "question")).toMatchObject([{ body: expect.stringMatching(/T2.txt.*\/ralph resume/s) }]);

  world.repo.comment("maintainer", 1, "/ralph resume");
  await world.action({ "agent-command": agent(), "max-iterations": "1" }, { run: 101 });
  expect(await publish(world, 100)).toMatchObject({ code: 4, stdout: expect.stringContaining("branches moved") });
  expect(await world.landed()).toEqual(["T1"]);
  expect(world.github.artifacts.filter(({ name }) => name === "ralph-bundle-main-1")).toHaveLength(1);
});
