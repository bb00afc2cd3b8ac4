import { Octokit } from "@octokit/rest";
import { expect, onTestFinished, test } from "vitest";
import { nameFailedRequests } from "../../../src/github/api/repo-client.js";
import { retrier } from "../../../src/github/api/retries.js";
import { marker } from "../../../src/report/markers.js";
import { issuesReader } from "../../../src/tasks/trackers/issues/issues.js";
import { visibleBody } from "../../../src/text/markdown.js";
import { startGitHub } from "../../support/github/index.js";

const BOT = "github-actions[bot]";
const labels = ["ralph"];

async function setUp() {
  const github = await startGitHub({ now: () => Date.UTC(2026, 0, 1) });
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repo = github.createRepo();
  repo.setPermission("maintainer", "write");
  repo.setPermission("triager", "triage");
  const quiet = () => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const octokit = new (Octokit.plugin(nameFailedRequests))({ auth: github.token(), baseUrl: github.url, log });
  const retry = retrier({ retryWaitMs: 0, signal: new AbortController().signal });
  const client = { octokit, repo: { owner: repo.owner, repo: repo.name }, url: repo.htmlUrl, retry };
  const reader = (base = () => "") =>
    issuesReader({ client, label: "Ralph", branch: "ralph/main", base, partsSince: () => 0 });
  /** Runs the steps a minute apart. */
  function story(...steps) {
    for (const step of steps) {
      github.advanceClock(60_000);
      step();
    }
  }
  const open = () => repo.openIssue("stranger", { title: "First", body: "first" });
  const label = () => repo.label("maintainer", 1, "ralph");
  const unlabel = () => repo.edit("maintainer", 1, { labels: [] });
  const edit = (login, text) => () => repo.edit(login, 1, { title: text, body: text });
  return { github, repo, reader, read: () => reader()(), story, open, label, unlabel, edit };
}

test("the tasks are the open issues that a writer labelled", async () => {
  const { repo, read } = await setUp();
  await repo.commit("maintainer", { files: { a: "a" } });
  await repo.commit("maintainer", { branch: "topic", files: { b: "b" } });
  repo.openIssue("maintainer", {
    title: "A (model: o3)",
    body: "Depends on #2 and #99",
    labels: ["ralph", "priority: high"],
  });
  repo.openIssue("maintainer", { title: "B", body: "See #1<!-- depends on #1 -->", labels: ["ralph", "P0", "2024"] });
  for (const login of ["stranger", "triager", "maintainer[bot]"]) repo.openIssue(login, { title: "Template", labels });
  repo.openIssue("maintainer", { title: "Unlabelled" });
  repo.label("maintainer", repo.openIssue(BOT, { title: "Questions", body: marker("issue", "main") }).number, "ralph");
  repo.label("maintainer", (await repo.openPull("maintainer", { head: "topic" })).number, "ralph");
  await repo.close("maintainer", repo.openIssue("maintainer", { title: "Closed", labels }).number);

  const { tasks, warnings } = await read();
  expect(tasks).toMatchObject([
    { id: "1", title: "A (model: o3)", model: "o3", closes: 1, priority: 1, dependsOn: ["2"], done: false },
    { id: "2", body: "See #1", priority: 0, dependsOn: [] },
  ]);
  expect(warnings).toEqual([3, 4, 5].map((number) => expect.stringContaining(`#${number} is left out`)));
});

test("an outsider's change after the labelling is not used, even under a writer's, until it is labelled again", async () => {
  const { read, story, open, label, unlabel, edit } = await setUp();
  story(open, edit("stranger", "seen"), label);
  expect(await read()).toMatchObject({ tasks: [{ title: "seen", body: "seen" }], warnings: [] });
  story(edit("maintainer", "refined"));
  expect(await read()).toMatchObject({ tasks: [{ title: "refined", body: "refined" }], warnings: [] });
  story(edit("stranger", "swapped"), edit("maintainer", "swapped, ticked"));
  expect(await read()).toMatchObject({
    tasks: [{ title: "refined", body: "refined", held: undefined }],
    warnings: [expect.stringContaining("the earlier text is used")],
  });
  story(unlabel, label);
  expect(await read()).toMatchObject({ tasks: [{ title: "swapped, ticked", body: "swapped, ticked" }], warnings: [] });
});

