import { isLockFile, lostPins } from "../../../src/core/jobs/lock-files.js";
import { type Lists, withMarks } from "../../../src/core/lists/marks.js";
import type { Check, CheckRun } from "../../../src/core/model/check.js";
import type { Job } from "../../../src/core/model/job.js";
import type { Workspace } from "../../../src/core/model/workspace.js";
import { withPatch } from "../../../src/core/series/rewrites.js";
import { makePatch } from "../../../src/core/series/state-branch.js";
import { type Edits, edit, textOf } from "./project.js";

/** An agent's files. Each attempt starts from the commit, without the saved work unless it amends a commit. */
export interface Desk {
  start: string;
  job: Job | undefined;
  edits: Edits;
}

export function simulatedWorkspace(
  lists: Lists,
  worker: number,
  desk: Desk,
  check: (commit: string, checks: readonly Check[]) => Promise<CheckRun["results"]>,
): Workspace {
  const { repo } = lists;
  let [start, tree] = ["", ""];
  const version = (commit: string, path: string) => textOf(repo.files(commit), path);
  return {
    worker,
    async begin(tip, work) {
      const given = work?.job?.amends && (await withPatch(repo, tip, work.patch));
      const files = given ? await repo.commit({ tree: given.tree, parents: [tip], message: "given" }) : tip;
      Object.assign(desk, { start: files, job: work?.job, edits: {} });
      [start, tree] = [tip, await repo.treeOf(tip)];
      return { cwd: String(worker), note: undefined };
    },
    async collect() {
      tree = await edit(repo, desk.start, desk.edits);
      const paths = (await repo.diff(start, tree)) ? [...Object.keys(desk.edits), "work"] : [];
      return { files: paths.map((path) => ({ path, status: "added" })), violations: [], flags: [] };
    },
    /** The package manager keeps what the file has, and knows nothing of the other side. */
    async makeLockFiles({ fork, onto, work, paths }, { fromAgents }) {
      const lost: string[] = [];
      for (const path of paths.filter(isLockFile)) {
        if (!fromAgents) delete desk.edits[path];
        const [before, ...sides] = await Promise.all([fork, onto, work].map((commit) => version(commit, path)));
        lost.push(...lostPins({ fork: before, sides, made: desk.edits[path] ?? (await version(start, path)) }));
      }
      return { lost };
    },
    candidate: {
      get tree() {
        return tree;
      },
      set(...both) {
        [start, tree] = both;
      },
      async moveTo(tip, tentative) {
        if (tip === start) return undefined;
        const merged = await repo.merge(start, tip, tree);
        if (!tentative || merged.conflicts.length === 0) [start, tree] = [tip, merged.tree];
        return merged.conflicts.length === 0 ? undefined : `These files conflict: ${merged.conflicts}`;
      },
      async commit(message, job) {
        if (!job.marks && (await repo.treeOf(start)) === tree) return undefined;
        const marked = await withMarks(lists, tree, new Map(job.marks ? [[job.id, true]] : []));
        return repo.commit({ tree: marked, parents: [start], message });
      },
      takeRewrites: async () => [],
      patch: () => makePatch(repo, start, tree),
    },
    verifier: {
      check: async (commit, checks) => ({
        setup: { name: "setup", command: "", passed: true, output: "" },
        results: await check(commit, checks),
      }),
      landed: () => {},
    },
    prover: {
      verifier: { landed: () => {} },
      testChanges: async () => ({ tests: [], support: [], old: [], inline: { new: false, old: false } }),
    },
    withServices: (use) => use({ up: [], failed: undefined }),
    showChange: async () => {},
    leaveFile: (name) => name,
    offerSelfCheck: () => ({ bin: "bin", run: async () => ({}) }),
    uncommittedFiles: async () => [],
    release: () => {},
    meter: () => () => {},
    abandoned: () => undefined,
    salvage: async () => undefined,
  };
}
