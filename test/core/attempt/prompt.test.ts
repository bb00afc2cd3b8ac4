import { expect, test } from "vitest";
import { buildPrompt } from "../../../src/core/attempt/prompt.js";
import { findJob } from "../../../src/core/jobs/pick.js";
import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";
import { landing, stateOf, task } from "../../support/core.js";

const idOf = (number) => `T${String(number).padStart(4, "0")}`;

/** The prompt for a task of a long list, after each of the last nine has left three lessons. */
function promptAt(number) {
  const tasks = Array.from({ length: number + 20 }, (_, index) => task(idOf(index + 1), { done: index < number - 10 }));
  const events = tasks.slice(number - 10, number - 1).flatMap(({ id }) => {
    const learned = ["a", "b", "c"].map((name) => ({ file: `${id}${name}`, hash: "1", text: "x".repeat(1000) }));
    return [...landing(id), { type: "lessons", job: id, learned, outdated: [] }];
  });
  const state = stateOf(tasks, ...events);
  const job = findJob(state, tasks, idOf(number));
  return buildPrompt({ job, state, checks: [], attemptsLeft: 2, lessons: state.lessons, habit: DEFAULT_HABIT });
}

test("the prompt is the same size at task 10 and at task 1,000, with the newest twenty lessons", () => {
  const [early, late] = [promptAt(10), promptAt(1000)];
  expect(late.length).toBe(early.length);
  const files = late.match(/^T\d+[abc](?=: )/gm);
  expect([files.length, files.at(-1)]).toEqual([20, "T0999c"]);
});
