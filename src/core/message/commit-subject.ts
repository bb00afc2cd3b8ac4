import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { FileChange } from "../model/change.js";
import type { Habit, Job } from "../model/job.js";
import { CONVENTIONAL, prefixOf, styleOf, TYPES } from "./habit.js";

const HINTS: [string, RegExp][] = [
  ["fix", /^(fix|bug|repair|correct|security)/i],
  ["docs", /^(docs?\b|document|readme)/i],
  ["test", /^(tests?\b|testing|(add|write) (\w+ )?tests?\b)/i],
  ["refactor", /^(refactor|rename|extract|simplify|clean ?up)/i],
  ["perf", /^(perf|optimi[sz]e|speed up)/i],
  ["chore", /^(chore|set ?up|config|infra|upgrade|bump)/i],
];
/** A title that reports a fault, whatever word it starts with. */
const BUG =
  /^(?!add|implement|support|create|introduce).*\b(?:bugs?|fix(?:es)?|crash(?:es)?|regression|broken|incorrect(?:ly)?|wrong(?:ly)?|no longer|should not|fails? (?:to|on|when|with))\b/i;

/** The types that the paths alone can show. */
const PATHS: [string, RegExp][] = [
  ["docs", /\.(md|mdx|rst|adoc)$|(^|\/)(docs?\/|(readme|change(log|s)|history|news|licen[sc]e)(\.txt)?$)/i],
  ["test", /(^|\/)(tests?|specs?|__tests__|testdata)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]+$/i],
];

const typeOfFiles = (files: readonly FileChange[]): string | undefined =>
  files.length > 0 ? PATHS.find(([, pattern]) => files.every(({ path }) => pattern.test(path)))?.[0] : undefined;

type Titled = Pick<Job, "id" | "title"> & Partial<Pick<Job, "body" | "category" | "model">>;

const hinted = (hint = ""): string | undefined => HINTS.find(([, word]) => word.test(hint))?.[0];

const isBugFix = ({ title, category, body = "" }: Titled): boolean =>
  hinted(category) === "fix" || hinted(title) === "fix" || BUG.test(title) || /^\W*(bug|regression)\b/im.test(body);

/** An agent may not call a change breaking, or a revert: release tools act on those. */
function hasSoundType(subject: string, files: readonly FileChange[]): boolean {
  const [, type, , breaking] = CONVENTIONAL.exec(subject) ?? [];
  if (!type || type === "revert" || breaking) return false;
  const shown = typeOfFiles(files);
  if (shown) return type === shown || !["feat", "fix", "perf", "docs", "test"].includes(type);
  // Comments are docs too, but tests have files of their own in most projects.
  return type !== "test" || files.some(({ path }) => /test|spec|\.rs$/i.test(path));
}

