import { join } from "node:path";
import { messageOf } from "../errors/runner-error.js";
import { removeTree } from "../files/folders.js";
import type { StoreCache } from "../session/host.js";

// Keeps the checks' package stores in GitHub's cache from night to night. Trouble with that is only a warning.

const load = () => import("@actions/cache");

/** The cache knows files by their paths, so they pass through a folder that is the same in every job. */
export function packageStores(env: Record<string, string>, warn: (text: string) => void): StoreCache | undefined {
  if (!env.ACTIONS_CACHE_SERVICE_V2 || !env.ACTIONS_RESULTS_URL || !env.RUNNER_TEMP) return undefined;
  const folder = join(env.RUNNER_TEMP, "ralph-package-stores");
  const prefix = (name: string): string => `ralph-stores-${process.platform}-${process.arch}-${name}-`;

  let restored: string | undefined;
  return {
    async restore(name, version, use) {
      try {
        restored = await (await load()).restoreCache([folder], prefix(name) + version, [prefix(name)]);
        if (restored) use(folder);
      } catch (error) {
        warn(`Could not restore the package stores. ${messageOf(error)}`);
      }
      removeTree(folder);
    },
    async save(name, version, fill) {
      try {
        if (restored !== prefix(name) + version && fill(folder))
          await (await load()).saveCache([folder], prefix(name) + version);
      } catch (error) {
        warn(`Could not save the package stores. ${messageOf(error)}`);
      }
      removeTree(folder);
    },
  };
}
