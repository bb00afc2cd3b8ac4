import { createHash } from "node:crypto";
import { copyFileSync, createReadStream, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { partBranch, workBranch } from "../../core/model/parts.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { refused } from "../../core/publish/bundle.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { Git } from "../git.js";
import { lfsObjectsIn, lfsPath } from "../lfs.js";
import { type Held, type Manifest, manifestSchema } from "./held.js";

const BUNDLE = "ralph.bundle";
const MANIFEST = "manifest.json";
const LFS_PREFIX = "lfs-";
const MAX_FETCHED = 10;

/** Writes a bundle of the commits that a job could not push, and returns the paths of its files. */
export async function writeBundle(gitDir: string, held: Held, folder: string, path: string): Promise<string[]> {
  const { name, from, to, moves, base, objects, lfs } = held;
  const git = new Git(gitDir, {
    PATH: path,
    GIT_DIR: gitDir,
    GIT_OBJECT_DIRECTORY: objects,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
  });
  const refs = new Map([[`refs/heads/${stateBranch(name)}`, to.state]]);
  if (to.work) refs.set(`refs/heads/${workBranch(name)}`, to.work);
  for (const move of moves) refs.set(`refs/heads/${partBranch(name, move.number)}`, move.to);
  await git.text(["update-ref", "--stdin"], [...refs].map(([ref, commit]) => `update ${ref} ${commit}\n`).join(""));
  const known = [base, from.work, from.state].flatMap((commit) => (commit ? `^${commit}` : []));
  mkdirSync(folder, { recursive: true });
  await git.text(["bundle", "create", "--quiet", join(folder, BUNDLE), ...refs.keys(), ...known]);
  writeFileSync(join(folder, MANIFEST), JSON.stringify({ name, from, to, moves }));
  const large: string[] = [];
  for (const oid of lfs ? await lfsObjectsIn({ git, lfs }, [...refs.keys(), ...known]) : []) {
    large.push(join(folder, `${LFS_PREFIX}${oid}`));
    copyFileSync(lfsPath(lfs ?? "", oid), join(folder, `${LFS_PREFIX}${oid}`));
  }
  return [join(folder, BUNDLE), join(folder, MANIFEST), ...large];
}

/** Stores the Git LFS files that came with the bundle, after checking each one's hash against its name. */
export async function takeLfsFiles(folder: string, storage: string): Promise<void> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.name.startsWith(LFS_PREFIX) || !entry.isFile()) continue;
    const [file, hash] = [join(folder, entry.name), createHash("sha256")];
    await pipeline(createReadStream(file), hash);
    const oid = hash.digest("hex");
    if (entry.name !== `${LFS_PREFIX}${oid}`) throw refused(`${oneLine(entry.name, 100)} is damaged.`);
    mkdirSync(dirname(lfsPath(storage, oid)), { recursive: true });
    copyFileSync(file, lfsPath(storage, oid));
  }
}

function readPart<T>(folder: string, file: string, parse: (content: Buffer) => T): T {
  try {
    return parse(readFileSync(join(folder, file)));
  } catch (error) {
    throw refused(`Its ${file} cannot be read: ${oneLine(messageOf(error), 300)}.`);
  }
}

export function readManifest(folder: string, name: string): Manifest {
  const manifest = readPart(folder, MANIFEST, (content) => manifestSchema.parse(JSON.parse(content.toString())));
  if (manifest.name !== name) throw refused(`It is for the loop "${oneLine(manifest.name, 100)}", not "${name}".`);
  return manifest;
}

/** Checks and stores the bundle's objects. None of its refs is created. `fetch` asks the remote for a commit. */
export async function unbundle(
  git: Git,
  folder: string,
  { name, to, moves }: Manifest,
  fetch: (commit: string) => Promise<unknown>,
): Promise<void> {
  const content = readPart(folder, BUNDLE, (bytes) => bytes);
  const end = content.indexOf("\n\n");
  const [signature = "", ...lines] = content.toString("utf8", 0, Math.max(end, 0)).split("\n");
  if (!/^# v[23] git bundle$/.test(signature)) throw refused(`${BUNDLE} is not a git bundle.`);
  const expected = [
    `${to.state} refs/heads/${stateBranch(name)}`,
    `${to.work} refs/heads/${workBranch(name)}`,
    ...moves.map((move) => `${move.to} refs/heads/${partBranch(name, move.number)}`),
  ];
  const stray = lines.find((line) => !/^(-|@object-format=)/.test(line) && !expected.includes(line));
  if (stray !== undefined) throw refused(`It holds "${oneLine(stray, 200)}", which is not one of the loop's heads.`);

  // A run that had another base built on commits that this job lacks. Without them, its state could not show that.
  for (const commit of lines.flatMap((line) => /^-([\da-f]{40,64})\b/.exec(line)?.[1] ?? []).slice(0, MAX_FETCHED))
    if ((await git.maybe(["cat-file", "-t", commit])) === undefined) await fetch(commit);

  // Before git 2.46, a fetch from a bundle checks no object, whatever the settings say.
  const indexed = await git.try(["index-pack", "--strict", "--fix-thin", "--stdin"], content.subarray(end + 2));
  if (indexed.code !== 0) throw refused(`Git finds fault with its objects: ${oneLine(indexed.stderr, 500)}.`);
  for (const head of [to.state, to.work ?? to.state, ...moves.map((move) => move.to)]) {
    const whole =
      (await git.maybe(["cat-file", "-t", head])) === "commit" &&
      (await git.maybe(["rev-list", "--objects", "--quiet", head, "--not", "--all"])) !== undefined;
    if (!whole) throw refused(`${head} is not a commit with all of its history.`);
  }
}
