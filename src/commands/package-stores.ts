import { existsSync, mkdirSync, realpathSync, renameSync } from "node:fs";
import { join } from "node:path";
import { isLockFile } from "../core/jobs/lock-files.js";
import { clearPath } from "../files/folders.js";
import { mirror } from "../files/mirror.js";
import { shortHash } from "../process/identity.js";
import { workersOf } from "../session/folders.js";
import type { StoreCache } from "../session/host.js";
import { homesOf, kindOf } from "../session/sandbox-paths.js";
import type { Session } from "../session/session.js";
import type { Workspaces } from "../session/workspaces.js";

// Only the checks' home is saved, and only in a sandbox: without one, the agent can write to the same stores.

/** Where package managers keep their downloads, in a home. */
const STORES = [
  ...[
    ".npm/_cacache",
    ".local/share/pnpm/store",
    ".cache/yarn",
    ".yarn/berry/cache",
    ".bun/install/cache",
    ".cache/node/corepack",
  ],
  ...[".cache/pip", ".cache/uv", ".cache/pypoetry/artifacts", "go/pkg/mod", ".cargo/registry", ".cargo/git"],
  ...[".m2/repository", ".gradle/caches/modules-2", ".gradle/wrapper", ".nuget/packages"],
];

/** The stores change with the lock files and the manifests. */
async function keyOf({ name, own, ports }: Session): Promise<[name: string, version: string]> {
  const entries = await own.git.fields(["ls-tree", "-rz", ports.store.snapshot.tip]);
  const isInput = (path: string): boolean =>
    isLockFile(path) || /(^|\/)(pom\.xml|requirements[^/]*\.txt|pyproject\.toml|[^/]*\.gradle(\.kts)?)$/.test(path);
  return [shortHash(name), shortHash(...entries.filter((entry) => isInput(entry.slice(entry.indexOf("\t") + 1))))];
}

const cacheOf = (session: Session): StoreCache | undefined =>
  kindOf(session) === "bwrap" ? session.host.actions?.storeCache : undefined;

export async function restoreStores(session: Session): Promise<void> {
  await cacheOf(session)?.restore(...(await keyOf(session)), (folder) => {
    for (const worker of workersOf(session)) mirror(folder, homesOf(session, worker).checks, { keepOthers: true });
  });
}

export async function saveStores(session: Session, opened: Workspaces): Promise<void> {
  const [cache, home] = [cacheOf(session), homesOf(session, 1).checks];
  if (!cache || !existsSync(home)) return;
  await opened.forgetUnlanded();
  // A link that a check left could lead to any folder of the machine.
  const isPlain = (path: string): boolean =>
    existsSync(join(home, path)) && realpathSync(join(home, path)) === join(realpathSync(home), path);
  await cache.save(...(await keyOf(session)), (folder) => {
    mkdirSync(folder, { recursive: true });
    const found = STORES.filter(isPlain);
    for (const path of found) renameSync(join(home, path), clearPath(folder, path));
    return found.length > 0;
  });
}
