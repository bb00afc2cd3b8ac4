import { posix } from "node:path";
import picomatch from "picomatch";
import type { DetectedCheck, ProjectFiles } from "./project.js";

/** One package of a workspace. */
export interface Member {
  folder: string;
  name: string;
  /** The names of the packages that it depends on. */
  needs: string[];
}

export interface Workspace {
  /** The file that makes a folder a package. */
  manifest: string;
  members(): Promise<Member[]>;
}

const MAX_DEPTH = 4;
/** What agents write for their own use. */
const NOTES = /^\.(agent|ralph)\/|(^|\/)progress\.txt$/;

/** The folders that these globs name. The last glob that matches decides. */
export async function expandGlobs({ list }: ProjectFiles, written: readonly string[]): Promise<string[]> {
  const globs = written.map((glob) => ({
    wanted: !glob.startsWith("!"),
    glob: posix.normalize(glob.replace(/^!/, "")).replace(/\/$/, ""),
  }));
  async function below(folder: string, depth: number): Promise<string[]> {
    const names = depth === 0 ? [] : await list(folder);
    const deeper = await Promise.all(names.map((name) => below(posix.join(folder, name), depth - 1)));
    return [folder, ...deeper.flat()];
  }
  const candidates = await Promise.all(
    globs
      .filter(({ wanted }) => wanted)
      .map(({ glob }) => {
        const { base, glob: rest } = picomatch.scan(glob);
        return below(base || ".", rest.includes("**") ? MAX_DEPTH : rest.split("/").filter(Boolean).length);
      }),
  );
  return [...new Set(candidates.flat())].filter(
    (folder) => globs.findLast(({ glob }) => glob === folder || picomatch.isMatch(folder, glob))?.wanted,
  );
}

/** The changed packages and all that depend on them. Undefined when the change reaches beyond packages, or alters their graph. */
export async function affectedMembers(workspace: Workspace, changed: readonly string[]): Promise<Member[] | undefined> {
  const members = (await workspace.members()).toSorted((a, b) => b.folder.length - a.folder.length);
  const affected = new Set<Member>();
  for (const path of changed.filter((path) => !NOTES.test(path))) {
    const owner = members.find(({ folder }) => path.startsWith(`${folder}/`));
    if (!owner || posix.basename(path) === workspace.manifest) return undefined;
    affected.add(owner);
  }
  for (const { name } of affected) for (const member of members) if (member.needs.includes(name)) affected.add(member);
  const inOrder = (await workspace.members()).filter((member) => affected.has(member));
  return inOrder.length === members.length ? undefined : inOrder;
}

/** The check, which a change runs as `commandFor` its affected packages.  */
export function byPackage(
  check: DetectedCheck,
  workspace: Workspace,
  commandFor: (affected: Member[]) => string,
): DetectedCheck {
  return {
    ...check,
    async narrow(changed) {
      const affected = await affectedMembers(workspace, changed);
      if (affected?.length === 0) return undefined;
      const command = affected && commandFor(affected);
      return command === undefined ? check : { ...check, command, partial: true };
    },
  };
}

/** Reads the members at the first call, since most reads of a project never need them. */
export function lazyWorkspace(manifest: string, read: () => Promise<Member[]>): Workspace {
  let members: Promise<Member[]> | undefined;
  return { manifest, members: () => (members ??= read()) };
}
