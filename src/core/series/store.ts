import { messageOf } from "../../errors/runner-error.js";
import type { Secrets } from "../../text/secrets.js";
import { hasUnmergedCommits, isListOver, partBranch, partOfBranch, workBranch } from "../model/parts.js";
import type { Heads, Snapshot, Store } from "../model/ports.js";
import type { NewIds, PushResult, RefUpdate, Remote, Repo } from "../model/repo.js";
import type { PartMove } from "../model/series.js";
import type { JobRecord, State } from "../model/state.js";
import { patchPath, stateBranch } from "../model/state-commit.js";
import { isAncestor } from "./commits.js";
import { commitState, readState } from "./state-branch.js";

export function partHeadsOf(name: string, found: ReadonlyMap<string, string>): Map<number, string> {
  return new Map(
    [...found].flatMap(([branch, commit]) => {
      const part = partOfBranch(branch);
      return part?.name === name ? [[part.number, commit] as const] : [];
    }),
  );
}

export interface StoreSettings {
  repo: Repo;
  remote: Remote;
  name: string;
  /** The base branch's commit: the tip until the work branch exists. */
  base(): string;
  baseName: string;
  secrets: Secrets;
  /** Files for every commit of the state branch. Asked for once. */
  fixedFiles(): Promise<ReadonlyMap<string, Buffer>>;
  /** Keeps a file that cannot be pushed, and says where it is. */
  keep(path: string, content: Buffer): string;
  /** Called before a push that moves these branches. If it rejects, nothing is pushed. */
  beforeMove?: ((state: State, branches: string[]) => Promise<void>) | undefined;
}

export function headsOf(name: string, found: ReadonlyMap<string, string>): Heads {
  return { work: found.get(workBranch(name)), state: found.get(stateBranch(name)) };
}

/** The only caller of `Remote.push` for a loop's branches. Each push is atomic, and leased on what was last seen. */
export class BranchStore implements Store {
  /** What we build on. It is ahead of `seen` when an earlier local run did not push. */
  heads: Heads;
  /** Where the remote had the branches when we last looked. */
  private seen: Heads;
  /** Where it had the base. Asked for in the same request, and unknown before the first. */
  remoteBase: string | undefined;
  /** The parts that we build on, and where the remote had them. */
  partHeads: Map<number, string>;
  private seenParts: ReadonlyMap<number, string>;
  private state: State;
  /** Whether `seen` was read so recently that the next fetch need not ask. */
  private fresh = true;
  /** A push is tried again with the very same commit, so that we can tell if an earlier try went through. */
  private lastTry: { state: State; parent: string | undefined; commit: string } | undefined;
  /** Set once deleting the work branch has been refused: a rule may forbid it, or a person may have it checked out. */
  private keepsWork = false;
  /** An edit that was refused may be submitted again in pieces, which are not signed a second time. */
  private lastSigned: NewIds = new Map();
  private fixedFiles: ReadonlyMap<string, Buffer> | undefined;

  constructor(
    private readonly settings: StoreSettings,
    found: {
      seen: Heads;
      heads: Heads;
      partHeads: ReadonlyMap<number, string>;
      seenParts?: ReadonlyMap<number, string>;
      state: State;
    },
  ) {
    this.seen = found.seen;
    this.heads = found.heads;
    this.partHeads = new Map(found.partHeads);
    this.seenParts = found.seenParts ?? found.partHeads;
    this.state = found.state;
  }

  get isAhead(): boolean {
    return this.heads.state !== this.seen.state;
  }

  get snapshot(): Snapshot {
    return { state: this.state, tip: this.heads.work ?? this.settings.base() };
  }

  async fetch(): Promise<Snapshot> {
    const { remote, name } = this.settings;
    if (!this.fresh) {
      const found = await remote.heads([
        workBranch(name),
        stateBranch(name),
        partBranch(name, "*"),
        this.settings.baseName,
      ]);
      const parts = partHeadsOf(name, found);
      const stillDue = this.unpushedParts().filter(({ number, from }) => parts.get(number) === from);
      this.partHeads = new Map(parts);
      this.moveParts(stillDue);
      this.seenParts = parts;
      this.remoteBase = found.get(this.settings.baseName);
      const now = headsOf(name, found);
      // What we have outlives a branch that is deleted under us: the next push brings it back.
      const latest = (key: keyof Heads): string | undefined =>
        (now[key] !== this.seen[key] && now[key]) || this.heads[key];
      const [known, before] = [this.state, this.state.github];
      await this.load({ work: latest("work"), state: latest("state") });
      // The exception: a run that started after the deletion has dealt with the merge, or has itself deleted a branch that held nothing.
      const { retired, merged } = this.state.github;
      if (
        now.work === undefined &&
        ((retired > before.retired && merged === undefined) ||
          (this.state !== known && !hasUnmergedCommits(this.state)))
      )
        this.heads = { ...this.heads, work: this.remoteBase };
      this.seen = now;
    }
    this.fresh = false;
    return this.snapshot;
  }

