import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workflowText } from "../../src/setup/workflow.js";
import { ralphWorkflows, workflowFindings } from "../../src/setup/workflow-findings.js";
import { memoryFiles } from "../tasks/memory.js";

const made = (choices = {}) => workflowText({ app: false, isolated: false, toolchain: [], directory: "", ...choices });
const plain = made();
const withTokens = (more = {}) => made({ app: true, appUrl: "https://ralph.test", ...more });
const without = (line, text = plain) => text.replace(new RegExp(`^ *${line}.*\n`, "m"), "");
const withInput = (input, text = plain) => `${text}          ${input}\n`;
const expression = (text) => `\${{ ${text} }}`;

async function examine(text, configured = {}) {
  const files = memoryFiles({ ".github/workflows/night.yaml": text.replaceAll("OWNER/", "acme/") });
  const defaults = { agent: "copilot", "agent-command": undefined, app: false, continue: false, push: true };
  return workflowFindings(await ralphWorkflows(files), { ...defaults, ...configured });
}

test.each([
  ["init's", plain],
  ["init's with the App", made({ app: true })],
  ["init's with two jobs", made({ isolated: true })],
  ["init's with both", made({ app: true, isolated: true })],
  ["init's with the App's tokens", withTokens()],
  ["init's with two jobs and the App's tokens", withTokens({ isolated: true })],
  ["the README's", /^```yaml\n(.*?)^```$/ms.exec(readFileSync(new URL("../../README.md", import.meta.url), "utf8"))[1]],
  ["the matrix example", readFileSync(new URL("../../examples/matrix.yml", import.meta.url), "utf8")],
  ["one that leaves CI alone", withInput("fix-ci: false", without("checks: "))],
  ["another agent's", withInput("agent: claude", without("copilot-requests"))],
  ["one with its own token", withInput(`github-token: ${expression("secrets.MINE")}`, without("contents"))],
  ["one that leaves a team to the App", withInput("notify: acme/core", made({ app: true }))],
  ["one for the doctor alone", without("schedule", plain.replace(/mode: .*/, "mode: doctor"))],
])("nothing is wrong with a sound workflow: %s", async (_, text) => {
  expect((await examine(text)).findings).toMatchObject([{ status: "ok" }]);
});

test.each([
  ["problem", "permissions: contents: write.", plain.replace("contents: write", "contents: read")],
  ["problem", "permissions: copilot-requests: write.", without("copilot-requests")],
  ["problem", "permissions: actions: write.", withInput("continue: true", without("actions: "))],
  ["problem", "issues: write.", withInput(`github-token: ${expression("secrets.GITHUB_TOKEN")}`, without("issues"))],
  ["problem", "permissions: id-token: write.", without("id-token", withTokens())],
  [
    "problem",
    "only to the job that publishes",
    withTokens({ isolated: true }).replace(/^ *copilot-requests.*/m, "$&\n      id-token: write"),
  ],
  ["problem", "Put actions/checkout before", plain.replace("actions/checkout", "actions/cache")],
  ["problem", "Run actionlint", `${plain}  - [`],
  ["problem", "Add `workflow_dispatch`", made({ app: true }).replace("workflow_dispatch:", "workflow_call:")],
  ["warning", "Add `workflow_dispatch`", plain.replace("workflow_dispatch:", "workflow_call:")],
  ["warning", "persist-credentials: false", without("persist-credentials")],
  ["warning", 'Name people under "notify"', withInput("notify: maintainer, acme/core")],
  ["warning", '"reviewers"', withInput("reviewers: acme/core")],
  ["warning", "permissions: checks: read.", without("checks: ")],
  ["warning", "checkout's `ref`", plain.replace(/ref: .*/, `ref: ${expression("github.event.pull_request.base.ref")}`)],
  ["warning", "the `pull_request` trigger", withInput("pulls: stack", without("pull_request: "))],
  ["warning", "the `pull_request` trigger", withInput("pulls: stack", plain.replace(" { types: [closed] }", ""))],
  ["warning", "concurrency: ralph", without("concurrency")],
  ["warning", "Add `schedule", without("schedule")],
  ["warning", "reply triggers", without("issue_comment")],
  ["warning", "Run `ralph init`", plain.replace("- uses: OWNER", "# - uses: OWNER")],
])("a faulty workflow is a %s, with the fix: %s", async (status, fix, text) => {
  expect((await examine(text)).findings).toMatchObject([{ status, fix: expect.stringContaining(fix) }]);
});

test("the config file counts where the step does not say", async () => {
  const { findings } = await examine(without("copilot-requests", without("actions: ")), {
    "agent-command": "mine",
    continue: true,
  });
  expect(findings).toMatchObject([{ fix: "Add to its permissions: actions: write." }]);
});

test.each([
  [true, plain],
  [true, made({ isolated: true })],
  [false, made({ app: true })],
  [false, withInput(`github-token: ${expression("secrets.MINE")}`)],
])("the pull-request setting matters only where the job's token opens it (%#)", async (opens, text) => {
  expect((await examine(text)).opensPulls).toBe(opens);
});
