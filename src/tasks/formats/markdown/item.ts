import type { Draft } from "../../common/graph.js";
import { LIMITS, tooLong } from "../../common/limits.js";
import type { Tick } from "./boxes.js";
import type { Heading } from "./outline.js";

/** Text that says how far a section is. Empty where it would go. */
export interface Phrase {
  start: number;
  text: string;
}

/** A task of a Markdown list, with what marks it. */
export interface Item extends Draft {
  /** The boxes that are ticked with it. */
  boxes: (Tick & { text?: string; dropped?: boolean })[];
  /** For a section without boxes: what its heading starts and ends with, and the word on its `Status:` line. */
  phrases?: { prefix: Phrase; suffix: Phrase; status: Phrase | undefined } | undefined;
  /** For a table's row: its status. */
  cell?: Phrase;
}

export interface Items {
  items: Item[];
  warnings: string[];
}

export const COMMENTS = /<!--[\s\S]*?(?:-->|$)/g;

export const contextNote = (path: string): string =>
  `This task is from ${path}, which may say more about the work as a whole.`;

export function refuseTooMany(tasks: readonly { line: number }[], path: string): void {
  const extra = tasks[LIMITS.tasks];
  if (extra) throw tooLong({ where: `${path}:${extra.line}` });
}

const LATER =
  "post[ -]?(?:mvp|launch|v1)|(?:after|beyond) (?:the )?(?:mvp|launch|v1|first release)|out[ -]of[ -]scope|non[ -]?goals|" +
  "nice[ -]to[ -]haves?|stretch goals?|future (?:work|enhancements?|improvements?|features?|ideas?|considerations?|releases?)|" +
  "(?:future|later|deferred|someday|icebox)(?=\\W*$|\\s*[(/])";
const FOR_LATER = new RegExp(`(?:^[^a-z]*|[(:–—]\\s*|\\s-\\s)(?:${LATER})\\b`, "i");
const OPTIONAL = /^\W*(optional|future|nice[ -]to[ -]have)\b/i;

/** Whether these headings put off what stands under them. */
export const isForLater = (under: readonly Heading[], path: string): boolean =>
  under.some(
    ({ depth, text }) => depth > 1 && (FOR_LATER.test(text) || (/fix_plan\.md$/i.test(path) && OPTIONAL.test(text))),
  );

/** Text that is struck out and replaced by other words is still to be done. */
const STRUCK =
  /^\**~~(?:T\d+~~|.*?~~\**\s*(?:$|[(–—-]\s*(?!>)|\W{0,3}(?:dropped|removed|deleted|deferred|skipped|cancell?ed|superseded|not needed)\b))/is;
const LABELLED = /[([](?:[Dd]eferred|DEFERRED|SKIPPED|DROPPED) ?[)\]:–—-]/;

/** Whether the text of a task or a step says that it is not to be done. */
export const isDropped = (text: string): boolean => STRUCK.test(text.trim()) || LABELLED.test(text);
