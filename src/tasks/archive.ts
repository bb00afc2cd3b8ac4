import { posix } from "node:path";
import { z } from "zod";
import type { Files, Task, TaskSource } from "../core/model/task.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { decode } from "../text/decode.js";

// Where finished tasks go when more are planned. Its index is what keeps an id from being used twice.

const FOLDER = ".agent/archive";

const indexSchema = z.array(
  z.looseObject({ id: z.coerce.string(), title: z.string().default(""), list: z.string().optional() }),
);

export const indexPath = (directory: string): string => posix.join(directory, FOLDER, "tasks.json");

export async function readArchive(files: Files, directory: string): Promise<z.infer<typeof indexSchema>> {
  const path = indexPath(directory);
  const bytes = await files.read(path);
  try {
    return bytes ? indexSchema.parse(JSON.parse(decode(bytes, path).text)) : [];
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'It needs a list of tasks with an "id" each.' : messageOf(error);
    throw new RunnerError("invalid", `${path} cannot be read. ${cause} Correct it, or restore it from git.`);
  }
}

/** JSON loses the comma too, and the other formats lose whole lines. */
function cut(text: string, { start, end }: NonNullable<Task["span"]>, isJson: boolean): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (isJson)
    return /^\s*,/.test(after) ? before + after.replace(/^\s*,\s*/, "") : before.trimEnd().replace(/,$/, "") + after;
  return before.replace(/.*$/, "") + (text[end - 1] === "\n" ? after : after.replace(/^.*(\r?\n)?/, ""));
}

export interface Archiving {
  source: TaskSource;
  directory: string;
  /** The files before the plan, and with it. */
  existing: Files;
  drafted: Files;
  /** The tasks to move, as they were before the plan. `dropped` is set for one that was withdrawn. */
  finished: readonly (Task & { dropped?: string | undefined })[];
}

/** The files to write and to delete. A task stays while another depends on it, and where the list's layout needs it. */
export async function archive({
  source,
  directory,
  existing,
  drafted,
  finished,
}: Archiving): Promise<{ files: Map<string, Buffer>; removed: string[]; ids: string[] }> {
  const { tasks } = await source.read(drafted);
  const needed = new Set(tasks.filter(({ id }) => !finished.some((task) => task.id === id)).map(({ id }) => id));
  for (const id of needed) for (const other of tasks.find((task) => task.id === id)?.dependsOn ?? []) needed.add(other);
  const leaving = tasks.filter(({ id, span }) => span && !needed.has(id));
  const files = new Map<string, Buffer>();
  const written = await drafted.read(source.path);
  if (written && leaving.length > 0) {
    const { text, encode } = decode(written, source.path);
    const rest = encode(
      leaving.reduceRight((now, { span }) => (span ? cut(now, span, /\.jsonc?$/i.test(source.path)) : now), text),
    );
    const left = await source
      .read({
        list: (folder) => drafted.list(folder),
        read: async (path) => (path === source.path ? rest : drafted.read(path)),
      })
      .catch(() => undefined);
    const contentOf = (some: readonly Task[] = []): string =>
      JSON.stringify(some.map(({ id, title, body, done }) => [id, title, body, done]));
    if (contentOf(left?.tasks) === contentOf(tasks.filter((task) => !leaving.includes(task))))
      files.set(source.path, rest);
  }
  const staying = tasks.filter((task) => !files.has(source.path) || !leaving.includes(task));
  const moved = finished.filter(({ id }) => !staying.some((task) => task.id === id));
  const [index, taken] = await Promise.all([
    readArchive(existing, directory),
    existing.list(posix.join(directory, FOLDER)),
  ]);
  const removed: string[] = [];
  for (const { id, title, body, spec, dropped } of moved) {
    // A document of the project's may serve as a spec too.
    const isOwn =
      spec && (spec.byName || spec.path.includes(".agent/")) && !staying.some((task) => task.spec?.path === spec.path);
    const content = isOwn && !removed.includes(spec.path) ? await existing.read(spec.path) : undefined;
    let name = posix.basename(spec?.path ?? "");
    while (taken.includes(name) || name === "tasks.json") name = `${index.length}-${name}`;
    if (spec && content) {
      files.set(posix.join(directory, FOLDER, name), content);
      removed.push(spec.path);
      taken.push(name);
    }
    index.push({ id, title, list: source.path, dropped, ...(content ? { spec: name } : { text: body }) });
  }
  if (moved.length > 0) files.set(indexPath(directory), Buffer.from(`${JSON.stringify(index, null, 2)}\n`));
  return { files, removed, ids: moved.map(({ id }) => id) };
}
