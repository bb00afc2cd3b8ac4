import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { partBranch, partOfBranch } from "../../core/model/parts.js";
import type { PushResult, Snapshot, Store } from "../../core/model/ports.js";
import { type JobRecord, patchPath, type State, stateBranch, workBranch } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import type { Secrets } from "../../text/secrets.js";
import { commitFiles } from "../commit-files.js";
import type { OwnGit } from "../own-git.js";
import type { RefUpdate, Remote } from "./remote.js";
import { commitState, readState, vercelConfigPaths } from "./state-branch.js";

/** The commits of the work branch and the state branch, where they exist. */
export interface Heads {
  work: string | undefined;
  state: string | undefined;
}

export function partHeadsOf(name: string, found: ReadonlyMap<string, string>): Map<number, string> {
  return new Map(
    [...found].flatMap(([branch, commit]) => {
      const part = partOfBranch(branch);
      return part?.name === name ? [[part.number, commit] as const] : [];
    }),
  );
}

export interface StoreSettings {
  own: OwnGit;
  remote: Remote;
  name: string;
  /** The base branch's commit: the tip until the work branch exists. */
  base(): string;
  baseName: string;
  secrets: Secrets;
  /** Where work goes that cannot be pushed. */
  rescueDir: string;
  /** Called before a push that moves these branches. If it rejects, nothing is pushed. */
  beforeMove?: ((state: State, branches: string[]) => Promise<void>) | undefined;
}

export function headsOf(name: string, found: ReadonlyMap<string, string>): Heads {
  return { work: found.get(workBranch(name)), state: found.get(stateBranch(name)) };
}

export class BranchStore implements Store {
  /** What we build on. It is ahead of `seen` when an earlier local run did not push. */
  heads: Heads;
  /** Where the remote had the branches when we last looked. */
  private seen: Heads;
  /** Where it had the base. Asked for in the same request, and unknown before the first. */
  remoteBase: string | undefined;
  partHeads: Map<number, string>;
  private state: State;
  /** Whether `seen` was read so recently that the next fetch need not ask. */
  private fresh = true;
  /** A push is tried again with the very same commit, so that we can tell if an earlier try went through. */
  private lastTry: { state: State; parent: string | undefined; commit: string } | undefined;
  private vercelConfigs: string[] | undefined;

  constructor(
    private readonly settings: StoreSettings,
    found: { seen: Heads; heads: Heads; partHeads: ReadonlyMap<number, string>; state: State },
  ) {
    this.seen = found.seen;
    this.heads = found.heads;
    this.partHeads = new Map(found.partHeads);
    this.state = found.state;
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
      this.partHeads = partHeadsOf(name, found);
      this.remoteBase = found.get(this.settings.baseName);
      const now = headsOf(name, found);
      // What we have outlives a branch that is deleted under us: the next push brings it back.
      const latest = (key: keyof Heads): string | undefined =>
        (now[key] !== this.seen[key] && now[key]) || this.heads[key];
      await this.load({ work: latest("work"), state: latest("state") });
      this.seen = now;
    }
    this.fresh = false;
    return this.snapshot;
  }

  async push({ state, commit, patches, moves = [] }: Parameters<Store["push"]>[0]): Promise<PushResult> {
    const { own, remote, name, secrets } = this.settings;
    const parent = this.heads.state;
    if (this.lastTry?.state !== state || this.lastTry.parent !== parent) {
      const previous = parent === undefined ? undefined : { commit: parent, state: this.state };
      this.vercelConfigs ??= await vercelConfigPaths(own, this.settings.base());
      const made = await commitState(own, previous, { state, patches, secrets, vercelConfigs: this.vercelConfigs });
      this.lastTry = { state, parent, commit: (await remote.signer?.sign(stateBranch(name), made)) ?? made };
    }
    const heads = { work: commit ?? this.heads.work, state: this.lastTry.commit };
    const updates: RefUpdate[] = [{ branch: stateBranch(name), from: this.seen.state, to: heads.state }];
    if (heads.work !== undefined) updates.unshift({ branch: workBranch(name), from: this.seen.work, to: heads.work });
    updates.push(...moves.map(({ number, from, to }) => ({ branch: partBranch(name, number), from, to })));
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
    if (result.kind === "pushed") {
      for (const { number, to } of moves) to ? this.partHeads.set(number, to) : this.partHeads.delete(number);
      this.seen = this.heads = heads;
      this.state = state;
    }
    return result;
  }

  async sign(commit: string): Promise<string> {
    const { remote, name } = this.settings;
    return (await remote.signer?.sign(workBranch(name), commit)) ?? commit;
  }

  async savedWork(job: JobRecord): Promise<Buffer | undefined> {
    const { state } = this.heads;
    return state === undefined ? undefined : commitFiles(this.settings.own.git, state).read(patchPath(job));
  }

  async rescue(job: { id: string; title: string }, patch: Buffer): Promise<string> {
    const file = join(this.settings.rescueDir, patchPath(job));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, this.settings.secrets.redactBytes(patch));
    return file;
  }

  private async load(heads: Heads): Promise<void> {
    if (heads.state !== undefined && heads.state !== this.heads.state) {
      this.state = await readState(this.settings.own, heads.state, this.settings.name);
    }
    this.heads = heads;
  }
}