  async push({ state, commit, patches, moves = [] }: Parameters<Store["push"]>[0]): Promise<PushResult> {
    const { repo, remote, name, secrets } = this.settings;
    const parent = this.heads.state;
    if (this.lastTry?.state !== state || this.lastTry.parent !== parent) {
      const previous = parent === undefined ? undefined : { commit: parent, state: this.state };
      this.fixedFiles ??= await this.settings.fixedFiles();
      const made = await commitState(repo, previous, { state, patches, secrets, fixedFiles: this.fixedFiles });
      this.lastTry = {
        state,
        parent,
        commit: (await remote.sign?.(stateBranch(name), [made], this.settings.base()))?.get(made) ?? made,
      };
    }
    const heads: Heads = { work: commit ?? this.heads.work, state: this.lastTry.commit };
    const updates: RefUpdate[] = [{ branch: stateBranch(name), from: this.seen.state, to: heads.state }];
    if (heads.work !== undefined && (await this.isLeftOver(state, heads.work))) heads.work = undefined;
    if ((heads.work ?? this.seen.work) !== undefined)
      updates.unshift({ branch: workBranch(name), from: this.seen.work, to: heads.work });
    const due = this.unpushedParts();
    const partMoves = [
      ...due.filter(({ number }) => !moves.some((move) => move.number === number)),
      ...moves.map((move) => ({ ...move, from: (due.find(({ number }) => number === move.number) ?? move).from })),
    ];
    updates.push(...partMoves.map(({ number, from, to }) => ({ branch: partBranch(name, number), from, to })));
    const moving = updates.filter(({ branch, from, to }) => branch !== stateBranch(name) && from && to && from !== to);
    try {
      if (moving.length > 0)
        await this.settings.beforeMove?.(
          state,
          moving.map(({ branch }) => branch),
        );
    } catch (error) {
      return { kind: "failed", message: messageOf(error) };
    }
    const result = await remote.push(updates);
    if (result.kind === "refused" && heads.work === undefined && this.seen.work !== undefined && !this.keepsWork) {
      this.keepsWork = true;
      return this.push({ state, commit, patches, moves });
    }
    if (result.kind === "pushed") {
      this.moveParts(moves);
      this.seenParts = new Map(this.partHeads);
      this.seen = this.heads = heads;
      this.state = state;
    }
    return result;
  }

  async sign(tips: readonly string[]): Promise<NewIds> {
    const { remote, name } = this.settings;
    if (tips.length === 0 || !tips.every((tip) => this.lastSigned.has(tip)))
      this.lastSigned = (await remote.sign?.(workBranch(name), tips, this.settings.base())) ?? new Map();
    return this.lastSigned;
  }

  async savedWork(job: JobRecord): Promise<Buffer | undefined> {
    const { state } = this.heads;
    return state === undefined ? undefined : this.settings.repo.files(state).read(patchPath(job));
  }

  async rescue(job: { id: string; title: string }, patch: Buffer): Promise<string> {
    return this.settings.keep(patchPath(job), this.settings.secrets.redactBytes(patch));
  }

  /** The remote's parts that an earlier local run has moved. */
  private unpushedParts(): PartMove[] {
    return [...this.seenParts]
      .map(([number, from]) => ({ number, from, to: this.partHeads.get(number) }))
      .filter(({ from, to }) => from !== to);
  }

  private moveParts(moves: readonly PartMove[]): void {
    for (const { number, to } of moves) to ? this.partHeads.set(number, to) : this.partHeads.delete(number);
  }

  /** A work branch with nothing that the base lacks has no use once its list is over. */
  private async isLeftOver(state: State, work: string): Promise<boolean> {
    const { repo, remote, base } = this.settings;
    return !this.keepsWork && !remote.onlyHolds && isListOver(state) && isAncestor(repo, work, base());
  }

  private async load(heads: Heads): Promise<void> {
    if (heads.state !== undefined && heads.state !== this.heads.state) {
      this.state = await readState(this.settings.repo, heads.state, this.settings.name);
    }
    this.heads = heads;
  }
}
