import { expect, test } from "vitest";
import { marker } from "../../../src/report/markers.js";
import { worldFor } from "../../support/app.js";
import { agent } from "../../support/fixtures.js";

// These mostly wait, for the pauses that GitHub asks for between writes.

async function setUp(context, cases, ...tasks) {
  const world = await worldFor(context, ...tasks);
  const inputs = { "agent-command": agent(cases), "max-attempts": "1" };
  const night = (more = {}) => world.action({ ...inputs, ...more });
  const startedByReply = ({ body }) =>
    world.action(inputs, { event: { name: "issue_comment", payload: { issue: { body } } } });
  const bodies = ({ number }) => world.repo.commentsOn(number).map(({ body }) => body);
  return { world, repo: world.repo, inputs, night, startedByReply, bodies };
}

test.concurrent("BLOCKED, DECIDE and spent attempts are one comment each, and only a maintainer's reply goes on", async (context) => {
  const cases = {
    "T1.1": 'echo "Looked in .env."; tag "BLOCKED:no key"',
    "T2.1": 'echo half > half.txt; tag "DECIDE:A or B?"',
    "T2.2": "test -f half.txt && tag DONE",
    "T3.1": "work; exit 7",
  };
  const { world, repo, night, startedByReply, bodies } = await setUp(context, cases, {}, {}, {}, {});
  expect((await night()).outputs.outcome).toBe("decide");
  const [issue] = repo.issues;
  const questions = () => bodies(issue).filter((body) => body.includes("ralph:question"));
  expect(questions()).toEqual([
    expect.stringMatching(/T1.*no key.*Looked in \.env.*\/ralph skip T1.*actions\/runs\/1/s),
    expect.stringMatching(/T2.*A or B\?/s),
    expect.stringMatching(/T3.*7/s),
  ]);

  repo.comment("stranger", issue.number, "T2: A");
  const before = await repo.sha("refs/heads/ralph-state/main");
  expect((await startedByReply(issue)).outputs.iterations).toBe("0");
  expect(await repo.sha("refs/heads/ralph-state/main")).toBe(before);

  repo.comment("maintainer", issue.number, "t2: B\r\n\r\nSent from my iPhone");
  await startedByReply(issue);
  expect(await world.landed()).toEqual(["T2", "T4"]);
  expect(await repo.git("log", "--format=%B", "ralph/main")).toContain(
    "Decision by maintainer: A or B? B\n\nRalph-Task: T2",
  );
  expect(questions()).toHaveLength(3);
  expect(questions()[1]).toMatch(/maintainer.*answered.*> B/s);
});

test.concurrent("a job that a comment started runs no agent and no setup, unless a reply needs work", async (context) => {
  const { world, repo, inputs, night, startedByReply, bodies } = await setUp(context, {}, {}, {}, {});
  await night({ "max-iterations": "1" });
  const [pull] = repo.pulls;
  Object.assign(inputs, { setup: 'echo ran > "$NOTES/setup"' });
  repo.comment("maintainer", pull.number, "/ralph status\n/ralph skpi T2");
  repo.comment("stranger", pull.number, "/ralph resume");
  const fork = { head: { ref: "ralph/main", repo: { full_name: "stranger/widgets" } }, base: { ref: "main" } };
  const jobs = [
    await startedByReply(pull),
    await startedByReply({ body: marker("issue", "no..branch") }),
    await world.action(inputs, { event: { name: "pull_request_review", payload: { pull_request: fork } } }),
  ];
  expect(jobs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect([world.note("runs"), world.note("setup")]).toEqual(["T1 ", ""]);
  expect(bodies(pull).filter((body) => /1 of 3 tasks are done.*Did you mean/s.test(body))).toHaveLength(1);

  repo.comment("maintainer", pull.number, "/ralph revert T1\n/ralph done T2\n/ralph resume");
  await startedByReply(pull);
  expect(world.note("runs")).toBe("T1 T3 ");
  expect((await repo.git("diff", "--name-only", "main", "ralph/main")).trim()).toBe(".agent/tasks.json\nT3.txt");
  expect(bodies(repo.issues[0])).toEqual([expect.stringContaining("reverted this task")]);
});

test.concurrent("the CLI steers a loop on the remote from a clone that has never fetched it", async (context) => {
  const { world, repo, night, bodies } = await setUp(context, {}, {});
  const dir = await world.clone();
  await night();
  const { url, token } = world.github;
  const env = { GH_TOKEN: token({ login: "maintainer" }), GITHUB_API_URL: url, GITHUB_REPOSITORY: repo.fullName };
  expect(await world.cli(dir, ["revert", "T1"], env)).toMatchObject({ code: 0, stderr: "" });
  expect(await repo.readFile("ralph/main", "T1.txt")).toBeUndefined();
  // It has no commit left.
  expect(repo.pulls[0].state).toBe("closed");

  repo.comment("maintainer", repo.issues[0].number, "Smaller");
  expect((await night()).outputs.outcome).toBe("complete");
  expect(repo.issues).toHaveLength(1);
  expect(bodies(repo.issues[0]).filter((body) => body.includes("ralph:question"))).toHaveLength(1);
  expect(repo.pulls[1]).toMatchObject({ state: "open", body: expect.stringContaining("1 of 1") });
});
