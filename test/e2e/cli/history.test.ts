import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { DOCUMENTS, SPEC, write } from "../../support/plans.js";
import { taskList } from "../../support/world.js";

const THREE = { ".agent/tasks.json": taskList("Add one", "Add two", "Add three") };

test.concurrent("drop answers at once, show still has the commit, and retry brings it back", async (context) => {
  const repo = await plainRepo(context, THREE);
  await repo.run(agent());
  context.expect((await repo.ralph(["drop", "T2", "Not wanted"])).code).toBe(0);
  context.expect(await repo.landed()).toEqual(["T1", "T3"]);
  context.expect((await repo.launch(["status"])).stdout).toMatch(/Dropped.*\n {2}T2: Add two/);
  context.expect((await repo.ralph(["show", "T2"])).json.replaced).toMatchObject({
    message: context.expect.stringContaining("feat: add two"),
    diff: context.expect.stringContaining("T2.txt"),
  });
  context.expect((await repo.run(agent())).json).toMatchObject({ outcome: "complete", iterations: 0 });
  await repo.ralph(["retry", "T2"]);
  await repo.run(agent({ "T2.*": "tag DONE" }));
  context
    .expect([await repo.landed(), await repo.sh("git show ralph/main:T2.txt")])
    .toEqual([["T1", "T3", "T2"], "work"]);
});

test.concurrent("--on-question stop waits for `ralph answer`, which is no failed attempt, and an amend is told and keeps the sign-off", async (context) => {
  const { expect } = context;
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList({}, {}) });
  const signOff = "Maintainer <maintainer@example.com>";
  const script = agent({
    "T1.1": 'echo half > half.txt; tag "DECIDE:A or B?"',
    "T1.2": "test -f half.txt && tag DONE",
  });
  const night = () => repo.run(script, ["--on-question", "stop", "--check", "true", "--sign-off", signOff]);
  expect((await night()).json).toMatchObject({ outcome: "decide", iterations: 1 });
  expect((await repo.launch(["answer", "t1", "B,", "with", "--", "--force"])).stdout).toContain("Answered `T1`.");
  expect((await night()).json).toMatchObject({ outcome: "complete", questions: [] });
  expect(repo.note("T1.2")).toContain("maintainer answered: B, with --force");
  expect(await repo.sh("git show ralph/main~")).toMatch(/Decision by maintainer: A or B\? B, with.*\+half/s);

  await repo.ralph(["fix", "T1", "Say more"]);
  expect((await night()).stderr).toContain("Amended the commit of T1.");
  const { stdout } = await repo.launch(["show", "T1"]);
  expect(stdout).toContain("Amended: Say more\n  What that changed: ralph show fix-1");
  expect(stdout).not.toContain("Took");
  expect(await repo.trailers("Signed-off-by")).toEqual([signOff, signOff]);
});

test.concurrent("ship only moves a commit that passes at the front, and names what another needs, and ship ends a part", async (context) => {
  const repo = await plainRepo(context, {
    ".agent/tasks.json": taskList("Add one", "Add two", "Add three", "Add four"),
    ".agent/ralph.yml": "checks: ['! test -e T2.txt || test -e T1.txt']\n",
  });
  await repo.run(agent(), ["-n", "3"]);
  context.expect((await repo.ralph(["ship", "T4"])).code).toBe(64);
  const refused = await repo.ralph(["ship", "only", "T2"]);
  context.expect([refused.code, refused.stderr]).toEqual([4, context.expect.stringContaining("without T1")]);
  context.expect((await repo.ralph(["ship", "only", "T3"])).json.message).toContain("ralph-part/main/1");
  context.expect(await repo.landed()).toEqual(["T3", "T1", "T2"]);
  context.expect(await repo.sh("git log --format=%s main..ralph-part/main/1")).toBe("feat: add three");
  context.expect((await repo.ralph(["ship", "T1"])).json.message).toContain("ralph-part/main/2");
  context.expect(await repo.sh("git log --format=%s ralph-part/main/1..ralph-part/main/2")).toBe("feat: add one");
});

test.concurrent("the next plan archives what is finished, and takes neither an old id nor a dropped task", async (context) => {
  const repo = await plainRepo(context, {
    ".agent/tasks.json": taskList("Add one", "Add two"),
    ".agent/tasks/T1.json": SPEC,
  });
  await repo.run(agent());
  await repo.ralph(["drop", "T2", "Too slow"]);
  await repo.sh("git merge -q ralph/main");
  const adding = (title) =>
    `${write({ ...DOCUMENTS, ".agent/tasks/T3.json": SPEC, ".agent/tasks.json": taskList({ title: "Add one", passes: true }, "Add two", title) })}; tag DONE`;
  const script = agent({ "plan.1": adding("Add two"), "plan.2": adding("Draw a logo") });
  const { code, stderr } = await repo.ralph(["plan", "More", "--yes", "--agent-command", script]);
  context.expect(code, stderr).toBe(0);
  context.expect(repo.note("plan.1")).toMatch(/Dropped by the maintainers.*Add two \(Too slow\)/s);
  const ids = async (path) => JSON.parse(await repo.sh(`cat ${path}`)).map(({ id }) => id);
  context
    .expect([await ids(".agent/tasks.json"), await ids(".agent/archive/tasks.json")])
    .toEqual([["T3"], ["T1", "T2"]]);
  context.expect(await repo.sh("ls .agent/tasks; cat .agent/archive/T1.json")).toBe(`T3.json\n${SPEC}`);
});

test.concurrent("a new list's task is not given the spec of an old one with its id", async (context) => {
  const repo = await plainRepo(context, {
    ".agent/tasks.json": taskList("Add a health route"),
    ".agent/tasks/T1.json": SPEC,
  });
  await repo.run(agent());
  context.expect(repo.note("T1.1")).toContain("It answers 200");
  await repo.sh("git merge -q ralph/main");
  repo.write({ ".agent/tasks.json": taskList("Draw the logo") });
  await repo.sh("git commit -qam 'A new list'");
  await repo.run(agent({ "*": "touch logo; tag DONE" }));
  context.expect(repo.note("T1.1")).toContain("Draw the logo");
  context.expect(repo.note("T1.1")).not.toContain("It answers 200");
});

test.concurrent("each command's help fits on two screens, and `options` has the rest", async (context) => {
  const { launch } = await plainRepo(context);
  for (const command of ["run", "plan", "go", "doctor", "verify", "init", "status", "fix"]) {
    const { stdout } = await launch([command, "--help"]);
    context
      .expect([stdout.startsWith(`Usage: ralph ${command}`), stdout.split("\n").length <= 49], stdout)
      .toEqual([true, true]);
  }
  context.expect((await launch(["options"])).stdout).toMatch(/--pull-size.*most changed lines/s);
});
