import { apply } from "../../src/core/events/apply.js";
import { findJob } from "../../src/core/jobs/pick.js";
import type { Event } from "../../src/core/model/event.js";
import { newState, type State } from "../../src/core/model/state.js";
import type { Task } from "../../src/core/model/task.js";

export const RESUME = {
  base: "main",
  tasks: ".agent/tasks.json",
  reporter: "runner",
  pushed: true,
  notify: [],
  pulls: "one",
  pullSize: 400,
  fixCi: true,
  reviewers: [],
} as const;

export function task(id: string, more: Partial<Task> = {}): Task {
  return { id, title: `Title of ${id}`, done: false, dependsOn: [], body: "", checks: [], ...more };
}

export function stateOf(tasks: Task[], ...events: Event[]): State {
  const listed = tasks.map(({ id, title, done, held, dependsOn }) => ({ id, title, done, held, dependsOn }));
  const started = {
    type: "run-started",
    id: "run",
    url: "https://github.example/run",
    at: 0,
    resume: { ...RESUME, notify: [] },
  } as const;
  return [started, { type: "listed", tasks: listed } as const, ...events].reduce(
    apply,
    newState("main", started.resume, 0),
  );
}

export const jobOf = (one: Task, ...events: Event[]) => findJob(stateOf([one], ...events), [one], one.id);

export function parking(job: string, more = {}): Event[] {
  const question = {
    key: `q-${job}`,
    job,
    title: `Title of ${job}`,
    kind: "decide",
    text: "A or B?",
    tried: "",
    ...more,
  } as const;
  return [
    { type: "attempt-started", job },
    { type: "parked", question, failure: undefined },
  ];
}

export function landing(job: string, more = {}): Event[] {
  const commit = "c".repeat(40);
  return [
    { type: "attempt-started", job },
    {
      type: "landed",
      job,
      commit,
      checks: ["npm test"],
      flags: [],
      subject: `feat: ${job}`,
      summary: "Did it.",
      ...more,
    },
  ];
}

/** The job's commit is taken out, as `/ralph revert` asks. */
export function reverting(state: State, id: string): State {
  const asked = apply(state, {
    type: "reply",
    reply: { key: `revert-${id}`, by: "maintainer", at: 0, commands: [{ kind: "revert", id }] },
  });
  return apply(asked, { type: "taken-out", job: id, old: { commit: "c".repeat(40), message: "" }, at: 0 });
}
