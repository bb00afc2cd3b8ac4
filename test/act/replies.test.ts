import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { marker } from "../../src/report/markers.js";
import { makeWorld, taskOf, withCopilot } from "../support/fixtures.js";
import { ROOT, taskList } from "../support/world.js";
import { runWorkflow } from "./act.js";

const workflow = readFileSync(join(ROOT, "examples/replies.yml"), "utf8");
const sender = { type: "User" };
const user = { type: "Bot" };

test("with the example workflow, a reply resumes the work", async () => {
  const world = await makeWorld({ ".github/workflows/ralph.yml": workflow, ".agent/tasks.json": taskList("One") });
  await withCopilot(
    world,
    ({ prompt, turn }) => {
      if (!prompt.includes("answered: B")) return { say: "<promise>DECIDE:A or B?</promise>" };
      return turn === 0 ? { bash: `echo B > ${taskOf(prompt)}.txt` } : { say: "<promise>DONE</promise>" };
    },
    { acceptToken: world.token },
  );
  const night = await runWorkflow(world, workflow, { event: "schedule" });
  expect(world.repo.issues, night.stdout + night.stderr).toHaveLength(1);

  const [{ number, body }] = world.repo.issues;
  world.repo.comment("maintainer", number, "B");
  const payload = { action: "created", sender, issue: { number, body, user }, comment: { body: "B" } };
  const { code, stdout, stderr } = await runWorkflow(world, workflow, { event: "issue_comment", payload });
  expect(code, stdout + stderr).toBe(0);
  expect(await world.repo.git("log", "-1", "--format=%B", "ralph/main")).toMatch(/Decision by maintainer: .* B\n/);
});

const onIssue = (issue, body = "/ralph resume") => ({
  action: "created",
  issue: { user, ...issue },
  comment: { body },
});
const onPull = (ref, full_name, more) => ({ pull_request: { number: 1, head: { ref, repo: { full_name } } }, ...more });
const review = (state) => ({ action: "submitted", review: { state, body: null } });
const thread = (body) => ({ action: "created", comment: { body } });
const [issue, pull] = [{ body: marker("issue", "main") }, { body: marker("section", "main") }];
const stranger = { user: sender, author_association: "NONE" };

test.each([
  [true, "a command on the pull request", "issue_comment", onIssue(pull)],
  [
    true,
    "a request for changes",
    "pull_request_review",
    onPull("ralph/main", "acme/widgets", review("changes_requested")),
  ],
  [
    true,
    "a command in a thread",
    "pull_request_review_comment",
    onPull("ralph/main", "acme/widgets", thread("/Ralph fix")),
  ],
  [false, "a bot's comment", "issue_comment", { ...onIssue(issue), sender: user }],
  [false, "talk on the pull request", "issue_comment", onIssue(pull, "Nice.")],
  [false, "another issue", "issue_comment", onIssue({ body: null })],
  [false, "a forged marker", "issue_comment", onIssue({ ...issue, ...stranger })],
  [true, "an approval", "pull_request_review", onPull("ralph/main", "acme/widgets", review("approved"))],
  [false, "another branch", "pull_request_review", onPull("topic", "acme/widgets", review("changes_requested"))],
  [false, "a fork", "pull_request_review", onPull("ralph/main", "stranger/widgets", review("changes_requested"))],
])("it is %s that %s starts a job", async (starts, _, event, payload) => {
  const world = await makeWorld();
  const probe = parseDocument(workflow);
  probe.setIn(["jobs", "ralph", "steps"], [{ run: 'echo yes > "$NOTES/started"' }]);
  const { code, stderr } = await runWorkflow(world, String(probe), { event, payload: { sender, ...payload } });
  expect(code, stderr).toBe(0);
  expect(world.note("started") !== "").toBe(starts);
});
