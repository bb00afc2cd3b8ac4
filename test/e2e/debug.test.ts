import { expect, test } from "vitest";
import { agent, makeWorld, PAUSE } from "../support/fixtures.js";
import { until } from "../support/processes.js";

const GIT = /^debug \d{4}-\S+Z \d+ms git \S+.* -> exit 0$/m;
const VERDICT = /^debug \S+ \d+ms verdict T1 -> \w+: /m;

test("--debug logs git commands and verdicts on stderr, and leaves --json clean", async () => {
  const world = await makeWorld();
  const dir = await world.clone();
  const { stdout, stderr } = await world.cli(dir, ["--json", "--debug", "--once", "--agent-command", agent()]);
  expect(JSON.parse(stdout)).toMatchObject({ iterations: 1 });
  expect(stderr).toMatch(GIT);
  expect(stderr).toMatch(VERDICT);
  for (const words of ["status", "tasks", "pause", "init --yes", "doctor --no-request --agent-command true"])
    expect((await world.cli(dir, [...words.split(" "), "--debug"])).stderr, words).toMatch(GIT);
  expect((await world.cli(dir, ["status"])).stderr).toMatch(/^warning: Uncommitted changes to .agent\/PROMPT.md.*\n$/);
});

test("the job's debug logging turns the debug log on, and a failed request is named", async () => {
  const world = await makeWorld();
  world.github.fail({ kind: 404, method: "POST", path: "/pulls", times: 99 });
  const env = { RUNNER_DEBUG: "1" };
  const { stdout } = await world.action({ "agent-command": agent(), "max-iterations": "1" }, { env });
  expect(stdout).toMatch(GIT);
  expect(stdout).toMatch(VERDICT);
  expect(stdout).toMatch(/^debug \S+ \d+ms POST \/repos\/\S+\/pulls -> 404$/m);
  expect(stdout).toMatch(/::warning::Could not update GitHub. POST \/repos\/\S+\/pulls failed \(status 404\): Refused/);
  expect(stdout).not.toContain(world.token);
});

test("the input turns it on too, and the post step of a killed job goes on with it", async () => {
  const world = await makeWorld();
  const job = await world.startJob({ "agent-command": agent({ "T2.1": PAUSE }), debug: "true" });
  await until(() => world.note("paused"));
  job.main.child.kill("SIGKILL");
  const main = await job.main;
  for (const line of [GIT, VERDICT, /^debug \S+ \d+ms GET \/repos\/\S+ -> 200$/m]) expect(main.stdout).toMatch(line);
  const { stdout } = await job.finish();
  expect(stdout.slice(main.stdout.length)).toMatch(/^debug \S+ \d+ms git .*push /m);
  expect(stdout).not.toContain(world.token);
});
