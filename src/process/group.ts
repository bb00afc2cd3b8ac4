import { exists, identify, membersOf, type ProcessIdentity, sendSignal } from "./identity.js";

/** The process group that a detached child leads. Its id is ours only while a process that we know is in it. */
export class ProcessGroup {
  members: ProcessIdentity[];
  private leaderRuns = true;

  constructor(private readonly id: number) {
    const leader = identify(id);
    this.members = leader?.group === id ? [leader] : [];
  }

  /** Call it at once: until then the child held the id, even as a zombie. */
  leaderExited(): void {
    this.leaderRuns = false;
    this.members = exists(-this.id) && !exists(this.id) ? membersOf(this.id) : [];
  }

  signal(signal: NodeJS.Signals): void {
    const isStillInIt = ({ pid, started }: ProcessIdentity): boolean => {
      const now = identify(pid);
      return now?.started === started && now.group === this.id;
    };
    if (this.leaderRuns || this.members.some(isStillInIt)) sendSignal(-this.id, signal);
  }
}
