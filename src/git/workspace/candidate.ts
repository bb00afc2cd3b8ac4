import { withMarks } from "../../core/lists/marks.js";
import type { Screenshot } from "../../core/model/check.js";
import type { Job } from "../../core/model/job.js";
import type { TaskSource } from "../../core/model/task.js";
import type { Candidate } from "../../core/model/workspace.js";
import { makePatch } from "../../core/series/state-branch.js";
import { fence, head } from "../../text/untrusted.js";
import type { Checkout } from "../checkout/checkout.js";
import type { GitVerifier } from "../checks/verifier.js";
import { commitFiles } from "../objects.js";
import { excessScreenshots, screenshotsLeftOut } from "../screenshots.js";
import { diffTrees, undoChanges, withEntries } from "../trees.js";
import { filtersOf, missingFilter } from "./filters.js";
import { conflictNote, type InFlight } from "./saved-work.js";
import { type Screening, screenChange } from "./screen-change.js";

export interface CandidateSettings extends Screening {
  source: TaskSource;
  inFlight: InFlight;
  verifier: GitVerifier;
  checksFiles: Checkout;
  /** Logs and screenshots, which may differ on every run of a check. */
  isBookkeeping(path: string): boolean;
}

/** The agent's change on its way to being a commit. It is made of git objects alone. */
export class GitCandidate implements Candidate {
  /** The commit that the change applies to. */
  start = "";
  /** The tree with the change, and without the job's mark. */
  tree = "";
  private made: { marked: string; message: string; commit: string } | undefined;

  constructor(private readonly settings: CandidateSettings) {}

  set(start: string, tree: string): void {
    [this.start, this.tree] = [start, tree];
    this.made = undefined;
  }

  async moveTo(tip: string, tentative = false): Promise<string | undefined> {
    if (tip === this.start) return undefined;
    const { git, repo, inFlight } = this.settings;
    const { start } = this;
    const { tree, conflicts } = await repo.merge(start, tip, this.tree);
    if (!tentative) inFlight.update({ start: tip, tree });
    if (!tentative || conflicts.length === 0) this.set(tip, tree);
    if (conflicts.length === 0) return undefined;
    const theirs = await git.text(["diff-tree", "-p", start, tip, "--", ...conflicts.slice(0, 20)]);
    return `${conflictNote(conflicts)}\nThe other change:\n${fence(head(theirs, 5000))}`;
  }

  async commit(message: string, job: Job): Promise<string | undefined> {
    const { git, repo } = this.settings;
    if (this.made?.message === message) return this.made.commit;
    if (!job.marks && (await diffTrees(git, this.start, this.tree)).length === 0) return undefined;
    const marked =
      this.made?.marked ?? (await withMarks(this.settings, this.tree, new Map(job.marks ? [[job.id, true]] : [])));
    this.made = { marked, message, commit: await repo.commit({ tree: marked, parents: [this.start], message }) };
    return this.made.commit;
  }

  async takeRewrites(job: Job): Promise<string[]> {
    const { git, verifier, checksFiles, isBookkeeping } = this.settings;
    const rewritten = await verifier.rewrites();
    if (rewritten === undefined) return [];
    const from = this.made?.marked ?? this.tree;
    await checksFiles.switchTo(rewritten);
    const { change, tree } = await screenChange(this.settings, checksFiles, { job, from, to: rewritten });
    const rejected = new Set(change.violations.map(({ path }) => path));
    const taken = (await diffTrees(git, tree, from)).filter(({ path }) => !rejected.has(path) && !isBookkeeping(path));
    // The diff runs backwards, so undoing it applies the rewrites.
    if (taken.length > 0) this.set(this.start, await undoChanges(git, this.tree, taken));
    return taken.map(({ path }) => path);
  }

  async addScreenshots(job: Job, shots: readonly Screenshot[]): ReturnType<Candidate["addScreenshots"]> {
    const { git, checksFiles, inspect } = this.settings;
    const { start, tree } = this;
    // If two checks wrote a picture with the same name, the later one wins.
    const latest = new Map(shots.map((shot) => [shot.path, shot]));
    const filters = await filtersOf(checksFiles.git, [...latest.keys()]);
    const stored = [...latest.values()].filter(
      ({ path, blob }) => blob && !missingFilter(filters.get(path), checksFiles.filters),
    );
    const entries = stored.map(({ path, blob }) => `100644 ${blob}\t${path}\0`).join("");
    const all = await withEntries(git, tree, entries);
    const [files, own] = await Promise.all([diffTrees(git, tree, all), diffTrees(git, start, tree)]);
    const [before, after] = [commitFiles(git, tree), commitFiles(git, all)];
    const { violations } = await inspect(job, { files, before, after, peek: () => undefined });
    const refused = files.filter(({ path }) => violations.some((violation) => violation.path === path));
    const allowed = files.filter((file) => !refused.includes(file));
    const excess = excessScreenshots(allowed, (path) => latest.get(path)?.bytes ?? 0, own);
    const leftOut = screenshotsLeftOut([...[...latest.values()].filter(({ blob }) => !blob), ...excess]);
    if (excess.length === allowed.length) return { leftOut };
    this.set(start, await undoChanges(git, all, [...refused, ...excess]));
    return { leftOut, undo: () => this.set(start, tree) };
  }

  patch(): Promise<Buffer | undefined> {
    return makePatch(this.settings.repo, this.start, this.tree);
  }
}
