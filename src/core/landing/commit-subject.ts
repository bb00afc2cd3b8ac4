import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { FileChange } from "../model/change.js";
import type { Job } from "../model/job.js";

const TYPES: [string, RegExp][] = [
  ["fix", /^(fix|bug|repair|correct|security)/i],
  ["docs", /^(docs?\b|document|readme)/i],
  ["test", /^(tests?\b|testing|(add|write) (\w+ )?tests?\b)/i],
  ["refactor", /^(refactor|rename|extract|simplify|clean ?up)/i],
  ["perf", /^(perf|optimi[sz]e|speed up)/i],
  ["chore", /^(chore|set ?up|config|infra|upgrade|bump)/i],
];
const CONVENTIONAL = /^(feat|fix|docs|test|refactor|perf|chore|build|ci|style|revert)(\([^)]+\))?(!?): \S/;
const SUBJECT_CHARS = 72;

/** The types that the paths alone can show. */
const PATHS: [string, RegExp][] = [
  ["docs", /\.(md|mdx|rst|adoc)$|(^|\/)(docs?\/|(readme|change(log|s)|history|news|licen[sc]e)(\.txt)?$)/i],
  ["test", /(^|\/)(tests?|specs?|__tests__|testdata)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]+$/i],
];

const typeOfFiles = (files: readonly FileChange[]): string | undefined =>
  files.length > 0 ? PATHS.find(([, pattern]) => files.every(({ path }) => pattern.test(path)))?.[0] : undefined;

/** An agent may not call a change breaking, or a revert: release tools act on those. */
function isSound(subject: string, files: readonly FileChange[]): boolean {
  const [, type, , breaking] = CONVENTIONAL.exec(subject) ?? [];
  if (!type || type === "revert" || breaking || subject.length > SUBJECT_CHARS || commitText(subject) !== subject)
    return false;
  if (/(\.\.\.|…)$/.test(subject)) return false;
  const shown = typeOfFiles(files);
  if (shown) return type === shown || !["feat", "fix", "perf", "docs", "test"].includes(type);
  // Comments are docs too, but tests have files of their own in most projects.
  return type !== "test" || files.some(({ path }) => /test|spec|\.rs$/i.test(path));
}

/** At the end of a sentence or a clause where that leaves enough, or else of a word. */
function shortened(subject: string): string {
  if (subject.length <= SUBJECT_CHARS) return subject;
  const start = subject.slice(0, SUBJECT_CHARS + 1);
  const clause = /^.{30,}(?=[.,;:] | [-–—] | \()/.exec(start)?.[0];
  return clause ?? head(`${/^.{30,}(?= .)/.exec(start)?.[0] ?? start}…`, SUBJECT_CHARS);
}

/** The title if it is a subject already; else the agent's proposal if that is sound; else one made from the title. */
export function subjectOf(
  { title, category, model }: Pick<Job, "title" | "category" | "model">,
  { proposed, files = [] }: { proposed?: string | undefined; files?: readonly FileChange[] } = {},
): string {
  const line = oneLine(model ? title.replace(/ ?\(model:[^)]*\)/i, "") : title, 200).replace(/\.$/, "");
  if (CONVENTIONAL.test(line) && line.length <= SUBJECT_CHARS) return head(commitText(line), SUBJECT_CHARS);
  const proposal = proposed?.replace(/(?<!\.)\.$/, "");
  if (proposal && isSound(proposal, files)) return proposal;
  const hinted = (hint = ""): string | undefined => TYPES.find(([, word]) => word.test(hint))?.[0];
  const type = typeOfFiles(files) ?? hinted(category) ?? hinted(line) ?? "feat";
  // "Add login" becomes "add login"; "README" and "GitHub" stay as they are.
  const description = line.replace(/^[A-Z][a-z]*(?=\s|$)/, (word) => word.toLowerCase());
  return shortened(commitText(CONVENTIONAL.test(line) ? line : `${type}: ${description}`));
}
