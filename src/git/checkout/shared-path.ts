import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { moveSync } from "fs-extra/esm";

/** Whose files: the agent's, the checks', those in which tests are tried apart from the code, or in Actions the job's own checkout. */
export type Owner = "agent" | "checks" | "proof" | "job";

interface Holder {
  root: string;
  mode: number;
  owner: Owner;
}

const holderFile = (store: string): string => join(store, "holder.jsonl");

/**
 * Several whole sets of files that take turns at one path, because virtual environments and compiler caches record where
 * they are. The others wait in `store`. The folder itself stays, since it may be mounted somewhere.
 *
 * A kill can come in the middle of a swap. The holder's files are then partly in the store, and nobody else's are in `root`.
 */
export class SharedPath {
  private whole = false;
  /** Counts the swaps. Each changes the ctime of the top entries, which git notices. */
  swaps = 0;
  /** While set, the agent keeps the path. A sandbox shows the others' files there instead. */
  isPinned = false;
  /** Whether a swap had to copy, which changes more than the top entries. */
  copies = false;

  private constructor(
    private readonly store: string,
    private holder: Holder,
  ) {}

  /** `first` owns what is in `root` when the path has not been shared before. */
  static open(root: string, store: string, first: Owner): SharedPath {
    mkdirSync(root, { recursive: true });
    mkdirSync(store, { recursive: true });
    return SharedPath.find(store) ?? new SharedPath(store, { root, mode: lstatSync(root).mode, owner: first });
  }

  static find(store: string): SharedPath | undefined {
    const file = holderFile(store);
    const last = existsSync(file) && readFileSync(file, "utf8").trimEnd().split("\n").at(-1);
    return last ? new SharedPath(store, JSON.parse(last)) : undefined;
  }

  get root(): string {
    return this.holder.root;
  }

  /** Where these files are at the moment. */
  pathOf(owner: Owner): string {
    return owner === this.holder.owner ? this.root : join(this.store, owner);
  }

  giveTo(owner: Owner): void {
    const { root, store } = this;
    if (this.isPinned) {
      mkdirSync(this.pathOf(owner), { recursive: true });
      return;
    }
    // An agent can remove the folder, or leave a link in its place.
    if (!lstatSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      rmSync(root, { force: true });
      mkdirSync(root, { recursive: true });
    }
    if (lstatSync(root).mode !== this.holder.mode) chmodSync(root, this.holder.mode);
    if (owner === this.holder.owner && this.whole) return;
    if (owner !== this.holder.owner) {
      // Record the first owner before any file moves, or after a kill nothing would say whose files these are.
      if (this.swaps === 0) this.record(this.holder.owner);
      this.moveEntries(root, join(store, this.holder.owner));
      this.record(owner);
    }
    this.moveEntries(join(store, owner), root);
    this.whole = true;
    this.swaps++;
  }

  private moveEntries(from: string, to: string): void {
    if (!existsSync(from)) return;
    mkdirSync(to, { recursive: true });
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
      const mode = entry.isDirectory() ? lstatSync(source).mode : undefined;
      // Moving a folder writes to it.
      const readOnly = mode !== undefined && (mode & 0o200) === 0;
      if (readOnly) chmodSync(source, mode | 0o200);
      try {
        renameSync(source, target);
      } catch {
        // To another file system, or over a folder.
        moveSync(source, target, { overwrite: true });
        this.copies = true;
      }
      if (readOnly) chmodSync(target, mode);
    }
  }

  private record(owner: Owner): void {
    this.holder = { ...this.holder, owner };
    // The last line counts. Appending is as safe against a kill as replacing, and does not wait for the disk.
    appendFileSync(holderFile(this.store), `${JSON.stringify(this.holder)}\n`);
  }
}