test("an edit in the same second as the labelling counts as after it", async () => {
  const { read, open, label, edit } = await setUp();
  for (const step of [open, label, edit("stranger", "swapped")]) step();
  expect((await read()).tasks).toMatchObject([{ title: "First", body: "first" }]);
});

test.each(["deleted", "pushed out of the history"])("an issue whose labelled text was %s is held", async (how) => {
  const { repo, read, story, open, label, edit } = await setUp();
  story(open, edit("stranger", "seen"), label, edit("stranger", "swapped"));
  if (how === "deleted") Object.assign(repo.issues[0].edits[1], { diff: null, deletedAt: repo.issues[0].updatedAt });
  else for (let count = 0; count < 100; count++) repo.edit("stranger", 1, { body: `swapped ${count}` });
  expect(await read()).toMatchObject({
    tasks: [{ title: "seen", body: "", held: "blocked" }],
    warnings: [expect.stringMatching(/#1 is held.*takes the label "Ralph" off and puts it on again/)],
  });
});

test("a hundred and twenty issues take eight requests, the parts' included, once", async () => {
  const { github, repo, reader } = await setUp();
  for (let count = 0; count < 120; count++) repo.openIssue("maintainer", { title: `Issue ${count}`, labels });
  const read = reader();
  await read();
  expect((await read()).tasks).toHaveLength(120);
  expect(github.requests).toHaveLength(8);
});

test.each([
  [BOT, "ralph/main", true],
  [BOT, "ralph-part/main/2", true],
  [BOT, "ralph-part/other/2", false],
  ["stranger", "ralph/main", false],
])(
  "a merged pull request by %s from %s finishes an issue: %s; until a writer reopens it",
  async (author, head, done) => {
    const { github, repo, reader, read, story, open, label } = await setUp();
    story(open, label);
    let base = await repo.commit("maintainer", { files: { a: "a" } });
    const during = reader(() => base);
    expect((await during()).tasks[0].done).toBe(false);
    github.advanceClock(60_000);
    await repo.commit(BOT, { branch: head, files: { b: "b" } });
    await repo.openPull(author, { head, body: `${marker("section", "main")}\r\n\r\nCloses #1\r\n` });
    base = await repo.merge("maintainer", 2, "squash");
    expect((await during()).tasks[0].done).toBe(done);
    for (const login of ["stranger", "maintainer"]) {
      github.advanceClock(60_000);
      await repo.close(login, 1);
      await repo.reopen(login, 1);
      expect((await read()).tasks[0].done).toBe(done && login === "stranger");
    }
  },
);

test("the issues are read again when asked, and the earlier list stands while GitHub is down", async () => {
  const { github, repo, reader, story, open, label } = await setUp();
  story(open, label);
  const read = reader();
  await read();
  await repo.close("maintainer", 1);
  github.fail({ kind: 502, path: "/issues", times: 5 });
  expect([(await read(true)).tasks.length, (await read(true)).tasks.length]).toEqual([1, 0]);
});

test("a passing 502 is survived", async () => {
  const { github, read, story, open, label } = await setUp();
  story(open, label);
  github.fail({ kind: 502, path: "/graphql" });
  expect((await read()).tasks).toHaveLength(1);
});

test.each([
  [403, "/issues", /403.*may read the repository's issues/],
  [502, "/graphql", /502.*Run again later/],
  [500, "/permission", /500.*Run again later/],
])("a %i from %s is a clear fault, and never an empty list", async (kind, path, message) => {
  const { github, read, story, open, label } = await setUp();
  story(open, label);
  github.fail({ kind, path, times: 9 });
  await expect(read()).rejects.toMatchObject({ outcome: "environment", message: expect.stringMatching(message) });
});

test.each([
  ["a <!-- x --> b", "a  b"],
  ["a\r\n<!--\r\nx\r\n\r\n```\r\ny\r\n```\r\n-->\r\nb", "a\n\nb"],
  ["a\n\n<!-- never closed\n\nx", "a"],
  ["\\` <!-- x --> \\`", "\\`  \\`"],
  ["<div>\n`<!-- x -->`\n</div>", "<div>\n``\n</div>"],
  ["a\n\n[//]: # (x)", "a"],
  ["a\u{e0078}", "a"],
  ...["`<!-- x -->`", "~~~html\n<!-- x -->\n~~~", "[a]\n\n[a]: /b"].map((shown) => [shown, shown]),
])("the agent gets of %j what the labeller saw", (body, shown) => {
  expect(visibleBody(body)).toBe(shown);
});
