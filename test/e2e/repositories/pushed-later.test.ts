import { describe, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const STACK = ["--pulls", "stack", "--pull-size", "1"];
const LEFT_OUT = /never pushed are left out.*local branches ralph\/main and ralph-state\/main/s;
const HEADS = "git for-each-ref refs/heads";

async function loop(context) {
  const repo = await plainRepo(context, { ".agent/tasks.json": taskList("One", "Two", "Three") });
  const origin = await repo.addOrigin();
  const clone = () => repo.sh("git clone -q ../origin ../other").then(() => `${repo.home}/other`);
  return {
    ...repo,
    origin,
    clone,
    local: (...flags: string[]) => repo.run(agent(), flags),
    push: (...flags: string[]) => repo.run(agent(), ["--push", ...flags]),
    files: (branch = "ralph/main") => repo.sh(`git ls-tree --name-only ${branch} | grep txt | xargs`, origin),
    personPushes: async (branch: string) =>
      repo.sh(`git switch -q ${branch}; echo > p.txt; git add .; git commit -qm mine; git push -q`, await clone()),
  };
}

describe.concurrent("a run with --push, after work that was not pushed", () => {
  test.for([
    ["the rest of a list", []],
    ["a stack", STACK],
  ] as const)("pushes %s though nothing is left to do, and only once, and then a drop", async ([, flags], context) => {
    const repo = await loop(context);
    await repo.push("-n", "1", ...flags);
    await repo.local(...flags);
    context.expect((await repo.push(...flags)).code).toBe(0);
    const heads = await repo.sh(HEADS, repo.origin);
    context.expect([await repo.landed(repo.origin), await repo.sh(HEADS)]).toEqual([["T1", "T2", "T3"], heads]);
    await repo.push(...flags);
    context.expect([await repo.sh(HEADS, repo.origin), repo.note("runs")]).toEqual([heads, "T1 T2 T3 "]);

    await repo.ralph(["drop", "T2", "--no-push"]);
    context.expect((await repo.push(...flags)).stderr).not.toMatch(LEFT_OUT);
    context.expect(await repo.files()).toBe("T1.txt T3.txt");
    context.expect(await repo.sh("git log --branches --format=%s -- T2.txt", repo.origin)).toBe("");
  });

  test("keeps an amendment to a loop that was fetched", async (context) => {
    const repo = await loop(context);
    await repo.run(agent(), ["--push", "-n", "2"], await repo.clone());
    await repo.sh("git fetch -q");
    await repo.ralph(["fix", "T1", "more", "--no-push"]);
    await repo.local("-n", "1");
    const amended = await repo.sh("git rev-parse ralph/main");
    await repo.push();
    context.expect(await repo.sh("git rev-parse ralph/main~", repo.origin)).toBe(amended);
  });

  test("keeps a drop below a person's commit that the local loop had", async (context) => {
    const repo = await loop(context);
    await repo.push();
    await repo.personPushes("ralph/main");
    await repo.sh("git fetch -q origin ralph/main:ralph/main");
    await repo.ralph(["drop", "T2", "--no-push"]);
    await repo.push();
    context.expect(await repo.files()).toBe("T1.txt T3.txt p.txt");
  });

  test.for([
    ["ralph/main", []],
    ["ralph-part/main/3", STACK],
  ] as const)("keeps a person's commit on %s that was only fetched, and warns", async ([branch, flags], context) => {
    const repo = await loop(context);
    await repo.push(...flags);
    await repo.personPushes(branch);
    await repo.sh("git fetch -q");
    await repo.ralph(["drop", "T2", "--no-push"]);
    context.expect((await repo.push(...flags)).stderr).toMatch(LEFT_OUT);
    context.expect([await repo.files(), await repo.landed()]).toEqual(["T1.txt T2.txt T3.txt p.txt", ["T1", "T3"]]);
  });

  test("warns when the loop has gone on in both places", async (context) => {
    const repo = await loop(context);
    await repo.push("-n", "1");
    await repo.local("-n", "1");
    const mine = await repo.sh(HEADS);
    await repo.ralph(["steer", "be brief"], await repo.clone());
    context.expect((await repo.push()).stderr).toMatch(LEFT_OUT);
    context.expect(await repo.sh(HEADS)).toBe(mine);
  });
});

describe.concurrent("branches that hold only what was pushed", () => {
  test("let a shallow clone go on with the loop, and do not bring it back once it is deleted on origin", async (context) => {
    const repo = await loop(context);
    await repo.local("-n", "1");
    await repo.push("-n", "1");
    context.expect(await repo.landed(repo.origin)).toEqual(["T1", "T2"]);
    await repo.sh(`git clone -q --depth=1 file://${repo.origin} ../shallow`);
    context.expect((await repo.run(agent(), ["--push"], `${repo.home}/shallow`)).code).toBe(0);
    context.expect(await repo.landed(repo.origin)).toEqual(["T1", "T2", "T3"]);

    await repo.sh("git branch -D ralph/main ralph-state/main", repo.origin);
    context.expect((await repo.push("-n", "1")).stderr).not.toMatch(LEFT_OUT);
    context.expect(await repo.landed(repo.origin)).toEqual(["T1"]);
  });

  test("are not copied by a local run with nothing to do", async (context) => {
    const repo = await loop(context);
    await repo.run(agent(), ["--push"], await repo.clone());
    await repo.sh("git fetch -q");
    await repo.local();
    context.expect(await repo.sh("git branch --list 'ralph*'")).toBe("");
  });
});

test("a list that was finished locally is pushed whole, only once, and gets its pull request", async ({ expect }) => {
  const world = await makeWorld();
  const dir = await world.clone();
  const { url, token } = world.github;
  const env = { GH_TOKEN: token({ login: "maintainer" }), GITHUB_API_URL: url, GITHUB_REPOSITORY: world.repo.fullName };
  const run = (...flags: string[]) => world.cli(dir, ["run", "--agent-command", agent(), ...flags], env);
  await run();
  expect((await run("--push")).code).toBe(0);
  expect([await world.landed(), world.repo.pulls.length]).toEqual([["T1", "T2"], 1]);
  const heads = await world.repo.git("for-each-ref", "refs/heads");
  expect(await world.git(dir, "for-each-ref", "refs/heads")).toBe(heads);
  await run("--push");
  expect([await world.repo.git("for-each-ref", "refs/heads"), world.note("runs")]).toEqual([heads, "T1 T2 "]);
});
