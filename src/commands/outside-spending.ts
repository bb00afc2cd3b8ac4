import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { maxCreditsOf, type Options } from "../config/options.js";
import { spentOutside } from "../core/events/spending-events.js";
import type { AgentRequest } from "../core/model/agent.js";
import { newState, type Spend, type State, spendSchema, stillCounts } from "../core/model/state.js";
import { spentFromPlan, spentToday, sumOf } from "../core/run/budget.js";
import { clock } from "../process/clock.js";
import { locate } from "../session/locate.js";
import { openLedger, openSession, type ScratchSession, type Uses } from "../session/session.js";
import { parseJson } from "../text/json.js";

// Planning and the doctor run an agent outside any loop, often before there is one. What they spend is noted in the loop's
// folder as they go, and from there it goes into the loop's state.

const fileOf = ({ folder }: Uses<"folder">): string => join(folder, "outside-spending.jsonl");

/** The spending that was noted on this machine. If several lines have the same id, the last one counts. */
export function notedSpending(loop: Uses<"folder">): Spend[] {
  const lines = existsSync(fileOf(loop)) ? readFileSync(fileOf(loop), "utf8").split("\n") : [];
  const entries = lines.flatMap((line) => spendSchema.safeParse(parseJson(line)).data ?? []);
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].filter((entry) =>
    stillCounts(entry, clock.now()),
  );
}

export interface OutsideBudget {
  /** Whether the loop has a state branch. */
  hasState: boolean;
  withdrawn: State["withdrawn"];
  /** What is left of the loop's limits, for the next agent run. */
  left(): Pick<AgentRequest, "maxCredits" | "spentFromPlan">;
  /** Notes all that this command has spent so far. */
  note(credits: number, plan: boolean | undefined): void;
  entries(): Spend[];
}

type Loop = ScratchSession["loop"];

/** Without `app`, a state that is new here does not make the App open a tracking issue. */
const loopOptions = ({ options }: Loop, push: boolean): Options => ({ ...options, push, app: false });

export async function openOutsideBudget(session: ScratchSession): Promise<OutsideBudget> {
  const loop = await locate(loopOptions(session.loop, false), session.loop.host, { fromOwnBranch: true });
  loop.close();
  const id = randomUUID();
  const stored = loop.stored ?? newState(loop.name, session.resume, clock.now());
  return {
    hasState: loop.stored !== undefined,
    withdrawn: stored.withdrawn,
    entries: () => notedSpending(loop),
    left() {
      const state = spentOutside(stored, { type: "spent-outside", entries: notedSpending(loop) });
      const maxCredits = maxCreditsOf(session.options) - spentToday(state, clock.now()) - sumOf(state.reserved);
      return { maxCredits, spentFromPlan: spentFromPlan(state, clock.now()) };
    },
    note(credits, plan) {
      if (credits <= 0) return;
      mkdirSync(loop.folder, { recursive: true });
      appendFileSync(fileOf(loop), `${JSON.stringify({ id, at: clock.now(), credits, plan })}\n`);
    },
  };
}

/** Puts the entries in the loop's state now, for runs on other machines. Locally, that is wherever the loop lives. */
export async function saveOutsideSpending(loop: Loop, entries: Spend[]): Promise<void> {
  if (entries.length === 0) return;
  const { host } = loop;
  const intent = { resuming: true, followPush: true, mayLackList: true, fromOwnBranch: true };
  const session = await openSession(loopOptions(loop, host.actions !== undefined), host, intent);
  try {
    await (await openLedger(session)).save({ type: "spent-outside", entries });
  } finally {
    session.close();
  }
}
