import { createHash } from "node:crypto";
import { lstatSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change, FileChange, Violation } from "../../core/model/change.js";
import type { Job } from "../../core/model/job.js";
import type { Repo } from "../../core/model/repo.js";
import type { Files } from "../../core/model/task.js";
import { REDACTED, type Secrets } from "../../text/secrets.js";
import type { Checkout } from "../checkout/checkout.js";
import { copiedSubmodules } from "../checkout/submodules.js";
import type { Git } from "../git.js";
import { commitFiles } from "../objects.js";
import { excessScreenshots, screenshotsLeftOut } from "../screenshots.js";
import { diffTrees, type TreeChange, undoChanges } from "../trees.js";
import { filtersOf, missingFilter } from "./filters.js";
import { screenResolution } from "./screen-resolution.js";
import { snapshot } from "./snapshot.js";

export interface Screening {
  git: Git;
  repo: Repo;
  secrets: Secrets;
  /** Whether edits to this file are undone: the task list and its specs. */
  isPutBack(path: string, job: Job): boolean;
  inspect(
    job: Job,
    diff: { files: FileChange[]; before: Files; after: Files; peek: Checkout["peek"] },
  ): Promise<Change>;
}

/**
 * The files that git calls modified although they are just as it wrote them: those that were committed before
 * `.gitattributes` asked for other line endings or a filter, and those whose filter never gives the same bytes twice.
 */
async function convertedOnly(checkout: Checkout, files: readonly TreeChange[]): Promise<TreeChange[]> {
  const same: TreeChange[] = [];
  for (const file of files.filter(({ status, mode, oldMode }) => status === "modified" && mode === oldMode)) {
    const content = checkout.peek(file.path);
    if (!content) continue;
    const hash = createHash(file.blob.length > 40 ? "sha256" : "sha1")
      .update(`blob ${content.length}\0`)
      .update(content);
    if (hash.digest("hex") === file.blob) continue;
    const written = await checkout.git.try(["cat-file", "--filters", `--path=${file.path}`, file.oldBlob]);
    if (written.code === 0 && written.stdout.equals(content)) same.push(file);
  }
  return same;
}

/** Finds absolute links into the checkout. They work for the checks, which run at that path, but in no clone. */
function absoluteLinks(root: string, files: readonly TreeChange[]): Violation[] {
  return files
    .filter(({ path, mode }) => mode === "120000" && isLinkInto(root, join(root, path)))
    .map(({ path }) => ({
      guard: "protected",
      path,
      message: `${path} is a link with an absolute path, which no other clone has. Make it relative.`,
    }));
}

function isLinkInto(root: string, file: string): boolean {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  return isLink && `${readlinkSync(file)}/`.startsWith(`${root}/`);
}

/** Flags a file that gained the checkout's absolute path. The checks cannot notice that, and it may be harmless. */
async function namesCheckout(checkout: Checkout, files: readonly FileChange[], before: Files): Promise<string[]> {
  const names = (content: Buffer | undefined): boolean => content?.includes(`${checkout.root}/`) ?? false;
  for (const { path, from = path, status } of files)
    if (status !== "deleted" && names(checkout.peek(path)) && !names(await before.read(from)))
      return [`has an absolute path into the runner's checkout: ${path}`];
  return [];
}

/** GitHub warns of files above this size, and refuses them at twice as much. */
const MAX_FILE_MB = 50;
/** A file is read whole, to look for secrets in it. */
const MAX_LFS_MB = 500;

