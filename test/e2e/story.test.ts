import { type TestContext, test, vi } from "vitest";
import { installApp, marked, startApp, watchApi, workflow, worldFor } from "../support/app.js";
import { needsSandbox } from "../support/bwrap.js";
import { agent, taskOf } from "../support/fixtures.js";
import { until } from "../support/processes.js";
import { COPILOT_BIN_DIR, startModel } from "../support/stand-ins/model.js";
import type { World } from "../support/world.js";

// A story is three jobs, and most of its time goes to waiting for Octokit's throttle.
vi.setConfig({ testTimeout: 400_000 });

const TASKS = ["Add the first", "Choose a store", "Add the third"];
const ASK = "echo half > half.txt; tag 'DECIDE:Postgres or SQLite?'";

/** Asks about T2, and puts the answer into a file. */
const COMMAND = agent({
  "T2.1": ASK,
  "T2.*": 'test -f half.txt && grep -q "Use SQLite" "$NOTES/T2.$RALPH_ATTEMPT" && echo sqlite > T2.txt && tag DONE',
});

/** Copilot asks about T2, and puts an answer or a review's wish into a file. */
async function useCopilot({ onTestFinished, skip }: TestContext, world: World) {
  needsSandbox({ skip });
  const model = await startModel(({ prompt, turn }) => {
    const id = taskOf(prompt);
    const asks = id === "T2" && !prompt.includes("Use SQLite");
    if (turn > 0) return { say: `Worked on it.\n\n<promise>${asks ? "DECIDE:Postgres or SQLite?" : "DONE"}</promise>` };
    if (asks) return { bash: "echo half > half.txt" };
    if (id === "T2") return { bash: "test -f half.txt && echo sqlite > T2.txt" };
    return { bash: prompt.includes("Say hello") ? "echo hello > T1.txt" : `echo work > ${id}.txt` };
  });
  onTestFinished(() => model.close());
  Object.assign(world.env, model.env("github"), { PATH: `${COPILOT_BIN_DIR}:${world.env.PATH}` });
  return { runs: () => model.requests.filter(({ turn }) => turn === 0).length };
}

/** A night, a question, its answer, a review and its amend. `during` wraps each of the three acts. */
async function story({ expect }: TestContext, world: World, actions, during = (act) => act()) {
  const { repo } = world;
  await during(() => actions.run());
  await actions.idle();
  expect(actions.jobs[0].outputs).toMatchObject({ outcome: "decide", "tasks-done": "2" });
  const [issue, pull] = [repo.issues[0], repo.pulls[0]];
  expect(marked(world, "question")).toMatchObject([{ number: issue.number }]);
  expect(marked(world, "question")[0].body).toContain("Postgres or SQLite?");
  expect(pull.draft).toBe(false);
  expect(repo.dispatches).toEqual([]);

  await during(() => repo.comment("maintainer", issue.number, "Use SQLite."));
  await until(() => actions.jobs.length > 1);
  await actions.idle();
  expect(await repo.git("log", "-1", "--format=%B", "ralph/main")).toMatch(/Use SQLite\..*Ralph-Task: T2/s);
  expect(await repo.readFile("ralph/main", "T2.txt")).toBe("sqlite\n");
  expect(marked(world, "question")[0].body).toContain("Use SQLite.");

  const before = actions.jobs.length;
  const comments = [{ path: "T1.txt", body: "Say hello here." }];
  await during(() => repo.review("maintainer", pull.number, { state: "CHANGES_REQUESTED", comments }));
  await until(() => actions.jobs.length > before);
  await actions.idle();
  expect(await repo.readFile("ralph/main", "T1.txt")).toBe("hello\n");
  const told = repo.reviewComments.slice(1).map(({ body }) => body);
  expect(told).toEqual([expect.stringContaining(await repo.sha("ralph/main~2"))]);

  expect(await world.landed()).toEqual(["T1", "T3", "T2"]);
  expect([repo.issues.length, repo.pulls.length, marked(world, "question").length]).toEqual([1, 1, 1]);
  expect(marked(world, "digest")).toHaveLength(3);
  expect(pull.body).toContain("3 of 3 tasks done");
  const state = await world.state();
  expect(state.consumed).toHaveLength(2);
  expect(state.jobs.find(({ id }) => id === "T2").decisions).toHaveLength(1);
  expect(actions.jobs.map(({ code }) => code)).toEqual(actions.jobs.map(() => 0));
}

