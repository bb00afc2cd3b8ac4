import { Octokit } from "@octokit/rest";
import { expect, onTestFinished, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { readReplies } from "../../../src/github/inbox/read-replies.js";
import { GitHubCache } from "../../../src/github/objects/cache.js";
import { marker } from "../../../src/report/markers.js";
import { landing, parking, stateOf, task } from "../../support/core.js";
import { startGitHub } from "../../support/github/index.js";

const BOT = "github-actions[bot]";
const QUESTION = `${marker("question", "main", "q-T2")}\nA or B?`;

/** T1 has landed and T2 has asked. `read` consumes what it finds, as a run does. */
async function setUp({ asked = true, opened = true } = {}) {
  const github = await startGitHub();
  onTestFinished(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  const repo = github.createRepo();
  const roles = { maintainer: "write", colleague: "maintain", reader: "read", triager: "triage" };
  for (const [login, role] of Object.entries(roles)) repo.setPermission(login, role);
  const quiet = () => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const octokit = new Octokit({ auth: github.token(), baseUrl: github.url, log });
  await repo.commit("maintainer", { files: { "README.md": "Widgets" } });
  await repo.commit(BOT, { branch: "ralph/main", files: { "a.js": "let a;\n", "b.js": "let b;\n" } });
  repo.openIssue("stranger", { title: "Forged", body: marker("issue", "main") });
  const issue = repo.openIssue(BOT, { title: "Questions", body: marker("issue", "main") }).number;
  const fork = (await repo.openForkPull("stranger", { head: "ralph/main", body: marker("section", "main") })).number;
  const pull = opened ? (await repo.openPull(BOT, { head: "ralph/main" })).number : undefined;
  if (asked) repo.comment(BOT, issue, QUESTION);

  const cache = new GitHubCache(
    { octokit, repo: { owner: repo.owner, repo: repo.name }, url: repo.htmlUrl },
    () => false,
  );
  let state = stateOf([task("T1"), task("T2")], ...landing("T1"), ...parking("T2"));
  async function read() {
    const { pending } = await readReplies(cache, state);
    state = pending.reduce((before, { reply }) => apply(before, { type: "reply", reply }), state);
    return pending.flatMap(({ reply }) => reply.commands);
  }
  return { github, repo, issue, pull, fork, read };
}

test("replies on the issue and the pull request count once, in the order that they were written", async () => {
  const { repo, issue, pull, read } = await setUp();
  repo.comment("acme", pull, "/ralph pause");
  repo.comment("maintainer", pull, "Plain text answers nothing here.");
  repo.comment("colleague", issue, "B");
  repo.comment("maintainer", issue, "I agree.");
  expect(await read()).toMatchObject([{ kind: "pause" }, { kind: "answer", text: "B" }]);
  expect(await read()).toEqual([]);
});

test("bots, strangers and members who cannot write are not heard", async () => {
  const { repo, issue, pull, read } = await setUp();
  repo.setPermission("other[bot]", "write");
  for (const login of ["stranger", "reader", "triager", "other[bot]", BOT]) {
    repo.comment(login, issue, "B");
    repo.comment(login, pull, "/ralph revert T1");
    const comments = [{ path: "a.js", body: "/ralph skip T2" }];
    await repo.review(login, pull, { state: "CHANGES_REQUESTED", body: "Redo it.", comments });
  }
  expect(await read()).toEqual([]);
});

test("text from before the question is no answer, even under a forged copy of the question", async () => {
  const { repo, issue, read } = await setUp({ asked: false });
  repo.comment("stranger", issue, QUESTION);
  repo.comment("maintainer", issue, "A");
  repo.comment(BOT, issue, QUESTION);
  expect(await read()).toEqual([]);
});

test("a forged issue, and a fork's pull request from a branch of the same name, are not read", async () => {
  const { repo, fork, read } = await setUp({ opened: false });
  repo.comment("maintainer", 1, "/ralph pause");
  repo.comment("maintainer", fork, "/ralph pause");
  await repo.review("maintainer", fork, { state: "CHANGES_REQUESTED", body: "Redo it." });
  expect(await read()).toEqual([]);
});

test("text counts after its author's edit, and not after anyone else's", async () => {
  const { repo, issue, pull, read } = await setUp();
  repo.editComment("other[bot]", repo.comment("maintainer", issue, "A").id, "B");
  const changes = (fields) => repo.review("maintainer", pull, { state: "CHANGES_REQUESTED", ...fields });
  repo.editComment("colleague", (await changes({ body: "Rename it." })).id, "Planted");
  const review = await changes({ body: "Tidy up.", comments: [{ path: "a.js", body: "Use const." }] });
  repo.editComment("colleague", review.comments[0].id, "Planted");
  repo.editComment("maintainer", repo.comment("maintainer", pull, "/ralph puase").id, "/ralph pause");
  expect(await read()).toEqual([{ kind: "fix", text: "Tidy up.", comments: [] }, { kind: "pause" }]);
});

test("a comment that is deleted and written again is seen by the same run", async () => {
  const { repo, pull, read } = await setUp();
  const first = repo.comment("maintainer", pull, "ralph, pause");
  expect(await read()).toEqual([]);
  repo.deleteComment("maintainer", first.id);
  repo.comment("maintainer", pull, "/ralph pause");
  expect(await read()).toEqual([{ kind: "pause" }]);
});

test("a reply is kept for later when GitHub cannot say who may write", async () => {
  const { github, repo, issue, read } = await setUp();
  repo.comment("maintainer", issue, "B");
  github.fail({ kind: 500, path: "/permission" });
  await expect(read()).rejects.toThrow();
  expect(await read()).toMatchObject([{ text: "B" }]);
});

test.each([
  { state: "CHANGES_REQUESTED", body: "Tidy up.\n/ralph steer Be brief" },
  { state: "CHANGES_REQUESTED", body: "/ralph fix Tidy up.\n/ralph steer Be brief" },
  { state: "COMMENTED", body: "Tidy up.\n/ralph fix\n/ralph steer Be brief" },
])("a review is one fix-up with its comments: %j", async (fields) => {
  const { repo, pull, read } = await setUp();
  const comments = [
    { path: "a.js", body: "/ralph fix Use const." },
    { path: "b.js", body: "```suggestion\nconst b = 1;\n```" },
  ];
  const review = await repo.review("maintainer", pull, { ...fields, comments });
  expect(await read()).toEqual([
    {
      kind: "fix",
      title: "Address the review by maintainer",
      text: "Tidy up.",
      comments: [
        {
          path: "a.js",
          hunk: "@@ -0,0 +1 @@\n+let a;",
          text: "maintainer wrote: Use const.",
          thread: review.comments[0].id,
        },
        expect.objectContaining({ path: "b.js", text: expect.stringContaining("const b = 1") }),
      ],
    },
    { kind: "steer", text: "Be brief" },
  ]);
});

test("other reviews ask for nothing until a maintainer says /ralph fix in a thread", async () => {
  const { repo, pull, read } = await setUp();
  await repo.review("maintainer", pull, {
    state: "APPROVED",
    body: "Fine.",
    comments: [{ path: "b.js", body: "Nit" }],
  });
  const [{ id }] = (await repo.review("stranger", pull, { comments: [{ path: "a.js", body: "Use const." }] })).comments;
  expect(await read()).toEqual([]);
  repo.reply("maintainer", id, "/ralph fix");
  const text = expect.stringMatching(/Address the comment on a\.js.*by stranger.*Use const/s);
  expect(await read()).toMatchObject([{ kind: "fix", comments: [{ path: "a.js", text, thread: id }] }]);
});

test("reading again takes four requests, however long the threads", async () => {
  const { github, repo, issue, pull, read } = await setUp();
  for (let count = 0; count < 120; count++) {
    github.advanceClock(2000);
    for (const number of [issue, pull]) repo.comment("stranger", number, "/ralph pause");
  }
  await read();
  const before = github.requests.length;
  await read();
  expect(github.requests.length - before).toBe(4);
});
