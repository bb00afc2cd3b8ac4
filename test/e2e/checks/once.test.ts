import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const COUNT = 'printf . >> "$NOTES/rounds"';
const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const nodeTest = (name, body) => `require("node:test")("${name}", () => { ${body} });\n`;
const mark = (name) => `require("node:fs").appendFileSync(process.env.NOTES + "/${name}", ".")`;

test.concurrent("a night takes one round a commit, and a squash or a new night takes none", async (context) => {
  const repo = await plainRepo(context, tasks(3));
  const night = (...flags) => repo.run(agent(), ["--check", COUNT, "--pulls", "stack", "--pull-size", "1", ...flags]);
  await night("-n", "2");
  context.expect(repo.note("rounds")).toBe("...");
  await repo.sh("git merge -q --squash ralph-part/main/1; git commit -qm 'The first part'");
  await night();
  context.expect([await repo.landed(), repo.note("rounds")]).toEqual([["T2", "T3"], "...."]);
  await repo.ralph(["verify", "--check", COUNT]);
  context.expect(repo.note("rounds")).toBe("......");
});

test.concurrent("what `cache` names is kept between commits, and no other build is", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), ".gitignore": "out/\nkept/\n" });
  const check = 'mkdir -p out kept; printf o >> out/n; printf k >> kept/n; echo $(cat out/n kept/n) >> "$NOTES/seen"';
  await repo.run(agent(), ["--check", check, "--cache", "kept"]);
  context.expect(repo.note("seen")).toBe("ok\nokk\nokkk\n");
});

test.concurrent("a check that changes what set-up made has it made again", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), ".gitignore": "deps/\n" });
  const flags = [
    "--setup",
    "mkdir -p deps; echo 1 > deps/a",
    "--check",
    'cat deps/a >> "$NOTES/seen"; echo 2 > deps/a',
  ];
  await repo.run(agent(), flags);
  context.expect(repo.note("seen")).toBe("1\n1\n1\n");
});

test.concurrent("proof runs only the touched test, and a new test that fails once gets no second try", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), "a.js": "", "test/old.test.js": nodeTest("old", mark("old")) });
  repo.write({
    "../notes/T1.js": nodeTest("works", 'if (require("../a.js") !== 1) throw new Error("no")'),
    "../notes/T2.js": nodeTest("races", `${mark("raced")}; throw new Error("race")`),
  });
  const script = agent({
    "*": 'echo "module.exports = 1" > a.js; cp "$NOTES/$RALPH_TASK_ID.js" "test/$RALPH_TASK_ID.test.js"; tag DONE',
  });
  await repo.run(script, ["--max-attempts", "1", "--check", "node --test"]);
  context.expect(await repo.trailers("Ralph-New-Tests")).toEqual(["fail without the change"]);
  context.expect([repo.note("old"), repo.note("raced")]).toEqual(["...", "."]);
});

test.concurrent("a service's rewrite of a tracked file is no work, unless the agent edits that file too", async (context) => {
  const config = 'services:\n  web: { run: "echo dev > env.d.ts; sleep 60", ready: "grep -q dev env.d.ts" }\n';
  const repo = await plainRepo(context, { ...tasks(3), "env.d.ts": "build\n", ".agent/ralph.yml": config });
  await repo.run(agent({ "T1.1": "tag DONE", "T3.1": "echo mine > env.d.ts; tag DONE" }), ["--max-attempts", "1"]);
  context.expect(await repo.landed()).toEqual(["T2", "T3"]);
  context.expect(await repo.sh("git show ralph/main~:env.d.ts ralph/main:env.d.ts")).toBe("build\nmine");
});

test.concurrent("workers do not share a Cargo target with each other, or with an agent", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), "Cargo.toml": "" });
  Object.assign(repo.env, { CARGO_TARGET_DIR: `${repo.home}/shared` });
  const note = (who) => `echo "${who} $(realpath -m "\${CARGO_TARGET_DIR:-target}")" >> "$NOTES/targets"`;
  const waits = `${note("agent$RALPH_WORKER")}; until grep -q agent1 "$NOTES/targets" && grep -q agent2 "$NOTES/targets"; do sleep 0.05; done`;
  await repo.run(agent({ "*": `${waits}; work; tag DONE` }), [
    "--parallel",
    "2",
    "--check",
    note("checks$RALPH_WORKER"),
  ]);
  const lines = [...new Set(repo.note("targets").trim().split("\n"))].map((line) => line.split(" "));
  context.expect([lines.length, new Set(lines.map(([, path]) => path)).size]).toEqual([4, 4]);
});

test.concurrent.for([undefined, ".local/state"])(
  "a local run's checks lie below no hidden folder, with XDG_STATE_HOME as %s",
  async (stateHome, context) => {
    const repo = await plainRepo(context);
    if (stateHome) repo.env.XDG_STATE_HOME = `${repo.home}/${stateHome}`;
    await repo.run(agent(), ["--check", 'pwd -P > "$NOTES/where"']);
    context.expect(repo.note("where").replace(repo.home, "~")).toMatch(/^~\/ralph-runs\/[^.]+$/);
  },
);
