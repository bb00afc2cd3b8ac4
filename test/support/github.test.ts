import { execFile } from "node:child_process";
import { createHmac, generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { Octokit } from "@octokit/rest";
import { ProbotOctokit } from "probot";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { gitEnv } from "./github/git.js";
import { type GitHub, type RepoHandle, startGitHub } from "./github/index.js";

const at = { owner: "acme", repo: "widgets" };
const WORKFLOW = ".github/workflows/ralph.yml";
const log = { debug() {}, info() {}, warn() {}, error() {} };
let github: GitHub, repo: RepoHandle, api: Octokit, dir: string;

const client = (auth, baseUrl = github.url) => new Octokit({ auth, baseUrl, log });
const run = (file, args, env = {}) => promisify(execFile)(file, args, { env: { ...gitEnv(), ...env } });
const git = async (...args) => {
  const identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.invalid"];
  return (await run("git", ["-C", dir, ...identity, ...args], { GIT_TERMINAL_PROMPT: "0" })).stdout.trim();
};
const clone = () => git("clone", repo.cloneUrlWith(github.token()), ".");
async function commit(path, content) {
  await mkdir(dirname(join(dir, path)), { recursive: true });
  await writeFile(join(dir, path), content);
  await git("add", ".");
  await git("commit", "-m", `Write ${path}`);
  return git("rev-parse", "HEAD");
}
const push = (branch, remote = "origin") => git("push", remote, `HEAD:refs/heads/${branch}`);
async function openPull() {
  await repo.commit("maintainer", { branch: "ralph/main", files: { "a.txt": "one\ntwo\nthree\n" } });
  return (await api.pulls.create({ ...at, head: "ralph/main", base: "main", title: "Work", draft: true })).data;
}

beforeEach(async () => {
  github = await startGitHub();
  repo = github.createRepo({ owner: "acme", name: "widgets" });
  const files = { "README.md": "é\n", [WORKFLOW]: "on:\n  workflow_dispatch: { inputs: { iterations: {} } }\n" };
  await repo.commit("maintainer", { files });
  api = client(github.token());
  dir = await mkdtemp(join(tmpdir(), "clone-"));
});
afterEach(async () => {
  await github.close();
  await rm(dir, { recursive: true });
  expect(github.violations).toEqual([]);
});

test("git needs a token, and one that can write in order to push", async () => {
  await expect(git("clone", repo.cloneUrl, ".")).rejects.toThrow("could not read Username");
  await expect(git("clone", repo.cloneUrlWith("wrong"), ".")).rejects.toThrow("Authentication failed");
  const named = repo
    .cloneUrlWith(github.token())
    .replace("127.0.0.1", "github.localhost")
    .replace(/\.git$/, "");
  await git("clone", "--depth=1", named, ".");
  const sha = await commit("large.bin", randomBytes(2_000_000));
  await expect(push("x", repo.cloneUrlWith(github.token({ permissions: { contents: "read" } })))).rejects.toThrow(
    "403",
  );
  repo.failPushes(1);
  await expect(push("x")).rejects.toThrow("503");
  expect(await repo.sha("x")).toBeUndefined();
  repo.failPushes(1, "drop");
  await expect(push("x")).rejects.toThrow();
  expect(await repo.sha("x")).toBe(sha);
  await commit("b.txt", "b");
  repo.beforeNextPush(() => repo.commit("maintainer", { branch: "x", files: { "c.txt": "c" } }));
  await expect(push("x")).rejects.toThrow("remote rejected");
});

test("rules and push protection refuse a push in GitHub's words", async () => {
  await clone();
  repo.settings.rules.push(
    { pattern: "locked/*", type: "creation" },
    { pattern: "signed", type: "required_signatures" },
  );
  const sha = await commit("a.txt", "one\nhunter2\n");
  await expect(push("locked/a")).rejects.toThrow(
    /GH013.*refs\/heads\/locked\/a.*\(push declined due to repository rule/s,
  );
  await expect(push("signed")).rejects.toThrow("Commits must have verified signatures.");
  expect((await api.repos.getBranchRules({ ...at, branch: "locked/a" })).data).toMatchObject([{ type: "creation" }]);
  await commit("a.txt", "fixed\n");
  repo.settings.secrets.push("hunter2");
  await expect(push("free")).rejects.toThrow(new RegExp(`Push cannot contain secrets.*${sha}.*a.txt:2`, "s"));
});

test("a workflow file needs the workflows permission, unless another branch has the same one", async () => {
  await clone();
  await commit(WORKFLOW, "on: push\n");
  await expect(push("a")).rejects.toThrow(
    `(refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without \`workflows\` permission)`,
  );
  await repo.commit("maintainer", { branch: "other", files: { [WORKFLOW]: "on: push\n" } });
  await push("a");
  const sha = await commit(WORKFLOW, "on: issues\n");
  await push("a", repo.cloneUrlWith(github.token({ login: "maintainer" })));
  expect(await repo.sha("a")).toBe(sha);
});

test("the API checks tokens and permissions", async () => {
  await expect(client("wrong").repos.get(at)).rejects.toMatchObject({ status: 401 });
  await expect(api.users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
  const reader = client(github.token({ permissions: { issues: "read" } }));
  await expect(reader.issues.create({ ...at, title: "x" })).rejects.toThrow("Resource not accessible by integration");
  const user = client(github.token({ login: "maintainer" }), `${github.url}/api/v3`);
  expect((await user.users.getAuthenticated()).data.login).toBe("maintainer");
  expect((await user.repos.get(at)).data.default_branch).toBe("main");
  const setting = () => user.actions.getGithubActionsDefaultWorkflowPermissionsRepository(at);
  await expect(setting()).rejects.toThrow("Must have admin rights");
  repo.setPermission("maintainer", "admin");
  expect((await setting()).data.can_approve_pull_request_reviews).toBe(true);
  repo.setPermission("maintainer", "maintain");
  const level = async (username) =>
    (await api.repos.getCollaboratorPermissionLevel({ ...at, username })).data.permission;
  expect([await level("maintainer"), await level("stranger")]).toEqual(["write", "read"]);
});

test("marking a draft ready takes write access to contents too", async () => {
  await repo.commit("maintainer", { branch: "work", files: { "a.txt": "a" } });
  const pull = await repo.openPull("maintainer", { head: "work", draft: true });
  const query =
    "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }";
  const ready = (contents) =>
    client(github.token({ permissions: { contents, pull_requests: "write" } })).graphql(query, { id: pull.nodeId });
  await expect(ready("read")).rejects.toMatchObject({ errors: [{ type: "FORBIDDEN" }] });
  await ready("write");
  expect(pull.draft).toBe(false);
});

test("a lock lets only writers comment, issues can be off, and a private repository is hidden", async () => {
  const { number: issue_number } = repo.openIssue("maintainer", { title: "x" });
  repo.lock(issue_number);
  repo.setPermission("maintainer", "write");
  const as = (login) => client(github.token({ login }));
  const comment = (who) => who.issues.createComment({ ...at, issue_number, body: "x" });
  for (const who of [api, as("stranger")]) await expect(comment(who)).rejects.toThrow("issue is locked");
  expect((await comment(as("maintainer"))).status).toBe(201);
  repo.settings.hasIssues = false;
  await expect(api.issues.create({ ...at, title: "x" })).rejects.toMatchObject({ status: 410 });
  await expect(api.issues.get({ ...at, issue_number })).rejects.toMatchObject({ status: 410 });
  repo.settings.private = true;
  await expect(as("stranger").repos.get(at)).rejects.toMatchObject({ status: 404 });
});

test("contents and refs come from the real repository", async () => {
  const big = "x".repeat(1_100_000);
  const sha = await repo.commit("maintainer", { branch: "state/main", from: null, files: { "d/big.json": big } });
  const get = async (options) => (await api.repos.getContent({ ...at, ...options })).data;
  expect(Buffer.from((await get({ path: "README.md" })).content, "base64").toString()).toBe("é\n");
  expect(await get({ path: "", ref: sha })).toMatchObject([{ type: "dir", path: "d" }]);
  expect(await get({ path: "d/big.json", ref: "state/main" })).toMatchObject({ encoding: "none", content: "" });
  expect(await get({ path: "d/big.json", ref: "state/main", mediaType: { format: "raw" } })).toBe(big);
  await expect(get({ path: "d/big.json" })).rejects.toMatchObject({ status: 404 });
  expect((await api.git.getRef({ ...at, ref: "heads/state/main" })).data.object.sha).toBe(sha);
  expect((await api.git.listMatchingRefs({ ...at, ref: "heads/state/" })).data).toHaveLength(1);
  expect((await api.repos.getBranch({ ...at, branch: "state/main" })).data.commit.sha).toBe(sha);
});

test.each(["merge", "squash"])("a pull request follows its branch until a %s", async (method) => {
  const { number } = await openPull();
  await clone();
  await git("checkout", "ralph/main");
  const head = await commit("b.txt", "b");
  await push("ralph/main");
  expect(repo.pulls[0].head.sha).toBe(head);
  await repo.commit("maintainer", { files: { "c.txt": "c" } });
  const merged = await repo.merge("maintainer", number, method);
  await commit("late.txt", "late");
  await push("ralph/main");
  const { data } = await api.pulls.get({ ...at, pull_number: number });
  expect(data).toMatchObject({ state: "closed", merged: true, merge_commit_sha: merged, head: { sha: head } });
  expect(await repo.git("ls-tree", "--name-only", "main")).toBe(".github\nREADME.md\na.txt\nb.txt\nc.txt");
  expect((await repo.git("log", "-1", "--format=%P", "main")).includes(head)).toBe(method === "merge");
});

test("a pull request is refused where GitHub would refuse it, and closes with its branch", async () => {
  const create = (head, more) => api.pulls.create({ ...at, head, base: "main", title: "Work", ...more });
  await expect(create("missing")).rejects.toMatchObject({ status: 422 });
  await expect(create("main")).rejects.toThrow("No commits between");
  const { number } = await openPull();
  await expect(create("acme:ralph/main")).rejects.toThrow("already exists");
  await repo.openForkPull("stranger", { head: "ralph/main" });
  const list = async (options) =>
    (await api.pulls.list({ ...at, ...options })).data.map((it) => it.head.repo.full_name);
  expect(await list({ head: "acme:ralph/main" })).toEqual(["acme/widgets"]);
  await repo.deleteBranch("maintainer", "ralph/main");
  expect(await repo.sha("ralph/main")).toBeUndefined();
  expect(await list()).toEqual(["stranger/widgets"]);
  await expect(api.pulls.update({ ...at, pull_number: number, state: "open" })).rejects.toThrow("has been deleted");
  repo.settings.draftsSupported = false;
  await expect(openPull()).rejects.toThrow("Draft pull requests are not supported");
  repo.settings.actionsCanCreatePulls = false;
  await expect(create("ralph/main")).rejects.toThrow("GitHub Actions is not permitted");
});

test("issues and comments are paged, filtered and limited in size", async () => {
  await openPull();
  const issue_number = (await api.issues.create({ ...at, title: "Questions", labels: ["ralph"] })).data.number;
  const ids = Array.from({ length: 130 }, (_, n) => repo.comment("maintainer", issue_number, `Reply ${n}`).id);
  expect((await api.issues.listComments({ ...at, issue_number })).data).toHaveLength(30);
  expect(
    await api.paginate(api.issues.listComments, { ...at, issue_number, per_page: 500 }, (it) => [it.data.length]),
  ).toEqual([100, 30]);
  github.advanceClock(60_000);
  const { data: edited } = await api.issues.updateComment({ ...at, comment_id: ids[3], body: "Edited" });
  const since = await api.issues.listComments({ ...at, issue_number, since: edited.updated_at });
  expect(since.data.map(({ id }) => id)).toEqual([ids[3]]);
  await api.issues.deleteComment({ ...at, comment_id: ids[3] });
  await expect(api.issues.getComment({ ...at, comment_id: ids[3] })).rejects.toMatchObject({ status: 404 });
  await expect(api.issues.createComment({ ...at, issue_number, body: "x".repeat(65_537) })).rejects.toThrow("too long");
  const react = async () =>
    (await api.reactions.createForIssueComment({ ...at, comment_id: ids[0], content: "eyes" })).status;
  expect([await react(), await react()]).toEqual([201, 200]);
  expect((await api.issues.listForRepo(at)).data.map((it) => "pull_request" in it)).toEqual([false, true]);
  expect((await api.issues.listForRepo({ ...at, labels: "ralph" })).data).toHaveLength(1);
  await api.issues.update({ ...at, issue_number, title: "Answered", state: "closed" });
  const events = (await api.issues.listEvents({ ...at, issue_number })).data;
  expect(events.map(({ event }) => event)).toEqual(["labeled", "renamed", "closed"]);
});

test("reviews carry real hunks, and GraphQL tells who edited", async () => {
  const { number: pull_number, node_id } = await openPull();
  const comments = [{ path: "a.txt", line: 2, body: "Why?" }];
  const review = await repo.review("maintainer", pull_number, { state: "CHANGES_REQUESTED", comments });
  const [inline] = (await api.pulls.listCommentsForReview({ ...at, pull_number, review_id: review.id })).data;
  expect(inline.diff_hunk).toBe("@@ -0,0 +1,3 @@\n+one\n+two");
  await api.pulls.createReplyForReviewComment({ ...at, pull_number, comment_id: inline.id, body: "Because." });
  expect((await api.pulls.listReviewComments({ ...at, pull_number })).data[1].in_reply_to_id).toBe(inline.id);
  expect((await api.pulls.listReviews({ ...at, pull_number })).data[0].state).toBe("CHANGES_REQUESTED");
  repo.editComment("stranger", inline.id, "/ralph skip 1");
  const query = "query($id: ID!) { node(id: $id) { ... on Comment { editor { login } lastEditedAt } } }";
  expect((await api.graphql(query, { id: inline.node_id })).node.editor).toEqual({ login: "stranger" });
  expect((await api.graphql(query, { id: review.nodeId })).node).toEqual({ editor: null, lastEditedAt: null });
  const enterprise = client(github.token(), `${github.url}/api/v3`);
  const mutate = (field, id) => enterprise.graphql(`mutation($id: ID!) { ${field} { clientMutationId } }`, { id });
  await mutate("markPullRequestReadyForReview(input: { pullRequestId: $id })", node_id);
  await mutate("addReaction(input: { subjectId: $id, content: THUMBS_UP })", inline.node_id);
  expect(repo.pulls[0].draft).toBe(false);
  const reactions = await api.reactions.listForPullRequestReviewComment({ ...at, comment_id: inline.id });
  expect(reactions.data).toMatchObject([{ content: "+1" }]);
});

test("a dispatch needs the workflow, the ref and declared inputs", async () => {
  const { actions } = client(github.token({ permissions: { actions: "write" } }));
  const dispatch = (more) => actions.createWorkflowDispatch({ ...at, workflow_id: "ralph.yml", ref: "main", ...more });
  const seen = [];
  repo.onDispatch((it) => seen.push(it));
  await expect(dispatch({ workflow_id: "other.yml" })).rejects.toMatchObject({ status: 404 });
  await expect(dispatch({ ref: "gone" })).rejects.toThrow("No ref found");
  await expect(dispatch({ inputs: { name: "x" } })).rejects.toThrow("Unexpected inputs");
  await dispatch({ inputs: { iterations: "3" } });
  expect(seen).toMatchObject([{ workflow: "ralph.yml", ref: "main", inputs: { iterations: "3" } }]);
  expect(repo.dispatches).toEqual(seen);
});

test("an App gets signed webhooks, which can be doubled, reversed, dropped and redelivered", async () => {
  const got = [];
  const receiver = createServer(async (request, response) => {
    const body = await text(request);
    const signed =
      request.headers["x-hub-signature-256"] === `sha256=${createHmac("sha256", "s").update(body).digest("hex")}`;
    const payload = JSON.parse(body);
    if (signed && payload.installation) got.push(payload.comment?.body ?? request.headers["x-github-event"]);
    response.end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void receiver.close());
  await once(receiver, "listening");
  const pem = {
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  };
  const [keys, otherKeys] = [1, 2].map(() => generateKeyPairSync("rsa", { modulusLength: 2048, ...pem }));
  const webhookUrl = `http://127.0.0.1:${receiver.address().port}`;
  const app = github.installApp({ appId: 7, slug: "ralph", publicKey: keys.publicKey, webhookUrl, secret: "s" });
  const asApp = ({ privateKey }, more) =>
    new ProbotOctokit({
      baseUrl: github.url,
      log,
      throttle: { enabled: false },
      auth: { appId: 7, privateKey, ...more },
    }).rest;
  await expect(asApp(otherKeys).apps.getAuthenticated()).rejects.toMatchObject({ status: 401 });
  const { apps } = asApp(keys);
  expect((await apps.getAuthenticated()).data.slug).toBe("ralph");
  expect((await apps.getRepoInstallation(at)).data.id).toBe(app.installationId);

  const { number } = await openPull();
  await repo.completeWorkflowRun();
  await github.idle();
  expect(got.splice(0).sort()).toEqual(["pull_request", "push", "workflow_run"]);
  app.double(1);
  const { issues } = asApp(keys, { installationId: app.installationId });
  expect((await issues.createComment({ ...at, issue_number: number, body: "twice" })).data.user.login).toBe(
    "ralph[bot]",
  );
  await github.idle();
  app.hold();
  for (const body of ["first", "second"]) repo.comment("maintainer", number, body);
  await app.release();
  app.drop(1);
  repo.comment("maintainer", number, "lost");
  const { data, headers } = await apps.listWebhookDeliveries({ per_page: 1 });
  expect(data[0].status_code).toBe(0);
  expect(data[0].id).toBeGreaterThan(2n ** 53n);
  const cursor = /cursor=(\w+)/.exec(headers.link)[1];
  expect((await apps.listWebhookDeliveries({ cursor })).data).toHaveLength(7);
  await apps.redeliverWebhookDelivery({ delivery_id: data[0].id });
  await github.idle();
  expect(got).toEqual(["twice", "twice", "second", "first", "lost"]);
});

test("faults are injected by method and path, and requests are logged", async () => {
  const create = () => api.issues.create({ ...at, title: "Questions" });
  const events = [];
  repo.onEvent((name, { action }) => events.push(`${name}.${action}`));
  for (const kind of [500, "primary-rate-limit", "secondary-rate-limit", "drop"]) {
    github.fail({ kind, method: "POST", path: "/issues" });
  }
  await api.issues.listForRepo(at);
  await expect(create()).rejects.toMatchObject({ status: 500 });
  await expect(create()).rejects.toMatchObject({ response: { headers: { "x-ratelimit-remaining": "0" } } });
  await expect(create()).rejects.toMatchObject({ response: { headers: { "retry-after": "1" } } });
  await expect(create()).rejects.toThrow();
  expect(events).toEqual(["issues.opened"]);
  await create();
  expect(github.requests.map(({ status }) => status)).toEqual([200, 500, 403, 403, 0, 201]);
  expect(github.requests[1]).toMatchObject({ path: "/repos/acme/widgets/issues", login: "github-actions[bot]" });
});

test("a bad request, an unknown route and a bad reply are violations", async () => {
  await expect(api.issues.create({ ...at, body: "No title" })).rejects.toMatchObject({ status: 422 });
  await api.issues.create({ ...at, title: "x", lables: [] });
  await expect(api.repos.listTags(at)).rejects.toMatchObject({ status: 404 });
  repo.issues[0].createdAt = "yesterday";
  await api.issues.get({ ...at, issue_number: 1 });
  expect(github.violations.splice(0)).toEqual([
    expect.stringContaining("must have required property 'title'"),
    expect.stringContaining('unknown body field "lables"'),
    "GET /repos/acme/widgets/tags: unknown route",
    expect.stringContaining("reply 200: data/created_at"),
  ]);
});

test("@actions/artifact can upload a zip", async () => {
  await writeFile(join(dir, "transcript.txt"), "hello");
  const script = `import artifact from "@actions/artifact";
    await artifact.uploadArtifact("logs", [process.env.DIR + "/transcript.txt"], process.env.DIR, { compressionLevel: 0 });`;
  const env = { ...github.artifactEnv(), GITHUB_SERVER_URL: github.serverUrl, DIR: dir };
  await run(process.execPath, ["--input-type=module", "-e", script], env);
  expect(github.artifacts.map(({ name }) => name)).toEqual(["logs"]);
  expect(github.artifacts[0].zip.toString("latin1")).toMatch(/^PK.*transcript\.txt.*hello/s);
});
