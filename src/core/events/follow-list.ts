import { createHash } from "node:crypto";
import { head } from "../../text/untrusted.js";
import { withdrawalOf, withoutDeadlock } from "../jobs/dependencies.js";
import { askerOf, awaitsTakeOut } from "../jobs/kinds.js";
import { type Match, matchTasks, type Named } from "../jobs/match-tasks.js";
import { unlistedJobs, withQuestion, withRecord } from "../jobs/records.js";
import { type JobRecord, type ListedTask, newRecord, type Question, recordOf, type State } from "../model/state.js";
import { isTracker } from "../model/task.js";

function renamed(record: JobRecord, task: Named): JobRecord {
  const { id, title, saved, savedAs, commit, landedAs } = record;
  if (id === task.id && title === task.title) return record;
  return {
    ...record,
    id: task.id,
    title: task.title,
    savedAs: saved ? (savedAs ?? { id, title }) : undefined,
    landedAs: commit ? (landedAs ?? { id, title }) : undefined,
  };
}

/** Whether taking it for a new task would redo work, or lose something that a maintainer said. */
const hasHistory = ({ status, saved, decisions }: JobRecord): boolean =>
  status === "landed" || status === "skipped" || saved || decisions.length > 0;

function isItTheSame(state: State, record: JobRecord, { id, title }: ListedTask): Question {
  const was = `"${head(record.title, 300)}" (${record.id})`;
  const ways = {
    landed: `which is done. If so, say /ralph done ${id}. If there is more to do, say /ralph retry ${id}.`,
    skipped: `which was skipped. If so, say /ralph skip ${id}. If not, say /ralph retry ${id}.`,
    other: "whose answers and saved work it would go on from. Reply either way, and the agent is told.",
  };
  const way = record.status === "landed" || record.status === "skipped" ? ways[record.status] : ways.other;
  const hash = createHash("sha256").update(`${state.run?.id}\n${record.title}\n${title}`).digest("hex");
  const text = `The task list changed. This may be the task that was called ${was}, ${way}`;
  return { key: `same-${hash.slice(0, 8)}-${id}`, job: id, title, kind: "decide", text, tried: "" };
}

function follow(record: JobRecord, { task, sure }: Match<ListedTask>): JobRecord | undefined {
  const moved = renamed(record, task);
  const { decisions, usage, usageByModel, reverted, saved, savedAs } = moved;
  const reset = { ...newRecord(task.id, task.title), decisions, usage, usageByModel, reverted };
  if (!sure && !task.done) return hasHistory(record) ? { ...reset, status: "parked", saved, savedAs } : undefined;
  if (task.done === (record.status === "landed")) return moved;
  // The list is read before the event that takes the commit out.
  if (awaitsTakeOut(record)) return moved;
  // Someone ticked it or unticked it, or a push dropped its commit. What maintainers decided about it still holds.
  return { ...reset, status: task.done ? "landed" : "open" };
}

function withIdsNow(record: JobRecord, idNow: (id: string) => string | undefined): JobRecord {
  const { request } = record;
  if (!request?.meets && !request?.amends) return record;
  const meets = request.meets && { ...request.meets, task: idNow(request.meets.task) ?? request.meets.task };
  return { ...record, request: { ...request, meets, amends: request.amends && idNow(request.amends) } };
}

/** It is parked with a question from the start. So the issue lists it, and a reply can give it to an agent after all. */
function withPersonsTask(state: State, { id, title }: ListedTask): State {
  const key = `person-${createHash("sha256").update(title).digest("hex").slice(0, 8)}-${id}`;
  const { status = "open", attempts = 0 } = recordOf(state, id) ?? {};
  if (status !== "open" || attempts > 0 || state.questions.some((asked) => asked.key === key)) return state;
  const text = `This task is for a person, so no agent starts on it. When it is done, say /ralph done ${id}.`;
  const parked = withRecord(state, id, () => ({ status: "parked" }));
  return withQuestion(parked, { key, job: id, title, kind: "blocked", text, tried: "" });
}

