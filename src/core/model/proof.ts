import * as z from "zod";
import type { FileChange } from "./change.js";
import type { Verifier } from "./workspace.js";

export const NOT_TRIED = "not tried";

/** The values are those of the trailers, so they are a stored format. */
export const proofSchema = z.object({
  newTests: z.enum([
    "fail without the change",
    "pass without the change",
    "do not load without the change",
    "none",
    NOT_TRIED,
  ]),
  /** Only if an old test was edited or deleted. */
  oldTests: z.enum(["pass", "fail", NOT_TRIED]).optional(),
  /** The old tests that fail: their names, or else their files. */
  failing: z.string().optional(),
  /** Why something was not tried. */
  cause: z.string().optional(),
});

/** What a change's tests show about it. */
export type Proof = z.infer<typeof proofSchema>;

export type ProofMode = "report" | "require" | "off";

/** What a change does to tests. Paths are from the repository's root. */
export interface TestChanges {
  /** The files of tests that it adds or edits. */
  tests: string[];
  /** The same for helpers, fixtures and snapshots. */
  support: string[];
  /** The files of either kind that were there before, and that it edits or deletes. */
  old: string[];
  /** Whether it has new tests, or edits old ones, in a file that also holds code. */
  inline: { new: boolean; old: boolean };
}

/** Runs the candidate's tests and its code apart. */
export interface Prover {
  /** It has files of its own, so that nothing built here reaches the real checks. */
  readonly verifier: Verifier;
  testChanges(files: readonly FileChange[]): Promise<TestChanges>;
  /** A commit with the candidate's tests on the old code. The files in `broken` end in a syntax error. */
  newTestsOnOldCode(broken?: readonly string[]): Promise<string>;
  oldTestsOnNewCode(): Promise<string>;
}
