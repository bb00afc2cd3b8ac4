import { describe, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const TWO = { ".agent/tasks.json": taskList("One", "Two") };
const KEEP_BOTH = (file: string) => `sed -i '/^[<=>]\\{7\\}/d' ${file}; echo "Kept both."; tag DONE`;

describe.concurrent("a conflict with the base", () => {
  test("is a job: the agent sees both sides and may drop neither's test, and the merge is checked and flagged", async (context) => {
    const one = (name: string) => `test("${name}", () => { expect(${name}()).toBe(1); });\n`;
    const repo = await plainRepo(context, { ...TWO, "a.test.js": one("start") });
    repo.write({ "../work": one("start") + one("work") });
    await repo.run(agent({ "T1.1": 'cp "$NOTES/../work" a.test.js; tag DONE' }), ["-n", "1"]);
    repo.write({ "a.test.js": one("start") + one("base") });
    await repo.sh("git commit -qam 'Add the base line'");
    const script = agent({
      "conflict-1.2": 'cp a.test.js "$NOTES/given"; git show HEAD^2:a.test.js > a.test.js; tag DONE',
      "conflict-1.3": `cp "$NOTES/given" a.test.js; ${KEEP_BOTH("a.test.js")}`,
    });
    const { json } = await repo.run(script, ["--check", "grep -q start a.test.js"]);
    context.expect(json).toMatchObject({ outcome: "complete", questions: [] });
    context.expect(repo.note("conflict-1.1")).toMatch(/a\.test\.js.*test: one.*Add the base line/s);
    context.expect(repo.note("conflict-1.2")).toContain("a.test.js still has conflict markers");
    context.expect(repo.note("runs")).toBe("T1 conflict-1 conflict-1 conflict-1 T2 ");
    context.expect(repo.note("conflict-1.3")).toMatch(/A guard rejected[^\n]*\n- (?!.*conflict markers).*a\.test\.js/);
    context
      .expect(await repo.sh("git show ralph/main:a.test.js"))
      .toBe(["start", "base", "work"].map(one).join("").trim());
    context
      .expect(await repo.sh("git log --merges --format=%B main..ralph/main"))
      .toMatch(/Kept both.*Ralph-Checks: grep/s);
    context.expect((await repo.launch(["status"])).stdout).toContain("esolves a conflict in a.test.js");
    context.expect(await repo.sh("git merge-base --is-ancestor main ralph/main && echo merged")).toBe("merged");
  });

  test("over a file that became a folder, or that has two new names, is resolved for good", async (context) => {
    const repo = await plainRepo(context, { ...TWO, d: "file\n", a: "1\n2\n3\n4\n5\n6\n" });
    await repo.run(agent({ "T1.1": "echo more >> d; mv a ours; echo w >> ours; tag DONE" }), ["-n", "1"]);
    await repo.sh("rm d; mkdir d; echo x > d/x; mv a theirs; echo b >> theirs; git add -A; git commit -qm moved");
    const script = {
      "conflict-1.1": `rm ours; ${KEEP_BOTH("theirs")}`,
      "conflict-1.2": "mv d~work d/old; tag DONE",
    };
    await repo.run(agent(script), ["-n", "3"]);
    context.expect(repo.note("runs")).toBe("T1 conflict-1 conflict-1 T2 ");
    context.expect(await repo.sh("git show ralph/main:d/old")).toBe("file\nmore");
  });

  test("in a lock file is not merged by hand", async (context) => {
    const manifest = (name: string) => JSON.stringify({ name, version: "1.0.0" });
    const repo = await plainRepo(context, {
      ...TWO,
      ".gitignore": "node_modules\n",
      "package.json": manifest("app"),
      "a/package.json": manifest("a"),
      "b/package.json": manifest("b"),
    });
    const install = "npm install --package-lock-only --no-audit --no-fund";
    await repo.sh(`${install}; git add .; git commit -qm lock`);
    await repo.run(agent({ "T1.1": `${install} ./a; tag DONE` }), ["-n", "1", "--setup", "none"]);
    await repo.sh(`${install} ./b; git commit -qam b`);
    const resolve = `echo '{"name":"app","version":"1.0.0","dependencies":{"a":"file:a","b":"file:b"}}' > package.json; echo junk > package-lock.json; tag DONE`;
    await repo.run(agent({ "conflict-1.1": resolve }), ["-n", "1", "--setup", "none"]);
    const lock = JSON.parse(await repo.sh("git show ralph/main:package-lock.json"));
    context.expect(Object.keys(lock.packages).sort()).toEqual(["", "a", "b", "node_modules/a", "node_modules/b"]);
    context.expect(await repo.sh("git show ralph-state/main:state.json")).toContain('"dependencies":["a"]');
  });

  test("in lock files that are made again without the task's change goes to an agent, and one that it cannot mend is flagged", async (context) => {
    const repo = await plainRepo(context, {
      ...TWO,
      "kept/uv.lock": "a 1.0\nb 1.0\n",
      "lost/uv.lock": "a 1.0\nb 1.0\n",
    });
    repo.write({ "../bin/uv.sh": "#!/bin/sh\n" });
    await repo.sh("ln -s uv.sh ../bin/uv");
    repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
    await repo.run(agent({ "T1.1": "sed -i '/a/s/0/1/' */uv.lock; tag DONE" }), ["-n", "1"]);
    await repo.sh("sed -i '/b/s/0/1/' */uv.lock; git commit -qam base");
    await repo.run(agent({ "conflict-1.2": "printf 'a 1.1\\nb 1.1\\n' > kept/uv.lock; tag DONE" }));
    context.expect(repo.note("conflict-1.2")).toContain("kept/uv.lock lacks a 1.1\nlost/uv.lock lacks a 1.1");
    context.expect(await repo.sh("git show ralph/main:kept/uv.lock")).toBe("a 1.1\nb 1.1");
    context.expect(await repo.sh("git show ralph/main:lost/uv.lock")).toBe("a 1.0\nb 1.1");
    const { stdout } = await repo.launch(["status"]);
    context.expect(stdout).toContain("keeps only one side's change: lost/uv.lock lacks a 1.1");
    context.expect(stdout).not.toContain("kept/uv.lock lacks");
  });

  test.for([false, true])("is none where the base says merge=union, with a newer git: %s", async (newGit, context) => {
    if (newGit) needs("the git and git-lfs of .ci/install-tools", context);
    const files = { ...TWO, "docs/.gitattributes": "NEWS merge=union\n", "docs/NEWS": "start\n" };
    const repo = await plainRepo(context, files, { newGit });
    await repo.run(agent({ "T1.1": "echo work >> docs/NEWS; tag DONE" }), ["-n", "1"]);
    await repo.sh("echo base >> docs/NEWS; git commit -qam base");
    await repo.run(agent());
    context
      .expect([repo.note("runs"), await repo.sh("git show ralph/main:docs/NEWS")])
      .toEqual(["T1 T2 ", "start\nbase\nwork"]);
  });

  test("in a lock file is not handed back for checks that need the lock file made again", async (context) => {
    const repo = await plainRepo(context, { ...TWO, "a.txt": "start\n", "uv.lock": "start\n" });
    const add = (line: string) => `echo ${line} | tee -a a.txt >> uv.lock`;
    await repo.run(agent({ "T1.1": `${add("work")}; tag DONE` }), ["-n", "1"]);
    await repo.sh(`${add("base")}; git commit -qam base`);
    const hook = 'ralph check --for-stop-hook=200000 >> "$NOTES/hook"';
    const resolve = `${hook}; sed -i '/^[<=>]\\{7\\}/d' a.txt; ${hook}; tag BLOCKED:enough`;
    await repo.run(agent({ "conflict-1.1": resolve }), ["-n", "1", "--check", "cmp a.txt uv.lock"]);
    const findings = repo
      .note("hook")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    // With a diff, the runner would run the checks.
    context.expect(findings.map(({ passed, diff }) => [passed, diff])).toEqual([
      [false, undefined],
      [true, undefined],
    ]);
  });
});
