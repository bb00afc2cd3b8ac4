import { posix } from "node:path";
import { withNamedChecks } from "../checks/named-checks.js";
import { withdrawalOf } from "../core/jobs/dependencies.js";
import type { State } from "../core/model/state.js";
import type { Files, TaskList } from "../core/model/task.js";
import { isTracker } from "../core/model/task.js";
import { assessDraft, type Draft, type Earlier, isFinished } from "../core/plan/assess-draft.js";
import { GOAL_CHARS, type PlanBrief } from "../core/plan/prompt.js";
import { RunnerError } from "../errors/runner-error.js";
import { protectedPaths } from "../guards/index.js";
import type { Uses } from "../session/session.js";
import { archive, indexPath, readArchive } from "../tasks/archive.js";
import { findTaskSource, orEmpty } from "../tasks/index.js";
import { decodeLossy } from "../text/decode.js";

const DOCUMENTS = [".agent/prd/PRD.md", ".agent/prd/SUMMARY.md"];
const OWN_LIST = ".agent/tasks.json";
const STRUCTURED = /\.(jsonc?|ya?ml)$/i;
const MARKDOWN = /\.(md|markdown)$/i;
const NO_TASKS: TaskList = { tasks: [], files: [], warnings: [] };
const GOAL_CUT =
  `The agent was given only the first ${GOAL_CHARS.toLocaleString("en-US")} characters of the goal. ` +
  "Plan the rest apart, or commit the file and name it in a sentence.";

/** Separates a plan's files from whatever else the agent wrote, and validates them. */
export interface DraftReader {
  list: PlanBrief["list"];
  /** The list, its specs and the documents, as they are before the plan. */
  given: Map<string, Buffer>;
  earlier: Earlier;
  read(drafted: Files): Promise<Draft>;
  /** The files of a valid draft, with the finished tasks moved to the archive. */
  finish(drafted: Files, draft: Draft): Promise<{ files: Map<string, Buffer>; removed: string[]; archived: string[] }>;
}

export async function contents(files: Files, paths: readonly string[]): Promise<Map<string, Buffer>> {
  const read = await Promise.all(paths.map(async (path) => [path, await files.read(path)] as const));
  return new Map(read.flatMap(([path, content]) => (content ? [[path, content]] : [])));
}

/** The files as they would be if only these were there. */
const only = (files: Files, paths: readonly string[]): Files => ({
  read: async (path) => (paths.includes(path) ? files.read(path) : undefined),
  list: (directory) => files.list(directory),
});

export function refuseTracker(tasks: string | undefined): void {
  if (isTracker(tasks))
    throw new RunnerError("invalid", `A plan is written to a file, and "tasks" is ${tasks}. Name a file with --tasks.`);
}

/** Another tool's list gets specs only if it has some. */
function detailsIn(path: string, before: TaskList): PlanBrief["list"]["details"] {
  if (MARKDOWN.test(path)) return "markdown";
  if (!STRUCTURED.test(path)) return "folder";
  return path === OWN_LIST || before.tasks.length === 0 || before.files.length > 1 ? "spec" : "fields";
}

async function listToExtend(
  existing: Files,
  goal: string,
  { tasks, directory }: { tasks: string | undefined; directory: string },
): Promise<{ before: TaskList; list: PlanBrief["list"] }> {
  refuseTracker(tasks);
  const at = (path: string, before: TaskList) => ({
    before,
    list: { path, exists: before.tasks.length > 0, details: detailsIn(path, before) },
  });
  const fresh = at(tasks ?? OWN_LIST, NO_TASKS);
  const source = await findTaskSource(existing, { tasks, directory }).catch(() => undefined);
  if (!source) {
    // A name that no list can have is refused before an agent is paid to write it.
    await findTaskSource({ ...existing, read: async () => Buffer.alloc(0) }, { tasks, directory });
    return fresh;
  }
  const before = await source.read(existing).catch((error: unknown) => ({ ...orEmpty(error), files: [source.path] }));
  // A PRD.md is looked for as a list, but may be the requirements.
  const content = await existing.read(source.path);
  const isProse = before.tasks.length === 0 || (content !== undefined && decodeLossy(content) === goal);
  if (tasks === undefined && MARKDOWN.test(source.path) && isProse) return fresh;
  return at(posix.relative(`/${directory}`, `/${source.path}`), before);
}

export async function draftReader(
  { options, repository: { directory } }: Uses<"repository", "checks">,
  goal: string,
  { existing, tasks, withdrawn }: { existing: Files; tasks: string | undefined; withdrawn: State["withdrawn"] },
): Promise<DraftReader> {
  const earlier = { ids: (await readArchive(existing, directory)).map(({ id }) => id), withdrawn };
  const { before, list } = await listToExtend(existing, goal, { tasks, directory });
  const documents = DOCUMENTS.map((path) => posix.join(directory, path));
  const isProtected = protectedPaths({ directory, protect: [] });

  async function readList(drafted: Files): Promise<Draft> {
    const source = await findTaskSource(drafted, { tasks: list.path, directory });
    const after = await source.read(drafted);
    const bare = list.details === "spec" ? await source.read(only(drafted, [source.path, ...before.files])) : undefined;
    const result = assessDraft(before, after, bare, earlier);
    const configured = options.checks ?? [];
    await withNamedChecks(result.added, { files: existing, directory, list: list.path, configured });
    const specs = after.files.filter((path) => path !== source.path && !before.files.includes(path));
    // A spec that names a file which is already there would let the plan rewrite it.
    const taken = await contents(existing, specs);
    const problems = [
      ...result.problems,
      ...[...taken.keys()].map((path) => `${path} already exists. Give each new task a new spec.`),
      ...specs.filter(isProtected).map((path) => `${path} is protected. Put the spec elsewhere.`),
    ];
    return {
      ...result,
      problems,
      paths: [...documents, ...after.files.filter((path) => path === source.path), ...specs],
    };
  }

  async function read(drafted: Files): Promise<Draft> {
    const present = await contents(drafted, documents);
    const missing = documents
      .filter((path) => !present.get(path)?.toString().trim())
      .map((path) => `${path} is missing or empty.`);
    const draft = await readList(drafted).catch((error: unknown) => {
      if (error instanceof RunnerError) return { added: [], warnings: [], problems: [error.message], paths: [] };
      throw error;
    });
    const warnings = [...(goal.length > GOAL_CHARS ? [GOAL_CUT] : []), ...draft.warnings];
    return { ...draft, warnings, problems: [...missing, ...draft.problems] };
  }
  const finish: DraftReader["finish"] = async (drafted, { paths }) => {
    const source = await findTaskSource(drafted, { tasks: list.path, directory });
    const finished = before.tasks
      .filter((task) => isFinished(task, earlier))
      .map((task) => ({ ...task, dropped: task.done ? undefined : (withdrawalOf(earlier, task.title)?.reason ?? "") }));
    const { files, removed, ids } = await archive({ source, directory, existing, drafted, finished });
    return { files: new Map([...(await contents(drafted, paths)), ...files]), removed, archived: ids };
  };

  const index = indexPath(directory);
  return { list, earlier, given: await contents(existing, [...before.files, ...documents, index]), read, finish };
}
