import { traitsOf } from "../core/jobs/kinds.js";
import { addUsage, NO_USAGE, sumByModel, type Usage } from "../core/model/agent.js";
import type { Criterion, JobRecord, State } from "../core/model/state.js";

const number = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: 1 });

export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Credits and dollars, or tokens where the agent reports no price. Nothing when it reports neither. */
export function cost({ credits, inputTokens, outputTokens }: Usage): string {
  if (credits > 0) return `${plural(credits, "credit")} ($${(credits / 100).toFixed(2)})`;
  return inputTokens + outputTokens > 0 ? plural(inputTokens + outputTokens, "token") : "";
}

type Spending = Pick<State, "jobs" | "acceptance">;

/** The jobs, and the judge of the branch. */
export const spendersIn = ({ jobs, acceptance }: Spending): Pick<JobRecord, "usage" | "usageByModel">[] =>
  acceptance ? [...jobs, acceptance] : jobs;

export function totalUsage(state: Spending): Usage {
  return spendersIn(state).reduce((sum, job) => addUsage(sum, job.usage), NO_USAGE);
}

/** Empty where no agent named its model. `show` makes a name safe. */
export function costByModel(
  spenders: readonly Pick<JobRecord, "usageByModel">[],
  show: (model: string) => string,
): string {
  const sums = sumByModel(spenders.flatMap(({ usageByModel = [] }) => usageByModel)).slice(0, 10);
  return sums.map(({ model, usage }) => `${show(model)} ${cost(usage)}`).join(", ");
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours > 0) return `${hours}h${String(minutes).padStart(2, "0")}m`;
  return minutes > 0 ? `${minutes}m${String(seconds % 60).padStart(2, "0")}s` : `${seconds}s`;
}

/** What progress is measured in: the list's tasks, or without a list the prompts. */
export function counted({ tasks, jobs }: State): { id: string; done: boolean }[] {
  const prompts = jobs.filter((job) => traitsOf(job).replacesList);
  return tasks.length > 0 ? tasks : prompts.map(({ id, status }) => ({ id, done: status === "landed" }));
}

export function tasksDone(state: State): string {
  return `${number(counted(state).filter((task) => task.done).length)} of ${plural(counted(state).length, "task")} done`;
}

function progressBar(state: State): string {
  const width = 20;
  const done = counted(state).filter((task) => task.done).length;
  const full = counted(state).length === 0 ? width : Math.floor((done / counted(state).length) * width);
  return "█".repeat(full) + "░".repeat(width - full);
}

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export const folded = (summary: string, text: string): string =>
  text && `<details><summary>${summary}</summary>\n\n${text}\n\n</details>`;

export function headline(state: State): string {
  return `\`${progressBar(state)}\` ${dotted(`**${tasksDone(state)}**`, cost(totalUsage(state)))}`;
}

/** What needs a reader comes first. */
export const VERDICTS_IN_ORDER = ["not met", "not judged", "met"] as const;

export type TaskCriterion = Criterion & { task: string };

export const criteriaIn = (jobs: readonly JobRecord[]): TaskCriterion[] =>
  jobs.flatMap(({ id, commit, criteria = [] }) => (commit ? criteria.map((one) => ({ task: id, ...one })) : []));

/** Such as "1 not met, 4 met". */
export function tally(criteria: readonly Criterion[]): string {
  const counts = VERDICTS_IN_ORDER.map(
    (word) => [criteria.filter(({ verdict }) => verdict === word).length, word] as const,
  );
  return counts.flatMap(([count, word]) => (count > 0 ? `${count} ${word}` : [])).join(", ");
}

/** Plain text. Nothing where the branch has not been judged. */
export function criteriaLine({ jobs }: Pick<State, "jobs">): string | undefined {
  const counts = tally(criteriaIn(jobs));
  return counts ? `Acceptance criteria, in a model's opinion: ${counts}` : undefined;
}
