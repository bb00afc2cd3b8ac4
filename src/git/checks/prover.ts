import type { FileChange } from "../../core/model/change.js";
import type { Prover, TestChanges } from "../../core/model/proof.js";
import type { Files } from "../../core/model/task.js";
import type { Verifier } from "../../core/model/workspace.js";
import type { Git } from "../git.js";
import { commitFiles } from "../objects.js";
import { commitTree, diffTrees, undoChanges, withFile } from "../trees.js";

export interface ProverSettings {
  git: Git;
  verifier: Verifier;
  /** Tests, with their helpers, fixtures and snapshots. */
  goesWithTests(path: string): boolean;
  testChanges(diff: { files: FileChange[]; before: Files; after: Files }): Promise<TestChanges>;
}

/** Text that is a syntax error in any language. */
const SYNTAX_ERROR = Buffer.from("\n)( ]{ broken on purpose\n");

/** Makes commits that hold only the candidate's tests, or only its code. They are never pushed. */
export function gitProver(settings: ProverSettings, candidate: { start: string; tree: string }): Prover {
  const { verifier, goesWithTests } = settings;
  const git = settings.git.unsigned;

  async function treeWith(half: "tests" | "code"): Promise<string> {
    const changes = await diffTrees(git, candidate.start, candidate.tree);
    const others = changes.filter(({ path }) => goesWithTests(path) !== (half === "tests"));
    return undoChanges(git, candidate.tree, others);
  }

  return {
    verifier,
    testChanges: (files) =>
      settings.testChanges({
        files: [...files],
        before: commitFiles(git, candidate.start),
        after: commitFiles(git, candidate.tree),
      }),
    async newTestsOnOldCode(broken = []) {
      let tree = await treeWith("tests");
      const files = commitFiles(git, tree);
      for (const path of broken) {
        const content = await files.read(path);
        if (content) tree = await withFile(git, tree, path, Buffer.concat([content, SYNTAX_ERROR]));
      }
      return commitTree(git, tree, [candidate.start], "test: try the new tests on the old code\n");
    },
    oldTestsOnNewCode: async () =>
      commitTree(git, await treeWith("code"), [candidate.start], "test: try the old tests on the new code\n"),
  };
}
