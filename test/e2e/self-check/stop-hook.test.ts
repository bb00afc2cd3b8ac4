import { expect, onTestFinished, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { localLoop } from "../../support/local.js";
import type { Reply } from "../../support/stand-ins/model.js";

const DONE = { say: "Wrote it. <promise>DONE</promise>" };
const WRONG = { bash: "echo wrong > sum.txt" };
const RIGHT = { bash: "echo right > sum.txt" };
const TEST = '! grep -s wrong sum.txt || { echo "not ok 1 - adds up"; exit 1; }';

/** One attempt by the real Copilot CLI, whose model gives these replies in order, and the last from then on. */
async function attempt(replies: Reply[], args: string[]) {
  const { world, dir, ralph, copilot } = await localLoop(onTestFinished, { "kept.txt": "as it was\n" });
  const model = await copilot(({ turn }) => replies[Math.min(turn, replies.length - 1)]);
  const result = await ralph("run", "--once", "--proof", "off", ...args);
  const last = model.requests.at(-1);
  const handBacks = last.prompt.split("You said that the task is done").length - 1;
  return { ...result, world, last, handBacks, git: (...words: string[]) => world.git(dir, ...words) };
}

test("a claim with a failing test is handed back, and fixed in the same attempt, and the check that then passes is the verdict", async () => {
  const litter =
    "test ! -e sum.txt || test -e litter || { touch litter; grep -q wrong sum.txt && echo changed > kept.txt; }";
  const count = '! grep -qs right sum.txt || printf . >> "$NOTES/rounds"';
  const { json, stderr, last, handBacks, git, world } = await attempt(
    [WRONG, DONE, RIGHT, { say: "Mended it. <promise>DONE</promise>" }],
    ["--check", `${litter}; ${count}; ${TEST}`],
  );
  expect([json.done, json.iterations, handBacks], stderr).toEqual([["T1"], 1, 1]);
  expect(last.prompt).toContain("Failing tests: adds up");
  expect(stderr).toContain("Handed back to the agent");
  expect(world.note("rounds")).toBe(".");
  expect(await git("log", "-1", "--format=%b", "ralph/main")).toMatch(/^Mended it\./);
  // What the hook's checks wrote is not the agent's work.
  expect(await git("diff", "--name-only", "main", "ralph/main")).toBe(".agent/tasks.json\nsum.txt");
  expect(await git("status", "--porcelain", "--ignored")).toBe("");
});

test("an agent that never gets it right is handed back twice, for a guard and for a test, and then the runner rejects the work", async () => {
  const edits = ["echo changed > kept.txt", `git checkout -q kept.txt; ${WRONG.bash}`, "echo wrong >> sum.txt"];
  const { json, stderr, last, handBacks } = await attempt(
    edits.flatMap((bash) => [{ bash }, DONE]),
    ["--check", TEST, "--protect", "kept.txt"],
  );
  expect([json.done, json.iterations, handBacks], stderr).toEqual([[], 1, 2]);
  expect(last.prompt).toMatch(/kept\.txt is protected.*Failing tests: adds up/s);
  expect(stderr).toContain("not ok 1 - adds up");
});

test("--no-stop-hook hands nothing back", async () => {
  const { json, handBacks } = await attempt([WRONG, DONE], ["--check", TEST, "--no-stop-hook"]);
  expect([json.done, handBacks]).toEqual([[], 0]);
});

test("files that the agent has seen pass are not checked again by the hook", async () => {
  const count =
    'test ! -e sum.txt || test "$(git log -1 --format=%s | grep -c trying)" = 0 || echo run >> "$NOTES/runs"';
  const { json, world } = await attempt([{ bash: `${RIGHT.bash}; ralph check` }, DONE], ["--check", count]);
  expect([json.done, world.note("runs")]).toEqual([["T1"], "run\n"]);
});

test("in bubblewrap, `ralph check` and the hook work, and the hook's checks do not get Copilot's token", async (context) => {
  needs("bubblewrap", context);
  needs("slirp4netns, iptables and /dev/net/tun", context);
  const check = `echo "token: \${COPILOT_GITHUB_TOKEN:+given}."; ${TEST}`;
  const { json, stderr, last, handBacks } = await attempt(
    [{ bash: `${WRONG.bash}; ralph check` }, DONE, RIGHT, DONE],
    ["--sandbox", "bwrap", "--check", check],
  );
  expect([json.done, handBacks], stderr).toEqual([["T1"], 1]);
  expect(last.toolResults[0]).toContain("Failing tests: adds up");
  expect(last.prompt).toContain("\ntoken: .\n");
});