const writers = ({ github }: World) => [
  ...new Set(
    github.requests
      .filter(({ kind, method, path }) => kind === "api" && method !== "GET" && path !== "/graphql")
      .map(({ login }) => login),
  ),
];

test.concurrent("with the App, a reply and a review each start a run that acts on them", async (context) => {
  const world = (await worldFor(context, ...TASKS)).useHostedRunner();
  await useCopilot(context, world);
  const app = await startApp(world);
  const actions = workflow(world, { "retry-wait": "10s" }, app);
  await story(context, world, actions);

  const { expect } = context;
  const dispatch = { workflow: "ralph.yml", ref: "main", login: "ralph[bot]" };
  expect(world.repo.dispatches).toMatchObject([dispatch, dispatch]);
  const reply = world.repo.comments.find(({ author }) => author === "maintainer");
  expect(reply.reactions.map(({ content }) => content)).toEqual(["eyes", "rocket"]);
  expect(writers(world)).toEqual(["ralph[bot]"]);
  expect(app.hooks.deliveries.filter(({ statusCode }) => statusCode !== 200)).toEqual([]);
  expect(app.log).not.toMatch(/ERROR|WARN/);
});

/** Every kind of POST is carried out and then cut off once, and other requests fail along the way. */
function breakApi({ github }: World, ...morePosts: string[]) {
  const posts = ["/pulls", "/issues", "/comments", "/replies", ...morePosts];
  return [
    ...posts.map((path) => github.fail({ kind: "drop", method: "POST", path })),
    github.fail({ kind: 500, method: "GET", path: /\/pulls\/\d+$/, after: 1, times: 3 }),
    github.fail({ kind: 500, method: "POST", path: "/comments", after: 1 }),
    github.fail({ kind: "secondary-rate-limit", method: "PATCH" }),
    github.fail({ kind: "primary-rate-limit", path: "/permission" }),
  ];
}

test.concurrent("doubled, reordered and dropped webhooks and a failing API double nothing", async (context) => {
  const world = (await worldFor(context, ...TASKS)).useHostedRunner();
  const copilot = await useCopilot(context, world);
  const app = await startApp(world, { REDELIVER_SECONDS: "1" });
  const faults = [
    ...breakApi(world, "/dispatches", "/reactions"),
    world.github.fail({ kind: 500, path: "/state.json", times: 2 }),
  ];
  const actions = workflow(world, {}, app);
  app.hooks.double();
  let acts = 0;
  await story(context, world, actions, async (act) => {
    if (++acts === 2) app.hooks.drop(1);
    app.hooks.hold();
    const acting = act();
    if (acts === 1) await until(async () => (await world.landed()).length === 2);
    else await acting;
    await app.hooks.release();
    await acting;
  });

  const { expect } = context;
  expect(faults.filter(({ hits }) => hits === 0)).toEqual([]);
  expect(app.hooks.deliveries.filter(({ redelivery }) => redelivery)).toMatchObject([{ event: "issue_comment" }]);
  // The dispatch that was cut off may be made again. That run finds nothing to do.
  expect(world.repo.dispatches.length).toBeLessThanOrEqual(3);
  expect(copilot.runs()).toBe(5);
});

test.concurrent("with no App, the workflow's own triggers tell the same story, and a failing API doubles nothing either", async (context) => {
  const world = (await worldFor(context, ...TASKS)).useHostedRunner();
  const copilot = await useCopilot(context, world);
  const faults = breakApi(world);
  const actions = workflow(world, {});
  await story(context, world, actions);
  context.expect(actions.jobs).toHaveLength(3);
  context.expect(writers(world)).toEqual(["github-actions[bot]"]);
  context.expect(faults.filter(({ hits }) => hits === 0)).toEqual([]);
  context.expect(copilot.runs()).toBe(5);
});

