import { test } from "vitest";
import { marked, startApp, workflow, worldFor } from "../../support/app.js";
import { agent, makeWorld } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { unsigned } from "../../support/signatures.js";
import { HONEST, taskList } from "../../support/world.js";

const INPUTS = { "agent-command": agent({ "fix-*": "echo better > T1.txt; tag DONE" }), checks: "true" };

test.concurrent.for(["two jobs", "signing"])(
  "with %s, comments amend, drop and move commits, and a person's stays",
  async (mode, context) => {
    const world = await makeWorld({ ".agent/tasks.json": taskList({}, {}, {}) }, context.onTestFinished);
    const { repo } = world;
    let run = 100;
    async function night(): Promise<string> {
      const more = mode === "signing" ? { sign: "true" } : { push: "false" };
      const first = await world.action({ ...INPUTS, ...more }, { run: ++run });
      const last = mode === "signing" ? first : await world.action({ mode: "publish" }, { run });
      context.expect(last.code, first.stdout + last.stdout).toBe(0);
      return first.stdout + last.stdout;
    }
    await night();
    await repo.commit("maintainer", { branch: "ralph/main", files: { "mine.txt": "mine" } });
    repo.comment("maintainer", 1, "/ralph fix T1 Do better\n/ralph drop T2");
    const log = await night();
    context.expect(await world.landed(), log).toEqual(["T1", "T3"]);
    context.expect(await repo.git("show", "ralph/main~2:T1.txt", "ralph/main:mine.txt")).toBe("better\nmine");
    context
      .expect(
        repo
          .commentsOn(1)
          .map(({ body }) => body)
          .join(),
      )
      .toContain("/compare/");

    repo.comment("maintainer", 1, "/ralph ship only T3");
    const later = await night();
    context.expect(await world.landed(), later).toEqual(["T3", "T1"]);
    if (mode === "signing") context.expect(await unsigned(world, "ralph/main")).toEqual([]);
  },
);

test.concurrent("through the App, an approval clears the flags and a drop is made, and a person's title stays", async (context) => {
  const world = await worldFor(context, "Add a tip", "Split a bill");
  const { repo } = world;
  const actions = workflow(world, { "agent-command": HONEST }, await startApp(world));
  async function after(act: () => unknown): Promise<void> {
    const before = actions.jobs.length;
    await act();
    await until(() => actions.jobs.length > before);
    await actions.idle();
  }
  await after(() => actions.run());
  const [pull] = repo.pulls;
  context
    .expect([pull.title, pull.body])
    .toEqual(["feat: add a tip and split a bill", context.expect.stringContaining("Look at 2 of 2")]);
  await after(() => repo.review("maintainer", 1, { state: "APPROVED" }));
  context.expect(pull.body).not.toContain("Look at");

  repo.edit("maintainer", 1, { title: "Tips" });
  await after(() => repo.comment("maintainer", 1, "/ralph drop T2"));
  context.expect([await world.landed(), pull.title]).toEqual([["T1"], "Tips"]);
});

test.concurrent("when all is merged, the issue closes with a summary", async (context) => {
  const world = await makeWorld({}, context.onTestFinished);
  const { repo } = world;
  const night = () => world.action({ "agent-command": agent({ "T2.1": "tag 'DECIDE:Which?'" }) });
  await night();
  repo.comment("maintainer", repo.issues[0].number, "The first");
  await night();
  context.expect([repo.issues[0].state, marked(world, "digest").length]).toEqual(["open", 2]);
  await repo.merge("maintainer", repo.pulls[0].number, "squash");
  await night();
  context
    .expect([repo.issues[0].state, repo.commentsOn(repo.issues[0].number).at(-1).body])
    .toEqual(["closed", context.expect.stringMatching(/All merged.*add the first.*add the second/s)]);
});

test.concurrent("the digest of a run that only ships names the new part's pull request", async (context) => {
  const world = await makeWorld({}, context.onTestFinished);
  await world.action(INPUTS);
  world.repo.comment("maintainer", 1, "/ralph ship T1");
  await world.action(INPUTS);
  const part = world.repo.pulls.find(({ head }) => head.ref === "ralph-part/main/1");
  context.expect(marked(world, "digest").at(-1).body).toContain(`#${part.number}`);
});
