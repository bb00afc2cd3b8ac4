import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "../config/options.js";
import { recover } from "../core/loop/recover.js";
import { patchPath } from "../core/model/state-commit.js";
import { makePatch } from "../core/series/state-branch.js";
import { removeStaleLocks } from "../git/branches/remote.js";
import { gitRepo } from "../git/git-repo.js";
import { createOwnGit } from "../git/own-git.js";
import { InFlight } from "../git/workspace/saved-work.js";
import { clock } from "../process/clock.js";
import { inFlightFile, returnJobCheckout, workersOf } from "../session/folders.js";
import { forgeFor } from "../session/forge.js";
import type { ActionsJob, Host } from "../session/host.js";
import { isOwnCheckout, repositoryOf } from "../session/locate.js";
import { learnSecrets } from "../session/secrets.js";
import { openLedger, openSession } from "../session/session.js";
import { openWorkspaces } from "../session/workspaces.js";

/** A git that died with the step, in a fetch above all, leaves locks that would stop this step's own. */
async function unlock(gitDir: string): Promise<void> {
  const refs = join(gitDir, "refs");
  const names = existsSync(refs) ? readdirSync(refs, { recursive: true, encoding: "utf8" }) : [];
  const locks = names.filter((name) => name.endsWith(".lock")).map((name) => join("refs", name));
  await removeStaleLocks(gitDir, ["shallow.lock", ...locks]);
}

/**
 * Saves unpushed work in the job's artifact, for when the remote cannot be read, as after the token has expired. Only
 * collected work is saved, because only that has been scanned for secrets.
 */
async function keepInArtifact(options: Options, host: Host & { actions: ActionsJob }): Promise<void> {
  const { folder } = host.actions;
  const gitDir = join(folder, "git");
  for (const worker of workersOf({ options })) {
    const work = new InFlight(inFlightFile({ folder }, worker)).read();
    if (!work?.tree) continue;
    const repository = await repositoryOf(options, host);
    const limit = { deadline: clock.now() + options["max-time"], interrupt: host.signal };
    const settings = { gitDir, env: { PATH: host.env.PATH ?? "" }, token: undefined, limit };
    const own = createOwnGit(repository, { ...settings, inPlace: isOwnCheckout(repository) });
    const patch = await makePatch(
      gitRepo(own, () => work.start),
      work.start,
      work.tree,
    );
    if (!patch) continue;
    const file = join(folder, "artifact", patchPath(work));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, host.secrets.redactBytes(patch));
    host.report({ type: "warning", text: `The work on ${work.id} could not be pushed. It is kept in ${file}.` });
  }
}

/** Finishes what a cancelled or killed main step left: saves the work, ends the run and reports it. */
export async function finishRun(options: Options, host: Host & { actions: ActionsJob }): Promise<void> {
  returnJobCheckout(host.actions);
  await unlock(join(host.actions.folder, "git"));
  const session = await openSession(options, host, { resuming: true }).catch(async (error: unknown) => {
    await keepInArtifact(options, host);
    throw error;
  });
  await learnSecrets(session);
  const ledger = await openLedger(session);
  const opened = await openWorkspaces(session, host.signal);
  try {
    for (const workspace of opened.workspaces) await recover({ ledger, ports: session.ports }, workspace);
    const { runId } = host.actions;
    if (ledger.state.runners.some(({ id }) => id === runId)) {
      await ledger.save({
        type: "run-ended",
        runner: runId,
        at: clock.now(),
        outcome: "interrupted",
        detail: undefined,
      });
    }
  } finally {
    await ledger.withhold();
    opened.close();
  }
  // The post steps of a cancelled matrix run at the same time.
  const { runners, run } = ledger.state;
  const leftLast = options["matrix-size"] === 1 || run?.endedBy === host.actions.runId;
  if (runners.length === 0 && leftLast) await (await forgeFor(session))?.finish(ledger.state);
}
