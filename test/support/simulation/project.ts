import type { Repo } from "../../../src/core/model/repo.js";
import type { Files, Task, TaskSource } from "../../../src/core/model/task.js";
import { task } from "../core.js";

// The simulated project. Each piece of work is one line of its own, such as `T1 1.7.0`: its owner, and a number that no other
// line has. So whose work a tree holds can be read from it, whatever was merged, squashed or replayed.

export const LIST = "tasks.txt";
export const LOCK_FILE = "package-lock.json";
/** Files that many write to. Additions conflict if they are in the same section. */
export const SHARED_FILES = ["shared-1", "shared-2", LOCK_FILE];
export const SECTIONS = ["first", "second", "third"];

export type Edits = Record<string, string | undefined>;

export const WORK_LINE = /^\S+ 1\.\d+\.0$/gm;
export const ownerOf = (line: string): string => line.split(" ")[0];

export const FIRST_FILES: Edits = Object.fromEntries(
  SHARED_FILES.map((path) => [path, SECTIONS.map((section) => `${section}\n${section} ends\n`).join("")]),
);

export const withLine = (text: string | undefined, line: string, section: string): string =>
  text?.includes(`${section} ends`) ? text.replace(`${section} ends`, `${line}\n$&`) : `${text ?? ""}${line}\n`;

/** Undefined if nothing is left of the file. */
export const withoutLine = (text: string, line: string): string | undefined =>
  text
    .split("\n")
    .filter((other) => other !== line)
    .join("\n") || undefined;

export const textOf = async (files: Files, path: string): Promise<string | undefined> =>
  (await files.read(path))?.toString();

export async function contentOf(repo: Repo, tree: string): Promise<Map<string, string>> {
  const files = repo.files(tree);
  const paths = await files.list(".");
  const texts = await Promise.all(paths.map((path) => textOf(files, path)));
  return new Map(paths.map((path, index) => [path, texts[index]]));
}

/** The tree with these files written, or deleted where there is no text. */
export async function edit(repo: Repo, commit: string, edits: Edits): Promise<string> {
  const files = new Map(
    Object.entries(edits).map(([path, text]) => [path, text === undefined ? text : Buffer.from(text)]),
  );
  return repo.treeOf(await repo.commitFiles(commit, files, "scratch"));
}

/** The project's one check. `left` and `right` are each fine, and break only together. */
export function passes(content: ReadonlyMap<string, string>): boolean {
  const hasMarkers = [...content.values()].some((text) => text.includes("<<<<<<<"));
  return !hasMarkers && !content.has("broken") && !(content.has("left") && content.has("right"));
}

/** What a careful person makes of a conflict: the lines of `onto`, with what `work` added and removed since `fork`. */
export async function resolved(repo: Repo, sides: string[], paths: readonly string[]): Promise<Edits> {
  const edits: Edits = {};
  for (const path of paths) {
    const texts = await Promise.all(sides.map((side) => textOf(repo.files(side), path)));
    const [fork, onto, work] = texts.map((text): string[] => text?.match(WORK_LINE) ?? []);
    let text = texts[1];
    for (const line of fork.filter((one) => !work.includes(one))) text &&= withoutLine(text, line);
    for (const line of work.filter((one) => !fork.includes(one) && !onto.includes(one)))
      text = withLine(text, line, /(\w+) ends/.exec(texts[2].slice(texts[2].indexOf(line)))?.[1]);
    edits[path] = text;
  }
  return edits;
}

export const listLine = ({ id }: Pick<Task, "id">): string => `[ ] ${id}\n`;

/** A line for each task, so that ticks on adjacent lines conflict as they do in a real list. */
export function listSource(known: readonly Task[]): TaskSource {
  return {
    path: LIST,
    async read(files) {
      const tasks = [...((await textOf(files, LIST)) ?? "").matchAll(/^\[(.)\] (\S+)$/gm)].map(([, mark, id]) => ({
        ...(known.find((one) => one.id === id) ?? task(id)),
        done: mark === "x",
      }));
      return { tasks, files: [LIST], warnings: [] };
    },
    async mark(files, marks) {
      const marked = (line: string, id: string) => (marks.has(id) ? `[${marks.get(id) ? "x" : " "}] ${id}` : line);
      return new Map([[LIST, Buffer.from((await textOf(files, LIST)).replace(/^\[.\] (\S+)$/gm, marked))]]);
    },
  };
}
