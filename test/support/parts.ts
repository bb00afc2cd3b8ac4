// Parts as the runner leaves them, built with no runner.
import type { TestContext } from "vitest";
import { apply } from "../../src/core/events/apply.js";
import type { Event } from "../../src/core/model/event.js";
import { partBranch } from "../../src/core/model/parts.js";
import type { Part, ResumeInfo, State } from "../../src/core/model/state.js";
import { pullEvents } from "../../src/core/pulls/read-pulls.js";
import { pullHost } from "../../src/github/pulls/pull-host.js";
import { newView } from "../github/view.js";
import { worldFor } from "./app.js";
import { landing, stateOf, task } from "./core.js";
import type { World } from "./world.js";

const BOT = "github-actions[bot]";

/** A run that has begun on the tasks T1 to T`count`. Task N closes issue 100 + N. */
export function stackRun(count: number, resume: Partial<ResumeInfo> = {}): State {
  const state = stateOf(Array.from({ length: count }, (_, index) => task(`T${index + 1}`)));
  return {
    ...state,
    createdAt: Date.now(),
    tasks: state.tasks.map((listed, index) => ({ ...listed, closes: 101 + index })),
    resume: { ...state.resume, pulls: "stack", workflow: "ralph.yml", ref: "main", ...resume },
  };
}

/** Lands the next task on the work branch: in a new part, in the last one, or in none. */
export async function landNext(world: World, before: State, into: "new" | "last" | "work", more = {}): Promise<State> {
  const { id } = before.tasks.find(({ done }) => !done);
  const commit = await world.repo.commit(BOT, { branch: "ralph/main", files: { [`${id}.txt`]: "work\n" } });
  const state = landing(id, { commit, ...more }).reduce(apply, before);
  return into === "work" ? state : intoPart(world, state, into);
}

/** Puts the newest commit into a part. */
export async function intoPart({ repo }: World, state: State, into: "new" | "last"): Promise<State> {
  const { commit } = state.jobs.findLast((job) => job.commit);
  const lower = (into === "new" ? state.parts : state.parts.slice(0, -1)).map((part) => ({ ...part, sealed: true }));
  const fresh: Part = { number: state.partsMade + 1, head: "", commits: [], status: "open", sealed: false, retired: 0 };
  const top = into === "new" ? fresh : state.parts.at(-1);
  await repo.setBranch(BOT, partBranch("main", top.number), commit);
  const parts = [...lower, { ...top, head: commit, commits: [...top.commits, commit] }];
  return { ...state, parts, partsMade: top.number };
}

export const ended = (state: State, outcome: "complete" | "budget" = "complete"): State =>
  apply(state, { type: "run-ended", at: Date.now(), outcome, detail: undefined });

export const withPart = (state: State, number: number, change: Partial<Part>): State => ({
  ...state,
  parts: state.parts.map((part) => (part.number === number ? { ...part, ...change } : part)),
});

/** What a caller that knows nothing yet finds out about the pull requests. */
export async function newsOf(world: World, state: State): Promise<Event[]> {
  const cache = newView(world);
  await cache.pulls.read(state);
  return pullEvents(pullHost(cache, state), state);
}

/** A run in a stack, with one task in each part. */
export async function stackOf(context: TestContext, count: number, resume: Partial<ResumeInfo> = {}) {
  const world = await worldFor(context);
  let state = stackRun(count, resume);
  for (let made = 0; made < count; made++) state = await landNext(world, state, "new");
  return { world, state, repo: world.repo, expect: context.expect };
}
