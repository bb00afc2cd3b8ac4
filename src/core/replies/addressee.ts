import { nearest } from "../../text/nearest.js";
import { code } from "../../text/untrusted.js";
import { askerOf, isForPerson } from "../jobs/kinds.js";
import { unlistedJobs } from "../jobs/records.js";
import type { ReplyCommand } from "../model/reply.js";
import { openQuestions, type Question, type State } from "../model/state.js";
import { findById } from "../model/task.js";

// Which job or question a reply is about.

interface Named {
  id: string;
  title: string;
}

const shapeOf = (id: string): string => id.toLowerCase().replace(/\d+/g, "0");

export const knownJobs = (state: State): Named[] => [
  ...state.tasks,
  ...state.jobs.filter((job) => job.request),
  ...unlistedJobs(state),
];

/** The item whose id the text starts with, and the text after it. An id may have a space in it, as `Task 3` does. */
export function leadingId<T extends { id: string }>(
  items: readonly T[],
  text: string,
): { item: T; rest: string } | undefined {
  for (const pattern of [/^\S+[ \t]+\S+/, /^\S+/, /^[^\s:,]+[:,]/]) {
    const words = pattern.exec(text)?.[0] ?? "";
    const item = findById(items, words) ?? findById(items, words.replace(/^[`*"'[]+|[`*"'\].,:;!]+$/g, ""));
    if (item) return { item, rest: text.slice(words.length).replace(/^\s*(?:[:–—-]\s+)?/, "") };
  }
  return undefined;
}

export function unknownId(state: State, text: string): string {
  const typed = text.split(/[\s:]/, 1)[0] ?? "";
  const merged = findById(state.merged.toReversed(), typed);
  if (merged)
    return `${code(merged.id)} is merged, and on no list. ${code("/ralph fix TEXT")} changes it, and ${code(`/ralph revert ${merged.id}`)} undoes it.`;
  const ids = knownJobs(state).map((job) => job.id);
  // Any T9 is close to T1, but a wrong number is no slip of spelling.
  const digits = (id: string): number => Number(id.replace(/\D/g, ""));
  const near = nearest(
    typed.slice(0, 80),
    ids.filter((id) => digits(id) === digits(typed)),
  );
  const some = ids
    .slice(0, 5)
    .map((id) => code(id))
    .join(", ");
  const hint =
    near === undefined ? `The ids are ${some}${ids.length > 5 ? " and so on" : ""}.` : `Did you mean ${code(near)}?`;
  return `There is no task ${code(typed, 40)}.${ids.length > 0 ? ` ${hint}` : ""}`;
}

type Answer = Extract<ReplyCommand, { kind: "answer" }>;
export type Addressee = { question: Question; text: string } | { mistake: string } | "talk";

/** A plain reply is only an answer while a question that came before it is open. */
function answerable(state: State, { among }: Answer): { id: string; question: Question }[] {
  return (
    openQuestions(state)
      .filter((asked) => askerOf(state, asked).answerable && (among?.includes(asked.key) ?? true))
      // "Done!" under a person's task must not send it to an agent.
      .filter((asked) => !(among && isForPerson(asked)))
      .map((question) => ({ id: question.job, question }))
  );
}

/** One reply may answer several questions, each from a line that starts with its id and a colon. */
export function separateAnswers(state: State, answer: Answer): Answer[] {
  const open = answerable(state, answer);
  if (!leadingId(open, answer.text)) return [answer];
  const parts: string[][] = [];
  for (const line of answer.text.split("\n")) {
    const label = /^([^:]{1,80}):/.exec(line)?.[1];
    if (parts.length === 0 || (label && leadingId(open, label)?.rest === "")) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts.map((lines) => ({ ...answer, text: lines.join("\n").trim() }));
}

export function addressee(state: State, answer: Answer): Addressee {
  const { text, among, withCommand } = answer;
  const open = answerable(state, answer);
  const first = open[0]?.question;
  if (!first) return among ? "talk" : { mistake: "No question is open. To give guidance, use `/ralph steer TEXT`." };
  const ids = open
    .map(({ id }) => code(id))
    .slice(0, 10)
    .join(", ");
  const example = (id: string): string => code(`/ralph answer ${id} …`);

  // In a plain reply, "2 retries" and "1. Do this" name no task, unless the ids are bare numbers and one is needed.
  const number = among && /^\d+(?![\w:-])/.exec(text)?.[0];
  const counts = number && !(open.length > 1 && open.some(({ id }) => id === number));
  const named = counts ? undefined : leadingId(open, text);
  if (named?.rest) return { question: named.item.question, text: named.rest };
  if (named && !/^\d+$/.test(text)) return { mistake: `The answer itself is missing: ${example(named.item.id)}` };
  if (withCommand) return "talk";

  // "T9: yes" is meant for another task, whereas "T9 should go first" may well be the answer, unless T9 asked too.
  const word = /^[^\s:]+/.exec(text)?.[0] ?? "";
  const other = counts ? undefined : leadingId(knownJobs(state), text);
  const looksLikeId = other !== undefined || knownJobs(state).some((job) => shapeOf(job.id) === shapeOf(word));
  const asked = state.questions.some(({ job }) => job === other?.item.id);
  if (looksLikeId && word !== text && (among === undefined || asked || text.startsWith(`${word}:`))) {
    const fault = other ? `${code(other.item.id)} has no open question.` : unknownId(state, text);
    return { mistake: `${fault} Waiting for an answer: ${ids}.` };
  }
  if (open.length > 1)
    return { mistake: `Which question is that for: ${ids}? Reply again with its id first: ${example(first.job)}` };
  return { question: first, text };
}

/** The jobs that a line names, with spaces, commas or "and" between them. Gives the fault as text, if there is one. */
export function idsIn(state: State, line: string): string[] | string {
  const ids = new Set<string>();
  for (let rest = line; rest !== ""; rest = rest.replace(/^(and\s|[&,.])\s*/i, "")) {
    const found = leadingId(knownJobs(state), rest);
    if (!found) return unknownId(state, rest);
    ids.add(found.item.id);
    rest = found.rest;
  }
  return [...ids];
}

/** The job whose id starts a fix's text. Without a colon the id has to be written in full, since "2 typos" names no task. */
export function jobToFix(state: State, text: string): { item: Named; rest: string } | { mistake: string } | undefined {
  const found = leadingId(knownJobs(state), text);
  const typed = found ? text.slice(0, text.length - found.rest.length) : (/^\S*/.exec(text)?.[0] ?? "");
  if (found) return /^\d+\s*$/.test(typed) && typed.trim() !== found.item.id ? undefined : found;
  const isLikeAnId = knownJobs(state).some(
    ({ id }) => /^\D+\d/.test(id) && shapeOf(id) === shapeOf(typed.replace(/:$/, "")),
  );
  return isLikeAnId ? { mistake: unknownId(state, text) } : undefined;
}
