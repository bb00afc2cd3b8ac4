import { expect, test } from "vitest";
import { LIST, scriptedLoop, tag, taskList, tasks } from "../../support/scripted-loop.js";

test("each role has its own model, a task may name one, and the commit says which wrote it", async () => {
  const { night, requests, trailers } = await scriptedLoop({ [LIST]: taskList({}, { model: "own-1" }, {}) });
  await night({
    agent: { "review of *": tag("APPROVE"), "T3.1": "" },
    models: { work: "small", review: "careful", "last-attempt": "big" },
    review: true,
    maxAttempts: 2,
  });
  expect(requests.map(({ model }) => model).join(" ")).toBe("small careful own-1 careful small big careful");
  expect(await trailers("Model")).toEqual(["small", "own-1", "big"]);
});

test.each([
  ["gone", "invalid"],
  ["limited", "unavailable"],
] as const)("the fallback takes over from a model that is %s, at no attempt", async (_, kind) => {
  const { night, told, trailers } = await scriptedLoop(tasks(2), { models: { work: "first", fallback: "second" } });
  const agent = { "*": ({ model, work }) => (model === "first" ? { failure: { kind, message: "No." } } : work()) };
  expect(await night({ agent })).toMatchObject({ outcome: "complete", iterations: 2 });
  expect(told()).toContain("second takes over from first");
  expect([await trailers("Attempts"), await trailers("Model")]).toEqual([
    ["1", "1"],
    ["second", "second"],
  ]);
});
