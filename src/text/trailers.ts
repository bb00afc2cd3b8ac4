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

/** The messages that a squash holds, oldest first. git lists them newest first. GitHub starts each with a star, in a paragraph of its own. */
function messagesIn(message: string): string[] {
  const [start = "", ...listed] = message.split(/^commit [\da-f]{40,64}\n(?:.+\n)*\n/m);
  return listed.length > 0 ? [start, ...listed.reverse()] : message.split(/\n\r?\n\* (?=.+(?:\r?\n\r?\n|\s*$))/);
}

type Mark = readonly [id: string, done: boolean];

/**
 * Is given commit messages, oldest first, and says of each which tasks it lands and which it reverts, in order. A person's
 * `git revert` is matched by the subject that it quotes, since a replay or a squash gives the commit another id.
 */
export function markReader(): (message: string) => Mark[] {
  const bySubject = new Map<string, Mark[]>();
  const subjectOf = (message: string): string => /\S.*/.exec(message)?.[0] ?? "";
  function marksOfOne(message: string): Mark[] {
    const [, verb, quoted = ""] = /^(Revert|Reapply) "(.+)"/.exec(subjectOf(message)) ?? [];
    const earlier = (verb && bySubject.get(quoted)) || [];
    const marks = verb === "Revert" ? earlier.map(([id, done]): Mark => [id, !done]).reverse() : [...earlier];
    for (const [name, id] of allTrailers(message))
      if (name === "Task" || name === "Revert") marks.push([id, name === "Task"]);
    bySubject.set(subjectOf(message), marks);
    return marks;
  }
  return (message) => {
    const marks = messagesIn(message).flatMap(marksOfOne);
    bySubject.set(subjectOf(message), marks);
    return marks;
  };
}

/** The subject and the body. */
export const withoutTrailers = (message: string): string =>
  message.trimEnd().replace(/\n\n(?:[\w-]+: .*(?:\n .*)*\n)*Ralph-[\w-]+: (?:.+\n)*.+$/, "");
