import { oneLine } from "../../text/untrusted.js";
import type { Habit } from "../model/job.js";
import type { StoredCommit } from "../model/repo.js";

// How a repository writes its commit messages, by its last commits and its commitlint config.

export const TYPES = ["feat", "fix", "docs", "test", "refactor", "perf", "build", "ci", "style", "chore", "revert"];
export const CONVENTIONAL = /^([a-z]+)(?:\(([^)]+)\))?(!?): (?=\S)/;
const TICKET = /^[[(]?([A-Z][A-Z\d]+)-\d+[\])]?:?(?: -)? /;
const AREA = /^[\w./{},*-]+(?:, ?[\w./*-]+)*: (?=\S)/;
/** Fewer commits show no habit. */
const LEAST_COMMITS = 3;

export const DEFAULT_HABIT: Habit = {
  style: "conventional",
  firstLetter: "small",
  fullStop: false,
  subjectChars: 72,
  examples: [],
  needsSignOff: false,
};

export function styleOf(subject: string, types: readonly string[] = TYPES): Habit["style"] {
  if (types.includes(CONVENTIONAL.exec(subject)?.[1] ?? "")) return "conventional";
  if (TICKET.test(subject)) return "ticket";
  return AREA.test(subject) ? "area" : "plain";
}

/** What stands before the words, with its closing space. */
export const prefixOf = (subject: string): string =>
  (TICKET.exec(subject) ?? CONVENTIONAL.exec(subject) ?? AREA.exec(subject))?.[0] ?? "";

/** Bots, merges and the runner itself follow habits of their own. */
const isByHand = ({ parents, author, message }: StoredCommit): boolean =>
  parents.length === 1 && !/\[bot\]|^Ralph Runner$/.test(author.name) && !/^Revert "|^Ralph[:-]/m.test(message);

function fromCommits(all: readonly StoredCommit[]): Habit {
  const messages = all.filter(isByHand).map(({ message }) => message);
  const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
    items.filter(test).length * 2 > items.length;
  const needsSignOff = isMost(messages, (message) => /^Signed-off-by: /m.test(message));
  if (messages.length < LEAST_COMMITS) return { ...DEFAULT_HABIT, needsSignOff };
  const written = messages.map((message) => oneLine(message.split("\n", 1)[0] ?? "", 200).replace(/ \(#\d+\)$/, ""));
  const count = (wanted: Habit["style"]): number => written.filter((subject) => styleOf(subject) === wanted).length;
  const styles = ["conventional", "area", "ticket", "plain"] as const;
  const style = styles.reduce((best, other) => (count(other) > count(best) ? other : best));
  const subjects = written.filter((subject) => styleOf(subject) === style);
  const words = subjects.map((subject) => subject.slice(prefixOf(subject).length));
  const form = prefixOf(subjects.at(-1) ?? "").replace(/[A-Z][A-Z\d]+-\d+/, "%");
  const projects = [...new Set(subjects.flatMap((subject) => TICKET.exec(subject)?.[1] ?? []))];
  return {
    ...DEFAULT_HABIT,
    style,
    needsSignOff,
    firstLetter: isMost(words, (text) => /^\p{Lu}/u.test(text)) ? "capital" : "small",
    fullStop: isMost(words, (text) => text.endsWith(".")),
    ticket: style === "ticket" ? { form, projects } : undefined,
    examples: subjects.slice(-5),
  };
}

/** The config is searched as text, because one in JavaScript cannot be run here. */
function withLinter(habit: Habit, config: string): Habit {
  const text = config.replace(/["'`]/g, "").replace(/\s+/g, " ");
  const rule = (name: string, when = "always"): string | undefined =>
    new RegExp(`${name} ?: ?\\[ ?(?:2|[\\w.]*Error) ?, ?${when} ?(?:, ?(\\[[^\\]]*|[^\\]]*))?`)
      .exec(text)
      ?.map((part) => part ?? "")[1];
  const words = (value: string | undefined): string[] | undefined =>
    value?.startsWith("[") ? (value.match(/[\w./@-]+/g) ?? undefined) : undefined;
  const limit = (name: string): number => Number.parseInt(rule(name) ?? "", 10) || Infinity;
  const types = words(rule("type-enum"));
  const isConventional = /config-(conventional|angular)/.test(text) || types !== undefined;
  const wantsCapital = /^(\[ ?)?sentence-case ?,? ?$/.test(rule("subject-case") ?? "");
  return {
    ...habit,
    ...(isConventional && { style: "conventional", firstLetter: wantsCapital ? "capital" : "lower", fullStop: false }),
    examples: isConventional && habit.style !== "conventional" ? [] : habit.examples,
    types: types ?? (/config-angular/.test(text) ? TYPES.filter((type) => type !== "chore") : undefined),
    // These configs compute their scopes, so none is known to be allowed.
    scopes: words(rule("scope-enum")) ?? (/config-\w+-scopes/.test(text) ? [] : undefined),
    needsScope: rule("scope-empty", "never") !== undefined,
    subjectChars: Math.min(habit.subjectChars, limit("header-max-length")),
    lineChars: Math.min(100, limit("body-max-line-length"), limit("footer-max-line-length")),
    needsSignOff: habit.needsSignOff || /signed-off-by/i.test(text),
  };
}

/** `commits` are the base's latest. `commitlint` is its config, as JSON or JavaScript. */
export function habitOf(commits: readonly StoredCommit[], commitlint: string | undefined): Habit {
  return commitlint === undefined ? fromCommits(commits) : withLinter(fromCommits(commits), commitlint);
}