/** At the end of a sentence or a clause where that leaves enough, or else of a word. */
function shortened(subject: string, chars: number): string {
  if (subject.length <= chars) return subject;
  const start = subject.slice(0, chars + 1);
  const clause = /^.{30,}(?=[.,;:] | [-–—] | \()/.exec(start)?.[0].replace(/(?<=.{20}) \([^)]*$/, "");
  return clause ?? head(`${/^.{30,}(?= .)/.exec(start)?.[0] ?? start}…`, chars);
}

/** The folder that holds the change's code, or its file where that lies at the top. */
function areaOf(files: readonly FileChange[]): string {
  const code = files.filter((file) => !typeOfFiles([file]));
  const [first = [], ...others] = (code.length > 0 ? code : files).map(({ path }) =>
    path.replace(/^(src|lib|pkg)\//, "").split("/"),
  );
  const end = first.findIndex(
    (name, depth) => depth === first.length - 1 || others.some((path) => path[depth] !== name),
  );
  const area =
    first.slice(0, Math.max(end, 0)).join("/") || (others.length === 0 && first[0]?.replace(/(?<=.)\..*/, ""));
  return area && /^[\w./-]+$/.test(area) ? area : "all";
}

function conventionalPrefix(habit: Habit, job: Titled, given: string, files: readonly FileChange[]): string {
  const { types = TYPES, scopes, needsScope } = habit;
  const [, named, scoped, breaking = ""] =
    (styleOf(given, [...types, ...TYPES]) === "conventional" && CONVENTIONAL.exec(given)) || [];
  const guess = named ?? typeOfFiles(files) ?? hinted(job.category) ?? hinted(job.title) ?? "feat";
  const wanted = guess === "feat" && isBugFix(job) && !job.title.startsWith("feat") ? "fix" : guess;
  const type = [wanted, "chore", "build"].find((one) => types.includes(one)) ?? types[0];
  const touched = scopes?.find((one) => files.some(({ path }) => path.split(/[/.]/).includes(one)));
  const fallback = needsScope ? (touched ?? scopes?.[0] ?? areaOf(files).toLowerCase()) : undefined;
  const scope = scoped && scopes?.includes(scoped) !== false ? scoped : fallback;
  return `${type}${scope ? `(${scope})` : ""}${breaking}: `;
}

/** A ticket is never made up: it is one that the task names, or else the task's own id if that looks like one. */
function ticketPrefix({ ticket }: Habit, { id, title, body }: Titled): string {
  const named = `${id} ${title} ${body}`.match(/\b[A-Z][A-Z\d]+-\d+\b/g) ?? [];
  const found =
    named.find((key) => ticket?.projects.includes(key.replace(/-\d+$/, ""))) ?? named.find((key) => key === id);
  return found && ticket ? ticket.form.replace("%", found) : "";
}

/** "Add login" becomes "add login", and "README" and "GitHub" stay as they are, unless a linter forbids it. */
function withFirstLetter(words: string, { firstLetter }: Habit): string {
  if (firstLetter === "capital")
    return words.replace(/^\p{Ll}+(?=[\s,]|$)/u, (word) => word.replace(/^./u, (first) => first.toUpperCase()));
  const small = words.replace(/^\p{Lu}\p{Ll}*(?=\s|$)/u, (word) => word.toLowerCase());
  return firstLetter === "lower" ? small.replace(/^\p{Lu}[^\s:,]*/u, "`$&`") : small;
}

/** In the repository's habit: the title if it is a subject already, else the agent's proposal if that is sound, else the title's words. */
export function subjectFrom(
  habit: Habit,
  job: Titled,
  { proposed, files = [] }: { proposed?: string | undefined; files?: readonly FileChange[] } = {},
): string {
  const { style, subjectChars, types = TYPES } = habit;
  const line = oneLine(job.model ? job.title.replace(/ ?\(model:[^)]*\)/i, "") : job.title, 200).replace(/\.$/, "");
  const isSubject = style !== "plain" && styleOf(line, types) === style && line.length <= subjectChars;
  const proposal = proposed?.replace(/(?<!\.)\.$/, "");
  const given = proposal && !isSubject && isSound(habit, proposal, files) ? proposal : line;
  const written = styleOf(given, [...types, ...TYPES]);
  const hasPrefix = written === "conventional" || (written === style && style !== "plain");
  const prefix = {
    conventional: () => conventionalPrefix(habit, job, given, files),
    area: () => (written === "area" ? prefixOf(given) : `${areaOf(files)}: `),
    ticket: () => ticketPrefix(habit, job),
    plain: () => "",
  }[style]();
  const words = withFirstLetter(hasPrefix ? given.slice(prefixOf(given).length) : given, habit);
  const stop = habit.fullStop ? "." : "";
  return `${shortened(commitText(`${prefix}${words}`), subjectChars - stop.length)}${stop}`;
}

export function isSound(
  { style, subjectChars, types = TYPES }: Habit,
  proposal: string,
  files: readonly FileChange[],
): boolean {
  if (proposal.length > subjectChars || commitText(proposal) !== proposal || /(\.\.\.|…)$/.test(proposal)) return false;
  return style !== "conventional" || (styleOf(proposal, types) === style && hasSoundType(proposal, files));
}

export function revertSubject(habit: Habit, job: Titled, subject: string): string {
  if (habit.style !== "conventional") return `Revert "${shortened(commitText(subject), habit.subjectChars - 9)}"`;
  return subjectFrom(habit, { ...job, title: `revert: ${job.title.slice(prefixOf(job.title).length)}` });
}
