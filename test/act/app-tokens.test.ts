import { expect, onTestFinished, test } from "vitest";
import { workflowText } from "../../src/setup/workflow.js";
import { installApp } from "../support/app.js";
import { agent, makeWorld } from "../support/fixtures.js";
import { unsigned } from "../support/signatures.js";
import { startIssuer } from "../support/stand-ins/oidc.js";
import { runWorkflow } from "./act.js";

const LIFE_SECONDS = 12;

async function setUp(script: string) {
  // With no sandbox, the agent can leave notes, and would inherit whatever the runner failed to remove.
  const config = { "agent-command": script, checks: ["true"], sandbox: "none" };
  const world = await makeWorld({ ".agent/ralph.yml": JSON.stringify(config) });
  world.repo.settings.rules.push({ pattern: "**", type: "required_signatures" });
  const [issuer, app] = [await startIssuer(world.repo), await installApp(world)];
  onTestFinished(issuer.close);
  const workflow = workflowText({ app: true, appUrl: app.url, isolated: false, toolchain: [], directory: "" });
  return { world, issuer, app, workflow };
}

test("a night outlasts the App's tokens, and all that it pushes is signed and the App's", async () => {
  const { world, issuer, app, workflow } = await setUp(
    agent({ "T1.1": `env > "$NOTES/env"; sleep ${LIFE_SECONDS}; work; tag DONE` }),
  );
  app.hooks.tokenLifeMs = LIFE_SECONDS * 1000;
  await app.start({ APP_URL: app.url, OIDC_ISSUER: issuer.url });
  const { code, stdout, stderr } = await runWorkflow(world, workflow, { event: "schedule", env: issuer.env });
  await app.idle();

  expect(code, stdout + stderr).toBe(0);
  expect(stdout).not.toContain("::warning::");
  expect([await world.landed(), await unsigned(world)], stdout).toEqual([["T1", "T2"], []]);
  expect(world.repo.pulls).toMatchObject([{ draft: false, author: "ralph[bot]" }]);
  const pushes = world.github.requests.filter(({ path }) => path.endsWith("/git-receive-pack"));
  expect(new Set(pushes.map(({ login }) => login))).toEqual(new Set(["ralph[bot]"]));
  const given = app.hooks.tokens.filter(({ repository_ids }) => repository_ids).map(({ token }) => token);
  expect(given.length).toBeGreaterThan(1);
  expect(world.note("env")).toContain("RALPH_TASK_ID=T1");
  for (const secret of [...given, issuer.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN])
    expect(world.note("env") + stdout + app.log).not.toContain(secret);
});

test("when the App is down, the run warns and does it all with the workflow's token", async () => {
  const { world, issuer, workflow } = await setUp(agent());
  const env = issuer.env;
  const { code, stdout } = await runWorkflow(world, `${workflow}          retry-wait: 1s\n`, {
    event: "schedule",
    env,
  });
  expect([code, stdout.match(/::warning::.*gave no token/g)?.length], stdout).toEqual([0, 1]);
  expect([await world.landed(), await unsigned(world)]).toEqual([["T1", "T2"], []]);
  expect(world.repo.pulls).toMatchObject([{ draft: false, author: "github-actions[bot]" }]);
});
