import { RunnerError } from "../../../errors/runner-error.js";
import { quote } from "../../../text/decode.js";
import { didYouMean } from "../../../text/nearest.js";
import { errorAt, type Fields, field, foldKey, type Scalar, wrongType } from "../../common/value.js";
import { STATUS_WORDS, statusOfWord, type TaskStatus, truthOf } from "./vocabulary.js";

/** The field by which an entry of a structured list says whether it is done. */
export interface Mark {
  key: string;
  value: Scalar;
  done: boolean;
}

export interface Marked {
  id: string;
  object: Fields;
  mark: Mark | undefined;
}

const FLAG_KEYS = [
  "passes",
  "passed",
  "completed",
  "complete",
  "done",
  "isDone",
  "isCompleted",
  "finished",
  "pass",
  "passing",
];
/** These may also mean something else, so they count only as a yes or no, and where no other field does. */
const LAST_KEYS = ["isComplete", "implemented", "checked", "verified", "resolved"];
export const STATUS_KEYS = ["status", "state"];
const MARK_KEYS = new Set([...FLAG_KEYS, ...STATUS_KEYS].map(foldKey));
const NEAR_MISS = /^(pas+(e[sd]?|ing)?|stat?u?s|compl?e?te?d?)$/;

const keyAsWritten = (object: Fields, name: string): string =>
  [...object.fields.keys()].find((key) => foldKey(key) === foldKey(name)) ?? name;

function firstField(object: Fields, names: readonly string[]): { key: string; value: Scalar } | undefined {
  for (const name of names) {
    const value = field(object, name);
    if (value?.kind === "list" || value?.kind === "object") throw wrongType(value, `"${name}"`, "one word");
    if (value) return { key: keyAsWritten(object, name), value };
  }
  return undefined;
}

const lastFlag = (object: Fields): ReturnType<typeof firstField> =>
  firstField(
    object,
    LAST_KEYS.filter((name) => {
      const value = field(object, name);
      return value !== undefined && "text" in value && truthOf(value.text) !== undefined;
    }),
  );

export const hasMark = (object: Fields): boolean =>
  [...object.fields.keys()].some((key) => MARK_KEYS.has(foldKey(key)));

export const isBlank = ({ kind, text }: Scalar): boolean => kind === "null" || text.trim() === "";

function unknownStatus(value: Scalar): RunnerError {
  const word = value.text.trim();
  const hint = didYouMean(word, STATUS_WORDS) || ' Use "pending", "done", "blocked" or "deferred".';
  return errorAt(value, `${quote(word)} is not a known status.${hint}`);
}

/** Like `readStatus`, but returns undefined for an unknown status instead of throwing. */
export function readStatusIfKnown(object: Fields): ReturnType<typeof readStatus> | undefined {
  try {
    const status = readStatus(object);
    return status.mark && status;
  } catch (error) {
    if (error instanceof RunnerError) return undefined;
    throw error;
  }
}

/** A yes-or-no field wins over a status word, which may then still hold the task back. */
export function readStatus(object: Fields): { mark: Mark | undefined; taskStatus: TaskStatus; warning?: string } {
  const flag = firstField(object, FLAG_KEYS);
  const status = firstField(object, STATUS_KEYS);
  const said = status && statusOfWord(status.value.text);
  const isSet = (name: string): boolean => {
    const value = field(object, name);
    if (value === undefined || !("text" in value) || isBlank(value)) return false;
    // Any other text is the reason.
    return truthOf(value.text) ?? !/^(none|n\/a|-)$/i.test(value.text.trim());
  };
  const flagged = isSet("blocked") ? "blocked" : ["deferred", "skip", "skipped"].some(isSet) ? "deferred" : "open";
  const unfinished = said === "blocked" || said === "deferred" ? said : flagged;
  const chosen = flag ?? status ?? lastFlag(object);
  if (!chosen) {
    // Reading such a task as open could have finished work done again.
    const typo = [...object.fields].find(([key]) => NEAR_MISS.test(foldKey(key)));
    if (typo)
      throw errorAt(
        typo[1],
        `${quote(typo[0])} does not mark a task as done.${didYouMean(typo[0], [...FLAG_KEYS, ...STATUS_KEYS])}`,
      );
    return { mark: undefined, taskStatus: unfinished };
  }
  const { key, value } = chosen;
  const word = value.text.trim();
  const done = isBlank(value) ? false : (truthOf(word) ?? (statusOfWord(word) && statusOfWord(word) === "done"));
  if (done === undefined && flag) throw wrongType(value, quote(key), "true or false");
  if (done === undefined) throw unknownStatus(value);
  // The word may have been meant to hold the task back.
  if (!done && status && !said && !isBlank(status.value) && truthOf(status.value.text) === undefined)
    throw unknownStatus(status.value);
  const result = { mark: { ...chosen, done }, taskStatus: done ? "done" : unfinished } as const;
  if (done || said !== "done") return result;
  return {
    ...result,
    warning: `${value.where}: ${quote(key)} says that this task is open and its status that it is done. It counts as open.`,
  };
}
