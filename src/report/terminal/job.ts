import { reasonsToLook } from "../../core/jobs/needs-review.js";
import { type AttemptRecord, type JobRecord, openQuestions, type State } from "../../core/model/state.js";
import { withoutBinary } from "../../text/diff.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { cost, dotted } from "../figures.js";
import type { Row } from "../rows.js";
import { indent } from "./run.js";
import { answersTo, commandLine, questionText } from "./status.js";

/** One job, as `ralph show` gives it. */
export interface JobView {
  state: State;
  row: Row;
  /** The message of its commit. */
  message: string | undefined;
  /** Its saved work, or else its commit's change. */
  diff: string | undefined;
  /** The change of the commit that its own took the place of. */
  earlier: string | undefined;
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

function savedHeading({ replaced, amended, request }: Partial<JobRecord> = {}): string {
  if (amended) return `What it changed in the commit of ${oneLine(request?.amends ?? "", 40)}\n`;
  return replaced ? "" : "Saved work, which the next attempt goes on from\n";
}

export function jobText({ state, row, message, diff, earlier, flags }: JobView): string {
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
  const shown = (text: string): string => printable(withoutBinary(text)).trimEnd();
  const replaced =
    record?.replaced &&
    `${record.commit ? "Before its last amend" : "Taken out"}: commit ${record.replaced.commit}. To bring it back: ${commandLine(flags, "retry", id)}\n${indent(record.replaced.message)}`;
  const sections = [
    `${oneLine(id, 100)}: ${oneLine(title, 300)}\n${facts}`,
    record?.request && indent(record.request.body),
    first > 1 && `${first > 2 ? `Attempts 1 to ${first - 1} are` : "Attempt 1 is"} not on record.`,
    ...attempts.map(attemptText),
    ...(record?.decisions ?? []).map(
      ({ question, answer, by }) => `Asked: ${oneLine(question, 300)}\n${indent(`${by} answered: ${answer}`)}`,
    ),
    ...state.jobs
      .filter(({ amended, request }) => amended && request?.amends === id)
      .map((fix) => `Amended: ${oneLine(fix.title, 300)}\n  What that changed: ${commandLine(flags, "show", fix.id)}`),
    record?.commit && `Commit ${record.commit}\n${indent(message ?? "It is not in this repository.")}`,
    reasons.length > 0 && `Needs review\n${indent(reasons.map(({ text }) => `- ${text}`).join("\n"))}`,
    !record?.commit && replaced,
    diff && `${record?.commit ? "" : savedHeading(record)}${shown(diff)}`,
    record?.commit && replaced,
    earlier && shown(earlier),
    ...openQuestions(state)
      .filter(({ job }) => job === id)
      .map((asked) => questionText(state, asked, flags)),
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** A public format: add fields, and never rename or remove one. */
export function jobJson({ state, row, message, diff, earlier, flags }: JobView): object {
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
    replaced: record?.replaced
      ? { sha: record.replaced.commit, message: record.replaced.message, diff: earlier ?? diff ?? null }
      : null,
  };
}
