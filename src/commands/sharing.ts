import type { Options } from "../config/options.js";
import type { Ports } from "../core/model/ports.js";
import { isOverdue } from "../core/sharing/leases.js";
import { RunnerError } from "../errors/runner-error.js";
import type { Uses } from "../session/session.js";

type MatrixOption = "matrix-size" | "name" | "tasks" | "base" | "config" | "working-directory";

/** The matrix's size, unless an option could give each of its jobs a list of its own. */
export function runnersOnList(options: Pick<Options, MatrixOption>): number {
  const { name, tasks, base, config, "working-directory": directory } = options;
  return name || tasks || base || config || directory !== "." ? 1 : options["matrix-size"];
}

/** Refuses a run whose work the others could not see, or would undo. */
export async function checkSharing(
  { host, options, ports, resume }: Uses<"host" | "ports" | "resume", MatrixOption>,
  hasEnded: Ports["hasEnded"],
): Promise<void> {
  const { runners, resume: theirs } = ports.store.snapshot.state;
  const ended = await Promise.all(runners.map(hasEnded));
  const live = runners.some((runner, index) => !ended[index] && !isOverdue(runner, ports.clock.now()));
  const cause = live ? "Another run is working on this list" : "The jobs of this matrix work on one list";
  const refusal = (run: string, fix: string): RunnerError =>
    new RunnerError("invalid", `${cause}, which ${run} cannot share. ${fix}, or give each its own "name".`);
  if (host.actions && !resume.pushed && (live || runnersOnList(options) > 1))
    throw refusal("a job with `push: false`", "Let the jobs push");
  if (!live) return;
  if (theirs.pushed && !resume.pushed) throw refusal("a run without `--push`", "Push, or fetch once it has ended");
  for (const key of ["base", "tasks", "pulls"] as const)
    if (resume[key] !== theirs[key]) throw refusal(`a run with another "${key}"`, `Set it to "${theirs[key]}"`);
}
