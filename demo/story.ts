// What happens to the sample project: the model's lines, and what must be true after each chapter.
import assert from "node:assert/strict";
import type { Reply, Script } from "../test/support/model.js";
import type { Stage } from "./stage.js";
import * as work from "./work.js";

const write = (path: string, text: string): Reply => ({ tool: "create", arguments: { path, file_text: text } });
const done = (summary: string): Reply => ({ say: `${summary}\n\n<promise>DONE</promise>` });

/** One Copilot process's replies, in order. */
function repliesTo(prompt: string): Reply[] {
  const task = /^# Your task: (.+)$/m.exec(prompt)?.[1];
  switch (task) {
    case "TASK-1":
      return [
        write("src/tip.js", work.TIP),
        write("test/tip.test.js", work.TIP_TEST),
        done("Added withTip, which rounds to the nearest cent."),
      ];
    case "TASK-2":
      // The mend comes only if the runner has put the real test's failure into the prompt.
      return prompt.includes("999 !== 1000")
        ? [
            {
              say: "The shares come to 999 of 1000 cents, so the remainder is lost.",
              tool: "edit",
              arguments: { path: "src/split.js", old_str: work.LOSSY_SHARES, new_str: work.FAIR_SHARES },
            },
            done("Added split. Cents that do not divide go to the first people, one each."),
          ]
        : [
            write("src/split.js", work.SPLIT),
            write("test/split.test.js", work.SPLIT_TEST),
            done("Added split. It should work."),
          ];
    case "TASK-3":
      return [
        write("src/receipt.js", work.RECEIPT),
        write("test/receipt.test.js", work.RECEIPT_TEST),
        done("Added receipt, built on withTip and split."),
      ];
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
  stage.say("The model will claim TASK-2 too early. The runner runs the tests itself, and sends it back.\n");
  const job = await stage.runAction();
  assert.equal(job.outputs.outcome, "complete", "The run did not finish the list.");
  assert.equal(job.code, 0, "The Action failed.");
  assert.deepEqual(await world.landed(), ["TASK-1", "TASK-2", "TASK-3"], "There is not one commit for each task.");
  const attempts = await world.repo.git("log", "--format=%(trailers:key=Ralph-Attempts,valueonly)", "main..ralph/main");
  assert.deepEqual(attempts.match(/\d+/g), ["1", "2", "1"], "TASK-2 alone should have failed its checks, once.");
  assert.deepEqual(
    world.repo.pulls.map(({ head, draft }) => [head.ref, draft]),
    [["ralph/main", false]],
    "There is not one pull request, ready for review.",
  );

  stage.heading("The commits");
  await stage.showCommits();
  stage.heading("The pull request");
  stage.showPullRequest();
}

/** Played in order, on one repository. A chapter throws if it did not happen as told. */
export const CHAPTERS = [theNight];
