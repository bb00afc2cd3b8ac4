import { posix } from "node:path";
import type { SteeringVersion } from "../core/model/event.js";
import type { Project, Store } from "../core/model/ports.js";
import type { Files } from "../core/model/task.js";
import { commitFiles } from "../git/commit-files.js";
import { diskFiles } from "../tasks/common/disk.js";
import { readSteering, STEERING_FILE } from "../tasks/steering-file.js";
import type { Uses } from "./session.js";

/** Looks for STEERING.md on the user's disk, on the work branch and on the base. `filesAt` may remember the tip's files. */
export function steeringReader(
  located: Uses<"repository" | "own" | "branches" | "host" | "baseName">,
  store: Store,
  filesAt: (tip: string) => Files,
): Project["steering"] {
  const { repository, own, branches, host, baseName } = located;
  const path = posix.join(repository.directory, STEERING_FILE);
  const read = async (place: SteeringVersion["place"], files: Files): Promise<SteeringVersion> => ({
    place,
    ...readSteering(await files.read(path), path),
  });
  const known = new Map<string, Promise<SteeringVersion>>();
  const onBase = (commit: string): Promise<SteeringVersion> => {
    const version = known.get(commit) ?? read("base", commitFiles(own.git, commit));
    known.set(commit, version);
    return version;
  };
  const { remote, local } = branches.baseAtStart;
  const committed = !host.actions && repository.branch === baseName ? local : undefined;

  return async (tip) => {
    const latest = store.remoteBase !== undefined && store.remoteBase !== remote ? store.remoteBase : branches.base;
    const [work, base, merged] = await Promise.all([read("work", filesAt(tip)), onBase(latest), onBase(branches.base)]);
    const disk = committed === undefined ? undefined : await read("local", diskFiles(repository.root));
    const edited = disk && committed && disk.hash !== (await onBase(committed)).hash;
    return { versions: [...(edited ? [disk] : []), work, base], baseMoved: base.hash !== merged.hash };
  };
}
