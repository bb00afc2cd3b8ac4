import { expect, test } from "vitest";
import { DONE, MINUTE, scriptedLoop, tag, tasks, writes } from "../../support/scripted-loop.js";

test("a guard's objection to a claim is handed back, and a question is not", async () => {
  const { night } = await scriptedLoop({ ...tasks(1), "kept.txt": "as it was\n" }, { protect: ["kept.txt"] });
  const asks = tag("DECIDE:May I change it?");
  const answers = [];
  const { questions } = await night({
    agent: {
      async "T1.1"(turn) {
        for (const message of [DONE, asks])
          answers.push(await turn.onStop(message, { timeoutMs: MINUTE, signal: turn.signal }));
        return writes({ "kept.txt": "changed\n" }, asks)(turn);
      },
    },
    adapt(ports) {
      const { workspaces } = ports;
      const offerSelfCheck = () => ({ bin: "bin", run: async () => ({ failure: "kept.txt is protected" }) });
      ports.workspaces = async () => (await workspaces()).map((one) => Object.assign(one, { offerSelfCheck }));
    },
  });
  expect(answers).toEqual([expect.stringContaining("kept.txt is protected"), undefined]);
  expect(questions).toMatchObject([{ text: "May I change it?" }]);
});
