import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { addUsage, NO_USAGE, type Usage } from "../core/model/agent.js";
import type { Files } from "../core/model/task.js";
import { draftPlan, type Planned, type PlanPorts } from "../core/plan/draft-plan.js";
import { messageOf } from "../errors/runner-error.js";
import { agentFor } from "../session/agent.js";
import { learnSecrets } from "../session/secrets.js";
import { type ScratchSession, scratchRequest } from "../session/session.js";
import { openWorkspaces } from "../session/workspaces.js";
import { diskFiles } from "../tasks/common/disk.js";
import { openOutsideBudget, saveOutsideSpending } from "./outside-spending.js";
import { contents, draftReader } from "./plan-draft.js";

export type Plan = Planned & {
  /** The plan's new and changed files, by their paths from the repository's root. */
  files: Map<string, Buffer>;
  /** The specs that went to the archive, and the tasks that did. */
  removed: string[];
  archived: string[];
  /** The path of the task list. */
  list: string;
  /** The plan's files that someone else changed while the agent was drafting. */
  editedMeanwhile: string[];
  usage: Usage;
  rounds: number;
};

const NOTHING = { files: new Map<string, Buffer>(), removed: [], archived: [] };

export function writeFiles(root: string, files: ReadonlyMap<string, Buffer>): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** The agent drafts in a workspace, on top of the list in `existing`. Whatever else it writes there is dropped. */
export async function plan(
  session: ScratchSession,
  goal: string,
  { existing, tasks, ask }: { existing: Files; tasks: string | undefined; ask?: PlanPorts["ask"] },
): Promise<Plan> {
  const { host, options, repository, branches } = session;
  const { directory } = repository;
  const budget = await openOutsideBudget(session);
  const { list, given, earlier, read, finish } = await draftReader(session, goal, {
    existing,
    tasks,
    withdrawn: budget.withdrawn,
  });
  const agent = agentFor(session);
  await Promise.all([learnSecrets(session), agent.prepare()]);
  const opened = await openWorkspaces(session, host.signal);
  try {
    const { cwd } = await opened.workspaces[0].begin(branches.base);
    const root = resolve(cwd, posix.relative(`/${directory}`, "/"));
    writeFiles(root, given);
    const drafted = diskFiles(root);
    let [usage, rounds] = [NO_USAGE, 0];
    const note = ({ credits }: Usage): void => budget.note(usage.credits + credits, agent.billsPlan);
    const ports: PlanPorts = {
      assess: () => read(drafted),
      ask,
      signal: host.signal,
      creditsLeft: () => budget.left().maxCredits,
      tell: (text) => host.report({ type: "info", text }),
      async runAgent(prompt, round) {
        const result = await agent.run({
          ...scratchRequest(session, "plan", round),
          cwd,
          modelRole: "plan",
          prompt: host.secrets.redact(prompt),
          ...budget.left(),
          onUsage: note,
        });
        note(result.usage);
        [usage, rounds] = [addUsage(usage, result.usage), round];
        return result;
      },
    };
    const checks = (await session.ports.project.context(branches.base)).checks.map(({ command }) => command);
    const planned = await draftPlan(ports, { goal, list, earlier, checks }, options["max-attempts"]);
    const made = "draft" in planned ? await finish(drafted, planned.draft) : NOTHING;
    const files = new Map([...made.files].map(([path, content]) => [path, host.secrets.redactBytes(content)]));
    const now = await contents(existing, [...files.keys(), ...made.removed]);
    const editedMeanwhile = [...now]
      .filter(([path, content]) => !given.get(path)?.equals(content))
      .map(([path]) => path);
    return { ...planned, ...made, files, list: posix.join(directory, list.path), editedMeanwhile, usage, rounds };
  } finally {
    opened.close();
    // Locally, a loop that has never run gets no state branch yet: it could diverge from one that a workflow makes.
    if (host.actions ? options.push : budget.hasState)
      await saveOutsideSpending(session.loop, budget.entries()).catch((error: unknown) =>
        host.report({
          type: "warning",
          text: `Could not add planning's credits to the loop's state. ${messageOf(error)}`,
        }),
      );
  }
}

/** Validates a plan that another job drafted, and drops the files that are not part of a valid plan. */
export async function receivedPlan(
  session: ScratchSession,
  goal: string,
  { existing, tasks }: { existing: Files; tasks: string | undefined },
  { files: sent, summary, usage, rounds }: Pick<Plan, "files" | "usage" | "rounds"> & { summary: string },
): Promise<Plan> {
  const { withdrawn } = await openOutsideBudget(session);
  const { list, read, finish } = await draftReader(session, goal, { existing, tasks, withdrawn });
  const drafted: Files = {
    read: async (path) => sent.get(path) ?? existing.read(path),
    async list(folder) {
      const added = [...sent.keys()].filter((path) => dirname(path) === folder).map((path) => basename(path));
      return [...new Set([...(await existing.list(folder)), ...added])].sort();
    },
  };
  const draft = await read(drafted);
  const detail = `The drafted plan does not hold on the base as it is now.\n${draft.problems.join("\n")}`;
  return {
    ...(draft.problems.length === 0 ? { draft, summary } : { ending: { outcome: "blocked", detail } }),
    ...(draft.problems.length === 0 ? await finish(drafted, draft) : NOTHING),
    list: posix.join(session.repository.directory, list.path),
    editedMeanwhile: [],
    usage,
    rounds,
  };
}
