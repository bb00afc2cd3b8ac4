import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "../config/options.js";
import { recover } from "../core/attempt/recover.js";
import { removeStaleLocks } from "../git/branches/remote.js";
import { clock } from "../process/clock.js";
import { returnJobCheckout } from "../session/folders.js";
import { forgeFor } from "../session/forge.js";
import type { ActionsJob, Host } from "../session/host.js";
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

/** Finishes what a cancelled or killed main step left: saves the work, ends the run and reports it. */
export async function finishRun(options: Options, host: Host & { actions: ActionsJob }): Promise<void> {
  returnJobCheckout(host.actions);
  await unlock(join(host.actions.folder, "git"));
  const session = await openSession(options, host, { resuming: true });
  await learnSecrets(session);
  const ledger = await openLedger(session);
  const opened = await openWorkspaces(session, host.signal);
  try {
    for (const workspace of opened.workspaces) await recover(ledger, workspace);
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
  if (ledger.state.runners.length === 0) await (await forgeFor(session))?.finish(ledger.state);
}
