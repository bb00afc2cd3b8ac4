import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { addUsage, NO_USAGE, type Usage } from "../core/evidence.js";
import { Fault } from "../core/outcome.js";
import { draftPlan, type Planned, type PlanPorts } from "../core/plan.js";
import { type Assessment, assessDraft } from "../core/plan-draft.js";
import type { Files, TaskList } from "../core/task.js";
import { diskFiles } from "../tasks/disk.js";
import { findTaskSource } from "../tasks/index.js";
import { withNamedChecks } from "../verify/named-checks.js";
import { agentFor, learnSecrets } from "./agent.js";
import { errand } from "./aside.js";
import type { Session } from "./session.js";
import { openWorkbench } from "./workbench.js";

const DOCUMENTS = [".agent/prd/PRD.md", ".agent/prd/SUMMARY.md"];
const NO_TASKS: TaskList = { tasks: [], files: [], warnings: [] };

export type Plan = Planned & {
  /** The plan's new and changed files, by their paths from the repository's root. */
  files: Map<string, Buffer>;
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

/** The agent drafts in a workspace, on top of the list in `existing`. Whatever else it writes there is dropped. */
export async function plan(
  session: Session,
  wish: string,
  { existing, tasks }: { existing: Files; tasks: string | undefined },
): Promise<Plan> {
  const { host, options, repository, branches } = session;
  const { directory } = repository;
  if (tasks === "beads" || tasks?.startsWith("issues:"))
    throw new Fault("invalid", `A plan is written to a file, and "tasks" is ${tasks}. Name a file with --tasks.`);
  const source = await findTaskSource(existing, { tasks, directory }).catch(() => undefined);
  const before = (await source?.read(existing)) ?? NO_TASKS;
  const list = {
    path: source ? posix.relative(`/${directory}`, `/${source.path}`) : (tasks ?? ".agent/tasks.json"),
    exists: before.tasks.length > 0,
  };
  const documents = DOCUMENTS.map((path) => posix.join(directory, path));
  const agent = agentFor(session);
  await Promise.all([learnSecrets(session), agent.prepare()]);
  const bench = await openWorkbench(session, host.signal);
  try {
    const { cwd } = (await bench.workspaces[0]?.begin(branches.base)) ?? { cwd: "" };
    const root = resolve(cwd, posix.relative(`/${directory}`, "/"));
    writeFiles(root, await contents(existing, [...before.files, ...documents]));
    const drafted = diskFiles(root);
    let [after, usage, rounds] = [NO_TASKS, NO_USAGE, 0];

    async function assess(): Promise<Assessment> {
      const present = await contents(drafted, documents);
      const missing = documents
        .filter((path) => !present.get(path)?.toString().trim())
        .map((path) => `${path} is missing or empty.`);
      try {
        after = await (await findTaskSource(drafted, { tasks: list.path, directory })).read(drafted);
        const result = assessDraft(before, after);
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
          faults: [
            ...missing,
            ...result.faults,
            ...[...taken.keys()].map((path) => `${path} already exists. Give each new task a new spec.`),
          ],
        };
      } catch (error) {
        if (error instanceof Fault) return { added: [], warnings: [], faults: [...missing, error.message] };
        throw error;
      }
    }
    const ports: PlanPorts = {
      assess,
      ask: host.ask,
      tell: (text) => host.report({ type: "info", text }),
      async runAgent(prompt, round) {
        const result = await agent.run({
          ...errand(session, "plan", round),
          cwd,
          prompt: host.secrets.redact(prompt),
          maxCredits: options["max-credits"] - usage.credits,
        });
        [usage, rounds] = [addUsage(usage, result.usage), round];
        return result;
      },
    };
    const planned = await draftPlan(ports, { wish, list }, options["max-attempts"]);
    const paths =
      "draft" in planned
        ? [...documents, ...after.files.filter((path, index) => index === 0 || !before.files.includes(path))]
        : [];
    const files = new Map(
      [...(await contents(drafted, paths))].map(([path, content]) => [path, host.secrets.redactBytes(content)]),
    );
    return { ...planned, files, usage, rounds };
  } finally {
    await bench.close();
  }
}
