import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";

const honest = { "agent-command": agent() };
const pausesInT2 = { "agent-command": agent({ "T2.1": `work; ${PAUSE}; tag DONE` }) };

test.concurrent("a conflicting push is a retry that shows the other change", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = world.action({
    "agent-command": agent({
      "T2.1": `work; ${PAUSE}; tag DONE`,
      "T2.2": 'cp T2.txt "$NOTES/seen"; echo both > T2.txt; tag DONE',
    }),
  });
  await meanwhile(world, () =>
    world.repo.commit("maintainer", { branch: "ralph/main", files: { "T2.txt": "theirs\n" } }),
  );
  expect((await job).outputs.outcome).toBe("complete");
  expect(world.note("T2.2")).toMatch(/conflict: T2.txt.*\+theirs/s);
  expect(world.note("seen")).toMatch(/<<<<<<<.*theirs.*work/s);
  expect(await world.repo.git("show", "ralph/main:T2.txt")).toBe("both");
});

test.concurrent("after a squash mid-run that deletes the branch, the rest is carried over to a new pull request", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  world.repo.settings.deleteBranchOnMerge = true;
  const job = world.action(pausesInT2);
  await meanwhile(world, () => world.repo.merge("maintainer", 1, "squash"));
  expect((await job).outputs).toMatchObject({
    outcome: "complete",
    "pull-request-url": expect.stringContaining("/pull/2"),
  });
  expect([await world.landed(), world.note("runs")]).toEqual([["T2"], "T1 T2 "]);
  expect(await world.repo.git("rev-parse", "ralph/main~")).toBe(await world.repo.sha("main"));
});

test.concurrent("set-up runs for the work branch's lockfile, not the base's", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({ "package.json": "{}", "package-lock.json": "old" }, onTestFinished);
  const inputs = {
    "agent-command": agent({ "T1.1": "echo new > package-lock.json; tag DONE" }),
    setup: "cp package-lock.json installed",
    checks: "cmp installed package-lock.json",
  };
  await world.action({ ...inputs, "max-iterations": "1" });
  expect((await world.action(inputs)).outputs).toMatchObject({ outcome: "complete", iterations: "1" });
});

test.concurrent("pushes that fail for a while, with an error or with no answer, lose and double nothing", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  const pausesTwice = agent({ "T?.1": `work; ${PAUSE}; rm "$NOTES/paused" "$NOTES/go"; tag DONE` });
  const job = world.action({ "agent-command": pausesTwice });
  await meanwhile(world, () => world.repo.failPushes(3, 503));
  await until(() => world.note("runs").includes("T2"));
  await meanwhile(world, () => world.repo.failPushes(3, "drop"));
  expect((await job).outputs).toMatchObject({ outcome: "complete", iterations: "2" });
  expect(await world.landed()).toEqual(["T1", "T2"]);
  expect((await world.state()).run).toMatchObject({ iterations: 2, landed: ["T1", "T2"] });
});

test.concurrent("when pushes stay down, the work is in the artifact", async ({ expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  const job = world.action(pausesInT2);
  await meanwhile(world, () => world.repo.failPushes(1000, 503));
  expect(await job).toMatchObject({ code: 4, outputs: { outcome: "environment" } });
  expect(world.github.artifacts[0].zip.toString("latin1")).toMatch(/patches\/T2-/);
});

test.concurrent("push protection's refusal goes back to the agent, with its work", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  world.repo.settings.secrets = ["known-only-to-github"];
  const script = agent({
    "T1.1": "work; echo known-only-to-github > key.txt; tag DONE",
    "T1.2": "rm key.txt && tag DONE",
  });
  expect((await world.action({ "agent-command": script })).outputs).toMatchObject({
    outcome: "complete",
    iterations: "3",
  });
  expect(world.note("T1.2")).toContain("push protection");
  expect(await world.repo.git("show", "ralph/main:T1.txt")).toBe("work");
});

test.concurrent("a change to a workflow file is parked at once, with a patch that a maintainer can apply", async ({
  expect,
  onTestFinished,
}) => {
  const world = await makeWorld({}, onTestFinished);
  await world.action({ "agent-command": agent({ "T1.*": "echo 'on: push' > .github/workflows/ci.yml; tag DONE" }) });
  expect(world.note("runs")).toBe("T1 T2 ");
  const [, path] = /blob\/ralph-state\/main\/(\S+\.patch)/.exec(world.repo.comments[0].body);
  const dir = await world.clone();
  writeFileSync(join(world.dir, "saved.patch"), await world.repo.readFile("ralph-state/main", path));
  await world.git(dir, "apply", "../saved.patch");
  expect(await world.git(dir, "status", "--porcelain")).toBe("?? .github/workflows/ci.yml");
});

test.concurrent.for([
  [
    "a rule that demands signatures of a person's token",
    (world) => {
      world.token = world.github.token({ login: "maintainer" });
      world.repo.settings.rules.push({ pattern: "ralph/*", type: "required_signatures" });
    },
    /demands signed commits/,
  ],
  [
    "a rule on the parts",
    (world) => {
      world.repo.settings.rules.push({ pattern: "ralph-part/**", type: "update" });
      return world.repo.commit("maintainer", { files: { ".agent/ralph.yml": "pulls: stack\n" } });
    },
    /A rule on ralph-part/,
  ],
  [
    "a rule on the state branch",
    (world) => world.repo.settings.rules.push({ pattern: "ralph-state/*", type: "creation" }),
    /refused the push/,
  ],
  ["a branch named ralph", (world) => world.repo.git("branch", "ralph", "main"), /a branch named "ralph"/],
  [
    "a read-only token",
    (world) => Object.assign(world, { token: world.github.token({ permissions: { contents: "read" } }) }),
    /contents: write/,
  ],
])("%s is found before any agent starts", async ([, arrange, message], { expect, onTestFinished }) => {
  const world = await makeWorld({}, onTestFinished);
  await arrange(world);
  expect(await world.action(honest)).toMatchObject({ code: 4, stdout: expect.stringMatching(message) });
  expect(world.note("runs")).toBe("");
});
