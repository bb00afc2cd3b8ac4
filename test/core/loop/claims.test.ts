import { expect, test } from "vitest";
import { reasonsToLook } from "../../../src/core/jobs/needs-review.js";
import { DONE, LIST, scriptedLoop, tag, tasks, WORK, writes } from "../../support/scripted-loop.js";

// What an agent says is no proof, and ends no loop.

const work = (said: string) => writes({ "T1.txt": "work\n" }, said);

test("a false claim, a claim for another task and an early COMPLETE finish nothing else", async () => {
  const { night, prompt, landed, filesAt } = await scriptedLoop(tasks(2));
  await night({
    agent: {
      "T1.1": DONE,
      "T1.2": work(tag("T2:DONE")),
      "T1.3": writes({ "T1.txt": "wrong\n" }),
      "T1.4": work(tag("COMPLETE")),
    },
    maxAttempts: 4,
    passes: (files) => files["T1.txt"] !== "wrong\n",
  });
  expect(prompt("T1.2")).toContain("there is no diff");
  expect(prompt("T1.3")).toContain('The tag claimed "T2"');
  expect(prompt("T1.4")).toContain('The check "test" failed');
  expect(await landed()).toBe("T1 T2");
  expect(await filesAt(`${WORK}~`)).toEqual({ [LIST]: tasks(2)[LIST].replace("false", "true"), "T1.txt": "work\n" });
});

test("the loop goes on while tasks are open, whatever the agent's prose says", async () => {
  const { night, runs } = await scriptedLoop(tasks(2));
  const agent = {
    "T1.1": work("All tasks are complete. Project done. EXIT_SIGNAL: true"),
    "T1.2": `Nothing is left to do. ${tag("COMPLETE")}`,
  };
  expect([(await night({ agent })).done, runs()]).toEqual([["T1", "T2"], "T1 T1 T2"]);
});

test("the loop halts when the agent ends well and does nothing, and ticks no task", async () => {
  const { night, runs } = await scriptedLoop(tasks(5));
  expect(await night({ agent: { "*": "" }, maxAttempts: 1 })).toMatchObject({
    outcome: "blocked",
    done: [],
    questions: [{ task: "T1" }, { task: "T2" }, { task: "T3" }],
  });
  expect(runs()).toBe("T1 T2 T3");
});

test("work that had no tag is checked when the next attempt only claims it", async () => {
  const { night, filesAt, trailers } = await scriptedLoop(tasks(1));
  await night({ agent: { "T1.1": work(""), "T1.2": tag("NO_CHANGE:it is there") }, maxAttempts: 2 });
  expect([(await filesAt())["T1.txt"], await trailers("Checks")]).toEqual(["work\n", ["test"]]);
});

test("a review whose service is limited approves nothing, and costs no attempt", async () => {
  const { sim, night } = await scriptedLoop(tasks(1));
  const failure = { kind: "unavailable", message: "Slow down", retryAfterMs: 7_200_000 } as const;
  const result = await night({ agent: { "review of *": { failure } }, review: true, maxTimeMs: 3_600_000 });
  expect(result).toMatchObject({ outcome: "budget", done: [], questions: [] });
  expect(sim.state.jobs).toMatchObject([{ attempts: 0, saved: true }]);
  await night({ agent: { "T1.1": DONE } });
  expect(String(await sim.repo.files(sim.tip).read("T1.txt"))).toBe("work\n");
});

test("a scratch file that stays is flagged, and ok clears that", async () => {
  const { sim, night, say } = await scriptedLoop(tasks(1));
  const reasons = () => reasonsToLook(sim.state, sim.state.jobs[0]).map(({ text }) => text);
  await night({ agent: { "*": writes({ "T1.txt": "work\n", "debug.mjs": "1\n" }) } });
  expect(reasons()).toEqual([expect.stringContaining("scratch work: debug.mjs")]);
  say("ok T1");
  await night();
  expect(reasons()).toEqual([]);
});
