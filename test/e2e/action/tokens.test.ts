import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";
import { HONEST } from "../../support/world.js";

test("a token that expires during the run is reported as that, and the work is kept", async () => {
  const world = await makeWorld();
  const inputs = { "agent-command": agent({ "T1.1": `${PAUSE}; work; tag DONE` }), checks: "none" };
  const [job] = await Promise.all([world.action(inputs), meanwhile(world, () => world.github.revoke(world.token))]);
  expect(job).toMatchObject({ code: 4, stdout: expect.stringMatching(/::error::.*the token has expired/) });
  expect(readFileSync(/It is kept in (\S+)\./.exec(job.stdout)[1], "utf8")).toContain("+++ b/T1.txt");
  expect(job.stdout).not.toContain("contents: write");
});

test("`init --app-url` writes what the App's tokens need, and the doctor says why a job gets none", async () => {
  const world = await makeWorld();
  const dir = await world.clone();
  await world.git(dir, "rm", "-q", ".github/workflows/ralph.yml");
  const url = "http://127.0.0.1:1";
  expect(
    (await world.cli(dir, ["init", "--yes", "--action", "acme/ralph-runner@v1", "--app-url", `${url}/`])).code,
  ).toBe(0);
  const workflow = readFileSync(join(dir, ".github/workflows/ralph.yml"), "utf8");
  for (const line of ["id-token: write", `app-url: "${url}"`, "app: true"]) expect(workflow).toContain(line);

  const job = await world.action({ mode: "doctor", "app-url": url, "agent-command": HONEST, checks: "none" });
  expect(job).toMatchObject({ code: 4, stdout: expect.stringMatching(/::error::.*App: .*`id-token: write`/) });
});
