import { test } from "vitest";
import { localLoop } from "../../support/local.js";
import { taskList } from "../../support/world.js";

const HALF = { bash: "echo half > half.txt" };
const DONE = { say: "Finished. <promise>DONE</promise>" };
const error = (status, message, code?, retryAfter?) => ({
  status,
  headers: retryAfter === undefined ? {} : { "retry-after": String(retryAfter) },
  body: { error: { message, code } },
});

/** Each Copilot process takes the next list of replies, and the last reply of a list repeats. */
function processes(...lists) {
  let current = -1;
  let previous: string | undefined;
  return ({ prompt, turn }) => {
    // Copilot stamps the prompt with the time, and a retry sends the same one.
    if (turn === 0 && prompt !== previous) current++;
    previous = prompt;
    return lists[current][turn] ?? lists[current].at(-1);
  };
}

test.concurrent("a 401 mid-run restarts the agent, a spent quota and a limit that outlasts max-time end a run, and none costs work or an attempt", async ({
  expect,
  onTestFinished,
}) => {
  const { run, copilot, world, saved } = await localLoop(onTestFinished);
  const step = (name) => ({ bash: `echo ${name} >> steps.txt` });
  await copilot(
    processes(
      [step("one"), error(401, "Bad credentials")],
      [step("two"), error(402, "You have no quota", "quota_exceeded")],
      [step("three"), error(429, "Slow down", "user_weekly_rate_limited", 7200)],
      [DONE],
    ),
  );
  const args = ["--max-attempts", "1", "--max-time", "1h"];

  expect(await run(...args)).toMatchObject({
    code: 1,
    json: { outcome: "budget", questions: [] },
    stderr: expect.stringMatching(/the agent restarts.*You have no quota/s),
  });
  expect(await saved()).toContain("+one\n+two");
  // After this kind of limit Copilot neither retries nor exits.
  expect(await run(...args)).toMatchObject({
    code: 1,
    json: { outcome: "budget", iterations: 0, questions: [] },
    stderr: expect.stringMatching(/longer than the run can wait.*2 hours/),
  });
  expect((await world.state()).jobs).toMatchObject([{ attempts: 0, saved: true, usage: { credits: 6 } }]);

  expect((await run(...args)).code).toBe(0);
  expect(await world.repo.readFile("ralph/main", "steps.txt")).toBe("one\ntwo\nthree\n");
  expect(await world.repo.git("log", "-1", "ralph/main")).toContain("Ralph-Attempts: 1");
});

test.concurrent("a 429, a 429 that leaves Copilot running and a 500 are waited out, at no attempt and no iteration", async ({
  expect,
  onTestFinished,
}) => {
  const { run, copilot, world } = await localLoop(onTestFinished);
  const model = await copilot(
    processes(
      [HALF, error(429, "Slow down", "user_global_rate_limited", 1)],
      [error(429, "Slow down", "user_model_rate_limited", 1)],
      [error(500, "boom", undefined, 0)],
      [DONE],
    ),
  );
  const result = await run("--once", "--max-attempts", "1");
  expect(result).toMatchObject({ code: 0, json: { outcome: "complete", iterations: 1 } });
  expect(result.stderr.match(/Waiting \d+ s for the agent's service/g)).toHaveLength(3);
  expect(await world.state()).toMatchObject({ run: { iterations: 1 }, jobs: [{ attempts: 1 }] });
  expect(await world.repo.readFile("ralph/main", "half.txt")).toBe("half\n");
  expect(model.requests.at(-1).prompt).not.toMatch(/The run died|rate limit|boom/);
});

test.concurrent("a prompt too long for the model parks its task at once with the work saved, and the next task goes on", async ({
  expect,
  onTestFinished,
}) => {
  const { run, copilot, saved } = await localLoop(onTestFinished, { ".agent/tasks.json": taskList("One", "Two") });
  const tooLong = error(400, "prompt token count of 9 exceeds the limit of 8", "model_max_prompt_tokens_exceeded");
  // Copilot answers this error by dropping turns, so the turn's number cannot be the cue.
  const first = [HALF];
  await copilot(({ prompt }) => {
    if (prompt.includes("# Your task: T2")) return { say: "<promise>NO_CHANGE:it is there</promise>" };
    return first.shift() ?? tooLong;
  });
  expect(await run()).toMatchObject({
    code: 2,
    json: {
      iterations: 2,
      done: ["T2"],
      questions: [{ task: "T1", kind: "blocked", text: expect.stringMatching(/too long.*Split the task/) }],
    },
  });
  expect(await saved()).toContain("+half");
});
