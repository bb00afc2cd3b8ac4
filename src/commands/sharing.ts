import { hostname } from "node:os";
import type { Options } from "../config/options.js";
import type { Ports } from "../core/model/ports.js";
import type { Runner } from "../core/model/state.js";
import type { PeerSettings } from "../core/run/peers.js";
import { isOverdue } from "../core/sharing/leases.js";
import { RunnerError } from "../errors/runner-error.js";
import type { GitHubForge } from "../github/forge.js";
import { clock } from "../process/clock.js";
import { isAlive, shortHash, thisProcess } from "../process/identity.js";
import type { Uses } from "../session/session.js";

// How a run relates to the other runs that work on the same list.

type MatrixOption = "matrix-size" | "name" | "tasks" | "base" | "config" | "working-directory";

const ASK_AGAIN_MS = 5 * 60_000;

export function runnerOf(
  { host: { actions }, folder }: Uses<"host" | "folder">,
  runId: string,
): PeerSettings["runner"] {
  const slot = actions ? `workflow ${actions.workflow}` : shortHash(hostname(), folder);
  return { group: actions?.group ?? runId, seat: slot, process: thisProcess() };
}

/**
 * Returns a function that tells whether another run has ended. A run on this machine is judged by its process, and
 * GitHub is asked about a workflow run. If GitHub does not say, runs of one workflow are assumed not to overlap, as
 * `concurrency` ensures.
 */
export function runEndChecker(
  self: PeerSettings["runner"],
  forge: GitHubForge | undefined,
): (runner: Runner) => Promise<boolean> {
  const asked = new Map<string, { at: number; ended: boolean | undefined }>();
  return async ({ process, group, seat, url }) => {
    const alive = isAlive(process);
    if (alive !== undefined) return !alive;
    if (group === self.group) return false;
    const [, id, attempt] = (url && /^(\d+)-(\d+)$/.exec(group)) || [];
    if (id && attempt && forge && clock.now() - (asked.get(group)?.at ?? 0) > ASK_AGAIN_MS)
      asked.set(group, { at: clock.now(), ended: await forge.hasRunEnded(Number(id), Number(attempt)) });
    return asked.get(group)?.ended ?? seat === self.seat;
  };
}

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
