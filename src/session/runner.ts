import { hostname } from "node:os";
import type { Runner } from "../core/model/state.js";
import type { PeerSettings } from "../core/run/peers.js";
import type { GitHubForge } from "../github/forge.js";
import { clock } from "../process/clock.js";
import { isAlive, shortHash, thisProcess } from "../process/whereabouts.js";
import type { Uses } from "./session.js";

const ASK_AGAIN_MS = 5 * 60_000;

export function runnerOf(
  { host: { actions }, folder }: Uses<"host" | "folder">,
  runId: string,
): PeerSettings["runner"] {
  const seat = actions ? `workflow ${actions.workflow}` : shortHash(hostname(), folder);
  return { group: actions?.group ?? runId, seat, process: thisProcess() };
}

/**
 * Tells whether another run has ended. A process on this machine shows that by itself, and GitHub is asked about another
 * workflow run. Where it will not say, a workflow's runs are taken to follow one another, as `concurrency` has them do.
 */
export function endedTeller(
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
