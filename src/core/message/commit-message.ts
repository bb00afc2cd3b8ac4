import { changeTrailer, trailersOf, withoutTrailers } from "../../text/trailers.js";
import { commitText, head, oneLine, printable } from "../../text/untrusted.js";
import type { Change } from "../model/change.js";
import type { Habit, Job } from "../model/job.js";
import type { Proof } from "../model/proof.js";
import type { Decision } from "../model/state.js";
import { isSound, subjectFrom } from "./commit-subject.js";

export function checkTrailers({ checks, flaky = [] }: { checks: string[]; flaky?: string[] }): string[] {
  const shown = (text: string): string => commitText(oneLine(text, 500));
  return [
    `Ralph-Checks: ${shown(checks.join(", ")) || "unverified"}`,
    ...flaky.map((name) => `Ralph-Flaky: ${shown(name)}`),
  ];
}

const BODY_CHARS = 72;
/** Sentences about the attempt, and not about the change. */
const ABOUT_THE_ATTEMPT =
  /\b(?:previous|earlier|last|first) attempt\b|^this time\b|^(?:and )?(?:now )?(?:all )?(?:the |\d+ )*(?:tests?|checks?)(?: and \w+)? (?:now |all |still )*(?:pass(?:es|ed)?|are green)(?: now| again)?[.!]?$/i;

const aboutTheChange = (summary: string): string =>
  summary.replace(/\S.*?(?:[.!?](?= |$) *|$)/gm, (sentence) =>
    ABOUT_THE_ATTEMPT.test(sentence.trim()) ? "" : sentence,
  );

/** Code, which is indented, stays as it is, and so does a word that is too long by itself. */
function wrapped(line: string, chars: number, indent = /^\s*[-*] /.exec(line)?.[0].replace(/./g, " ") ?? ""): string {
  if (line.length <= chars || /^( {4}|\t)/.test(line)) return line;
  const lines = line.match(new RegExp(`\\s*\\S.{0,${chars - indent.length - 2}}(?= |$)|\\s*\\S+`, "g")) ?? [line];
  return lines.map((part, index) => (index > 0 ? indent + part.trim() : part)).join("\n");
}

/** The whole message. Its trailers are a stored format: later versions read them. */
export function laidOut(
  habit: Habit,
  subject: string,
  paragraphs: readonly string[],
  trailers: readonly string[],
): string {
  const { lineChars = Infinity, signOff } = habit;
  const wrap = (line: string): string =>
    wrapped(line, Math.min(lineChars - 4, line.startsWith(DECISION) ? Infinity : BODY_CHARS));
  const body = paragraphs.map((text) =>
    commitText(printable(text).replace(/ +$/gm, "").replace(/.+/g, wrap))
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
  );
  const all = new Set([...trailers, ...(signOff ? [`Signed-off-by: ${signOff}`] : [])]);
  const footer = [...all].map((trailer) => wrapped(trailer, lineChars, " ")).join("\n");
  return `${[subject, ...body, footer].filter(Boolean).join("\n\n")}\n`;
}

const DECISION = "Decision by ";

/** A question that only tells of a failure or a revert is left out. */
function decisionLine({ question, context = "", answer, by }: Decision): string {
  const isChoice = !/^(Out of attempts|How should the next|\S+ reverted this)/.test(question);
  const asked = isChoice ? `${oneLine(question.split(/(?<=\?)\s|\n/, 1)[0] ?? "", 120)} ` : "";
  return `${DECISION}${by}: ${asked}${oneLine(spelledOut(answer, `${question}\n${context}`), 300)}`;
}

/** An answer such as "B" means nothing in the log, so it gets the first sentence of the option that it names. */
function spelledOut(answer: string, asked: string): string {
  const [, letter, rest] = /^\s*(?:option )?\(?([a-f])\)?(?:[.,:;]\s*|\s*$)(.*)/is.exec(answer) ?? [];
  const option = new RegExp(
    `(?:^|[\\s(*])${letter}\\**[.:)]\\**\\s+(.+?)(?=[.;]\\s|,? (?:or )?\\(?[a-f][.:)] |\\.?$)`,
    "im",
  );
  const words = letter && option.exec(asked)?.[1];
  return words ? `${oneLine(words, 150)}. ${rest}`.trim() : answer;
}

/** For a commit that is no job's, such as a merge of the base. */
export const choreMessage = (habit: Habit, words: string, body = "", trailers: readonly string[] = []): string =>
  laidOut(habit, subjectFrom(habit, { id: "", title: `chore: ${words}` }), [body], trailers);

/** What the message needs of an attempt. */
interface Work {
  job: Job;
  summary: string;
  proposals?: { subject?: string | undefined };
  change?: Change;
  model?: string | undefined;
  request?: { label: string };
  /** `old` is the commit that it amends. */
  started?: { kind: string; old?: { message: string } };
}

/** An amended commit keeps its subject unless the agent proposes another, and its body unless the agent writes one. */
function textOf(habit: Habit, { job, summary, proposals, change }: Work, old: string | undefined): string[] {
  const [proposed, files] = [proposals?.subject, change?.files ?? []];
  const said = aboutTheChange(head(summary, 2000)).trim();
  const decisions = job.record.decisions.map(decisionLine).join("\n");
  if (old === undefined) {
    const subject = subjectFrom(habit, job, { proposed, files });
    const title = oneLine(job.title, 500).replace(/\.$/, "");
    return [subject, said || (subject.toLowerCase().includes(title.toLowerCase()) ? "" : `${title}.`), decisions];
  }
  const restored = job.record.request?.restores ? job.amends?.record.replaced?.message : undefined;
  const [kept = "", ...paragraphs] = withoutTrailers(restored ?? old).split("\n\n");
  const rewords = proposed !== undefined && job.amends && isSound(habit, proposed, files);
  const subject = rewords
    ? subjectFrom(habit, { ...job.amends, id: job.amends?.id ?? "", title: proposed }, { files })
    : kept;
  return [subject, ...(said ? [said] : paragraphs.filter((text) => !text.startsWith(DECISION))), decisions];
}

export function commitMessage(
  habit: Habit,
  work: Work,
  landing: { checks: string[]; flaky?: string[]; proof?: Proof | undefined },
): string {
  const { job, model, started } = work;
  const old = started?.old?.message;
  const kept = trailersOf(old ?? "");
  const [subject = "", ...body] = textOf(habit, work, old);
  const writer = model ? commitText(oneLine(model, 100)) : kept.Model;
  return laidOut(habit, subject, body, [
    `Ralph-Task: ${kept.Task ?? oneLine(job.id, 200)}`,
    ...checkTrailers(landing),
    `Ralph-Attempts: ${(Number(kept.Attempts) || 0) + job.record.attempts}`,
    ...(writer ? [`Ralph-Model: ${writer}`] : []),
    ...(landing.proof ? [`Ralph-New-Tests: ${landing.proof.newTests}`] : []),
    ...(landing.proof?.oldTests ? [`Ralph-Old-Tests: ${landing.proof.oldTests}`] : []),
    kept.Change
      ? `Ralph-Change: ${kept.Change}`
      : changeTrailer(job.id, oneLine(job.title, 500), work.request?.label ?? ""),
    ...(old?.match(/^[\w-]+-by: .+/gim) ?? []),
  ]);
}
