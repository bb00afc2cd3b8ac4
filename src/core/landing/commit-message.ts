import { changeTrailer } from "../../text/trailers.js";
import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { Attempt } from "../attempt/attempt.js";
import { earlierAttempts } from "../attempt/earlier-attempts.js";
import type { Job } from "../model/job.js";
import type { Proof } from "../model/proof.js";
import type { Decision } from "../model/state.js";
import { subjectOf } from "./commit-subject.js";

export function checkTrailers({ checks, flaky = [] }: { checks: string[]; flaky?: string[] }): string[] {
  const shown = (text: string): string => commitText(oneLine(text, 500));
  return [
    `Ralph-Checks: ${shown(checks.join(", ")) || "unverified"}`,
    ...flaky.map((name) => `Ralph-Flaky: ${shown(name)}`),
  ];
}

type Work = Pick<Attempt, "job" | "summary"> & Partial<Pick<Attempt, "proposals" | "change" | "model" | "request">>;

export const subjectFor = ({ job, proposals, change }: Work): string =>
  subjectOf(job, { proposed: proposals?.subject, files: change?.files ?? [] });

const asQuote = (text: string): string => text.trim().replace(/^/gm, "> ").replace(/ +$/gm, "");

/** The commit holds the work of these too. */
function earlierWork({ record }: Job): string[] {
  return earlierAttempts(record).flatMap(({ end, said }) => (said ? `${end}\n${asQuote(head(said, 600))}` : []));
}

function decisionText({ question, context, answer, by }: Decision): string {
  const before = context ? `The agent wrote:\n${asQuote(context)}\n` : "";
  return `${before}Question: ${oneLine(question, 500)}\nDecision by ${by}: ${head(answer, 2000)}`;
}

/** The trailers are a stored format: later versions read them. */
export function commitMessage(
  work: Work,
  landing: { checks: string[]; flags: string[]; flaky?: string[]; proof?: Proof | undefined },
): string {
  const { job, summary, model } = work;
  const subject = subjectFor(work);
  const title = oneLine(job.title, 500);
  const task = subject.toLowerCase().includes(title.toLowerCase().replace(/\.$/, "")) ? "" : `The task: ${title}`;
  const story = [head(summary, 2000), task, ...earlierWork(job), ...job.record.decisions.map(decisionText)];
  const flags = landing.flags.map((flag) => `For the reviewer: ${oneLine(flag, 300)}`).join("\n");
  const body = [...story, flags].map((part) => commitText(part).trim()).filter(Boolean);
  const trailers = [
    `Ralph-Task: ${oneLine(job.id, 200)}`,
    ...checkTrailers(landing),
    `Ralph-Attempts: ${job.record.attempts}`,
    ...(model ? [`Ralph-Model: ${commitText(oneLine(model, 100))}`] : []),
    ...(landing.proof ? [`Ralph-New-Tests: ${landing.proof.newTests}`] : []),
    ...(landing.proof?.oldTests ? [`Ralph-Old-Tests: ${landing.proof.oldTests}`] : []),
    changeTrailer(job.id, title, work.request?.label ?? ""),
  ];
  return `${[subject, ...body, trailers.join("\n")].join("\n\n")}\n`;
}
