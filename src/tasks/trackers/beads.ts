import { execFile } from "node:child_process";
import * as z from "zod";
import type { Task, TaskSource } from "../../core/model/task.js";
import { RunnerError } from "../../errors/runner-error.js";
import { absoluteFolders, onPath } from "../../process/programs.js";
import { oneLine, printable, tail } from "../../text/untrusted.js";
import { modelOf } from "../common/order.js";

const text = z.string().nullish();

const beadSchema = z.object({
  // Given no id, `bd close` closes whichever bead was touched last.
  id: z.string().regex(/^[^\s-]\S*$/),
  title: z.string(),
  status: z.string(),
  // Some versions leave out a zero.
  priority: z.number().default(0),
  issue_type: text,
  description: text,
  design: text,
  acceptance_criteria: text,
  notes: text,
  labels: z.array(z.string()).nullish(),
  created_at: text,
  updated_at: text,
  closed_at: text,
  close_reason: text,
  defer_until: text,
  dependencies: z.array(z.object({ depends_on_id: text, type: text })).nullish(),
});
type Bead = z.infer<typeof beadSchema>;

export interface BdSettings {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
}

/** Runs `bd`, and gives what it printed. */
export type Bd = (...args: string[]) => Promise<string>;

const MAX_OUTPUT_MB = 100;

/** Not through `runProcess`, which would end the database server that `bd` starts for all its users. */
export function bdCommand({ cwd, env, timeoutMs }: BdSettings): Bd {
  const options = {
    cwd,
    env: { ...env, PATH: absoluteFolders(env.PATH) },
    timeout: timeoutMs,
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
  } as const;
  return (...args) =>
    new Promise((resolve, reject) => {
      const fail = (message: string): void => reject(new RunnerError("environment", message));
      const [bd] = onPath("bd", env.PATH);
      if (bd === undefined) return fail('"tasks" is beads, but `bd` is not on the PATH. Install beads before the run.');
      const child = execFile(bd, args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        let cause = `failed (${error.signal ?? error.code})`;
        if (error.killed) cause = `did not finish in ${timeoutMs / 1000} s`;
        if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") cause = `printed more than ${MAX_OUTPUT_MB} MB`;
        const said = tail(printable(stderr.trim() || stdout.trim()), 1000);
        fail(`\`bd ${args.join(" ")}\` ${cause} in ${cwd}. Try \`bd doctor\` there, then run again.\n${said}`.trim());
      });
      child.stdin?.end();
    });
}

function unwrapped(output: string): unknown {
  const value: unknown = JSON.parse(output);
  return (
    (typeof value === "object" && value && "schema_version" in value && "data" in value ? value.data : value) ?? []
  );
}

async function query(bd: Bd, ...args: string[]): Promise<Bead[]> {
  const output = await bd(...args, "--limit", "0", "--json");
  try {
    return z.array(beadSchema).parse(unwrapped(output));
  } catch (error) {
    const cause = oneLine(error instanceof z.ZodError ? z.prettifyError(error) : output, 300) || "nothing";
    throw new RunnerError(
      "environment",
      `\`bd ${args[0]} --json\` gave no list of beads. Check its version. Got: ${cause}`,
    );
  }
}

function bodyOf(bead: Bead): string {
  const sections = {
    Design: bead.design,
    "Acceptance criteria": bead.acceptance_criteria,
    Notes: bead.notes,
    Labels: bead.labels?.join(", "),
  };
  const rest = Object.entries(sections).map(([name, content]) => content && `### ${name}\n\n${content}`);
  return [bead.description, ...rest].filter(Boolean).join("\n\n");
}

const timeOf = (stamp: string | null | undefined): number | undefined =>
  Math.floor(Date.parse(stamp ?? "") / 1000) * 1000 || undefined;

/** What each bead waits for: its blockers, and its children, which hold a parent's real work. */
function blockersOf(beads: Bead[]): Map<string, string[]> {
  const found = new Map(beads.map(({ id }): [string, string[]] => [id, []]));
  const open = new Set(beads.filter(({ status }) => status !== "closed").map(({ id }) => id));
  for (const { id, dependencies } of beads.filter((bead) => open.has(bead.id))) {
    for (const { depends_on_id: other, type } of dependencies ?? []) {
      if (!other || !open.has(other)) continue;
      if (type === "blocks") found.get(id)?.push(other);
      if (type === "parent-child") found.get(other)?.push(id);
    }
  }
  return found;
}

/** Why a bead that `bd` does not call ready is left alone, unless its dependencies already say so. */
function heldReason({ status, defer_until }: Bead, dependsOn: string[]): Task["held"] {
  if (status === "blocked") return "blocked";
  if (status !== "open" || (timeOf(defer_until) ?? 0) > Date.now()) return "deferred";
  return dependsOn.length > 0 ? undefined : "blocked";
}

/**
 * `isStarted` says whether this loop has attempted a bead: agents are often told to claim theirs.
 * `heldFor` is the work branch, in a job that leaves the push to another.
 */
export function beadsSource(bd: Bd, isStarted: (id: string) => boolean, heldFor?: string): TaskSource {
  const landed = `Landed by Ralph Runner${heldFor ? `, to be published on ${heldFor}` : ""}`;
  return {
    path: "beads",
    owns: (path) => /(^|\/)\.beads\//.test(path),
    async read() {
      // One at a time, since an embedded database lets in only one process.
      const all = await query(bd, "list", "--all");
      const ready = new Set((await query(bd, "ready")).map(({ id }) => id));
      const waiting = blockersOf(all);
      const age = (bead: Bead): number => Date.parse(bead.created_at ?? "") || 0;
      const tasks = all
        .sort((a, b) => age(a) - age(b))
        .map((bead): Task => {
          const { id, title, status, priority } = bead;
          const done = status === "closed";
          const dependsOn = waiting.get(id) ?? [];
          const free = done || ready.has(id) || (status === "in_progress" && isStarted(id));
          const body = bodyOf(bead);
          return {
            id,
            title,
            done,
            held: free ? undefined : heldReason(bead, dependsOn),
            priority,
            dependsOn,
            category: bead.issue_type ?? undefined,
            body,
            model: modelOf({ title, body }),
            checks: [],
            // A bead that is open although its commit is merged was either reopened since, or never closed.
            since: done ? undefined : timeOf(bead.updated_at),
            closedAt: done && heldFor && bead.close_reason === landed ? timeOf(bead.closed_at) : undefined,
          };
        });
      return { tasks, files: [], warnings: [] };
    },
    async settle(marks) {
      for (const [id, done] of marks) {
        // The commit is there, whatever the bead still waits for.
        if (done) await bd("close", "--force", "--reason", landed, "--", id);
        else await bd("reopen", "--reason", "Ralph Runner has not landed it, or has reverted it", "--", id);
      }
    },
  };
}
