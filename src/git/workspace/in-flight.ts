import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import * as z from "zod";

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

/** A note of whose unsaved work a workspace holds, for whoever comes next if this process dies. */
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
