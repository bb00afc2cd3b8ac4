import { expect, test } from "vitest";
import { DONE, LIST, scriptedLoop, tag, writes } from "../../support/scripted-loop.js";

test("one prompt repeats, past max-attempts, until its promise comes and the checks pass", async () => {
  const { night, prompt, subjects, filesAt } = await scriptedLoop(
    { [LIST]: "[]" },
    {
      prompt: { text: "Count up", promise: "ALL GREEN" },
      append: "Slowly.",
      passes: (files) => !files.bad,
      agent: {
        "*.1": writes({ n: "1\n" }, ""),
        "*.2": (turn) => writes({ n: `${turn.files.n}2\n` }, DONE)(turn),
        "*.3": writes({ bad: "\n" }, tag("All green")),
        "*": writes({ bad: undefined }, tag("all green")),
      },
    },
  );
  expect(await night({ maxIterations: 2 })).toMatchObject({ outcome: "budget", open: ["prompt-1"] });
  expect(await night()).toMatchObject({ outcome: "complete", iterations: 2, done: ["prompt-1"] });
  expect(prompt("prompt-1.1")).toMatch(/Count up.*Slowly.*<promise>ALL GREEN<\/promise>/s);
  expect([await subjects(), await filesAt()]).toEqual([["feat: count up"], { [LIST]: "[]", n: "1\n2\n" }]);
});
