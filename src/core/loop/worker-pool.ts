import type { Job } from "../model/job.js";
import type { Ending } from "../model/outcome.js";
import type { Workspace } from "../model/workspace.js";
import { endingOf, moreSevere } from "./ending.js";

/** The workspaces, and the job that each is busy with. */
export class WorkerPool {
  private readonly busy = new Map<Workspace, { job: Job; done: Promise<void> }>();

  /** Set by a job after which no other may start. */
  ending: Ending | undefined;

  constructor(private readonly workspaces: readonly Workspace[]) {}

  get jobs(): Job[] {
    return [...this.busy.values()].map(({ job }) => job);
  }

  get allFree(): Workspace[] {
    return this.workspaces.filter((workspace) => !this.busy.has(workspace));
  }

  get free(): Workspace | undefined {
    return this.allFree[0];
  }

  start(workspace: Workspace, job: Job, work: Promise<Ending | undefined>): void {
    const done = work.catch(endingOf).then((ending) => {
      this.ending = moreSevere(this.ending, ending);
      this.busy.delete(workspace);
    });
    this.busy.set(workspace, { job, done });
  }

  async anyDone(): Promise<void> {
    await Promise.race([...this.busy.values()].map(({ done }) => done));
  }

  async allDone(): Promise<void> {
    await Promise.all([...this.busy.values()].map(({ done }) => done));
  }
}
