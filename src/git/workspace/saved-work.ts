import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import * as z from "zod";
import type { Repo } from "../../core/model/repo.js";
import { appliedPatch } from "../../core/series/state-branch.js";
import { fence, head } from "../../text/untrusted.js";
import type { Checkout } from "../checkout/checkout.js";
import { APPLY } from "../git-repo.js";

const usage = z.object({ inputTokens: z.number(), outputTokens: z.number(), credits: z.number() });

const schema = z.object({
  id: z.string(),
  title: z.string(),
  attempt: z.number(),
  /** What the job has used in all, with what its agents have reported in this attempt. */
  spent: z.object({ usage, at: z.number(), plan: z.boolean().optional() }).optional(),
  /** The commit that the work applies to. */
  start: z.string().regex(/^[\da-f]+$/),
  /** Set once the work has been collected; until then it is in the files. */
  tree: z
    .string()
    .regex(/^[\da-f]+$/)
    .optional(),
});

export type Work = z.infer<typeof schema>;

/** Records which job's unsaved work a workspace holds, so that the next process can recover it if this one dies. */
export class InFlight {
  constructor(private readonly file: string) {}

  read(): Work | undefined {
    try {
      return existsSync(this.file)
        ? schema.parse(JSON.parse(readFileSync(this.file, "utf8").trim().split("\n").at(-1) ?? ""))
        : undefined;
    } catch {
      return undefined;
    }
  }

  write(work: Work): void {
    // The last line counts. Appending is as safe against a kill as replacing, and does not wait for the disk.
    appendFileSync(this.file, `${JSON.stringify(work)}\n`);
  }

  update(change: Partial<Work>): void {
    const work = this.read();
    if (work) this.write({ ...work, ...change });
  }

  clear(): void {
    rmSync(this.file, { force: true });
  }
}

export function conflictNote(paths: readonly string[]): string {
  return `The branch changed meanwhile, and these files conflict: ${head(paths.join(", "), 1000)}. Keep what both sides meant, and remove the conflict markers.`;
}

const RESTORED = "The work of your earlier attempt is in the files, uncommitted: see `git status`. Go on from there.";

/** Puts saved work on top of the checkout, which is at `tip`, and says how that went. */
export async function restorePatch(checkout: Checkout, repo: Repo, tip: string, patch: Buffer): Promise<string> {
  const { base, tree } = (await appliedPatch(repo, patch)) ?? {};
  if (base && tree) {
    const merged = base === tip ? { tree, conflicts: [] } : await repo.merge(base, tip, tree);
    await checkout.switchTo(merged.tree);
    return merged.conflicts.length === 0 ? RESTORED : `${RESTORED}\n${conflictNote(merged.conflicts)}`;
  }
  // The commit that it was made on is gone, as after a squash.
  checkout.touched();
  if ((await checkout.git.try([...APPLY, "--3way"], patch)).code === 0) return RESTORED;
  const conflicts = await checkout.git.fields(["diff-files", "-z", "--name-only", "--diff-filter=U"]);
  if (conflicts.length > 0) return `${RESTORED}\n${conflictNote([...new Set(conflicts)])}`;
  return `The work of your earlier attempt no longer applies to the branch. It was:\n\n${fence(head(patch.toString(), 12_000))}`;
}
