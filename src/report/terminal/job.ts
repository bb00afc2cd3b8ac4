import { type AttemptRecord, type JobRecord, openQuestions, type State } from "../../core/model/state.js";
import { withoutBinary } from "../../text/diff.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { cost, dotted } from "../figures.js";
import { reasonsToLook } from "../needs-review.js";
import type { Row } from "../rows.js";
import { indent } from "./run.js";
import { answersTo, questionText } from "./status.js";

/** One job, as `ralph show` gives it. */
export interface JobView {
  state: State;
  row: Row;
  /** The message of its commit. */
  message: string | undefined;
  /** Its saved work, or else its commit's change. */
  diff: string | undefined;
  flags: string[];
}

const VERDICTS: Record<AttemptRecord["verdict"], string> = {
  passed: "✓ passed",
  failed: "✗ failed",
  asked: "? asked",
  waits: "… waits for another task, and does not count",
  stopped: "■ stopped, and does not count",
  unfinished: "no verdict: it is under way, or its run died",
};

/** A state from before attempts were noted knows only the last failure. */
function attemptsOf(record: JobRecord | undefined): AttemptRecord[] {
  if (record?.history) return record.history;
  return record?.failure ? [{ number: record.attempts, verdict: "failed", text: record.failure }] : [];
}

function attemptText({ number, verdict, text, cut }: AttemptRecord): string {
  const lines = [`Attempt ${number}: ${VERDICTS[verdict]}`, text && indent(text)];
  return [...lines, cut && indent("[The rest is in the state branch's history.]")].filter(Boolean).join("\n");
}

export function jobText({ state, row, message, diff, flags }: JobView): string {
  const { id, title, waitsFor, record } = row;
  const attempts = attemptsOf(record);
  const first = attempts[0]?.number ?? (record?.attempts ?? 0) + 1;
  const reasons = record ? reasonsToLook(state, record) : [];
  const facts = dotted(
    row.state,
    waitsFor.length > 0 && `for ${oneLine(waitsFor.join(", "), 200)}`,
    first === 1 && attempts.length === 0 && "not attempted",
    record && cost(record.usage),
  );
  const sections = [
    `${oneLine(id, 100)}: ${oneLine(title, 300)}\n${facts}`,
    record?.request && indent(record.request.body),
    first > 1 && `${first > 2 ? `Attempts 1 to ${first - 1} are` : "Attempt 1 is"} not on record.`,
    ...attempts.map(attemptText),
    ...(record?.decisions ?? []).map(
      ({ question, answer, by }) => `Asked: ${oneLine(question, 300)}\n${indent(`${by} answered: ${answer}`)}`,
    ),
    record?.commit && `Commit ${record.commit}\n${indent(message ?? "It is not in this repository.")}`,
    reasons.length > 0 && `Needs review\n${indent(reasons.map(({ text }) => `- ${text}`).join("\n"))}`,
    diff &&
      `${record?.commit ? "" : "Saved work, which the next attempt goes on from\n"}${printable(withoutBinary(diff)).trimEnd()}`,
    ...openQuestions(state)
      .filter(({ job }) => job === id)
      .map((asked) => questionText(state, asked, flags)),
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** A public format: add fields, and never rename or remove one. */
export function jobJson({ state, row, message, diff, flags }: JobView): object {
  const { id, title, waitsFor, record } = row;
  const asked = openQuestions(state).find(({ job }) => job === id);
  return {
    id,
    title,
    state: row.state,
    waitsFor,
    attempts: attemptsOf(record).map(({ number, verdict, text }) => ({ number, verdict, text })),
    decisions: record?.decisions ?? [],
    question: asked ? { kind: asked.kind, text: asked.text, commands: answersTo(state, asked, flags) } : null,
    commit: record?.commit
      ? { sha: record.commit, message: message ?? null, reasons: reasonsToLook(state, record) }
      : null,
    diff: diff ?? null,
  };
}
