import { posix } from "node:path";
import { head } from "../../text/untrusted.js";
import { LESSON_CHARS } from "../jobs/lessons.js";
import type { Event, NewLesson } from "../model/event.js";
import type { Project } from "../model/ports.js";
import type { Lesson } from "../model/state.js";
import type { Attempt } from "./attempt.js";

const LESSONS_AN_ATTEMPT = 3;

type Files = Pick<Project, "hashOf" | "directory">;

/** The lessons whose files are, in this commit, as they were. */
export async function lessonsAt(project: Files, commit: string, lessons: readonly Lesson[]): Promise<Lesson[]> {
  const hashes = await Promise.all(lessons.map(({ file }) => project.hashOf(commit, file)));
  return lessons.filter(({ hash }, index) => hash === hashes[index]);
}

/** Agents give a path from where they work, from the repository's root, or whole. */
async function findFile(project: Files, commit: string, cwd: string, written: string) {
  const near = posix.join(project.directory, posix.isAbsolute(written) ? posix.relative(cwd, written) : written);
  for (const file of [near, posix.normalize(written)]) {
    const hash = await project.hashOf(commit, file);
    if (hash) return { file, hash };
  }
  return undefined;
}

/** What the landing of this commit does to the lessons. One that names no file of the commit is dropped. */
export async function lessonEvents(
  project: Files,
  commit: string,
  known: readonly Lesson[],
  { job, proposals, request }: Attempt,
): Promise<Event[]> {
  const proposed = proposals.lessons.slice(0, LESSONS_AN_ATTEMPT).map(async ({ file, text }): Promise<NewLesson[]> => {
    const found = await findFile(project, commit, request.cwd, file);
    return found ? [{ ...found, text: head(text, LESSON_CHARS) }] : [];
  });
  const [current, ...found] = await Promise.all([lessonsAt(project, commit, known), ...proposed]);
  const outdated = known.filter((lesson) => !current.includes(lesson)).map(({ number }) => number);
  const learned = found.flat();
  return learned.length + outdated.length > 0 ? [{ type: "lessons", job: job.id, learned, outdated }] : [];
}