/** Removes secrets and oversized files, which no commit or saved patch may hold. Returns a violation for each. */
function scrub(
  root: string,
  changes: readonly FileChange[],
  secrets: Secrets,
  inLfs: (path: string) => boolean,
): Violation[] {
  return changes.flatMap(({ path, status }): Violation[] => {
    const file = join(root, path);
    const stat = status === "deleted" ? undefined : lstatSync(file, { throwIfNoEntry: false });
    if (!stat || stat.isDirectory()) return [];
    const shown = secrets.redact(path);
    const limit = inLfs(path) ? MAX_LFS_MB : MAX_FILE_MB;
    if (stat.size > limit * 1024 * 1024) {
      rmSync(file);
      const message = `${shown} is larger than ${limit} MB, and was removed. Ignore such files, or do not make them.`;
      return [{ guard: "protected", path: shown, message }];
    }
    if (shown !== path || (stat.isSymbolicLink() && secrets.foundIn(readlinkSync(file)))) {
      rmSync(file);
      return [{ guard: "secret", path: shown, message: `${shown} had a secret in its name or link, and was removed.` }];
    }
    const content = stat.isFile() ? readFileSync(file) : undefined;
    if (!content || !secrets.foundIn(content)) return [];
    // A new file, so that a hard link to one outside the checkout is not written through.
    rmSync(file);
    writeFileSync(file, secrets.redactBytes(content), { mode: stat.mode });
    const message = `${path} held a secret, which now reads "${REDACTED}". Take it out, and read secrets from the environment.`;
    return [{ guard: "secret", path, message }];
  });
}

/** Puts back the runner's files, removes secrets, and asks the guards about the rest. The checkout holds the tree `to`. */
export async function screenChange(
  { git, secrets, isPutBack, inspect }: Screening,
  checkout: Checkout,
  { job, from, to }: { job: Job; from: string; to: string },
): Promise<{ change: Change; tree: string }> {
  let tree = to;
  let files: TreeChange[] = [];
  async function take(next: string): Promise<void> {
    files = await diffTrees(git, from, next, true);
    const same = await convertedOnly(checkout, files);
    tree = await undoChanges(git, next, same);
    files = files.filter((file) => !same.includes(file));
  }
  await take(to);
  const present = files.filter(({ status }) => status !== "deleted").map(({ path }) => path);
  const filters = await filtersOf(checkout.git, checkout.mayFilter(present) ? present : []);
  const unfiltered = [...filters].flatMap(([path, name]): Violation[] => {
    const cause = missingFilter(name, checkout.filters);
    return cause ? [{ guard: "protected", path, message: `${path} ${cause}. Your change to it was undone.` }] : [];
  });
  const putBack = ({ path, from: old }: TreeChange): boolean =>
    isPutBack(path, job) || (old !== undefined && isPutBack(old, job)) || unfiltered.some((one) => one.path === path);
  if (files.some(putBack)) {
    await take(await undoChanges(git, tree, (await diffTrees(git, from, tree)).filter(putBack)));
    await checkout.switchTo(tree);
  }
  const sizeOf = (path: string): number => lstatSync(join(checkout.root, path), { throwIfNoEntry: false })?.size ?? 0;
  const excess = excessScreenshots(files, sizeOf);
  if (excess.length > 0) {
    await take(await undoChanges(git, tree, excess));
    await checkout.switchTo(tree);
  }
  const removed = scrub(checkout.root, files, secrets, (path) => filters.get(path) === "lfs");
  if (removed.length > 0) await take(await snapshot(checkout));
  const [given, after] = [commitFiles(git, from), commitFiles(git, tree)];
  const inspectFrom = (before: Files, changed: FileChange[]): Promise<Change> =>
    inspect(job, { files: changed, before, after, peek: (path) => checkout.peek(path) });
  const conflict = job.record.request?.conflict;
  const change = await (conflict
    ? screenResolution(git, conflict, { given, tree, files }, inspectFrom)
    : inspectFrom(given, files));
  const flags = [
    ...change.flags,
    screenshotsLeftOut(excess) ?? [],
    await namesCheckout(checkout, change.files, given),
  ].flat();
  const unclonable = [...(await copiedSubmodules(git, tree, files)), ...absoluteLinks(checkout.root, files)];
  const violations = [...unfiltered, ...removed, ...unclonable, ...change.violations];
  return { change: { ...change, violations, flags }, tree };
}
