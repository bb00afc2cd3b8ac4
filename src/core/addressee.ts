import { nearest } from "./nearest.js";
import { openQuestions, type Question, type State } from "./state.js";
import { findById } from "./task.js";
import { code } from "./untrusted.js";

// Which job or question a reply is about.

interface Named {
  id: string;
  title: string;
}

export const knownJobs = (state: State): Named[] => [...state.tasks, ...state.jobs.filter((job) => job.request)];

/** The item whose id the text starts with, and the text after it. An id may have a space in it, as `Task 3` does. */
export function leadingId<T extends { id: string }>(
  items: readonly T[],
  text: string,
): { item: T; rest: string } | undefined {
  for (const pattern of [/^\S+[ \t]+\S+/, /^\S+/, /^[^\s:]+:/]) {
    const words = pattern.exec(text)?.[0] ?? "";
    const item = findById(items, words) ?? findById(items, words.replace(/^[`*"'[]+|[`*"'\].,:;!]+$/g, ""));
    if (item) return { item, rest: text.slice(words.length).replace(/^\s*(?:[:–—-]\s+)?/, "") };
  }
  return undefined;
}

export function unknownId(state: State, text: string): string {
  const typed = text.split(/[\s:]/, 1)[0] ?? "";
  const ids = knownJobs(state).map((job) => job.id);
  const near = nearest(typed, ids);
  return `There is no task ${code(typed, 40)}.${near === undefined ? "" : ` Did you mean ${code(near)}?`}`;
}

export type Addressee = { question: Question; text: string } | { mistake: string } | "talk";

/** `among` is given for a plain reply, which is only an answer while a question that came before it is open. */
export function addressee(state: State, text: string, among: readonly string[] | undefined): Addressee {
  const open = openQuestions(state).filter((asked) => among?.includes(asked.key) ?? true);
  const [first] = open;
  if (!first) return among ? "talk" : { mistake: "No question is open. To give guidance, use `/ralph steer TEXT`." };
  const ids = open
    .map((asked) => code(asked.job))
    .slice(0, 10)
    .join(", ");
  const example = code(`/ralph answer ${first.job} …`);

  const named = leadingId(
    open.map((question) => ({ id: question.job, question })),
    text,
  );
  if (named?.rest)
    return { question: named.item.question, text: open.length === 1 && /^\d+\s/.test(text) ? text : named.rest };
  if (named && !/^\d+$/.test(text)) return { mistake: `The answer itself is missing: ${example}` };

  // "T9: yes" is meant for another task, whereas "T9 should go first" may well be the answer.
  const word = /^[^\s:]+/.exec(text)?.[0] ?? "";
  const shape = (id: string): string => id.toLowerCase().replace(/\d+/g, "0");
  const other = leadingId(knownJobs(state), text);
  const looksLikeId = other !== undefined || knownJobs(state).some((job) => shape(job.id) === shape(word));
  if (looksLikeId && word !== text && (among === undefined || text.startsWith(`${word}:`))) {
    const fault = other ? `${code(other.item.id)} has no open question.` : unknownId(state, text);
    return { mistake: `${fault} Waiting for an answer: ${ids}.` };
  }
  if (open.length > 1)
    return { mistake: `Which question is that for: ${ids}? Reply again with its id first: ${example}` };
  return { question: first, text };
}
