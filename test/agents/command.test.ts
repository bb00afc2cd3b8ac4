import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Excerpt } from "../../src/agents/driver/transcript.js";
import { REDACTED, Secrets } from "../../src/text/secrets.js";
import { setUp } from "./set-up.js";

const SECRET = "dummy-0123456789-secret";

test("a command gets the prompt, the task, the attempt and its arguments, and its stdout is its message", async () => {
  const { run, activity } = setUp({
    command: 'cat; echo " $RALPH_TASK_ID $RALPH_ATTEMPT $1|$2"; echo noise >&2',
    args: ["a b", "$(id)"],
  });
  const result = await run();
  expect([result.finalMessage, result.failure]).toEqual(["Do the task. T-1 2 a b|$(id)\n", undefined]);
  expect(activity.sort()).toEqual(["Do the task. T-1 2 a b|$(id)", "noise"]);
});

test("with confirm, a command runs without a question", async () => {
  const { run } = setUp({ command: "echo ran", mcpServers: {}, confirm: async () => false });
  expect((await run()).finalMessage).toBe("ran\n");
});

test("a non-zero exit is a crash that quotes stderr", async () => {
  const { failure } = await setUp({ command: "echo done; echo broke >&2; exit 7" }).run();
  expect(failure).toMatchObject({ kind: "crash", message: "The agent command exited with code 7.\nbroke" });
});

test.each([
  [{ command: "true", model: "m" }, "`model`"],
  [{ command: "true", reasoningEffort: "high" }, "`reasoning-effort`"],
  [{ command: "true", persona: "poet" }, "`persona`"],
  [{ command: "true", mcpServers: { docs: { type: "local", command: "true" } } }, "`mcp-servers`"],
  [{ command: "true", resume: "id" }, "`resume`"],
  [{ resume: "../name" }, "whole id"],
  [{ confirm: async () => true, args: ["--yolo"] }, "--yolo"],
  [{ name: "constructor" }, "copilot"],
  [{ args: ["--continue"] }, "--continue"],
  [{ args: ["--output-format=text"] }, "--output-format"],
  [{ version: "file:../elsewhere" }, "`agent-version`"],
])("%j is refused before anything starts", (settings, named) => {
  expect(() => setUp(settings)).toThrow(
    expect.objectContaining({ outcome: "invalid", message: expect.stringContaining(named) }),
  );
});

test("time-outs name their option, and a stop is not a crash", async () => {
  const command = "sleep 300";
  expect((await setUp({ command }).run({ timeoutMs: 100 })).failure.message).toContain("`iteration-timeout`");
  expect((await setUp({ command, idleTimeoutMs: 100 }).run()).failure.message).toContain("`idle-timeout`");
  expect((await setUp({ command }).run({ signal: AbortSignal.timeout(100) })).failure.kind).toBe("stopped");
});

test("the sandbox wraps the command, and a missing one is the environment's fault", async () => {
  const inside = (file) => (command) => ({ ...command, file, args: ["BOXED=yes", command.file, ...command.args] });
  expect((await setUp({ command: "echo $BOXED", sandbox: inside("env") }).run()).finalMessage).toBe("yes\n");
  const { failure } = await setUp({ command: "true", sandbox: inside("no-such-box") }).run();
  expect(failure).toEqual({ kind: "environment", message: expect.stringContaining("no-such-box") });
});

test("a secret that is printed in pieces is removed everywhere", async () => {
  const { run, transcript, activity } = setUp({
    command: `printf dummy-01234; echo between >&2; sleep 0.1; echo 56789-secret; echo ${SECRET} >&2; exit 1`,
    secrets: new Secrets([SECRET]),
  });
  const result = await run({ prompt: `Use ${SECRET}` });
  expect(transcript()).toContain(`===== Prompt =====\nUse ${REDACTED}\n\n===== Output =====\n${REDACTED}\n`);
  expect(JSON.stringify([result, activity, transcript()])).not.toMatch(/dummy-0|9-secret/);
});

test("a key of several lines is not shown line by line", async () => {
  const key = "first-line-of-the-key\nsecond-line-of-the-key";
  const { run, activity } = setUp({ command: 'echo "$A_KEY"', env: { A_KEY: key }, secrets: new Secrets([key]) });
  await run();
  expect(activity).toEqual([REDACTED, REDACTED]);
});

test("a cut in a long text leaves no part of a secret", () => {
  for (let shift = 0; shift < SECRET.length; shift++) {
    const excerpt = new Excerpt(100_000, new Secrets([SECRET]));
    excerpt.add(".".repeat(shift) + SECRET.repeat(20_000) + ".".repeat(shift));
    expect(excerpt.toString()).not.toMatch(/dum|-/);
  }
});

test.each([
  ["one line", "head -c 600000000 /dev/zero"],
  ["short lines", "yes | head -c 100000000"],
])("a flood of %s keeps its start and its end, within bounds", async (_, flood) => {
  const { run, transcript, activity } = setUp({ command: `echo START; ${flood}; echo; echo END` });
  const { finalMessage } = await run();
  expect(finalMessage.slice(-5)).toBe("\nEND\n");
  expect(finalMessage.length).toBeLessThan(100_000);
  expect(transcript().length).toBeLessThan(3_000_000);
  expect(transcript().match(/START|left out|END/g)).toEqual(["START", "left out", "END"]);
  expect(activity.length).toBeLessThan(500);
});

test("live lines are short and hold no control characters", async () => {
  const { run, activity } = setUp({ command: `printf '\\033[31mred\\033[0m\\rover\\n${"x".repeat(500)}'` });
  await run();
  expect(activity).toEqual(["red over", `${"x".repeat(199)}…`]);
});

test("a transcript that cannot be written is only a warning", async () => {
  const { run, root, warnings } = setUp({ command: "echo fine" });
  writeFileSync(join(root, "transcripts"), "");
  expect((await run()).finalMessage).toBe("fine\n");
  expect(warnings).toEqual([expect.stringContaining("Could not write the transcript")]);
});
