import { type Agent, type AgentRequest, type AgentResult, type Allowance, NO_USAGE } from "../model/agent.js";

/** A month of Copilot Pro, the smallest paid plan. */
export const SMALLEST_PLAN = 1500;

const SPEND_MORE = "To spend more than the plan includes, set `max-credits`.";

interface PlanLimit {
  read(request: AgentRequest): Promise<Allowance>;
  /** False when the user has set `max-credits`: then what is left is only reported. */
  enforced: boolean;
  /** How many agents may be spending at once, in all the runs that started together. */
  workers: number;
  minCredits: number;
  tell(text: string): void;
}

const amount = (count: number): string => Math.max(0, Math.floor(count)).toLocaleString("en-US");

const DEFAULT_LIMIT = `Unless \`max-credits\` is set, the runs spend at most ${amount(SMALLEST_PLAN)} credits in any 30 days, a month of the smallest paid plan`;

export const monthlyLimitText = (left: number): string =>
  `${DEFAULT_LIMIT}, and ${amount(left)} are left. To spend more, set \`max-credits\`.`;

function describe(allowance: Allowance): string {
  if (allowance.kind === "unlimited") return "The Copilot plan has no monthly limit.";
  if (allowance.kind === "unknown") return "Copilot does not say how much of your plan is left.";
  return `The Copilot plan has ${amount(allowance.left)} of its ${amount(allowance.included)} ${allowance.kind} left this month.`;
}

/** A plan that counts requests limits no credits until its last request is used. */
function creditsIn(allowance: Allowance): number {
  if (allowance.kind === "credits") return allowance.left;
  return allowance.kind === "premium requests" && allowance.left < 1 ? 0 : Infinity;
}

/** Keeps the agents of one run within what the account's plan includes, and says what is left. */
export function withPlanLimit(
  run: Agent["run"],
  { read, enforced, workers, minCredits, tell }: PlanLimit,
): Agent["run"] {
  let first: Promise<Allowance> | undefined;
  let spent = 0;
  /** The agents that are running, with their caps. */
  const running = new Map<Promise<unknown>, number>();

  /** The plan is read before each agent, since others spend from it. Its count lags, so our own spending is counted too. */
  async function creditsLeft(request: AgentRequest): Promise<{ left: number; status: string }> {
    const isFirst = first === undefined;
    first ??= read(request);
    const atStart = await first;
    if (atStart.kind === "unknown" && enforced) {
      const left = SMALLEST_PLAN - (request.spentFromPlan ?? spent);
      if (isFirst) tell(`${describe(atStart)} ${monthlyLimitText(left)}`);
      return { left, status: `${DEFAULT_LIMIT}.` };
    }
    const now = !isFirst && "left" in atStart ? await read(request) : atStart;
    if (isFirst ? now.kind !== "unknown" : "left" in now) tell(describe(now));
    const left = enforced ? Math.min(creditsIn(atStart) - spent, creditsIn(now)) : Infinity;
    return { left, status: SPEND_MORE };
  }

  return async function runWithinPlan(request): Promise<AgentResult> {
    const { left, status } = await creditsLeft(request);
    const reserved = [...running.values()].reduce((sum, cap) => sum + cap, 0);
    // The plan may already count some of what the running agents have reserved. What is really left shows when one ends.
    if (reserved > 0 && left - reserved < minCredits) {
      const [before, { spentFromPlan }] = [spent, request];
      await Promise.race(running.keys()).catch(() => undefined);
      const since = spent - before;
      return runWithinPlan(
        spentFromPlan === undefined ? request : { ...request, spentFromPlan: spentFromPlan + since },
      );
    }
    const stopMessage = (rest: number): string =>
      `The run stops to stay within the plan, with ${amount(rest)} credits left to spend. ${status}`;
    if (left < minCredits)
      return { finalMessage: "", usage: NO_USAGE, failure: { kind: "quota", message: stopMessage(left) } };
    const share = Math.min(left - reserved, Math.max(minCredits, left / workers));
    const maxCredits = Math.min(share, request.maxCredits);
    const agent: Promise<AgentResult> = run({ ...request, maxCredits })
      .then((ended) => {
        spent += ended.usage.credits;
        return ended;
      })
      .finally(() => running.delete(agent));
    running.set(agent, Number.isFinite(left) ? maxCredits : 0);
    const result = await agent;
    if (!result.failure?.cap || share > request.maxCredits) return result;
    return { ...result, failure: { ...result.failure, message: stopMessage(left - result.usage.credits) } };
  };
}
