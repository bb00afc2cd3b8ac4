import { oneLine } from "../../text/untrusted.js";
import type { EventOf } from "../model/event.js";
import type { Lesson, State } from "../model/state.js";

const MAX_LESSONS = 20;
export const LESSON_CHARS = 240;

/** Within the limits, wherever they come from. */
export const bounded = (lessons: readonly Lesson[]): Lesson[] =>
  lessons.slice(-MAX_LESSONS).map((lesson) => ({ ...lesson, text: oneLine(lesson.text, LESSON_CHARS) }));

/** The oldest make room for the new. One that is learned again keeps its number. */
export function withLessons(state: State, { job, learned, outdated }: EventOf<"lessons">): State {
  let { lessonsMade } = state;
  let lessons = state.lessons.filter(({ number }) => !outdated.includes(number));
  for (const lesson of learned) {
    const known = state.lessons.concat(lessons).find(({ file, text }) => file === lesson.file && text === lesson.text);
    const number = known?.number ?? ++lessonsMade;
    lessons = [...lessons.filter((other) => other.number !== number), { ...lesson, job, number }];
  }
  return { ...state, lessons: bounded(lessons), lessonsMade };
}
