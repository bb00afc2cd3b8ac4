import { code } from "../../text/untrusted.js";
import type { Decision, JobRecord, Question, State } from "../model/state.js";

export interface Response {
  state: State;
  /** `none` also covers help and status. `talk` is not meant for the runner at all. */
  effect: "talk" | "none" | "mistake" | "recorded" | "work";
  /** Markdown. */
  message: string;
  /** The message is not worth a comment, because the effect shows elsewhere. */
  quiet?: boolean;
}

export const freshStart = (record: JobRecord): Partial<JobRecord> => ({
  status: "open",
  forgiven: record.attempts,
  chore: undefined,
  sameAs: undefined,
});

/** After a failure, `tried` is mostly output, which the record has anyway. */
export function decisionOn(
  { failure }: JobRecord,
  { text, tried }: Pick<Question, "text" | "tried">,
  answer: string,
  by: string,
): Decision {
  return { question: text, ...(tried && failure === undefined && { context: tried }), answer, by };
}

export const mistake = (state: State, message: string): Response => ({ state, effect: "mistake", message });

export const listed = (ids: readonly string[]): string =>
  `${ids
    .slice(0, 30)
    .map((id) => code(id))
    .join(", ")}${ids.length > 30 ? ` and ${ids.length - 30} more` : ""}`;
