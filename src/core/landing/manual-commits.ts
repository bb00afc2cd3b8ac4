import { RunnerError } from "../../errors/runner-error.js";
import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { Ledger } from "../events/ledger.js";
import type { Event } from "../model/event.js";
import type { Ports } from "../model/ports.js";
import type { JobRecord } from "../model/state.js";

type ManualCommitPorts = Pick<Ports, "history" | "clock" | "secrets">;

async function commitFor(
  ledger: Ledger,
  ports: ManualCommitPorts,
  record: JobRecord,
): Promise<{ commit?: string; event: Event }> {
  const { id, title, chore } = record;
  const by = chore?.by ?? "";
  const message = (subject: string, body: string, trailers: string): string =>
    ports.secrets.redact(`${head(commitText(oneLine(subject, 200)), 72)}\n\n${commitText(body)}\n\n${trailers}\n`);
  if (chore?.kind === "done") {
    const subject = `chore: mark ${id} done`;
    const trailers = `Ralph-Task: ${id}\nRalph-Checks: unverified\nRalph-Attempts: ${record.attempts}`;
    const commit = await ports.history.markDone(ledger.tip, id, message(subject, `Marked done by ${by}.`, trailers));
    return {
      commit,
      event: { type: "landed", job: id, commit, checks: [], flags: [`marked done by ${by}`], subject, summary: "" },
    };
  }
  const text = message(`revert: ${title}`, `Reverts ${record.commit}, as asked by ${by}.`, `Ralph-Revert: ${id}`);
  const result = await ports.history.revert(ledger.tip, record, text);
  const at = ports.clock.now();
  if ("conflicts" in result) return { event: { type: "not-reverted", job: id, conflicts: result.conflicts, at } };
  return { commit: result.commit, event: { type: "reverted", job: id, by, at } };
}

/** Makes the commits that maintainers asked for with `done` and `revert`. */
export async function makeManualCommits(ledger: Ledger, ports: ManualCommitPorts): Promise<void> {
  for (;;) {
    const record = ledger.state.jobs.find((job) => job.chore);
    if (!record) return;
    const { tip } = ledger;
    const { commit, event } = await commitFor(ledger, ports, record);
    const result = commit === undefined ? await ledger.save(event) : await ledger.land(tip, commit, event);
    if (result?.kind === "refused") throw new RunnerError("environment", result.message);
  }
}