test.concurrent.for(["with", "without"])(
  "%s the App, a reply just after the run's last read of the inbox is acted on",
  async (mode, context) => {
    const world = await worldFor(context, "Add the first", "Choose a store");
    const { repo } = world;
    const app = mode === "with" ? await startApp(world) : undefined;
    const actions = workflow(world, { "agent-command": COMMAND }, app);
    // Once a task is parked and nothing else is open, the only push left is the one that ends the run.
    const beforePush = async () => {
      const parked = (await repo.sha("ralph-state/main")) && (await world.state()).questions.length > 0;
      if (!parked) return repo.beforeNextPush(beforePush);
      await until(() => marked(world, "question").length > 0);
      repo.comment("maintainer", repo.issues[0].number, "Use SQLite.");
    };
    repo.beforeNextPush(beforePush);
    await actions.run();
    await actions.idle();
    context.expect(actions.jobs.map(({ outputs }) => outputs.outcome)).toEqual(["decide", "complete"]);
    context.expect(await world.landed()).toEqual(["T1", "T2"]);
  },
);

test.concurrent("with the App down, the Action does its work at the end, and the App then adds nothing", async (context) => {
  const { expect } = context;
  const world = (await worldFor(context, ...TASKS)).useHostedRunner();
  // The agent reads its prompt from $NOTES.
  world.sandboxed = false;
  const app = await installApp(world);
  const job = await world.action(
    { "agent-command": COMMAND, app: "true" },
    { env: { GITHUB_SERVER_URL: world.github.url } },
  );
  expect(job.outputs).toMatchObject({
    "pull-request-url": expect.stringContaining("/pull/1"),
    "issue-url": expect.stringContaining("/issues/2"),
  });
  expect(world.repo.pulls).toMatchObject([{ draft: false, body: expect.stringContaining("2 of 3 tasks done") }]);
  expect([marked(world, "question").length, marked(world, "digest").length]).toEqual([1, 1]);

  await app.start();
  const requests = watchApi(world);
  await world.repo.completeWorkflowRun();
  await app.idle();
  expect(requests().map(({ path }) => path)).toContain("/repos/acme/widgets/issues/2/comments");
  expect(requests().filter(({ method, path }) => method !== "GET" && path.startsWith("/repos"))).toEqual([]);
});

test.concurrent.for(["with", "without"])(
  "%s the App, a task costs at most 6 API requests, however long the thread",
  async (mode, context) => {
    const world = await worldFor(context, ...TASKS, "Four", "Five", "Six", "Seven");
    const app = mode === "with" ? await startApp(world) : undefined;
    // Each later task waits for the test, so that no two tasks' requests are merged.
    const gate = 'echo $RALPH_TASK_ID > "$NOTES/at"; until test -f "$NOTES/go"; do sleep 0.05; done';
    const command = agent({ "T2.1": ASK, "T[4-7].1": `${gate}; rm "$NOTES/go"; work; tag DONE` });
    const night = world.action({ "agent-command": command, app: String(mode === "with") });
    const reach = async (id: string) => {
      await until(() => world.note("at").includes(id));
      await app?.idle();
    };
    const release = () => world.start("touch", ["go"], world.env.NOTES);

    await reach("T4");
    for (let count = 0; count < 250; count++) {
      world.github.advanceClock(1000);
      app?.hooks.drop(2);
      for (const number of [1, 2]) world.repo.comment("stranger", number, `@maintainer remark ${count}`);
    }
    await release();
    await reach("T5");
    const costs = [];
    for (const next of ["T6", "T7"]) {
      const requests = watchApi(world);
      await release();
      await reach(next);
      costs.push(requests().map(({ method, path }) => `${method} ${path}`));
    }
    context.expect(world.repo.pulls[0].body).toContain("5 of 7 tasks done");
    await release();
    await night;
    for (const cost of costs) context.expect(cost.length, cost.join("\n")).toBeLessThanOrEqual(6);
  },
);
