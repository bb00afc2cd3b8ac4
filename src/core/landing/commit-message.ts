import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { Job } from "../model/job.js";
import type { Proof } from "../model/proof.js";

const TYPES: [string, RegExp][] = [
  ["fix", /^(fix|bug|repair|correct|security)/i],
  ["docs", /^(docs?\b|document|readme)/i],
  ["test", /^(tests?\b|testing|(add|write) (\w+ )?tests?\b)/i],
  ["refactor", /^(refactor|rename|extract|simplify|clean ?up)/i],
  ["perf", /^(perf|optimi[sz]e|speed up)/i],
  ["chore", /^(chore|set ?up|config|infra|upgrade|bump)/i],
];
const CONVENTIONAL = /^(feat|fix|docs|test|refactor|perf|chore|build|ci|style|revert)(\([^)]+\))?!?: \S/;
const SUBJECT_CHARS = 72;

export function subjectOf({ title, category }: Pick<Job, "title" | "category">): string {
  const line = oneLine(title, 200).replace(/\.$/, "");
  const type = [category ?? "", line].map((hint) => TYPES.find(([, word]) => word.test(hint))?.[0]).find(Boolean);
  // "Add login" becomes "add login"; "README" and "GitHub" stay as they are.
  const description = line.replace(/^[A-Z][a-z]*(?=\s|$)/, (word) => word.toLowerCase());
  return head(commitText(CONVENTIONAL.test(line) ? line : `${type ?? "feat"}: ${description}`), SUBJECT_CHARS);
}

export function checkTrailers({ checks, flaky = [] }: { checks: string[]; flaky?: string[] }): string[] {
  const shown = (text: string): string => commitText(oneLine(text, 500));
  return [
    `Ralph-Checks: ${shown(checks.join(", ")) || "unverified"}`,
    ...flaky.map((name) => `Ralph-Flaky: ${shown(name)}`),
  ];
}

/** The trailers are a stored format: later versions read them. */
export function commitMessage(
  job: Job,
  summary: string,
  landing: { checks: string[]; flags: string[]; flaky?: string[]; proof?: Proof | undefined },
): string {
  const decisions = job.record.decisions.map(
    ({ question, answer, by }) => `Question: ${oneLine(question, 500)}\nDecision by ${by}: ${head(answer, 2000)}`,
  );
  const flags = landing.flags.map((flag) => `For the reviewer: ${oneLine(flag, 300)}`).join("\n");
  const body = [head(summary, 2000), ...decisions, flags].map((part) => commitText(part).trim()).filter(Boolean);
  const trailers = [
    `Ralph-Task: ${oneLine(job.id, 200)}`,
    ...checkTrailers(landing),
    `Ralph-Attempts: ${job.record.attempts}`,
    ...(landing.proof ? [`Ralph-New-Tests: ${landing.proof.newTests}`] : []),
    ...(landing.proof?.oldTests ? [`Ralph-Old-Tests: ${landing.proof.oldTests}`] : []),
  ];
  return `${[subjectOf(job), ...body, trailers.join("\n")].join("\n\n")}\n`;
}
