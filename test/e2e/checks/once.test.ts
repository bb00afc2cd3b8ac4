import { test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const WHERE = 'pwd -P > "$NOTES/where"';
/** Some tools pass over every file that lies below a hidden folder. */
const expectInSight = ({ expect }, repo) =>
  expect(repo.note("where").replace(repo.home, "~")).toMatch(/^~\/ralph-runs\/[^.]+$/);
const tasks = (count) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const nodeTest = (name, body) => `require("node:test")("${name}", () => { ${body} });\n`;
const mark = (name) => `require("node:fs").appendFileSync(process.env.NOTES + "/${name}", ".")`;

test.concurrent("what `cache` names is kept between commits, and no other build is, and `verify` takes no stored pass", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), ".gitignore": "out/\nkept/\n" });
  const check = 'mkdir -p out kept; printf o >> out/n; printf k >> kept/n; echo $(cat out/n kept/n) >> "$NOTES/seen"';
  await repo.run(agent(), ["--check", check, "--cache", "kept"]);
  context.expect(repo.note("seen")).toBe("ok\nokk\nokkk\n");
  await repo.ralph(["verify", "--check", check]);
  context.expect(repo.note("seen")).toBe("ok\nokk\nokkk\nok\nok\n");
});

test.concurrent("a check that changes what set-up made has it made again, below no hidden folder", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), ".gitignore": "deps/\n" });
  const flags = [
    "--setup",
    "mkdir -p deps; echo 1 > deps/a",
    "--check",
    `${WHERE}; cat deps/a >> "$NOTES/seen"; echo 2 > deps/a`,
  ];
  await repo.run(agent(), flags);
  context.expect(repo.note("seen")).toBe("1\n1\n1\n");
  expectInSight(context, repo);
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

test.concurrent("workers do not share a Cargo target with each other, or with an agent, and a hidden XDG_STATE_HOME is not used", async (context) => {
  const repo = await plainRepo(context, { ...tasks(2), "Cargo.toml": "" });
  Object.assign(repo.env, { CARGO_TARGET_DIR: `${repo.home}/shared`, XDG_STATE_HOME: `${repo.home}/.local/state` });
  const note = (who) => `echo "${who} $(realpath -m "\${CARGO_TARGET_DIR:-target}")" >> "$NOTES/targets"`;
  const waits = `${note("agent$RALPH_WORKER")}; until grep -q agent1 "$NOTES/targets" && grep -q agent2 "$NOTES/targets"; do sleep 0.05; done`;
  await repo.run(agent({ "*": `${waits}; work; tag DONE` }), [
    "--parallel",
    "2",
    "--check",
    `${WHERE}; ${note("checks$RALPH_WORKER")}`,
  ]);
  const lines = [...new Set(repo.note("targets").trim().split("\n"))].map((line) => line.split(" "));
  context.expect([lines.length, new Set(lines.map(([, path]) => path)).size]).toEqual([4, 4]);
  expectInSight(context, repo);
});
