import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agent, makeWorld, meanwhile, PAUSE } from "../../support/fixtures.js";

test("a token that expires during the run is reported as that, and the work is kept", async () => {
  const world = await makeWorld();
  const inputs = { "agent-command": agent({ "T1.1": `${PAUSE}; work; tag DONE` }), checks: "none" };
  const [job] = await Promise.all([world.action(inputs), meanwhile(world, () => world.github.revoke(world.token))]);
  expect(job).toMatchObject({ code: 4, stdout: expect.stringMatching(/::error::.*the token has expired/) });
  expect(readFileSync(/It is kept in (\S+)\./.exec(job.stdout)[1], "utf8")).toContain("+++ b/T1.txt");
  expect(job.stdout).not.toContain("contents: write");
});
