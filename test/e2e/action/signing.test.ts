import { describe, type TestContext, test } from "vitest";
import { worldFor } from "../../support/app.js";
import { agent } from "../../support/fixtures.js";
import { unsigned } from "../../support/signatures.js";

const INPUTS = { "agent-command": agent(), checks: "true" };

async function setUp(context: TestContext, tasks: number, pattern?: string) {
  const world = await worldFor(context, ...Array.from({ length: tasks }, () => ({})));
  if (pattern) world.repo.settings.rules.push({ pattern, type: "required_signatures" });
  const signings = () => world.github.requests.filter(({ path }) => path.endsWith("/git/commits")).length;
  const temporary = () => world.repo.git("for-each-ref", "--format=%(refname)", "refs/ralph-signing");
  return { world, repo: world.repo, signings, temporary, expect: context.expect };
}

describe.concurrent("commits that GitHub signs", () => {
  test("a rule on the base has tasks, merges and `done` signed, at one request each, and one that fails six times costs no attempt", async (context) => {
    const { world, repo, signings, temporary, expect } = await setUp(context, 3, "main");
    const [stale, inUse] = [1, Date.now()].map((time) => `refs/ralph-signing/${time}-a`);
    for (const ref of [stale, inUse]) await repo.git("update-ref", ref, "main");
    world.github.fail({ kind: 502, method: "POST", path: /\/git\/commits$/, times: 6 });
    await world.action({ ...INPUTS, "max-iterations": "1" });
    expect([signings(), (await world.state()).jobs]).toMatchObject([7, [{ id: "T1", status: "landed", attempts: 1 }]]);
    await repo.commit("maintainer", { files: { "more.txt": "x" } });
    repo.comment("maintainer", 1, "/ralph done T2");
    const { stdout } = await world.action(INPUTS);
    const subjects = await repo.git("log", "--format=%s", "main..ralph/main");
    expect(subjects.match(/chore: merge main|mark T2 done/g), stdout).toHaveLength(2);
    expect([await unsigned(world, "ralph/main"), signings(), await temporary()]).toEqual([[], 7 + 3, inUse]);
  });

  test("parts are replayed signed, and a person's commit keeps their name", async (context) => {
    const { world, repo, temporary, expect } = await setUp(context, 2, "ralph*/**");
    const inputs = { ...INPUTS, pulls: "stack", "pull-size": "1" };
    await world.action(inputs);
    await repo.commit("maintainer", { branch: "ralph-part/main/2", files: { "mine.txt": "x" } });
    await repo.merge("maintainer", repo.pulls[0].number, "squash");
    const { stdout } = await world.action(inputs);
    const commits = (await repo.git("rev-list", "--reverse", "main..ralph-part/main/2")).split("\n");
    const { parts, jobs } = await world.state();
    expect([parts.at(-1).commits, jobs.at(-1).commit], stdout).toEqual([commits, commits[0]]);
    expect(await repo.git("log", "-1", "--format=%B", commits[1])).toBe(
      "Update mine.txt\n\nCo-authored-by: maintainer <maintainer@example.invalid>",
    );
    expect([await unsigned(world), await temporary()]).toEqual([[], ""]);
  });

  test("the publish job signs, the state's ids follow, and a refused commit holds up only those after it", async (context) => {
    const { world, repo, temporary, expect } = await setUp(context, 3);
    repo.settings.secrets.push("a-leaked-key");
    const script = agent({ "T2.1": "echo a-leaked-key > T2.txt; tag DONE" });
    const inputs = { ...INPUTS, "agent-command": script, push: "false", pulls: "stack", "pull-size": "1" };
    const night = async (run: number) => {
      await world.action(inputs, { run });
      return (await world.action({ mode: "publish", sign: "true", pulls: "stack" }, { run })).stdout;
    };
    expect(await night(100)).toContain("refused the commit of T2");
    expect((await world.state()).jobs[0].commit).toBe(await repo.sha("ralph/main"));
    const stdout = await night(101);
    const commits = (await repo.git("rev-list", "--reverse", "main..ralph/main")).split("\n");
    const { parts, jobs } = await world.state();
    expect([jobs.map(({ commit }) => commit), parts.map(({ head }) => head)], stdout).toEqual([commits, commits]);
    expect(await repo.sha(`ralph-part/main/${parts[1].number}`)).toBe(commits[1]);
    expect([await unsigned(world), await temporary()]).toEqual([[], ""]);
  });

  test("nothing lands when GitHub's commit is not the one that was checked", async (context) => {
    const { world, repo, temporary, expect } = await setUp(context, 1, "ralph/*");
    repo.settings.wrongCommit = { tree: await repo.git("rev-parse", "main^{tree}"), parents: [] };
    const job = await world.action(INPUTS);
    expect(job).toMatchObject({ code: 4, stdout: expect.stringContaining("checked in its tree and parents") });
    expect([await world.landed(), await temporary()]).toEqual([[], ""]);
    expect((await world.state()).jobs[0].saved).toBe(true);
  });

  test("`sign` with a person's token stops before any agent runs", async (context) => {
    const { world, expect } = await setUp(context, 1);
    const token = world.github.token({ login: "maintainer" });
    const { stdout } = await world.action({ ...INPUTS, sign: "true", "github-token": token });
    expect([stdout, world.note("runs")]).toEqual([expect.stringContaining("GitHub signs for no other"), ""]);
  });
});
