import { expect, test } from "vitest";
import { LIST, scriptedLoop, tag, taskList } from "../../support/scripted-loop.js";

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
