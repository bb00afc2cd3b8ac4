import { describe, type TestContext, test } from "vitest";
import { agent, makeWorld, PAUSE } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const FOUR = { ".agent/tasks.json": taskList("One", "Two", "Three", "Four") };
/** With a message of the person's own, which names no commit. */
const squash = (revision: string) => `git merge -q --squash ${revision}; git commit -qm squashed`;
const DELETE = "git rm -q T1.txt; git commit -qm deleted";
const PERSONS_COMMIT = `git checkout -q ralph/main; echo mine > mine.txt; git add .; git commit -qm mine; git checkout -q main`;

/** Three tasks land, people do something, and the next night does what is left. */
async function morningAfter(context: TestContext, script: string, flags: string[]) {
  const repo = await plainRepo(context, FOUR);
  await repo.run(agent(), ["-n", "3", ...flags]);
  await repo.sh(script);
  await repo.run(agent(), flags);
  const files = await repo.sh("git ls-tree --name-only ralph/main | grep txt | xargs");
  return { repo, files, runs: repo.note("runs"), landed: (await repo.landed()).join(" ") };
}

describe.concurrent.for([
  ["one pull request", []],
  ["a stack", ["--pulls", "stack", "--pull-size", "1"]],
] as [string, string[]][])("with %s, what the base once took in is gone for good", ([, flags]) => {
  test.for([
    ["a squash", `${squash("ralph/main")}; ${DELETE}`, "T4", "T2.txt T3.txt T4.txt"],
    ["a squash of the first task", `${squash("ralph/main~2")}; ${DELETE}`, "T2 T3 T4", "T2.txt T3.txt T4.txt"],
    [
      "a rebase",
      `git commit -q --allow-empty -m other; git cherry-pick main..ralph/main; ${DELETE}`,
      "T4",
      "T2.txt T3.txt T4.txt",
    ],
    [
      "a squash with a person's commit",
      `${PERSONS_COMMIT}; ${squash("ralph/main")}; git rm -q mine.txt; ${DELETE}`,
      "T4",
      "T2.txt T3.txt T4.txt",
    ],
    [
      "one commit that was picked",
      "git cherry-pick -X theirs ralph/main~; git rm -q T2.txt; git commit -qm deleted",
      "T1 T3 T4",
      "T1.txt T3.txt T4.txt",
    ],
  ])("after %s, a file that the base deletes stays deleted", async ([, script, landed, files], context) => {
    context.expect(await morningAfter(context, script, flags)).toMatchObject({ landed, files, runs: "T1 T2 T3 T4 " });
  });

  test("a file that the base rewrites after a squash is no conflict", async (context) => {
    const { repo, runs } = await morningAfter(
      context,
      `${squash("ralph/main")}; echo new > T1.txt; git commit -qam new`,
      flags,
    );
    context.expect([runs, await repo.sh("git show ralph/main:T1.txt")]).toEqual(["T1 T2 T3 T4 ", "new"]);
  });

  test("a task that a person only ticks keeps its commit", async (context) => {
    const tick = `sed -i '0,/false/s//true/' .agent/tasks.json; git commit -qam ticked`;
    context.expect((await morningAfter(context, tick, flags)).files).toBe("T1.txt T2.txt T3.txt T4.txt");
  });
});

test.concurrent("the publish job takes a branch that starts again after a squash of which no pull request told", async (context) => {
  const world = await makeWorld(FOUR, context.onTestFinished);
  await world.action({ "agent-command": agent(), "max-iterations": "2" });
  const dir = await world.clone();
  const { code } = await world.start("sh", ["-ec", `${squash("origin/ralph/main~")}; ${DELETE}; git push -q`], dir);
  await world.action({ "agent-command": agent(), push: "false" }, { run: 100 });
  const { stdout } = await world.action({ mode: "publish" }, { run: 100 });
  context.expect([code, await world.landed()], stdout).toEqual([0, ["T2", "T3", "T4"]]);
  context.expect(await world.repo.git("ls-tree", "--name-only", "ralph/main")).not.toContain("T1.txt");
});

test.concurrent("what a reviewer removes before a squash during a run stays removed", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two") });
  const origin = await repo.addOrigin();
  const script = { "T1.1": "work; echo x > extra.txt; tag DONE", "T2.1": `${PAUSE}; work; tag DONE` };
  const running = repo.run(agent(script), ["--push"]);
  await until(() => repo.note("paused"));
  await repo.sh(`git clone -qb ralph/main ${origin} ../reviewer; cd ../reviewer; git rm -q extra.txt; git commit -qm less; git push -q
    git checkout -q main; ${squash("ralph/main")}; git push -q origin main :ralph/main; touch "$NOTES/go"`);
  await running;
  context.expect(await repo.sh("git ls-tree --name-only ralph/main | grep txt | xargs", origin)).toBe("T1.txt T2.txt");
});

