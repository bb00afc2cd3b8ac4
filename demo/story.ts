// What happens to the sample project: the model's lines, and what must be true after each chapter.
import assert from "node:assert/strict";
import type { Reply, Script } from "../test/support/stand-ins/model.js";
import type { Stage } from "./stage.js";
import * as work from "./work.js";

const QUESTION = "When a bill does not divide, who pays the odd cent: the host, or a guest at random?";
const ANSWER = "The host, who is always named first.";
const REVIEW = "Throw a RangeError when there are no people.";

const DROP = "/ralph drop TASK-4 Nobody pays in cash.";

const write = (path: string, text: string): Reply => ({ tool: "create", arguments: { path, file_text: text } });
const done = (summary: string): Reply => ({ say: `${summary}\n\n<promise>DONE</promise>` });

const SHARES = "Cents that do not divide go to the first people, one each, so that the shares add up to the bill.";

const FIX_THE_SHARES: Reply[] = [
  {
    say: "The shares come to 999 of 1000 cents, so the remainder is lost.",
    tool: "edit",
    arguments: { path: "src/split.js", old_str: work.LOSSY_SHARES, new_str: work.FAIR_SHARES },
  },
  done(SHARES),
];

/** One Copilot process's replies, in order. */
function repliesTo(prompt: string): Reply[] {
  const task = /^# Your task: (.+)$/m.exec(prompt)?.[1];
  switch (task) {
    case "TASK-1":
      return [
        write("src/tip.js", work.TIP),
        write("test/tip.test.js", work.TIP_TEST),
        done("withTip works in cents, and rounds the tip to the nearest one."),
      ];
    case "TASK-2":
      return [
        write("src/split.js", work.SPLIT),
        write("test/split.test.js", work.SPLIT_TEST),
        done("Added split. It should work."),
        // The fix comes only if the runner has handed back the real test's failure.
        ...(prompt.includes("999 !== 1000") ? FIX_THE_SHARES : []),
      ];
    case "TASK-3":
      // The test passes only if the runner has brought back the first attempt's receipt.js.
      return prompt.includes(ANSWER)
        ? [
            write("test/receipt.test.js", work.RECEIPT_TEST),
            done("receipt adds the tip before it splits the bill, so that only one amount is rounded."),
          ]
        : [
            write("src/receipt.js", work.RECEIPT),
            { say: `Wrote receipt. Its test has to say who pays more.\n\n<promise>DECIDE:${QUESTION}</promise>` },
          ];
    case "TASK-4":
      return [write("src/cash.js", work.CASH), done("roundUp saves people who pay in cash from finding coins.")];
    case "fix-1":
      return prompt.includes(REVIEW)
        ? [
            { tool: "edit", arguments: { path: "src/split.js", old_str: work.SPLIT_START, new_str: work.SPLIT_GUARD } },
            done(`${SHARES} A bill for nobody is a RangeError.`),
          ]
        : [];
    default:
      return [];
  }
}

export const script: Script = ({ prompt, turn }) =>
  repliesTo(prompt)[turn] ?? { say: "<promise>BLOCKED:the demo's script has no reply to this</promise>" };

async function theNight(stage: Stage): Promise<void> {
  const { world } = stage;
  stage.heading("The task list");
  await stage.showTasks();

  stage.heading("The nightly run");
  stage.say("The model will claim TASK-2 too early. The runner runs the tests itself, and hands the claim back.\n");
  const job = await stage.runAction();
  assert.equal(job.outputs.outcome, "decide", "The run did not end with a question.");
  assert.equal(job.code, 0, "The Action failed.");
  assert.deepEqual(
    await world.landed(),
    ["TASK-1", "TASK-2", "TASK-4"],
    "There is not one commit for each finished task.",
  );
  assert.equal(job.stdout.match(/Handed back to the agent/g)?.length, 1, "One claim should have been handed back.");

  stage.heading("The commits");
  await stage.showCommits("main..ralph/main");
}

async function theQuestion(stage: Stage): Promise<void> {
  const { repo } = stage.world;
  const [issue] = repo.issues;
  assert.ok(issue && repo.commentsOn(issue.number)[0]?.body.includes(QUESTION), "The question is not on an issue.");
  stage.heading(`The question, on issue #${issue.number}`);
  repo.comment("maintainer", issue.number, ANSWER);
  stage.showPosts(repo.commentsOn(issue.number));

  stage.heading("The reply starts a run");
  const job = await stage.runAction({}, { event: { name: "issue_comment", payload: { issue: { body: issue.body } } } });
  assert.equal(job.outputs.outcome, "complete", "The reply did not finish the list.");
  const message = await repo.git("log", "-1", "--format=%B", "ralph/main");
  assert.ok(message.includes(ANSWER), "The commit does not carry the decision.");

  stage.heading("The commit with the decision");
  await stage.showCommits("ralph/main~..ralph/main");
}

async function theReview(stage: Stage): Promise<void> {
  const { repo } = stage.world;
  const [pull, ...others] = repo.pulls;
  assert.ok(pull && !pull.draft && others.length === 0, "There is not one pull request, ready for review.");
  stage.heading("The morning: a review requests a change in src/split.js, and a reply drops a commit");
  const comments = [{ path: "src/split.js", body: REVIEW }];
  await repo.review("maintainer", pull.number, { state: "CHANGES_REQUESTED", comments });
  stage.showPosts([...repo.reviewComments, repo.comment("maintainer", pull.number, DROP)]);

  const payload = { pull_request: { head: { ref: pull.head.ref, repo: { full_name: repo.fullName } } } };
  await stage.runAction({}, { event: { name: "pull_request_review", payload } });
  assert.deepEqual(await stage.world.landed(), ["TASK-1", "TASK-2", "TASK-3"], "There is not one commit a task.");
  const amended = await repo.sha("refs/heads/ralph/main~");
  assert.ok((await repo.readFile("ralph/main~", "src/split.js"))?.includes("RangeError"), "TASK-2 was not amended.");
  assert.ok(amended && repo.reviewComments[1]?.body.includes(amended), "The thread was not told of the amend.");

  stage.heading("The review's thread");
  stage.showPosts(repo.reviewComments);
  stage.heading("The pull request");
  stage.showPullRequest();
}

async function theVerification(stage: Stage): Promise<void> {
  stage.heading("ralph verify, in a new clone");
  stage.say("It trusts no trailer, and checks each commit from nothing.\n");
  const { code, stdout, stderr } = await stage.world.cli(await stage.world.clone("reviewer"), ["verify"]);
  stage.say(stdout.trimEnd());
  assert.ok(
    code === 0 && stdout.includes("3 of 3 commits passed"),
    `A commit does not pass in a new clone.\n${stderr}`,
  );
}

async function theMerge(stage: Stage): Promise<void> {
  const { repo } = stage.world;
  const before = await repo.sha("refs/heads/main");
  await repo.merge("maintainer", repo.pulls[0]?.number ?? 0, "rebase");
  stage.heading("Rebase and merge, and the next night");
  await stage.runAction();
  assert.equal(repo.issues[0]?.state, "closed", "The issue is still open.");
  assert.equal(await repo.sha("refs/heads/ralph/main"), undefined, "The work branch is still there.");
  stage.heading("git log main");
  await stage.showCommits(`${before}..main`);
}

/** Played in order, on one repository. A chapter throws if it did not happen as told. */
export const CHAPTERS = [theNight, theQuestion, theReview, theVerification, theMerge];
