import { oneLine } from "../../text/untrusted.js";
import type { Job } from "../model/job.js";
import { type ListedTask, recordOf, type State } from "../model/state.js";

const RELATED_SHOWN = 15;

const wordsOf = (text: string): string => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;

/** The title and the body. Most bodies have a line that says the title, and then that is enough. */
export function taskText({ title, body }: Pick<Job, "title" | "body">): string {
  const isCut = title.endsWith("…");
  const words = wordsOf(isCut ? title.replace(/\s\S*$/, "") : title);
  const saysTitle = (line: string): boolean =>
    wordsOf(line).includes(words) && (isCut || wordsOf(line).length < words.length + 30);
  return words.trim() && body.split("\n", 30).some(saysTitle) ? body : `${title}\n\n${body}`;
}

/** Those that a task waits for, or that a request names. */
function relatedIds(state: State, job: Job): string[] {
  if (!job.record.request)
    return [...(state.tasks.find(({ id }) => id === job.id)?.dependsOn ?? []), ...job.record.waits];
  if (job.quotes) return [];
  const text = job.body.slice(0, 20_000);
  const words = new Set(text.toLowerCase().match(/[\p{L}\p{N}]+(?:[._-][\p{L}\p{N}]+)*/gu));
  // A bare number means a task only after a word that says so.
  const numbers = new Set(
    [...text.matchAll(/(?:\b(?:task|undo|redo|revert) #?|#)(\d+(?:\.\d+)*)/gi)].map(([, id]) => id),
  );
  return [...state.tasks, ...state.jobs]
    .map(({ id }) => id)
    .filter(
      (id) =>
        id !== job.id && id !== job.amends?.id && (/^[\d.]+$/.test(id) ? numbers.has(id) : words.has(id.toLowerCase())),
    );
}

/** What stands behind each id that the job mentions. */
export function relatedTasks(state: State, job: Job): string[] {
  return [...new Set(relatedIds(state, job))].slice(0, RELATED_SHOWN).flatMap((id) => {
    const [task, record] = [state.tasks.find((listed) => listed.id === id), recordOf(state, id)];
    const title = (task ?? record)?.title;
    let stands = task?.done || record?.status === "landed" ? "done" : "not done";
    if (record?.status === "skipped") stands = "skipped, so its work is not there";
    if (record?.commit) stands = `done in commit ${record.commit.slice(0, 12)}`;
    return title === undefined ? [] : `${id}: ${oneLine(title, 120)} (${stands})`;
  });
}

const WAITS_SHOWN = 8;

/** The few of the tasks that may go first which stand nearest to the job in the list. */
export function nearest({ tasks }: State, job: Job, awaitable: readonly ListedTask[]): ListedTask[] {
  const at = tasks.findIndex(({ id }) => id === job.id);
  const places = new Map(tasks.map((task, index) => [task, index]));
  const distance = (task: ListedTask): number => Math.abs((places.get(task) ?? 0) - at);
  const near = new Set(awaitable.toSorted((a, b) => distance(a) - distance(b)).slice(0, WAITS_SHOWN));
  return awaitable.filter((task) => near.has(task));
}
