import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";
import { until } from "../../support/processes.js";
import { createBeads, installBd, waitsFor } from "../../support/stand-ins/bd.js";

async function withIssues() {
  const world = await makeWorld();
  const labels = ["ralph"];
  world.repo.openIssue("maintainer", { title: "Add the roof", body: "Depends on #2\n<!-- unseen -->", labels });
  world.repo.openIssue("maintainer", { title: "Add the walls", labels });
  return world;
}

async function withBeads() {
  const world = await makeWorld({ ".beads/.gitignore": "dolt/\n", ".beads/issues.jsonl": "{}\n" });
  installBd(world.folder("bin"));
  world.env.PATH = `${world.folder("bin")}:${world.env.PATH}`;
  return world;
}

const BEADS = { "w-old": { status: "closed" }, "w-1": { priority: 0, ...waitsFor("w-2") }, "w-2": {} };

test("labelled issues become one pull request that closes them, through a reply and a merge", async () => {
  const world = await withIssues();
  const { repo } = world;
  const inputs = {
    "agent-command": agent({
      "1.1": 'test -f "$NOTES/answered" && work && tag DONE || tag "DECIDE:Tiles?"; touch "$NOTES/answered"',
    }),
  };
  const night = () => world.action({ ...inputs, tasks: "issues:ralph" });
  expect((await night()).outputs.outcome).toBe("decide");
  expect(repo.pulls[0].body.match(/Closes #\d+/g)).toEqual(["Closes #2"]);
  expect(world.note("1.1")).toContain("Depends on #2");
  expect(world.note("1.1")).not.toContain("unseen");

  const { number, body } = repo.issues.at(-1);
  const comment = repo.comment("maintainer", number, "Slate.");
  const payload = { action: "created", issue: { number, body }, comment: { id: comment.id, body: comment.body } };
  const resumed = await world.action(inputs, { event: { name: "issue_comment", payload } });
  expect(resumed.outputs.outcome).toBe("complete");
  expect(await world.landed()).toEqual(["2", "1"]);
  expect(repo.pulls[0].body).toContain("Closes #1, Closes #2");

  await repo.merge("maintainer", repo.pulls[0].number, "squash");
  expect(repo.issues[0].state).toBe("open");
  expect((await night()).outputs).toMatchObject({ outcome: "complete", iterations: "0" });
});

test("locally, issues are read with the gh login, and nothing is written to GitHub", async () => {
  const world = await withIssues();
  const dir = await world.clone();
  const env = { GITHUB_API_URL: world.github.url, GITHUB_REPOSITORY: world.repo.fullName };
  await world.git(dir, "remote", "set-url", "origin", world.repo.gitDir);
  const without = await world.cli(dir, ["tasks", "--tasks", "issues:ralph"], { ...env, PATH: withGh("exit 1") });
  expect(without).toMatchObject({ code: 4, stderr: expect.stringContaining("gh auth login") });
  expect((await world.cli(dir, ["tasks", "--tasks", "issues:"])).code).toBe(64);

  const PATH = withGh(`echo ${world.github.token({ login: "maintainer" })}`);
  const ralph = async (...args) => JSON.parse((await world.cli(dir, [...args, "--json"], { ...env, PATH })).stdout);
  expect((await ralph("tasks", "--tasks", "issues:ralph")).next).toBe("2");
  const run = await ralph("run", "--tasks", "issues:ralph", "--once", "--agent-command", agent());
  expect(run).toMatchObject({ done: ["2"], open: ["1"] });
  expect((await ralph("tasks")).next).toBe("1");
  await world.git(dir, "merge", "ralph/main");
  expect((await ralph("tasks")).next).toBe("1");
  expect(world.github.requests.filter(({ method, path }) => method !== "GET" && path !== "/graphql")).toEqual([]);

  function withGh(script: string): string {
    writeFileSync(join(world.folder("bin"), "gh"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return `${world.folder("bin")}:${world.env.PATH}`;
  }
});

test("a bead is closed when its commit is pushed, whatever the agent does with bd and .beads/", async () => {
  const world = await withBeads();
  let beads: ReturnType<typeof createBeads>;
  const command = agent({
    "w-2.1": "bd update w-2 --status in_progress",
    "w-2.2": "bd close w-2",
    "w-2.3": "work; echo x >> .beads/issues.jsonl; echo x > .beads/new; tag DONE",
  });
  const before = (workspace) => {
    // Every copy of the project reaches the one database, as with a Dolt server.
    beads = createBeads(world.folder("server"), BEADS);
    symlinkSync(join(world.dir, "server/.beads/dolt"), join(workspace, ".beads/dolt"));
  };
  const { outputs } = await world.action({ tasks: "beads", "agent-command": command }, { before });
  expect(outputs).toMatchObject({ outcome: "complete", "tasks-done": "2" });
  expect(beads.changes()).toEqual(["update w-2", "close w-2", "reopen w-2", "close w-2", "close w-1"]);
  expect(await world.repo.git("diff", "--name-only", "main", "ralph/main")).toMatch(/^w-1.txt\nw-2.txt\s*$/);
});

test("a bead that was landed but not closed is closed by the next run, and a reverted one is reopened and waits", async () => {
  const world = await withBeads();
  const dir = await world.clone();
  const beads = createBeads(dir, BEADS);
  const args = ["run", "--push", "--tasks", "beads", "--agent-command", agent()];
  expect((await world.cli(dir, args, { BD_STAND_IN_FAILS: "close" })).code).toBe(4);
  expect([await world.landed(), beads.changes()]).toEqual([["w-2"], []]);
  expect(JSON.parse((await world.cli(dir, ["tasks", "--tasks", "beads", "--json"])).stdout).next).toBe("w-1");

  expect((await world.cli(dir, args)).code).toBe(0);
  expect(world.note("runs")).toBe("w-2 w-1 ");
  expect((await world.cli(dir, ["revert", "w-1"])).code).toBe(0);
  await world.cli(dir, args);
  expect(beads.changes()).toEqual(["close w-2", "close w-1", "reopen w-1"]);

  await world.git(dir, "pull", "--ff-only", "origin", "ralph/main");
  await world.git(dir, "push");
  await world.cli(dir, args);
  expect((await world.cli(dir, ["revert", "w-2"])).code).toBe(0);
  await world.cli(dir, args);
  expect([beads.changes().at(-1), world.note("runs")]).toEqual(["reopen w-2", "w-2 w-1 "]);
});

test("a bead that the agent closed just before the runner died is still done properly", async () => {
  const world = await withBeads();
  const dir = await world.clone();
  const beads = createBeads(dir, { "w-1": {} });
  const args = [
    "run",
    "--tasks",
    "beads",
    "--agent-command",
    agent({ "w-1.1": `(cd "${dir}"; bd close w-1); ${PAUSE}` }),
  ];
  const dying = world.cli(dir, args);
  await until(() => world.note("paused"));
  dying.child.kill("SIGKILL");
  await dying;
  expect(JSON.parse((await world.cli(dir, [...args, "--json"])).stdout).done).toEqual(["w-1"]);
  expect(beads.changes()).toEqual(["close w-1", "reopen w-1", "close w-1"]);
});

test("a bead is done again if its commit was never published or a person reverted it, and not after a bare squash", async () => {
  const world = await withBeads();
  createBeads(world.folder("server"), { "w-1": {}, "w-2": {} });
  const before = (workspace) => symlinkSync(join(world.dir, "server/.beads/dolt"), join(workspace, ".beads/dolt"));
  let run = 100;
  async function night(publishes = true): Promise<string> {
    const earlier = world.note("runs") ?? "";
    await world.action({ tasks: "beads", "agent-command": agent(), push: "false" }, { before, run: ++run });
    if (publishes) expect((await world.action({ tasks: "beads", mode: "publish" }, { run })).code).toBe(0);
    return world.note("runs").slice(earlier.length);
  }
  expect([await night(false), await night()]).toEqual(["w-1 w-2 ", "w-1 w-2 "]);
  const dir = await world.clone();
  const git = (...args) => world.git(dir, ...args);
  await git("switch", "ralph/main");
  await git("revert", "--no-edit", "HEAD");
  await git("push");
  expect(await night()).toBe("w-2 ");
  await git("switch", "main");
  await git("pull");
  await git("merge", "--squash", "origin/ralph/main");
  await git("commit", "-m", "Take it");
  await git("push", "origin", "main", ":ralph/main");
  expect([await night(), await night()]).toEqual(["", ""]);
});

test("an issue that is closed during a run gets no agent, and one that was dropped stays so under another title", async () => {
  const world = await withIssues();
  const { number } = world.repo.openIssue("maintainer", { title: "Add a moat", labels: ["ralph"] });
  const command = agent({ "1.1": `${PAUSE}; work; tag DONE` });
  const night = () => world.action({ "agent-command": command, tasks: "issues:ralph" });
  await Promise.all([night(), meanwhile(world, () => world.repo.close("maintainer", number))]);
  world.repo.comment("maintainer", world.repo.pulls[0].number, "/ralph drop 1");
  await night();
  world.repo.issues[0].title = "Keep the rain out";
  await night();
  expect(world.note("runs")).toBe("2 1 ");
});
