import { expect, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { plainRepo } from "../../support/plain-repo.js";
import { freePort, isRunning, until } from "../../support/processes.js";
import { HONEST, taskList } from "../../support/world.js";

/** It reads its page once, so one that outlived its files would show. */
const SERVER = `const page = require("fs").readFileSync("page.txt", "utf8");
if (page.includes("broken")) throw new Error("cannot parse the page");
require("http").createServer((_, response) => response.end(page)).listen(process.argv[2], "127.0.0.1");`;

async function webApp(more = "") {
  const port = `$((${(await freePort()) - 1} + RALPH_WORKER))`;
  const get = `curl -fs --noproxy '*' http://127.0.0.1:${port}`;
  const config = `services:
  web:
    run: ${more}exec node server.js ${port} > server.log
    ready: http://127.0.0.1:${port}
checks:
  - ${get} | cmp - page.txt
`;
  return { get, files: { "server.js": SERVER, "page.txt": "old\n", ".agent/ralph.yml": config } };
}

test("the agent and the checks each get the service on their own files, and one that does not start fails with its log", async (context) => {
  const { get, files } = await webApp('echo $$ >> "$NOTES/pids"; ');
  const repo = await plainRepo(context, files);
  const agent = `cat > "$NOTES/prompt$RALPH_ATTEMPT"; ${get} >> "$NOTES/seen"
    if [ $RALPH_ATTEMPT = 1 ]; then echo broken; else echo new; fi > page.txt; echo "<promise>DONE</promise>"`;
  expect((await repo.run(agent)).json).toMatchObject({ outcome: "complete", iterations: 2 });
  expect(repo.note("seen")).toBe("old\n");
  expect(repo.note("prompt1")).toMatch(/# Services.*- web, at http:\/\/127.0.0.1:\d+: /s);
  expect(repo.note("prompt2")).toMatch(/The service "web" failed.*cannot parse the page.*"web" did not start/s);
  expect(await repo.sh("git diff --name-only main ralph/main")).toBe(".agent/tasks.json\npage.txt");
  expect((await repo.ralph(["verify"])).json.commits).toMatchObject([{ passed: true }]);
  expect(repo.note("pids").trim().split("\n").map(Number).filter(isRunning)).toEqual([]);
});

test.for(["SIGINT", "SIGKILL"])("%s ends the service", async (signal, context) => {
  const repo = await plainRepo(context, (await webApp('echo $$ > "$NOTES/pid"; ')).files);
  const run = repo.launch(["--checks", "none", "--agent-command", 'echo yes > "$NOTES/up"; sleep 300']);
  await until(() => repo.note("up"));
  const pid = Number(repo.note("pid"));
  expect(isRunning(pid)).toBe(true);
  run.child.kill(signal);
  await run;
  await until(() => !isRunning(pid));
});

test("a port that is taken during an attempt stops the run, costs no attempt and loses no work", async (context) => {
  const ready = `test -e "$NOTES/taken" -o -e up # as if it asked localhost`;
  const services = JSON.stringify({ web: { run: "trap 'rm up' TERM; touch up; sleep 300", ready, timeout: "6s" } });
  const repo = await plainRepo(context);
  const { json } = await repo.run(`touch "$NOTES/taken"; ${HONEST}`, ["--services", services]);
  expect(json).toMatchObject({
    outcome: "environment",
    error: expect.stringContaining("Something else already answers"),
  });
  expect((await repo.ralph(["show", "T1"])).json).toMatchObject({
    attempts: [{ verdict: "stopped" }],
    diff: expect.stringContaining("+work"),
  });
});

test("in bubblewrap, two workers each have a service of their own, which is confined too", async (context) => {
  needs("bubblewrap", context);
  const { get, files } = await webApp('touch "$NOTES/stray"; ');
  const repo = await plainRepo(context, { ...files, ".agent/tasks.json": taskList({}, {}) });
  const agent = `${get} > seen-$RALPH_WORKER.txt; echo "<promise>DONE</promise>"`;
  const { json, stderr } = await repo.run(agent, ["--sandbox", "bwrap", "--parallel", "2", "--max-attempts", "1"]);
  expect(json.outcome, stderr).toBe("complete");
  expect(await repo.sh('git show ralph/main:seen-1.txt ralph/main:seen-2.txt; ls "$NOTES"')).toBe("old\nold");
});
