import { tmpdir } from "node:os";
import { describe, test } from "vitest";
import { Git } from "../../../src/git/git.js";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

const THREE = { ".agent/tasks.json": taskList("One", "Two", "Three") };
const PURGE =
  "git reset -q --hard HEAD~; echo 1 > other.txt; git add .; git commit -qm other; git push -qf origin main";
const HISTORY = "git log --format=%s ralph/main -- leak.txt";

async function withHook(context, script: string, files = THREE) {
  const repo = await plainRepo(context, files);
  const origin = await repo.addOrigin();
  repo.write({ "../hook.sh": `#!/bin/sh\n${script}\n` });
  await repo.sh("mv ../hook.sh ../origin/hooks/pre-receive");
  return { ...repo, origin };
}

async function withLeak(context) {
  const repo = await plainRepo(context, THREE);
  await repo.sh("echo oops > leak.txt; git add .; git commit -qm leak");
  return { ...repo, origin: await repo.addOrigin() };
}

describe.concurrent("a push that is refused", () => {
  test("for a path, in a hook's own words, goes back to that task's agent", async (context) => {
    const hook =
      "while read a b r; do git ls-tree -r $b | grep -q '\\.exe$' && echo 'No programs here.' && exit 1; done; exit 0";
    const repo = await withHook(context, hook);
    await repo.run(agent({ "T1.1": "echo x > a.exe; tag DONE", "T1.2": "rm a.exe; work; tag DONE" }), ["--push"]);
    context.expect(repo.note("T1.2")).toContain("No programs here.");
    context.expect(await repo.landed(repo.origin)).toEqual(["T1", "T2", "T3"]);
    context.expect(await repo.sh("git branch --list '*probe*'", repo.origin)).toBe("");
  });

  test("whatever it holds ends the run, and blames no task", async (context) => {
    const repo = await withHook(context, "! grep -q refs/heads/ralph/");
    const { code, json } = await repo.run(agent(), ["--push"]);
    context.expect([code, json.questions, repo.note("runs")]).toEqual([4, [], "T1 "]);
  });
});

describe.concurrent("a push that hangs", () => {
  const HANG = 'test ! -e "$HOME/hang" || { echo > "$HOME/notes/hanging"; trap "" TERM; sleep 1000; }';
  const script = agent({ "T1.1": 'touch "$NOTES/../hang"; work; tag DONE' });

  test("ends at the deadline", async ({ expect }) => {
    const git = new Git(tmpdir(), { PATH: process.env.PATH }, [], {
      deadline: 0,
      interrupt: new AbortController().signal,
    });
    const { timedOut, stderr } = await git.try(["-c", "alias.hang=!trap '' TERM; sleep 1000", "hang"]);
    expect([timedOut, stderr]).toEqual([true, expect.stringContaining("`max-time`")]);
  });

  test("ends at SIGTERM, and the work is kept", async (context) => {
    const repo = await withHook(context, HANG);
    const running = repo.launch(["run", "--push", "--agent-command", script]);
    await until(() => repo.note("hanging"));
    running.child.kill("SIGTERM");
    const { stderr } = await running;
    const [, file] = /It is kept in (.+)\.$/m.exec(stderr) ?? [];
    context.expect(await repo.sh(`cat '${file}'`)).toContain("T1.txt");
  });
});

describe.concurrent("a commit that was purged from the base", () => {
  test("leaves the work branch, also when the list is finished and the user's own base is stale", async (context) => {
    const repo = await withLeak(context);
    await repo.run(agent(), ["--push"]);
    await repo.sh(`git clone -q ../origin ../person; cd ../person; ${PURGE}`);
    await repo.run(agent(), ["--push"]);
    context.expect([await repo.landed(repo.origin), repo.note("runs")]).toEqual([["T1", "T2", "T3"], "T1 T2 T3 "]);
    context.expect(await repo.sh(HISTORY, repo.origin)).toBe("");
  });

  test("halts the loop when work was built on it, until a person has rebased", async (context) => {
    const repo = await withLeak(context);
    await repo.run(agent({ "T1.1": "echo more >> leak.txt; work; tag DONE" }), ["--push", "-n", "1"]);
    await repo.sh(PURGE);
    const { json } = await repo.run(agent(), ["--push"]);
    context.expect([json.outcome, repo.note("runs")]).toEqual(["blocked", "T1 "]);
    const [, rebase] = /Do not merge it.*`(git rebase .+?)`/s.exec(json.questions[0].text) ?? [];
    await repo.sh(
      `${rebase} || { git rm -q leak.txt; GIT_EDITOR=true git rebase --continue; }; git push -qf origin ralph/main; git switch -q main`,
    );
    context.expect((await repo.run(agent(), ["--push"])).json).toMatchObject({ outcome: "complete", questions: [] });
    context.expect([repo.note("runs"), await repo.sh(HISTORY, repo.origin)]).toEqual(["T1 T2 T3 ", ""]);
  });

  test("is not confused with a commit that the user has yet to push, or to pull", async (context) => {
    const repo = await plainRepo(context, THREE);
    const origin = await repo.addOrigin();
    await repo.sh("echo > mine.txt; git add .; git commit -qm mine");
    await repo.run(agent(), ["--push", "-n", "1"]);
    await repo.sh("git clone -q ../origin ../person");
    await repo.run(agent(), ["--push", "-n", "1"], `${repo.home}/person`);
    context.expect(await repo.sh("git log --format=%s ralph/main -- mine.txt", origin)).toBe("mine");
  });
});
