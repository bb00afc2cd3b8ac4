import { posix } from "node:path";
import type { Job } from "../model/job.js";

// Whether the maintainers' own words expect a result that `proof: require` would send back.

const FORBIDS =
  /(?:\b(?:not|never|without|no)|n['’]t)\s+(?:\w+\s+){0,2}(?:edit|chang|modif|touch|delet|remov|updat|adjust|rewrit|refactor|fail|break|pass)|\b(?:unchanged|untouched|(?:still|must|keep) pass)/i;

const KEEPS_BEHAVIOUR_TITLE =
  /^(?:refactor|rename|extract|move|simplify|clean ?up|perf|optimi[sz]e|speed up|tests?\b|testing|cover\b|(?:add|write|improve|increase|fix) (?:[\w-]+ ){0,2}(?:tests?|coverage)\b)/i;
const KEEPS_BEHAVIOUR =
  /\b(?:no|not|without)\s+(?:\w+\s+){0,3}?(?:behaviou?r(?:al)? change|chang\w+ (?:\w+\s+){0,2}behaviou?r)|\bbehaviou?r\s+(?:\w+\s+){0,2}(?:unchanged|the same|not change)/i;
const PASSES_ALREADY =
  /\brefactor|\bcharacteri[sz]ation tests?\b|\btests?\b.{0,60}\b(?:already pass|pass(?:es)? (?:already|without|before|on the old))/i;

const CHANGES = /\b(?:updat|chang|adjust|adapt|rewrit|replac|remov|delet|drop|regenerat|fix|correct)\w*/i;
const CHANGES_TESTS = new RegExp(
  `${CHANGES.source}\\s+(?:(?:the|its|their|any|all|old|existing|affected|outdated|failing|unit)\\s+)*(?:tests?|expectations?|snapshots?|assertions?)\\b`,
  "i",
);
const OLD_TESTS_FAIL =
  /\b(?:old|existing|current) tests?\b.{0,60}\b(?:fail|break|wrong|outdated|change)|\bbreaking change\b/i;

/** A repair's text quotes the failing output, and a question is the agent's own: neither is a maintainer speaking. */
function sentencesOf({ fixesBranch, title, body, record, amends }: Job): string[] {
  const parts = [...(fixesBranch ? [] : [title, body]), ...record.decisions.map(({ answer }) => answer)];
  return [...parts.flatMap((part) => part.split(/\n|[.!?;]\s/)), ...(amends ? sentencesOf(amends) : [])];
}

/** A rename or a move is no such promise: the old tests import the old names. */
export function promisesSameBehaviour(job: Job): boolean {
  const { title, category = "", quotes } = job.amends ?? job;
  if (quotes) return false;
  return (
    [title, category].some((text) => /^(?:refactor|simplify)/i.test(text)) ||
    sentencesOf(job).some((text) => KEEPS_BEHAVIOUR.test(text))
  );
}

export function meansNewTestsToPass(job: Job): boolean {
  return (
    job.record.allowed ||
    [job.title, job.category ?? "", job.amends?.title ?? ""].some((text) => KEEPS_BEHAVIOUR_TITLE.test(text)) ||
    sentencesOf(job).some((text) => KEEPS_BEHAVIOUR.test(text) || (PASSES_ALREADY.test(text) && !FORBIDS.test(text)))
  );
}

/** `edited` are the old test files that the change edits or deletes. */
export function meansOldTestsToFail(job: Job, edited: readonly string[]): boolean {
  const sentences = sentencesOf(job).filter((text) => !FORBIDS.test(text));
  const asksToChange = (path: string): boolean =>
    sentences.some((text) => CHANGES.test(text) && text.includes(posix.basename(path)));
  return (
    job.record.allowed ||
    sentences.some((text) => CHANGES_TESTS.test(text) || OLD_TESTS_FAIL.test(text)) ||
    edited.every(asksToChange)
  );
}
