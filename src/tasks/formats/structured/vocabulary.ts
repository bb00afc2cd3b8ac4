import { foldKey } from "../../common/value.js";

// The words by which lists say how far a task is, and how urgent.

export type TaskStatus = "done" | "open" | "blocked" | "deferred";

const UNTOUCHED =
  "pending todo open ready notstarted new backlog planned queued incomplete failing draft drafted readyfordev";

const WORDS: Record<TaskStatus, string> = {
  done: "done complete completed closed finished pass passed passes passing merged resolved shipped implemented verified",
  open: `${UNTOUCHED} inprogress doing wip started active fail failed review inreview readyforreview`,
  blocked: "blocked onhold waiting",
  deferred:
    "deferred postponed skipped skip cancelled canceled wontfix wontdo obsolete superseded descoped dropped abandoned",
};

const STATUSES = new Map(
  Object.entries(WORDS).flatMap(([taskStatus, words]) =>
    words.split(" ").map((word) => [word, taskStatus as TaskStatus]),
  ),
);

export const STATUS_WORDS = [...STATUSES.keys()];
export const statusOfWord = (word: string): TaskStatus | undefined => STATUSES.get(foldKey(word).replace("'", ""));

/** Each word for "open" with its opposite. */
const YES_NO = [
  ["false", "true"],
  ["no", "yes"],
  ["0", "1"],
] as const;
const STATUS_PAIRS = [
  ["pending", "completed"],
  ["todo", "done"],
  ["open", "closed"],
  ["failing", "passing"],
  ["incomplete", "complete"],
] as const;

export function truthOf(word: string): boolean | undefined {
  const folded = word.trim().toLowerCase();
  const pair = YES_NO.find((words) => words.some((known) => known === folded));
  return pair && pair[1] === folded;
}

/** Whether a word says that a task is open, without saying that someone is at work on it. */
export const isUntouched = (word: string): boolean =>
  truthOf(word) === false || UNTOUCHED.split(" ").includes(foldKey(word));

function casedLike(model: string, word: string): string {
  if (/^[^a-z]*[A-Z][^a-z]*$/.test(model)) return word.toUpperCase();
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

/** The word that says the opposite, for a file that has no example of it. */
export function opposite(word: string, done: boolean): string {
  const pair = [...YES_NO, ...STATUS_PAIRS].find((words) => words.some((known) => known === foldKey(word)));
  return casedLike(word, pair?.[done ? 1 : 0] ?? (done ? "done" : "pending"));
}

export function commonest(words: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const PRIORITIES = [
  "critical urgent blocker highest veryhigh",
  "high must musthave",
  "medium med normal should shouldhave",
  "low could couldhave",
  "lowest verylow nicetohave",
];

/** Lower goes first. */
export function priorityOf(word: string): number | undefined {
  const number = Number(word.replace(/^p(?=\d)/i, ""));
  if (Number.isFinite(number)) return number;
  const rank = PRIORITIES.findIndex((words) => words.split(" ").includes(foldKey(word)));
  return rank < 0 ? undefined : rank;
}
