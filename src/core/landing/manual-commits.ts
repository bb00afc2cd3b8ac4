import { RunnerError } from "../../errors/runner-error.js";
import { changeTrailer } from "../../text/trailers.js";
import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { Ledger } from "../events/ledger.js";
import type { Event } from "../model/event.js";
import type { Ports } from "../model/ports.js";
import type { JobRecord } from "../model/state.js";
import type { OwnCommitCheck } from "./check-own-commit.js";
import { checkTrailers } from "./commit-message.js";

type ManualCommitPorts = Pick<Ports, "history" | "store" | "clock" | "secrets">;

async function commitFor(
  ledger: Ledger,
  ports: ManualCommitPorts,
  record: JobRecord,
  check: OwnCommitCheck,
): Promise<{ commit?: string; event: Event } | undefined> {
  const { id, title, chore } = record;
  const by = chore?.by ?? "";
  const message = (subject: string, body: string, trailers: string): string =>
    ports.secrets.redact(
      `${head(commitText(oneLine(subject, 200)), 72)}\n\n${commitText(body)}\n\n${trailers}\n${changeTrailer(id, ledger.tip)}\n`,
    );
  if (chore?.kind === "done") {
    const subject = `chore: mark ${id} done`;
    const trailers = `Ralph-Task: ${id}\nRalph-Checks: unverified\nRalph-Attempts: ${record.attempts}`;
    const made = await ports.history.markDone(ledger.tip, id, message(subject, `Marked done by ${by}.`, trailers));
    const commit = await ports.store.sign(made);
    return {
      commit,
      event: { type: "landed", job: id, commit, checks: [], flags: [`marked done by ${by}`], subject, summary: "" },
    };
  }
  const { tip } = ledger;
  const revert = (trailers: string[]): ReturnType<ManualCommitPorts["history"]["revert"]> =>
    ports.history.revert(
      tip,
      record,
      message(
        `revert: ${title}`,
        [`Reverts ${record.commit}, as asked by ${by}.`, chore?.reason].filter(Boolean).join("\n\n"),
        [`Ralph-Revert: ${(record.landedAs ?? record).id}`, ...trailers].join("\n"),
      ),
    );
  const refusal = { type: "not-reverted", job: id, conflicts: [], at: ports.clock.now() } satisfies Event;
  const draft = await revert([]);
  if ("conflicts" in draft) return { event: { ...refusal, ...draft } };
  const checked = await check(draft.commit);
  if (checked.kind === "later") return undefined;
  if (checked.kind === "failed") return { event: { ...refusal, failed: checked.failed } };
  const made = await revert(checkTrailers(checked));
  if ("conflicts" in made) return { event: { ...refusal, ...made } };
  const commit = await ports.store.sign(made.commit);
  return { commit, event: { type: "reverted", job: id, commit, by, at: refusal.at } };
}

/** Makes the commits that maintainers asked for with `done` and `revert`. A revert that cannot be checked now waits. */
export async function makeManualCommits(
  ledger: Ledger,
  ports: ManualCommitPorts,
  check: OwnCommitCheck,
): Promise<void> {
  const waiting = new Set<string>();
  for (;;) {
    const record = ledger.state.jobs.find((job) => job.chore && !waiting.has(job.id));
    if (!record) return;
    const { tip } = ledger;
    const made = await commitFor(ledger, ports, record, check);
    if (!made) {
      waiting.add(record.id);
      continue;
    }
    const { commit, event } = made;
    const result = commit === undefined ? await ledger.save(event) : await ledger.land(tip, commit, () => [event]);
    if (result?.kind === "refused") throw new RunnerError("environment", result.message);
  }
}
