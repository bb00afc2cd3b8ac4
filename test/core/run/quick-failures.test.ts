import { describe, expect, test } from "vitest";
import { command } from "../../../src/agents/command.js";
import { scriptedLoop, type Turn, tasks } from "../../support/scripted-loop.js";

let processId = 100;

/** What `agent-command` makes of a process that ended like this. */
const ends = (request: Turn, { stdout = "", ...exit }) =>
  command.start({ settings: { args: [] }, request }).finish({ code: 1, signal: null, stderr: "", ...exit }, stdout);

const limited = (turn: Turn) => ends(turn, { stderr: `Limit reached for ${turn.jobId} (request ${++processId}).` });

describe("an agent command that fails at once", () => {
  test("in the same way each time is an outage, which costs no attempt", async () => {
    const { night, trailers } = await scriptedLoop(tasks(3));
    expect(await night({ agent: { "*": limited } })).toMatchObject({
      outcome: "budget",
      questions: [],
      detail: expect.stringMatching(/in the same way each time.*Limit reached/s),
    });
    await night();
    expect(await trailers("Attempts")).toEqual(["1", "1", "1"]);
  });

  test.each(["stdout", "stderr"])("is an outage too if the retry's prompt quotes its words on %s", async (stream) => {
    const { night, prompt } = await scriptedLoop(tasks(3));
    const result = await night({ agent: { "*": (turn) => ends(turn, { [stream]: "Usage limit.\nTry later." }) } });
    expect(result).toMatchObject({ outcome: "budget", questions: [] });
    expect(prompt("T1.2")).toContain("Try later.");
  });

  test("is an outage too if it echoes its prompt, writes a log, names a new one each time and aborts", async () => {
    const { night } = await scriptedLoop(tasks(3), { maxAttempts: 2 });
    function aborts(turn: Turn) {
      turn.files["agent.log"] = `${turn.files["agent.log"] ?? ""}start\n`;
      const stderr = `${turn.prompt}Down.\nSee /tmp/tmp.${"x".repeat(++processId % 50)}`;
      return ends(turn, { code: null, signal: "SIGABRT", stderr });
    }
    expect(await night({ agent: { "*": aborts } })).toMatchObject({ outcome: "budget", questions: [] });
  });

  test("is waited for", async () => {
    const { night, requests } = await scriptedLoop(tasks(3), { maxAttempts: 1 });
    const agent = { "*": (turn: Turn) => (requests.length > 4 ? turn.work() : limited(turn)) };
    expect((await night({ agent })).outcome).toBe("complete");
  });

  test("for one task only parks that task", async () => {
    const { night } = await scriptedLoop(tasks(3));
    expect(await night({ agent: { "T1.*": limited } })).toMatchObject({
      done: ["T2", "T3"],
      questions: [{ task: "T1" }],
    });
  });

  test("because there is no such program ends the run", async () => {
    const { night } = await scriptedLoop(tasks(3));
    const missing = (turn: Turn) => ends(turn, { code: 127, stderr: "sh: 1: no-such-agent: not found" });
    expect(await night({ agent: { "*": missing } })).toMatchObject({
      outcome: "environment",
      questions: [],
      error: expect.stringContaining("no-such-agent"),
    });
  });
});
