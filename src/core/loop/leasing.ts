import { apply } from "../events/apply.js";
import { presentName } from "../jobs/pick.js";
import type { Event } from "../model/event.js";
import type { Job } from "../model/job.js";
import type { State, WorkerId } from "../model/state.js";
import type { RunContext } from "../run/context.js";
import { reservation } from "../run/reserve.js";
import { jobToLease, leaseOf } from "../sharing/leases.js";
import { placeOf } from "../sharing/queue.js";
import { whyStop } from "./ending.js";

export const attemptsUsed = ({ record, repeats }: Job): number =>
  repeats ? -Infinity : record.attempts - record.forgiven;

/**
 * This run's leases. The push that ends an attempt also takes the worker's next job, so that a task costs one push. Replies
 * are read only after that, so the new lease is given back at once, in a staged event that is dropped if the job is still the one to do.
 */
export class Leasing {
  /** The jobs that this run's workers are busy with. */
  private readonly working = new Map<number, Job>();
  /** What the last decision for each worker took ahead, and then the event that gives it back. */
  private readonly ahead = new Map<number, { job: Job; giveBack?: Event | undefined }>();

  constructor(private readonly run: RunContext) {}

  /** The state as the others see it, with the jobs that were taken ahead. */
  get shown(): State {
    return this.run.ledger.without([...this.ahead.values()].flatMap(({ giveBack }) => giveBack ?? []));
  }

  /** The job that a free worker would get. `but` is a worker that is about to be free. */
  next(state: State, but?: number): Job | undefined {
    const { ledger, settings, quickFailures, budget } = this.run;
    if (whyStop(this.run, state)) return undefined;
    const busy = [...this.working]
      .filter(([worker]) => worker !== but)
      .map(([, job]) => presentName(state, job) ?? job);
    const elsewhere = state.leases.filter(({ runner }) => runner !== settings.runId);
    if (!budget.coversAnother(state, busy.length + elsewhere.length, but)) return undefined;
    const chainsFirst = settings.parallel > 1 || settings.expectsPeers || state.runners.length > 1;
    return jobToLease(state, ledger.tasks, { busy, doubtful: quickFailures.doubtful, chainsFirst });
  }

  /** Gives one of the free workers the next job. `spent` gives the events that park a job which has no attempt left. */
  async take(free: readonly number[], spent: (job: Job) => Event): Promise<{ worker: number; job: Job } | undefined> {
    const { ledger, settings, peers } = this.run;
    const wanted = this.next(ledger.state);
    if (!wanted) return undefined;
    for (const worker of free) {
      const { job, giveBack } = this.ahead.get(worker) ?? {};
      if (!giveBack || job?.id !== wanted.id || job.title !== wanted.title || ledger.state.allowance !== undefined)
        continue;
      this.ahead.delete(worker);
      if (leaseOf(ledger.without([giveBack]), this.idOf(worker)) && (await ledger.unstage(giveBack)))
        return this.start(worker, wanted);
    }
    const [worker = 1] = free;
    if (peers.others.length > 0) await peers.look();
    let job: Job | undefined;
    const isSpent = (): boolean => job !== undefined && attemptsUsed(job) >= settings.maxAttempts;
    do {
      await ledger.transact((state) => {
        job = this.next(state);
        if (!job) return [];
        return isSpent() ? [spent(job)] : this.leaseEvents(state, worker, job);
      });
    } while (isSpent());
    return job && this.start(worker, job);
  }

  /** The events for the push that ends a worker's attempt. `outcome` counts only if its lease still holds. */
  ending(
    state: State,
    worker: number,
    { sure = [], outcome = [], goOn }: { sure?: Event[]; outcome?: Event[]; goOn: boolean },
  ): Event[] {
    const events: Event[] = [...sure, { type: "released", ...this.idOf(worker), events: outcome }];
    const after = goOn ? events.reduce(apply, state) : undefined;
    const job = after && this.next(after, worker);
    this.ahead.delete(worker);
    if (!after || !job || attemptsUsed(job) >= this.run.settings.maxAttempts) return events;
    this.ahead.set(worker, { job });
    return [...events, ...this.leaseEvents(after, worker, job)];
  }

  /** The worker is free, whether or not the push that `ending` was for went through. */
  done(worker: number): void {
    const { ledger } = this.run;
    const [id, { job } = {}] = [this.idOf(worker), this.ahead.get(worker)];
    const lease = leaseOf(ledger.state, id);
    const record = ledger.state.jobs.find((candidate) => candidate.id === lease?.job);
    this.working.delete(worker);
    this.ahead.delete(worker);
    if (job && record?.id === job.id && record.attempts === job.record.attempts + 1) {
      const refund = { type: "attempt-refunded", job: job.id, iteration: true, failure: job.record.failure } as const;
      const [giveBack] = ledger.stage({ type: "released", ...id, events: [refund], unused: true });
      this.ahead.set(worker, { job, giveBack });
    } else if (lease || placeOf(ledger.state, id)) ledger.stage({ type: "released", ...id, events: [] });
  }

  idOf(worker: number): WorkerId {
    return { runner: this.run.settings.runId, worker };
  }

  private leaseEvents(state: State, worker: number, { id }: Job): Event[] {
    return [
      { type: "leased", runner: this.run.peers.presence(), worker, job: id },
      { type: "attempt-started", job: id },
      reservation(this.run, state, worker, id),
    ];
  }

  private start(worker: number, job: Job): { worker: number; job: Job } {
    this.working.set(worker, job);
    this.run.budget.iterations++;
    return { worker, job };
  }
}
