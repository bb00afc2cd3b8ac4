import type { Lists } from "../../src/core/lists/marks.js";
import type { FileChange } from "../../src/core/model/change.js";
import type { Workspace } from "../../src/core/model/workspace.js";
import { appliedPatch } from "../../src/core/series/state-branch.js";
import { inspect } from "../../src/guards/index.js";
import { testChanges, testRole } from "../../src/guards/test-changes.js";
import { simulatedWorkspace } from "./simulation/workspace.js";

/** The text of each file, by its path. */
export type Texts = Record<string, string>;

/** Files to write, or to delete where there is no text. */
export type Edits = Record<string, string | undefined>;

export async function textsAt(repo: Lists["repo"], tree: string, folder = "."): Promise<Texts> {
  const files = repo.files(tree);
  const texts: Texts = {};
  for (const name of await files.list(folder)) {
    const path = folder === "." ? name : `${folder}/${name}`;
    const content = await files.read(path);
    Object.assign(texts, content ? { [path]: content.toString() } : await textsAt(repo, tree, path));
  }
  return texts;
}

export const commitEdits = (repo: Lists["repo"], parent: string | undefined, edits: Edits, message = "scratch") =>
  repo.commitFiles(
    parent,
    new Map(Object.entries(edits).map(([path, text]) => [path, text === undefined ? undefined : Buffer.from(text)])),
    message,
  );

/** The text of a test file that the proof has broken, to see whether any check runs it. */
export const SYNTAX_ERROR = "broken on purpose\n";

export interface ScriptedWorkspace extends Workspace {
  /** What the agent sees and edits. */
  files: Texts;
}

/** An agent's files in memory. Saved work is restored in them, and the real guards look at the change. */
export function scriptedWorkspace(
  lists: Lists,
  worker: number,
  check: Workspace["verifier"]["check"],
  protect: readonly string[],
): ScriptedWorkspace {
  const { repo } = lists;
  const plain = simulatedWorkspace(lists, worker, { start: "", job: undefined, edits: {} }, async () => []);
  const { candidate } = plain;
  const verifier = { check, landed: () => {} };
  let start = "";
  const diffOf = (files: readonly FileChange[]) => ({
    files: [...files],
    before: repo.files(start),
    after: repo.files(candidate.tree),
  });
  async function withTestsOf(tests: string, code: string, broken: readonly string[] = []): Promise<string> {
    const paths = Object.keys({ ...(await textsAt(repo, tests)), ...(await textsAt(repo, code)) }).filter(testRole);
    let tree = await repo.copyFiles(code, tests, new Set(paths));
    for (const path of broken) tree = await repo.writeFile(tree, path, Buffer.from(SYNTAX_ERROR));
    return repo.commit({ tree, parents: [start], message: "proof" });
  }
  const workspace: ScriptedWorkspace = {
    ...plain,
    files: {},
    verifier,
    prover: {
      verifier,
      testChanges: (files) => testChanges(diffOf(files), ""),
      newTestsOnOldCode: (broken) => withTestsOf(candidate.tree, start, broken),
      oldTestsOnNewCode: () => withTestsOf(start, candidate.tree),
    },
    async begin(tip, work) {
      const patch = work === "with-setup" ? undefined : work?.patch;
      const saved = patch && (await appliedPatch(repo, patch));
      const merged = saved && (await repo.merge(saved.base, tip, saved.tree)).tree;
      workspace.files = await textsAt(repo, merged || (patch && (await repo.apply(tip, patch))) || tip);
      start = tip;
      candidate.set(tip, await repo.treeOf(tip));
      return { cwd: "/work", note: undefined };
    },
    async collect(job) {
      const [before, after] = [await textsAt(repo, start), workspace.files];
      const files = Object.keys({ ...before, ...after })
        .filter((path) => before[path] !== after[path])
        .map(
          (path): FileChange => ({
            path,
            status: !(path in before) ? "added" : path in after ? "modified" : "deleted",
          }),
        );
      candidate.set(start, await repo.treeOf(await commitEdits(repo, undefined, after)));
      const policy = { directory: "", protect, checks: job.checks, workflows: "protected", proves: true } as const;
      return inspect(job, diffOf(files), policy);
    },
  };
  return workspace;
}
