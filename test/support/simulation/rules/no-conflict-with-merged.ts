import { textOf, WORK_LINE } from "../project.js";
import type { Observer } from "../simulation.js";
import type { WorkRecord } from "../work-record.js";

/** No agent is paid to resolve a conflict with work that the base had taken in before its run began. */
export function noConflictWithMergedWork(record: WorkRecord): Observer {
  const deliveredAtStart = new Map<string, Set<string>>();
  return {
    runStarts: (run) => void deliveredAtStart.set(run, new Set(record.delivered)),
    async agentStarts(run, { job }, repo) {
      const { fork, work, paths = [] } = job.record.request?.conflict ?? {};
      const linesAt = async (commit: string): Promise<string[]> =>
        (await Promise.all(paths.map((path) => textOf(repo.files(commit), path)))).join("").match(WORK_LINE) ?? [];
      const [before, after] = [await linesAt(fork), await linesAt(work)];
      const added = after.filter((line) => !before.includes(line));
      const isMerged = (line: string): boolean => deliveredAtStart.get(run).has(line) && !record.optional.has(line);
      if (added.length > 0 && added.every(isMerged) && before.every((line) => after.includes(line)))
        throw new Error(`${job.id} is about work that is merged already: ${added}.`);
    },
  };
}
