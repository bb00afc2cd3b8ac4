import { createHash } from "node:crypto";

// The trailers of the runner's commits are a stored format: every later version reads them.

const TRAILER = /^ *Ralph-([\w-]+): (.+?)\s*$/gm;

/** A long one goes on in lines that start with one space. */
const FOLDED = /^Ralph-[\w-]+: .+(?:\n \S.*)+/gm;

export type TrailerName =
  "Task" | "Revert" | "Change" | "Checks" | "Flaky" | "Attempts" | "Model" | "New-Tests" | "Old-Tests";

export type Trailers = Partial<Record<TrailerName, string>>;

/** Every one in the message, in order. A squash has those of several commits, and may indent them. */
export const allTrailers = (message: string): [name: string, value: string][] =>
  [...message.replace(FOLDED, (lines) => lines.replaceAll("\n", "")).matchAll(TRAILER)].map(
    ([, name = "", value = ""]) => [name, value],
  );

/** The commit's own: those of the last paragraph that has any. A person may have added a paragraph below it. */
export function trailersOf(message: string): Trailers {
  const paragraph = message.split(/\n\s*\n/).findLast((text) => /^Ralph-[\w-]+: /m.test(text));
  return Object.fromEntries(allTrailers(paragraph ?? ""));
}

/** An id that stays with the change through every rewrite. `origin` must tell it from all others, and be the same for each draft. */
export const changeTrailer = (...origin: string[]): string =>
  `Ralph-Change: ${createHash("sha256").update(origin.join("\n")).digest("hex").slice(0, 16)}`;

/** The jobs that a message names. A squash may name several. */
export const tasksIn = (message: string): string[] =>
  allTrailers(message).flatMap(([name, value]) => (name === "Task" ? value : []));

/** The subject and the body. */
export const withoutTrailers = (message: string): string =>
  message.trimEnd().replace(/\n\n(?:[\w-]+: .*(?:\n .*)*\n)*Ralph-[\w-]+: (?:.+\n)*.+$/, "");
