import { RunnerError } from "../../errors/runner-error.js";
import { readClaim } from "../attempt/final-message.js";
import type { AgentResult } from "../model/agent.js";
import type { Ending } from "../model/outcome.js";
import type { Draft } from "./assess-draft.js";
import { type PlanBrief, planPrompt } from "./prompt.js";

export interface PlanPorts {
  /** One fresh agent run, in a folder that keeps the draft between runs. */
  runAgent(prompt: string, round: number): Promise<AgentResult>;
  assess(): Promise<Draft>;
  /** Absent when nobody can be asked. Undefined is no answer. */
  ask: ((question: string) => Promise<string | undefined>) | undefined;
  tell(text: string): void;
  creditsLeft(): number;
  signal: AbortSignal;
}

const MAX_QUESTION_ROUNDS = 3;

export type Planned = { draft: Draft; summary: string } | { ending: Ending };

/** Has the agent draft a plan, until the draft is valid or the attempts are spent. */
export async function draftPlan(
  ports: PlanPorts,
  start: Pick<PlanBrief, "goal" | "list" | "earlier" | "checks">,
  maxAttempts: number,
): Promise<Planned> {
  const brief: PlanBrief = { ...start, mayAsk: ports.ask !== undefined, answers: [], problems: [] };
  for (let round = 1; round - brief.answers.length <= maxAttempts; round++) {
    if (ports.signal.aborted) return { ending: { outcome: "interrupted" } };
    if (ports.creditsLeft() <= 0)
      return { ending: { outcome: "budget", detail: "The last 24 hours used up max-credits, so planning stops." } };
    const { finalMessage, failure } = await ports.runAgent(planPrompt(brief), round);
    if (failure?.kind === "auth" || failure?.kind === "invalid" || failure?.kind === "environment")
      throw new RunnerError(failure.kind, failure.message);
    if (failure?.kind === "stopped") return { ending: { outcome: "interrupted" } };
    if (failure?.kind === "quota" || failure?.kind === "unavailable")
      return { ending: { outcome: "budget", detail: failure.message } };
    const { claim, summary } = readClaim(failure ? "" : finalMessage);
    if (claim.kind === "blocked") return { ending: { outcome: "blocked", detail: claim.text } };
    if (claim.kind === "decide" && brief.mayAsk) {
      // Agents also put their questions above the tag.
      const question = [summary, claim.text].filter(Boolean).join("\n\n");
      const answer = await ports.ask?.(`\n${question}\n\nAnswer on one line, or press Enter for the recommendations:`);
      brief.answers.push({ question, answer: answer || "Take your recommendations." });
      brief.mayAsk = answer !== undefined && brief.answers.length < MAX_QUESTION_ROUNDS;
      continue;
    }
    const draft = await ports.assess();
    brief.problems = [...(failure ? [`You did not finish: ${failure.message}`] : []), ...draft.problems];
    if (brief.problems.length === 0) return { draft, summary };
    if (round - brief.answers.length < maxAttempts)
      ports.tell(`The draft goes back to the agent:\n${brief.problems.join("\n")}`);
  }
  return {
    ending: {
      outcome: "blocked",
      detail: `No valid plan came within max-attempts (${maxAttempts}), so nothing was written.\n${brief.problems.join("\n")}`,
    },
  };
}
