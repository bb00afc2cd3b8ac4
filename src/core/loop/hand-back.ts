import { fence } from "../../text/untrusted.js";
import { readClaim } from "../attempt/claim.js";
import { readProposals } from "../attempt/final-message.js";
import { claimsDone } from "../attempt/judge.js";
import type { AgentRequest } from "../model/agent.js";
import type { Job } from "../model/job.js";
import type { SelfCheck } from "../model/workspace.js";

const MAX_HAND_BACKS = 2;

const reasonFor = (failure: string): string => `You said that the task is done, but \`ralph check\` fails on your files:

${fence(failure)}

Fix the cause, and run \`ralph check\` again. The runner's contract still holds: weaken no test, and ask if you cannot fix it.
If the failure does not come from your change, say so. Then write your whole final message again, with its tag: only the last one is read.`;

/** Gives the agent `ralph check`, and hands back a claim of done that fails it. */
export function selfCheckFor(
  job: Job,
  selfCheck: SelfCheck,
  { onActivity }: Pick<AgentRequest, "onActivity">,
): Pick<AgentRequest, "bin" | "onStop"> {
  let runs = 0;
  return {
    bin: selfCheck.bin,
    async onStop(message, limit) {
      const { claim } = readClaim(readProposals(message).rest, job.promise);
      if (runs >= MAX_HAND_BACKS || !claimsDone(job, claim)) return undefined;
      runs++;
      onActivity("Checking the claim before the agent ends");
      const failure = await selfCheck.run(limit);
      if (failure === undefined) return undefined;
      // The second line names the failing tests, or a guard's objection.
      onActivity(`Handed back to the agent: ${failure.split("\n", 2).join(" ")}`);
      return reasonFor(failure);
    },
  };
}
