import type { Attempt, Destination } from "../attempt/attempt.js";
import { traitsOf } from "../jobs/kinds.js";
import type { Event } from "../model/event.js";
import { type Queued, recordOf, type WorkerId } from "../model/state.js";
import type { RunContext } from "../run/context.js";
import { speculate } from "../series/edits.js";
import { aheadOf, fateOf, needsQueue, patienceFor, placeOf } from "../sharing/queue.js";

/** One finished change's way through the queue. */
export class PlaceInQueue {
  private readonly self: WorkerId;
  /** As the agent left it, on a commit that every runner has. */
  private patch: Promise<Buffer | undefined> | undefined;
  private joined = false;
  private passed = 0;

  constructor(
    private readonly run: RunContext,
    private readonly workspace: Attempt["workspace"],
  ) {
    this.self = { runner: run.settings.runId, worker: workspace.worker };
  }

  /** Takes a place unless it has one, or works alone. Gives the changes that are ahead. */
  async join(job: string): Promise<Queued[]> {
    const { ledger, peers } = this.run;
    if (!placeOf(ledger.state, this.self) && needsQueue(ledger.state, this.self)) {
      if (this.joined) this.passed++;
      this.patch ??= this.workspace.candidate.patch();
      ledger.stageWork(job, await this.patch);
      await this.tell({
        type: "queued",
        runner: peers.presence(),
        worker: this.self.worker,
        job,
        ticket: ++peers.tickets,
        passed: this.passed,
      });
      this.joined = true;
    }
    return aheadOf(ledger.state, this.self);
  }

  /** Lets those behind it go on without it. */
  async leave(job: string): Promise<void> {
    this.joined = false;
    await this.tell({ type: "unqueued", ...this.self, job });
  }

  /** The commit to check the change on. */
  async onTopOf(ahead: readonly Queued[]): Promise<Destination> {
    const { ledger, ports } = this.run;
    const { tip, state } = ledger;
    const changes = ahead.map(async ({ job }) => ({
      job,
      marks: traitsOf(recordOf(state, job) ?? {}).marks,
      patch: await ledger.savedWork(job),
    }));
    return { kind: "tip", speculative: true, commit: await speculate(ports, tip, await Promise.all(changes)) };
  }

  /** Waits until all of these have landed, or one has not. Says whether they all did. */
  async untilSettled(ahead: readonly Queued[]): Promise<boolean> {
    const { ledger, peers, ports } = this.run;
    let head: { key: string; since: number } | undefined;
    while (fateOf(ledger.state, ahead) === "waiting" && !ports.signal.aborted) {
      const [first] = ledger.state.queue;
      const key = JSON.stringify(first);
      if (head?.key !== key) head = { key, since: ports.clock.now() };
      const isStuck =
        first &&
        first.runner !== this.self.runner &&
        ports.clock.now() - head.since > patienceFor(first, peers.longestCheckMs, peers.pollMs);
      if (!isStuck) await peers.wait();
      else
        await ledger.transact(({ queue }) =>
          JSON.stringify(queue[0]) === key ? [{ type: "unqueued", ...first }] : [],
        );
    }
    return fateOf(ledger.state, ahead) === "landed";
  }

  /** This run's own workers see a staged event, so only other runs need a push. */
  private async tell(event: Event): Promise<void> {
    const { ledger, peers } = this.run;
    if (peers.others.length > 0) await ledger.transact(() => [event]);
    else ledger.stage(event);
  }
}
