import { posix } from "node:path";
import type { Files, TaskList, TaskSource } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { withLineFeeds } from "../../text/decode.js";
import { type Format, listIsGone, markedContent, readText } from "../common/file-source.js";
import { link } from "../common/graph.js";
import { fewWarnings, LIMITS, tooLong } from "../common/limits.js";
import { type Fields, field } from "../common/value.js";
import { draftOf, type Entry, entriesOf } from "./structured/entries.js";
import { markEdits, type ParsedList } from "./structured/mark-edits.js";
import { commonest, statusOfWord } from "./structured/vocabulary.js";
import { parseYaml } from "./structured/yaml-syntax.js";
import { yamlSyntax } from "./yaml.js";

// Backlog.md: a folder with a Markdown file for each task, whose front matter holds the fields and the mark.

const FRONT_MATTER = /^(\s*---[ \t]*[\r\n][\s\S]*?[\r\n])---[ \t]*(?:[\r\n]|$)/;
/** Folders beside the tasks' own. A dependency on a task in one of them counts as met. */
const FINISHED_FOLDERS = ["../completed", "../archive/tasks"];
const byNumber = new Intl.Collator("en", { numeric: true }).compare;

interface TaskFile {
  path: string;
  content: Buffer;
  text: string;
  entry: Entry | undefined;
}

function entryOf(text: string, path: string): Entry | undefined {
  const head = FRONT_MATTER.exec(text)?.[1];
  if (head === undefined) return undefined;
  // Backlog.md takes `assignee: @name`, which YAML does not. Offsets stay as they are.
  const object = parseYaml(
    head.replace(/^(?:assignee|reporter):.*|^[ \t]*- @/gm, (line) => line.replaceAll("@", "_")),
    path,
  );
  const isNamed = object.kind === "object" && field(object, "id") !== undefined;
  const stem = posix.basename(path).replace(/ - .*|\.md$/i, "");
  return entriesOf([isNamed ? { object } : { object, key: stem }])[0];
}

async function taskFiles(files: Files, folder: string): Promise<TaskFile[]> {
  const names = (await files.list(folder)).filter((name) => /(?<!^readme)\.md$/i.test(name));
  if (names.length > LIMITS.tasks) throw tooLong({ where: folder });
  const paths = names.sort(byNumber).map((name) => `${folder}/${name}`);
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  return paths.flatMap((path, index) => {
    const content = contents[index];
    if (!content) return [];
    const { text } = readText(content, path);
    return [{ path, content, text, entry: entryOf(text, path) }];
  });
}

/** The statuses as the other tasks spell them, or else as the project's `config.yml` does. */
async function wordsOf(files: Files, folder: string, tasks: readonly TaskFile[]): Promise<ParsedList["words"]> {
  const path = posix.join(folder, "../config.yml");
  const config = await files.read(path);
  const listed =
    (config && /^statuses:.*(?:\s+- .*)*/m.exec(readText(config, path).text)?.[0].match(/\w[\w ]*\w/g)) ?? [];
  const used = tasks.flatMap(({ entry }) => entry?.mark?.value.text ?? []);
  const only = (words: readonly string[], status: string): string[] =>
    words.filter((word) => statusOfWord(word) === status);
  return {
    done: commonest(only(used, "done")) ?? only(listed, "done").at(-1) ?? "Done",
    open: only(listed, "open")[0] ?? "To Do",
  };
}

function parentOf(object: Fields): string | undefined {
  const parent = field(object, "parentTaskId") ?? field(object, "parent");
  return parent && "text" in parent ? parent.text.toLowerCase() : undefined;
}

async function read(files: Files, folder: string): Promise<TaskList> {
  const [found, ...away] = await Promise.all([
    taskFiles(files, folder),
    ...FINISHED_FOLDERS.map((other) => files.list(posix.join(folder, other))),
  ]);
  if (found.length === 0 && (await files.list(folder)).length === 0) throw listIsGone(folder);
  const entries = found.flatMap(({ entry }) => entry ?? []);
  if (found.length > 0 && entries.length === 0)
    throw new RunnerError(
      "invalid",
      `No file in ${folder} starts with front matter, as a task's does. Set "tasks" to one file.`,
    );
  const finished = new Set(away.flat().map((name) => name.replace(/ - .*|\.md$/i, "").toLowerCase()));
  for (const { id } of entries) finished.delete(id.toLowerCase());
  const children = new Map<string | undefined, Entry[]>();
  for (const entry of entries.filter(({ taskStatus }) => taskStatus !== "deferred"))
    children.get(parentOf(entry.object))?.push(entry) ?? children.set(parentOf(entry.object), [entry]);

  const warnings: string[] = [];
  const drafts = found.flatMap(({ path, text, entry }) => {
    if (!entry) {
      warnings.push(`${path}:1: this file is not read as a task: it does not start with front matter.`);
      return [];
    }
    const draft = draftOf(entry, { prose: withLineFeeds(text.replace(FRONT_MATTER, "")).trim() }, warnings);
    if (entry.warning) warnings.push(entry.warning);
    return [{ ...draft, needs: draft.needs.filter(({ id }) => !finished.has(id.toLowerCase())) }];
  });
  // A parent goes after its subtasks, unless they wait for it.
  const awaited = new Set(drafts.flatMap(({ needs }) => needs.map(({ id }) => id.toLowerCase())));
  for (const { id, where, needs } of drafts.filter((draft) => !awaited.has(draft.id.toLowerCase())))
    needs.push(...(children.get(id.toLowerCase()) ?? []).map((child) => ({ id: child.id, where, loose: true })));
  const { tasks, warnings: unknown } = link(drafts);
  return { tasks, files: found.map(({ path }) => path), warnings: fewWarnings([...warnings, ...unknown], folder) };
}

export function taskFolder(folder: string): TaskSource {
  return {
    path: folder,
    read: (files) => read(files, folder),
    owns: (path) => path.startsWith(`${folder}/`),
    async mark(files, marks, before): Promise<Map<string, Buffer>> {
      const tasks = await taskFiles(files, folder);
      const words = await wordsOf(files, folder, tasks);
      const version = (text: string, path: string): ParsedList => ({
        text,
        entries: [entryOf(text, path) ?? []].flat(),
        words,
      });
      const format: Pick<Format, "edits"> = {
        edits: (text, path, wanted, earlier) =>
          markEdits(
            version(text, path),
            wanted,
            yamlSyntax,
            earlier === undefined ? undefined : version(earlier, path),
          ),
      };
      const changing = tasks.filter(({ entry }) => entry && marks.has(entry.id));
      const marked = changing.map(
        async ({ path, content }) =>
          [path, markedContent(format, { path, content, earlier: await before?.read(path) }, marks)] as const,
      );
      return new Map(await Promise.all(marked));
    },
  };
}
