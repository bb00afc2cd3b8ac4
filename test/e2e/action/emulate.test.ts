import { Octokit } from "@octokit/rest";
import { createEmulator } from "emulate";
import { expect, onTestFinished, test } from "vitest";
import { agent, makeWorld } from "../../support/fixtures.js";

// The API here is a stand-in that other people wrote. It has no git server and no GraphQL.

test("on `emulate`, a question is asked and answered, and the pull request is kept up though one call is missing", async () => {
  const world = await makeWorld();
  const at = { owner: world.repo.owner, repo: world.repo.name };
  const tokens = { [world.token]: { login: "github-actions[bot]" }, owners: { login: at.owner } };
  const users = Object.values(tokens);
  const repos = [{ owner: at.owner, name: at.repo, auto_init: true }];
  const server = await createEmulator({ service: "github", port: 0, seed: { tokens, github: { users, repos } } });
  onTestFinished(() => server.close());
  const baseUrl = `http://127.0.0.1:${new URL(server.url).port}`;
  const owner = new Octokit({ auth: "owners", baseUrl }).rest;
  await owner.repos.addCollaborator({ ...at, username: "github-actions[bot]", permission: "push" });
  const inputs = { "agent-command": agent({ "T2.1": 'tag "DECIDE:A or B?"' }) };
  const night = () => world.action(inputs, { env: { GITHUB_API_URL: baseUrl } });
  const comments = async (issue_number: number) =>
    (await owner.issues.listComments({ ...at, issue_number })).data.map(({ body }) => body);

  const first = await night();
  expect(first.outputs.outcome, first.stdout).toBe("decide");
  expect(await comments(2), first.stdout).toEqual([expect.stringContaining("A or B?")]);

  // `emulate` stamps a new comment twice, so now and then one looks edited. Without GraphQL, that one would not count.
  for (;;) {
    const { data } = await owner.issues.createComment({ ...at, issue_number: 2, body: "Take B." });
    if (data.updated_at === data.created_at) break;
    await owner.issues.deleteComment({ ...at, comment_id: data.id });
  }
  const { outputs, stdout } = await night();
  expect([outputs.outcome, await world.landed()], stdout).toEqual(["complete", ["T1", "T2"]]);
  expect(world.note("T2.2")).toContain("acme answered: Take B.");
  expect(stdout).toContain("POST /graphql failed");
  expect((await owner.pulls.list(at)).data).toMatchObject([{ body: expect.stringContaining("2 of 2") }]);
  expect(await comments(1)).toEqual(
    ["1 of 2", "2 of 2"].map((done) => expect.stringMatching(new RegExp(`${done}.*could not be marked ready`, "s"))),
  );
});
