import { describe, test } from "vitest";
import { agent, makeWorld, PAUSE } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { taskList } from "../../support/world.js";

/** No agent ends before this many have started, so the runs do meet. */
const together = (count: number) => `until test $(wc -w < "$NOTES/runs") -ge ${count}; do sleep 0.05; done`;

describe.concurrent("runs that share a name", () => {
  test("a matrix does each task once, asks once, and ends with one pull request and one digest", async (context) => {
    const list = taskList({}, {}, {}, { dependsOn: ["T1", "T2"] }, {}, {});
    const world = await makeWorld({ ".agent/tasks.json": list }, context.onTestFinished);
    const script = agent({ "T3.*": `${together(3)}; tag 'DECIDE:A or B?'`, "*": `${together(3)}; work; tag DONE` });
    const inputs = { "agent-command": script, checks: "true", "matrix-size": "3", "retry-wait": "1s" };
    const jobs = await Promise.all([1, 2, 3].map(() => world.action(inputs, { run: 100 })));
    context
      .expect(
        jobs.map(({ code }) => code),
        jobs.map(({ stdout }) => stdout).join(""),
      )
      .toEqual([0, 0, 0]);
    context.expect(world.note("runs").trim().split(" ").sort()).toEqual(["T1", "T2", "T3", "T4", "T5", "T6"]);
    context.expect((await world.landed()).sort()).toEqual(["T1", "T2", "T4", "T5", "T6"]);
    const posts = world.github.requests.filter(
      ({ method, path }) => method === "POST" && /\/(comments|pulls|issues)$/.test(path),
    );
    context
      .expect(posts.map(({ path }) => path.split("/").at(-1)).sort())
      .toEqual(["comments", "comments", "issues", "pulls"]);
    context
      .expect(await world.state())
      .toMatchObject({ runners: [], leases: [], queue: [], run: { outcome: "decide", iterations: 6 } });
  });

  test("status shows who has what; another run leaves that alone, and takes it over once its owner is dead", async (context) => {
    const world = await makeWorld({ "other.md": "- [ ] Something else\n" }, context.onTestFinished);
    const [first, second] = [await world.clone("first"), await world.clone("second")];
    const args = ["--push", "--agent-command", agent({ "T1.1": PAUSE })];
    const holder = world.cli(first, args);
    await until(() => world.note("paused"));
    context.expect((await world.cli(second, args)).stdout).toContain("Other runners have the work that is left.");
    context.expect((await world.cli(second, ["status", "--push"])).stdout).toMatch(/T1: .*runner 1 is working on it/);
    const apart = await world.action({ "agent-command": agent(), push: "false" });
    context.expect([apart.code, apart.stdout]).toEqual([64, context.expect.stringContaining("cannot share")]);
    for (const unlike of [["--no-push"], ["--push", "--pulls", "stack"], ["--push", "--tasks", "other.md"]]) {
      const { code, stdout, stderr } = await world.cli(second, [...args.slice(1), ...unlike]);
      context.expect([code, stdout + stderr]).toEqual([64, context.expect.stringContaining("cannot share")]);
    }
    holder.child.kill("SIGKILL");
    await holder;
    context.expect((await world.cli(second, ["status", "--push"])).stdout).not.toContain("is working");
    context.expect((await world.cli(second, args)).code).toBe(0);
    context.expect(world.note("runs")).toBe("T1 T2 T1 ");
  });

  test("a matrix with `push: false` is refused before any agent starts, and when one that pushes is cancelled, only the job that left last posts the digest", async (context) => {
    const world = await makeWorld({ ".agent/tasks.json": taskList({}, {}, {}) }, context.onTestFinished);
    const inputs = { "agent-command": agent({ "T[23].1": PAUSE }), "matrix-size": "2" };
    const { code, stdout } = await world.action({ ...inputs, push: "false" });
    context
      .expect([code, world.note("runs"), stdout])
      .toEqual([64, "", context.expect.stringContaining('its own "name"')]);

    const jobs = [];
    for (const id of ["T2", "T3"]) {
      jobs.push(await world.startJob(inputs, { run: 100 }));
      await until(() => world.note("runs").includes(id));
    }
    for (const { main } of jobs) await (main.child.kill("SIGINT") && main);
    const digests = [];
    for (const job of jobs) digests.push(await job.finish().then(() => world.repo.comments.length));
    context.expect(digests).toEqual([0, 1]);
  });
});