/** A task may also return to the list. A tracker never gives an id to another task, so there the title does not count. */
function matchesIn(state: State, tasks: readonly ListedTask[]): Map<string, Match<ListedTask>> {
  const matches = matchTasks(state.tasks, tasks);
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const hasFixedIds = isTracker(state.resume.tasks);
  for (const { id, closes } of hasFixedIds ? state.tasks : []) {
    const task = byId.get(id);
    if (task && task.closes === closes) matches.set(id, { task, sure: true });
  }
  const taken = new Set([...matches.values()].map(({ task }) => task));
  for (const { id, title } of unlistedJobs(state)) {
    const task = byId.get(id);
    // The tick went with the task, so a task that returns open may be done already.
    if (task && !taken.has(task) && (hasFixedIds || task.title === title))
      matches.set(id, { task, sure: hasFixedIds || task.done });
  }
  return matches;
}

/** A commit stays on the branch when its task leaves the list, and still needs its review. It makes way for a new task with its id. */
function offTheList(record: JobRecord, isTaken: (id: string) => boolean): JobRecord {
  let { id } = record;
  while (isTaken(id)) id += "-old";
  return renamed(record, { id, title: record.title });
}

/** State follows a task through new numbers and corrected titles. A new task that reuses an id inherits nothing. */
export function withList(state: State, tasks: ListedTask[]): State {
  const matches = matchesIn(state, tasks);
  const ids = new Set(tasks.map(({ id }) => id));
  const left = new Map<string, JobRecord>();
  for (const record of state.jobs) {
    const match = matches.get(record.id);
    const isTaken = (id: string): boolean => ids.has(id) || (id !== record.id && recordOf(state, id) !== undefined);
    if ((record.commit || awaitsTakeOut(record)) && !record.request && !match?.sure && !match?.task.done)
      left.set(record.id, offTheList(record, isTaken));
  }
  const asking: Question[] = [];
  /** The jobs that go on as they were, by their old ids. */
  const kept = new Map<string, JobRecord>();
  const idNow = (id: string): string | undefined =>
    recordOf(state, id)?.request ? id : (left.get(id) ?? matches.get(id)?.task)?.id;
  const jobs = state.jobs.flatMap((record): JobRecord[] => {
    const match = matches.get(record.id);
    const next = record.request ? withIdsNow(record, idNow) : match && follow(record, match);
    if (!next) return [];
    if (match?.sure === false && next.status === "parked") {
      asking.push(isItTheSame(state, record, match.task));
      return [{ ...next, sameAs: left.get(record.id)?.id }];
    }
    kept.set(record.id, next);
    return [next.waits.length === 0 ? next : { ...next, waits: next.waits.flatMap((id) => idNow(id) ?? []) }];
  });
  jobs.push(...left.values());
  const withdrawn = state.withdrawn.map((entry) => {
    const isListed = state.tasks.some(({ id, title }) => id === entry.id && title === entry.title);
    const match = isListed ? matches.get(entry.id) : undefined;
    return match?.sure ? { ...entry, id: match.task.id, title: match.task.title } : entry;
  });
  const followed = new Set([...matches.values()].flatMap(({ task, sure }) => (sure ? task : [])));
  for (const task of state.withdrawn.length > 0 ? tasks : [])
    if (!task.done && !followed.has(task) && withdrawalOf(state, task.title) && !jobs.some(({ id }) => id === task.id))
      jobs.push({ ...newRecord(task.id, task.title), status: "skipped" });
  const questions = state.questions.map((asked): Question => {
    const job = kept.get(asked.job);
    const named = job && !job.request ? { ...asked, job: job.id, title: job.title } : asked;
    return asked.closed || job?.status === "parked" || !askerOf(state, asked).answerable
      ? named
      : { ...named, closed: { text: "The task list changed, so this no longer needs an answer." } };
  });
  const run = state.run && {
    ...state.run,
    landed: state.run.landed.map((id) => (left.get(id) ?? kept.get(id))?.id ?? id),
  };
  const following = <T extends { job: string }>(entries: T[]): T[] =>
    entries.map((entry) => ({ ...entry, job: idNow(entry.job) ?? entry.job }));
  const [leases, queue, lessons] = [following(state.leases), following(state.queue), following(state.lessons)];
  const next = asking.reduce(withQuestion, {
    ...state,
    tasks,
    jobs,
    withdrawn,
    questions,
    leases,
    queue,
    lessons,
    ...(run && { run }),
  });
  return withoutDeadlock(
    tasks.filter(({ forPerson, done, held }) => forPerson && !done && !held).reduce(withPersonsTask, next),
  );
}
