import { RunnerError } from "../../errors/runner-error.js";
import { changeTrailer } from "../../text/trailers.js";
import { commitText, head, oneLine } from "../../text/untrusted.js";
import type { Ledger } from "../events/ledger.js";
import type { Event } from "../model/event.js";
import type { Ports } from "../model/ports.js";
import type { JobRecord } from "../model/state.js";
import { append, markDone, treeWithout } from "../series/edits.js";
import type { OwnCommitCheck } from "./check-own-commit.js";
import { checkTrailers } from "./commit-message.js";
import { submit } from "./submit.js";

type ManualCommitPorts = Pick<Ports, "repo" | "source" | "isBookkeeping" | "store" | "clock" | "secrets">;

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
    const commit = await markDone(ports, ledger.tip, id, message(subject, `Marked done by ${by}.`, trailers));
    return {
      commit,
      event: { type: "landed", job: id, commit, checks: [], flags: [`marked done by ${by}`], subject, summary: "" },
    };
  }
  const { tip } = ledger;
  const refusal = { type: "not-reverted", job: id, conflicts: [], at: ports.clock.now() } satisfies Event;
  const undone = await treeWithout(ports, tip, record);
  if ("conflicts" in undone) return { event: { ...refusal, ...undone } };
  const body = [`Reverts ${record.commit}, as asked by ${by}.`, chore?.reason].filter(Boolean).join("\n\n");
  const revert = (more: string[]): Promise<string> => {
    const trailers = [`Ralph-Revert: ${(record.landedAs ?? record).id}`, ...more].join("\n");
    return ports.repo.commit({ ...undone, parents: [tip], message: message(`revert: ${title}`, body, trailers) });
  };
  const checked = await check(await revert([]));
  if (checked.kind === "later") return undefined;
  if (checked.kind === "failed") return { event: { ...refusal, failed: checked.failed } };
  const commit = await revert(checkTrailers(checked));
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
    const result =
      commit === undefined
        ? await ledger.save(event)
        : await submit({ ledger, ports }, append(tip, commit), () => [event]);
    if (result?.kind === "refused") throw new RunnerError("environment", result.message);
  }
}
