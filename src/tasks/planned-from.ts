import { posix } from "node:path";
import * as z from "zod";
import { matchTasks, type Named } from "../core/jobs/match-tasks.js";
import type { Files } from "../core/model/task.js";
import { messageOf } from "../errors/runner-error.js";
import { decode } from "../text/decode.js";

// Which tasks `/ralph plan` made from which issue. It is a file beside the plan, so it holds for a list of any format.

const FOLDER = ".agent/prd";
const NAME = /^issue-([1-9]\d{0,8})\.json$/;

const recordSchema = z.object({
  /** From the repository's root. */
  list: z.string(),
  tasks: z.array(z.object({ id: z.coerce.string(), title: z.string().default("") })),
});

export type IssuePlan = z.infer<typeof recordSchema> & { issue: number };

/** Read them from the base: on the work branch, an agent could name any issue. */
export async function readIssuePlans(
  files: Files,
  directory: string,
  warn: (message: string) => void,
): Promise<IssuePlan[]> {
  const folder = posix.join(directory, FOLDER);
  const read = (await files.list(folder)).map(async (name): Promise<IssuePlan[]> => {
    const [path, issue] = [posix.join(folder, name), NAME.exec(name)?.[1]];
    const bytes = issue && (await files.read(path));
    try {
      return bytes ? [{ ...recordSchema.parse(JSON.parse(decode(bytes, path).text)), issue: Number(issue) }] : [];
    } catch (error) {
      const cause = error instanceof z.ZodError ? 'It needs "list", and "tasks" with an "id" each.' : messageOf(error);
      warn(`${path} cannot be read, so no pull request will close issue ${issue}. ${cause}`);
      return [];
    }
  });
  return (await Promise.all(read)).flat();
}

/** The file's path and content. It keeps the tasks of an earlier plan for the issue. */
export async function issuePlanFile(files: Files, directory: string, plan: IssuePlan): Promise<[string, Buffer]> {
  const { issue, list } = plan;
  const earlier = (await readIssuePlans(files, directory, () => {})).find((one) => one.issue === issue);
  const tasks = [...(earlier?.list === list ? earlier.tasks : []), ...plan.tasks].map(({ id, title }) => ({
    id,
    title,
  }));
  const path = posix.join(directory, FOLDER, `issue-${issue}.json`);
  return [path, Buffer.from(`${JSON.stringify({ list, tasks }, null, 2)}\n`)];
}

/** The issue of each planned task, by its present id. A plan follows edits, and includes tasks put between its own. */
export function plannedIssues(plans: readonly IssuePlan[], list: string, tasks: readonly Named[]): Map<string, number> {
  const [named, between] = [new Map<string, number>(), new Map<string, number>()];
  // Of two plans that name one task, the later has reused its name.
  for (const plan of plans.filter((one) => one.list === list).toSorted((a, b) => a.issue - b.issue)) {
    const matches = matchTasks(plan.tasks, tasks);
    // Otherwise the list was replaced, and its ids mean other things.
    if (matches.size * 2 < plan.tasks.length) continue;
    const ids = new Set(plan.tasks.map(({ id }) => matches.get(id)?.task.id ?? id));
    const isNamed = ({ id }: Named): boolean => ids.has(id);
    for (const task of tasks.slice(tasks.findIndex(isNamed), tasks.findLastIndex(isNamed) + 1))
      (isNamed(task) ? named : between).set(task.id, plan.issue);
  }
  return new Map([...between, ...named]);
}
