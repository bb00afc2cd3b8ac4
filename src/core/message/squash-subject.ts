import type { Habit } from "../model/job.js";
import { CONVENTIONAL, prefixOf, styleOf } from "./habit.js";

/** The first that any of the commits has stands for them all, since release tools go by it. */
const WEIGHTIEST_FIRST = ["feat", "fix", "perf"];
const SUBJECT_CHARS = 72;

/** A subject for these commits as one. */
export function squashSubject(subjects: readonly string[]): string {
  if (subjects.length <= 1) return subjects[0] ?? "";
  const prefixes = subjects.map(prefixOf);
  const isAll = (style: Habit["style"]): boolean => subjects.every((subject) => styleOf(subject) === style);
  const typeOf = (subject: string): string => CONVENTIONAL.exec(subject)?.[1] ?? "";
  const type = WEIGHTIEST_FIRST.find((one) => subjects.map(typeOf).includes(one)) ?? typeOf(subjects[0] ?? "");
  const isShared = new Set(prefixes).size === 1;
  let prefix = isShared || isAll("ticket") ? (prefixes[0] ?? "") : "";
  if (!isShared && isAll("area")) prefix = "all: ";
  if (!isShared && isAll("conventional")) prefix = `${type}${prefixes.some((one) => one.endsWith("!: ")) ? "!" : ""}: `;
  const phrases = subjects
    .toSorted((a, b) => Number(typeOf(b) === type) - Number(typeOf(a) === type))
    .map((subject) => subject.slice(prefixOf(subject).length).replace(/\.$/, ""))
    .map((words, index) => (index > 0 ? words.replace(/^[A-Z][a-z]+(?= )/, (word) => word.toLowerCase()) : words));
  const naming = (count: number): string => {
    const more = phrases.length - count;
    const last = more > 0 ? `${more} more change${more > 1 ? "s" : ""}` : phrases.at(-1);
    return `${prefix}${phrases.slice(0, more > 0 ? count : -1).join(", ")} and ${last}`;
  };
  const most = Math.min(phrases.length, 8);
  return (
    Array.from({ length: most }, (_, index) => naming(most - index)).find(({ length }) => length <= SUBJECT_CHARS) ??
    naming(1)
  );
}
