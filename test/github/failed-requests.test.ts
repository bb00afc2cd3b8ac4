import { expect, onTestFinished, test } from "vitest";
import { messageOf } from "../../src/errors/runner-error.js";
import { connect } from "../../src/github/api/client.js";
import { startGitHub } from "../support/github/index.js";

async function setUp() {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const { owner, name } = github.createRepo();
  const access = { token: github.token(), apiUrl: github.url, serverUrl: github.url, repository: `${owner}/${name}` };
  const client = connect(access, { retryWaitMs: 0, signal: new AbortController().signal, mayWrite: () => true });
  const read = () => client.octokit.rest.issues.get({ ...client.repo, issue_number: 7 }).catch(messageOf);
  return { github, client, read, path: `/repos/${owner}/${name}/issues/7` };
}

test("a refused request names its method, path and status", async () => {
  const { read, path } = await setUp();
  expect(await read()).toContain(`GET ${path} failed (status 404): Not Found`);
});

test.each([
  [502, "status 502"],
  ["drop", "no response"],
])("a request that fails with %s is sent once, and named once", async (kind, status) => {
  const { github, read, path } = await setUp();
  github.fail({ kind, times: 9 });
  expect((await read()).split(`GET ${path} failed (${status}): `)).toEqual(["", expect.not.stringContaining(path)]);
  expect(github.requests).toHaveLength(1);
});

test("a GraphQL request is named too, though its errors come with status 200", async () => {
  const { client } = await setUp();
  const query = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }";
  await expect(client.octokit.graphql(query, { id: "none" })).rejects.toThrow("POST /graphql failed (status 200): ");
});
