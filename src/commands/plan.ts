import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { withNamedChecks } from "../checks/named-checks.js";
import { addUsage, NO_USAGE, type Usage } from "../core/model/agent.js";
import type { Files, TaskList } from "../core/model/task.js";
import { type Assessment, assessDraft } from "../core/plan/assess-draft.js";
import { draftPlan, type Planned, type PlanPorts } from "../core/plan/draft-plan.js";
import type { PlanBrief } from "../core/plan/prompt.js";
import { RunnerError } from "../errors/runner-error.js";
import { agentFor } from "../session/agent.js";
import { scratchRequest } from "../session/scratch-session.js";
import { learnSecrets } from "../session/secrets.js";
import type { Session } from "../session/session.js";
import { isTracker } from "../session/trackers.js";
import { openWorkspaces } from "../session/workspaces.js";
import { diskFiles } from "../tasks/common/disk.js";
import { findTaskSource, orEmpty } from "../tasks/index.js";

const DOCUMENTS = [".agent/prd/PRD.md", ".agent/prd/SUMMARY.md"];
const MARKDOWN = /\.(md|markdown)$/i;
const NO_TASKS: TaskList = { tasks: [], files: [], warnings: [] };

export type Plan = Planned & {
  /** The plan's new and changed files, by their paths from the repository's root. */
  files: Map<string, Buffer>;
  /** The task list among them. */
  list: string;
  /** Those of them that someone else wrote while the agent was drafting. */
  editedMeanwhile: string[];
  usage: Usage;
  rounds: number;
};

export function writeFiles(root: string, files: ReadonlyMap<string, Buffer>): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

async function contents(files: Files, paths: readonly string[]): Promise<Map<string, Buffer>> {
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

async function listToExtend(
  existing: Files,
  goal: string,
  { tasks, directory }: { tasks: string | undefined; directory: string },
): Promise<{ before: TaskList; list: PlanBrief["list"] }> {
  refuseTracker(tasks);
  const at = (path: string, before: TaskList) => ({
    before,
    list: { path, exists: before.tasks.length > 0, hasSpecs: !MARKDOWN.test(path) },
  });
  const fresh = at(tasks ?? ".agent/tasks.json", NO_TASKS);
  // A name that no list can have is refused before an agent is paid to write it.
  await findTaskSource({ ...existing, read: async () => Buffer.alloc(0) }, { tasks, directory });
  const source = await findTaskSource(existing, { tasks, directory }).catch(() => undefined);
  if (!source) return fresh;
  const before = await source.read(existing).catch((error: unknown) => ({ ...orEmpty(error), files: [source.path] }));
  // A PRD.md is looked for as a list, but may be the requirements.
  const isProse = before.tasks.length === 0 || String(await existing.read(source.path)) === goal;
  if (tasks === undefined && MARKDOWN.test(source.path) && isProse) return fresh;
  return at(posix.relative(`/${directory}`, `/${source.path}`), before);
}

/** The agent drafts in a workspace, on top of the list in `existing`. Whatever else it writes there is dropped. */
export async function plan(
  session: Session,
  goal: string,
  { existing, tasks, ask }: { existing: Files; tasks: string | undefined; ask?: PlanPorts["ask"] },
): Promise<Plan> {
  const { host, options, repository, branches } = session;
  const { directory } = repository;
  const { before, list } = await listToExtend(existing, goal, { tasks, directory });
  const documents = DOCUMENTS.map((path) => posix.join(directory, path));
  const agent = agentFor(session);
  await Promise.all([learnSecrets(session), agent.prepare()]);
  const opened = await openWorkspaces(session, host.signal);
  try {
    const { cwd } = (await opened.workspaces[0]?.begin(branches.base)) ?? { cwd: "" };
    const root = resolve(cwd, posix.relative(`/${directory}`, "/"));
    const given = await contents(existing, [...before.files, ...documents]);
    writeFiles(root, given);
    const drafted = diskFiles(root);
    let [after, usage, rounds] = [NO_TASKS, NO_USAGE, 0];

    async function assess(): Promise<Assessment> {
      const present = await contents(drafted, documents);
      const missing = documents
        .filter((path) => !present.get(path)?.toString().trim())
        .map((path) => `${path} is missing or empty.`);
      try {
        const source = await findTaskSource(drafted, { tasks: list.path, directory });
        after = await source.read(drafted);
        const bare = list.hasSpecs ? await source.read(only(drafted, [source.path, ...before.files])) : undefined;
        const result = assessDraft(before, after, bare);
        await withNamedChecks(result.added, {
          files: existing,
          directory,
          list: list.path,
          configured: options.checks ?? [],
        });
        // A spec that names a file which is already there would let the plan rewrite it.
        const taken = await contents(
          existing,
          after.files.slice(1).filter((path) => !before.files.includes(path)),
        );
        return {
          ...result,
          problems: [
            ...missing,
            ...result.problems,
            ...[...taken.keys()].map((path) => `${path} already exists. Give each new task a new spec.`),
          ],
        };
      } catch (error) {
        if (error instanceof RunnerError) return { added: [], warnings: [], problems: [...missing, error.message] };
        throw error;
      }
    }
    const ports: PlanPorts = {
      assess,
      ask,
      signal: host.signal,
      creditsLeft: () => options["max-credits"] - usage.credits,
      tell: (text) => host.report({ type: "info", text }),
      async runAgent(prompt, round) {
        const result = await agent.run({
          ...scratchRequest(session, "plan", round),
          cwd,
          modelRole: "plan",
          prompt: host.secrets.redact(prompt),
          maxCredits: ports.creditsLeft(),
        });
        [usage, rounds] = [addUsage(usage, result.usage), round];
        return result;
      },
    };
    const planned = await draftPlan(ports, { goal, list }, options["max-attempts"]);
    const paths =
      "draft" in planned
        ? [...documents, ...after.files.filter((path, index) => index === 0 || !before.files.includes(path))]
        : [];
    const files = new Map(
      [...(await contents(drafted, paths))].map(([path, content]) => [path, host.secrets.redactBytes(content)]),
    );
    const now = await contents(existing, paths);
    const editedMeanwhile = [...now]
      .filter(([path, content]) => !given.get(path)?.equals(content))
      .map(([path]) => path);
    return { ...planned, files, list: posix.join(directory, list.path), editedMeanwhile, usage, rounds };
  } finally {
    opened.close();
  }
}
