import type { Job } from "../jobs/pick.js";
import type { Workspace } from "../model/ports.js";

/** The workspaces, and the job that each is busy with. */
export class WorkerPool {
  private readonly busy = new Map<Workspace, { job: Job; done: Promise<void> }>();

  constructor(private readonly workspaces: readonly Workspace[]) {}

  get jobs(): Job[] {
    return [...this.busy.values()].map(({ job }) => job);
  }

  get free(): Workspace | undefined {
    return this.workspaces.find((workspace) => !this.busy.has(workspace));
  }

  /** A job that has to run alone waits for the others to end, and none starts beside it. */
  roomFor(job: Job): Workspace | undefined {
    return this.busy.size > 0 && [job, ...this.jobs].some(({ alone }) => alone) ? undefined : this.free;
  }

  /** `work` must not reject. */
  start(workspace: Workspace, job: Job, work: Promise<void>): void {
    this.busy.set(workspace, { job, done: work.then(() => void this.busy.delete(workspace)) });
  }

  async anyDone(): Promise<void> {
    await Promise.race([...this.busy.values()].map(({ done }) => done));
  }

  async allDone(): Promise<void> {
    await Promise.all([...this.busy.values()].map(({ done }) => done));
  }
}
