import { statusOfWord, type TaskStatus } from "../structured/vocabulary.js";

// What may stand between a box's brackets, and what it means.

/** A box's mark, and where it is. */
export interface Tick {
  mark: string;
  markAt: number;
}

/** Few words, because a list item may also start with a label such as `[new]`, or spec-kit's `[P]`. */
const WORDS =
  "wip|to[ -]?do|doing|in[ _-]?progress|pending|started|partial|done|completed?|blocked|skip(?:ped)?|deferred|cancell?ed";
const SIGNS = "[xo~/\\\\>!?*+.=•·…→✓-]|\\p{Extended_Pictographic}";
const BOX = new RegExp(`^\\[( *| ?(?:(?:${SIGNS})\\uFE0F?|${WORDS}) ?)\\](?![([])`, "iu");

/** The box that the text starts with, and the text after it. */
export function splitBox(text: string): { mark: string | undefined; rest: string } {
  const [prefix = "", mark] = BOX.exec(text) ?? [];
  return { mark, rest: text.slice(prefix.length) };
}

/** Kiro writes `[-]` for work in progress. Elsewhere it drops the task. */
export function statusOfMark(written: string, isKiro = false): TaskStatus {
  const mark = written.replace("\uFE0F", "").trim();
  if (/^[x✓✔✅☑]$/i.test(mark)) return "done";
  if (/^[!⛔🚫]$/u.test(mark)) return "blocked";
  if (mark === "-") return isKiro ? "open" : "deferred";
  return statusOfWord(mark) ?? "open";
}

export const isTicked = ({ mark }: { mark: string }): boolean => statusOfMark(mark) === "done";
