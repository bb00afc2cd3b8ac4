import type { RefUpdate, Repo } from "../../../src/core/model/repo.js";
import type { State } from "../../../src/core/model/state.js";
import { isAncestor } from "../../../src/core/series/commits.js";
import { contentOf, ownerOf, WORK_LINE } from "./project.js";
import { BASE, type Observer, type Simulation, STATE, WORK } from "./simulation.js";

/** What has become of each line of work, as the rules need to know it. People say here what they meant to do. */
export class WorkRecord implements Observer {
  /** The tasks that people added on the work branch. */
  readonly listedOnWork: string[] = [];
  /** The lines that the base has ever held. */
  readonly delivered = new Set<string>();
  /** The lines that a person took out, each with the commits from which on it must be absent. */
  readonly removed = new Map<string, string[]>();
  /** The lines that may be there or not: a person threw their branch away, or merged them after taking them out elsewhere. */
  readonly optional = new Set<string>();
  /** The lines that may be on the loop's branches until the runner has read a merge, but may not reach the base. */
  readonly optionalOnLoop = new Set<string>();
  /** The lines that people wrote. */
  readonly written = new Set<string>();
  /** The jobs that a person has reverted, and the tasks that one has called done. */
  readonly reverted = new Set<string>();
  /** The job whose commit each fix went into. */
  readonly amends = new Map<string, string>();
  private readonly lateAmends = new Set<string>();
  readonly ticked = new Set<string>();
  /** A person's last merge of a pull request, until the runner has moved the work branch with it in view. */
  unseenMerge: { commit: string; target: string } | undefined;
  private readonly known = new Map<string, Promise<Set<string>>>();

  constructor(private readonly sim: Simulation) {}

  /** Conflict markers aside, the lines of work in a commit. */
  linesAt(commit: string | undefined, repo: Repo = this.sim.repo): Promise<Set<string>> {
    if (commit === undefined) return Promise.resolve(new Set());
    const read = async () => new Set([...(await contentOf(repo, commit)).values()].join("").match(WORK_LINE));
    if (!this.known.has(commit)) this.known.set(commit, read());
    return this.known.get(commit);
  }

  /** The work branch and the parts' branches. */
  get loopBranches(): string[] {
    return [...this.sim.branches.keys()].filter((branch) => branch !== BASE && branch !== STATE);
  }

  async linesOnLoop(): Promise<Set<string>> {
    const all = await Promise.all(this.loopBranches.map((branch) => this.linesAt(this.sim.branches.get(branch))));
    return new Set(all.flatMap((lines) => [...lines]));
  }

  remove(line: string, commit?: string): void {
    this.removed.set(line, [...(this.removed.get(line) ?? []), ...(commit ? [commit] : [])]);
  }

  /** Without the pull request, nothing tells a line that a reviewer removed before a squash from one that was never merged. */
  githubUnread(): void {
    if (!this.unseenMerge) return;
    // Signing gives a person's commit another date, so that it cannot be found among the pull request's later.
    const staysUnknown = (line: string) => this.sim.mode === "local" || (this.sim.signs && this.written.has(line));
    for (const line of this.removed.keys())
      if (!this.delivered.has(line)) (staysUnknown(line) ? this.optional : this.optionalOnLoop).add(line);
  }

  held({ jobs }: State): void {
    for (const { id, request, amended, status } of jobs) {
      if (amended) this.amends.set(id, request.amends);
      if (status === "open" && this.amends.has(id)) this.lateAmends.add(id);
    }
  }

  async pushed(by: string, updates: readonly RefUpdate[]): Promise<void> {
    const [work, merge] = [updates.find(({ branch }) => branch === WORK), this.unseenMerge];
    // An edit that was made before a merge into the base may be pushed after it.
    if (by === "runner" && work && merge)
      if (merge.target !== BASE || !work.to || (await isAncestor(this.sim.repo, merge.commit, work.to)))
        this.unseenMerge = undefined;
    this.held(this.sim.state);
    for (const { id, flags } of this.sim.state.jobs) {
      // An agent that was told of a lock file's lost line may leave it out, if a flag says so to the reviewer.
      for (const [line] of flags.join().matchAll(/(?<=lacks |still has )\S+ 1\.\d+\.0/g)) this.optional.add(line);
      // An amend that came too late for the merge is done again, as a commit of its own.
      if (by === "runner" ? this.lateAmends.delete(id) : this.lateAmends.has(id))
        for (const commit of updates.flatMap(({ branch, from, to }) => (branch === STATE ? [] : [from, to])))
          for (const line of await this.linesAt(commit)) if (ownerOf(line) === id) this.optional.add(line);
    }
    const base = updates.find(({ branch }) => branch === BASE);
    for (const line of await this.linesAt(base?.to)) this.delivered.add(line);
  }
}