test.concurrent("each of the runner's commits has an id of its own, which a replay keeps", async (context) => {
  const repo = await plainRepo(context, FOUR);
  const stack = ["--pulls", "stack"];
  await repo.run(agent(), ["-n", "2", ...stack]);
  await repo.ralph(["done", "T3"]);
  const [ids, tip] = [await repo.trailers("Ralph-Change"), await repo.sh("git rev-parse ralph/main")];
  await repo.sh("git commit -q --allow-empty -m other");
  await repo.run(agent(), stack);
  context.expect(new Set(ids).size).toBe(3);
  context.expect(await repo.sh("git rev-parse ralph/main~")).not.toBe(tip);
  context.expect((await repo.trailers("Ralph-Change")).slice(0, 3)).toEqual(ids);
});

describe.concurrent("work that the base has not taken in stays", () => {
  const redo = { "T1.*": 'echo same > test.txt; grep -o T1 "$NOTES/runs" | wc -l > code.txt; tag DONE' };

  test.for([
    ["a squash", squash("first")],
    ["a true merge", "git merge -q --no-ff first -m merged"],
  ])("a task that was done again, after %s of its first commit", async ([, merge], context) => {
    const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two") });
    await repo.run(agent(redo), ["-n", "1"]);
    await repo.sh("git branch first ralph/main");
    await repo.ralph(["revert", "T1"]);
    await repo.ralph(["answer", "T1", "Again"]);
    await repo.run(agent(redo), ["-n", "1"]);
    await repo.sh(merge);
    await repo.run(agent(redo));
    context.expect(await repo.sh("git show ralph/main:code.txt")).toBe("2");
  });

  const append = { "T*": 'echo "$RALPH_TASK_ID" >> all.txt; tag DONE' };

  test("a task that a person ticks while they squash the one before it", async (context) => {
    const repo = await plainRepo(context, FOUR);
    await repo.run(agent(append), ["-n", "2"]);
    await repo.sh(`git merge -q --squash ralph/main~; git checkout ralph/main .agent; git commit -qm squashed`);
    await repo.run(agent(append), ["-n", "1"]);
    context.expect(await repo.sh("git show ralph/main:all.txt | xargs")).toBe("T1 T2 T3");
  });

  test("a task whose number the base has given to the one that it squashed", async (context) => {
    const repo = await plainRepo(context, { ...FOUR, "all.txt": "1\n2\n3\n4\n" });
    const edit = { "T1.1": "work; sed -i s/2/one/ all.txt; tag DONE", "T2.1": "echo two >> all.txt; tag DONE" };
    await repo.run(agent(edit), ["-n", "2"]);
    const renumber = "sed -i 's/T4/T5/; s/T3/T4/; s/T2/T3/; s/T1/T2/' .agent/tasks.json";
    await repo.sh(`git merge -q --squash ralph/main~; ${renumber}; sed -i 1i0 all.txt; git commit -qam squashed`);
    await repo.run(agent(), ["-n", "1"]);
    context.expect(await repo.sh("git show ralph/main:all.txt | xargs")).toBe("0 1 one 3 4 two");
  });
});

test.concurrent("work that was squashed after a conflict with the base was resolved is gone for good", async (context) => {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two") });
  await repo.run(agent(), ["-n", "1"]);
  await repo.sh(`echo theirs > T1.txt; git add .; git commit -qm theirs; git checkout -q ralph/main
    git merge -q main || echo both > T1.txt; git commit -qam merged; git checkout -q main; ${squash("ralph/main")}; ${DELETE}`);
  await repo.run(agent());
  context.expect([repo.note("runs"), await repo.landed()]).toEqual(["T1 T2 ", ["T2"]]);
});

test.concurrent("a base that keeps changing the same file costs no trial merge for each of its commits", async (context) => {
  const repo = await plainRepo(context, { ...FOUR, "all.txt": "1\n2\n3\n" });
  await repo.run(agent({ "T*": 'echo "$RALPH_TASK_ID" >> all.txt; tag DONE' }), ["-n", "3"]);
  repo.write({
    "../bin/git.sh": `#!/bin/sh\necho "$*" >> ${repo.env.NOTES}/git; exec ${await repo.sh("command -v git")} "$@"`,
  });
  await repo.sh(
    `for n in $(seq 30); do sed -i "1i base $n" all.txt; git commit -qam $n; done; mv ../bin/git.sh ../bin/git`,
  );
  repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
  await repo.run(agent());
  context.expect(await repo.landed()).toEqual(["T1", "T2", "T3", "T4"]);
  context.expect(repo.note("git").match(/merge-tree/g)?.length).toBeLessThan(10);
});

test.concurrent("a task that was taken out before a squash stays parked, whatever the base does to its file", async (context) => {
  const repo = await plainRepo(context, FOUR);
  await repo.run(agent(), ["-n", "2"]);
  await repo.ralph(["revert", "T2"]);
  await repo.run(agent({ "T3.*": "tag BLOCKED:later" }), ["-n", "1"]);
  await repo.sh(`${squash("ralph/main")}; echo mine > T2.txt; git add .; git commit -qm mine`);
  const { json } = await repo.run(agent());
  context.expect([repo.note("runs"), await repo.landed(), json.open]).toEqual(["T1 T2 T3 T4 ", ["T4"], ["T2", "T3"]]);
});
