import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

const commit = z.string().regex(/^([\da-f]{40}|[\da-f]{64})$/);

/** The branches' heads. A bundle cannot list them itself, because git leaves out a branch that has no new commit. */
export const manifestSchema = z.object({
  name: z.string(),
  /** Where the remote had the branches when the run started. */
  from: z.object({ work: commit.optional(), state: commit.optional() }),
  to: z.object({ work: commit.optional(), state: commit }),
  moves: z.array(z.object({ number: z.number().int().positive(), from: commit.optional(), to: commit })).default([]),
});
export type Manifest = z.infer<typeof manifestSchema>;

const heldSchema = manifestSchema.extend({ base: commit, objects: z.string(), lfs: z.string().optional() });
/** What a job that may not push has written, kept on disk so that it outlives the process. */
export type Held = z.infer<typeof heldSchema>;

export function readHeld(gitDir: string): Held | undefined {
  const file = join(gitDir, "held.json");
  return existsSync(file) ? heldSchema.parse(JSON.parse(readFileSync(file, "utf8"))) : undefined;
}

export function writeHeld(gitDir: string, held: Held): void {
  writeFileSync(join(gitDir, "held.new"), JSON.stringify(held));
  renameSync(join(gitDir, "held.new"), join(gitDir, "held.json"));
}
