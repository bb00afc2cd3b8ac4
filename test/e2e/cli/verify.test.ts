import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeWorld } from "../../support/fixtures.js";
import { HONEST, taskList } from "../../support/world.js";

const CONFIG = ".agent/ralph.yml";

/** A clone that is on the work branch, where `commit` adds commits whose trailers claim a pass. */
async function onWorkBranch(files: Record<string, string>) {
  const world = await makeWorld(files);
  const dir = await world.clone();
  await world.git(dir, "switch", "-qc", "ralph/main");
  async function commit(written: Record<string, string>, trailer = "") {
    for (const [path, text] of Object.entries(written)) writeFileSync(join(dir, path), text);
    await world.git(dir, "add", "-A");
    await world.git(dir, "commit", "-qm", `feat: work\n\n${trailer}Ralph-Checks: all`);
    return world.git(dir, "rev-parse", "HEAD");
  }
  async function verify(...args: string[]) {
    const { code, stdout, stderr } = await world.cli(dir, ["verify", "--json", ...args]);
    const json = JSON.parse(stdout);
    return { code, json, stderr, failed: json.commits?.map(({ failed }) => failed.join()) };
  }
  return { world, dir, commit, verify };
}

test("each commit is checked from nothing with the base's config, whatever it says of itself", async () => {
  const { commit, verify } = await onWorkBranch({
    ".gitignore": "built\nenv\n",
    [CONFIG]: `setup: [touch env]
checks:
  clean: test -e env && test ! -e built && touch built
  sound: { run: test ! -e broken, paths: [nothing] }`,
  });
  const good = await commit({ a: "" }, "Ralph-Task: T1\n");
  const bad = await commit({ broken: "", [CONFIG]: "checks: none\n" });
  const { code, json } = await verify();
  expect(code).toBe(1);
  expect(json).toEqual({
    commits: [
      { sha: good, task: "T1", passed: true, failed: [] },
      { sha: bad, task: null, passed: false, failed: ["sound"] },
    ],
  });
  expect(await verify("main..HEAD~")).toMatchObject({ code: 0, failed: [""] });
  expect(await verify("main..nowhere")).toMatchObject({
    code: 64,
    stderr: expect.stringContaining("names no commits"),
  });
});

test("a task's own check runs on the commit that marks it done, with or without a trailer", async () => {
  const list = (passes: boolean, checks: string[]) => ({ ".agent/tasks.json": taskList({ passes, checks }) });
  const { commit, verify } = await onWorkBranch(list(false, ["test -e made"]));
  await commit({ a: "" });
  await commit(list(true, []));
  const { failed, stderr } = await verify();
  expect(failed).toEqual(["", "test -e made"]);
  expect(stderr).toContain("No checks were given or detected");
});

test("a detected check holds once the base or the parent has it", async () => {
  const { commit, verify } = await onWorkBranch({ Makefile: "test:\n\tls\n" });
  await commit({ Makefile: "lint:\n\tfalse\n" });
  await commit({ a: "" });
  expect((await verify()).failed).toEqual(["make test", "make test,make lint"]);
});

test("`mode: verify` passes the runner's commits, fails the job for a bad one, and writes nothing", async () => {
  const world = await makeWorld({ [CONFIG]: "checks: [test ! -e broken]\n" });
  await world.action({ "agent-command": HONEST });
  const good = await world.action({ mode: "verify" });
  expect(good.code, good.stdout).toBe(0);
  expect(good.summary).toContain("2 of 2 commits passed");

  await world.repo.commit("maintainer", { branch: "ralph/main", files: { broken: "x", [CONFIG]: "checks: none\n" } });
  const refs = await world.repo.git("for-each-ref");
  const token = world.github.token({ permissions: { contents: "read" } });
  const bad = await world.action({ mode: "verify", "github-token": token }, { ref: "ralph/main" });
  expect([bad.code, bad.outputs.outcome], bad.stdout).toEqual([1, "blocked"]);
  expect(bad.summary).toContain("2 of 3 commits passed");
  expect(await world.repo.git("for-each-ref")).toBe(refs);
});
