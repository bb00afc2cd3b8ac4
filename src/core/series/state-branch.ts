import type { Secrets } from "../../text/secrets.js";
import { parseState, UnreadableState } from "../model/migrations/parse-state.js";
import type { Repo } from "../model/repo.js";
import type { State } from "../model/state.js";
import { patchPath, stateCommitMessage, whatChanged } from "../model/state-commit.js";

export async function readState(repo: Repo, commit: string, name: string): Promise<State> {
  const content = await repo.files(commit).read("state.json");
  if (content) return parseState(content.toString(), name);
  throw new UnreadableState(name, "is missing", "Restore or delete that branch, or choose another name.");
}

/** One line for each task and job, so that the branch's history is readable and packs well. */
function serialize(state: State): string {
  const fields = Object.entries(state)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const rows =
        Array.isArray(value) && value.length > 0 ? value.map((row) => `  ${JSON.stringify(row)}`) : undefined;
      return ` "${key}": ${rows ? `[\n${rows.join(",\n")}\n ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

const savedPaths = (state: State | undefined): Set<string> =>
  new Set(state?.jobs.filter((job) => job.saved).map(patchPath));

/** `patches` are new saved work, by job id. `fixedFiles` go into every state commit. */
export function commitState(
  repo: Repo,
  previous: { commit: string; state: State } | undefined,
  next: {
    state: State;
    patches: ReadonlyMap<string, Buffer>;
    secrets: Secrets;
    fixedFiles: ReadonlyMap<string, Buffer>;
  },
): Promise<string> {
  const { state, patches, secrets, fixedFiles } = next;
  const kept = savedPaths(state);
  const files = new Map<string, Buffer | undefined>(fixedFiles);
  for (const path of savedPaths(previous?.state)) if (!kept.has(path)) files.set(path, undefined);
  for (const job of state.jobs) {
    const patch = job.saved && patches.get(job.id);
    if (patch) files.set(patchPath(job), secrets.redactBytes(patch));
  }
  const text = serialize(state);
  files.set("state.json", Buffer.from(secrets.foundIn(text) ? serialize(secrets.redactData(state)) : text));
  return repo.commitFiles(previous?.commit, files, stateCommitMessage(whatChanged(previous?.state, state)));
}

// Saved work is a stored format: a first line that names the commit it was made on, then a diff that `git apply` takes.

export async function makePatch(repo: Repo, base: string, tree: string): Promise<Buffer | undefined> {
  const diff = await repo.diff(base, tree);
  return diff && Buffer.concat([Buffer.from(`Ralph-Base: ${base}\n\n`), diff]);
}

export const baseOfPatch = (patch: Buffer): string | undefined =>
  /^Ralph-Base: ([\da-f]+)$/m.exec(patch.subarray(0, 100).toString())?.[1];

/** The commit that the patch was made on and the tree that it gives there, unless that commit is gone. */
export async function appliedPatch(repo: Repo, patch: Buffer): Promise<{ base: string; tree: string } | undefined> {
  const base = baseOfPatch(patch);
  const tree = base && (await repo.apply(base, patch));
  return base && tree ? { base, tree } : undefined;
}
