import { DAY_MS, type State, stillCounts } from "../model/state.js";

// Sums over the spending in the state.

export const sumOf = (entries: readonly { credits: number }[]): number =>
  entries.reduce((sum, { credits }) => sum + credits, 0);

export const spentToday = ({ spend }: Pick<State, "spend">, now: number): number =>
  sumOf(spend.filter(({ at }) => at > now - DAY_MS));

/** What was billed to a monthly plan in the last 30 days. */
export const spentFromPlan = ({ spend }: Pick<State, "spend">, now: number): number =>
  sumOf(spend.filter((entry) => entry.plan && stillCounts(entry, now)));
