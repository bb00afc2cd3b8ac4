import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import type { Files } from "../core/model/task.js";

const CONFIGS = ["config.toml", "config"];

/**
 * Whether the settings send Cargo's builds to one `target` for all checkouts. Cargo goes by files' times, so there one checkout
 * would take another's build for its own.
 */
export async function sharesCargoTarget(
  { files, directory }: { files: Files; directory: string },
  { env, seesHome }: { env: Record<string, string>; seesHome: boolean },
): Promise<boolean> {
  const cargoHome = env.CARGO_HOME ?? join(env.HOME ?? homedir(), ".cargo");
  const own = await Promise.all(CONFIGS.map((name) => files.read(posix.join(directory, ".cargo", name))));
  const users = CONFIGS.map((name) => join(cargoHome, name)).filter((file) => seesHome && existsSync(file));
  const configs = [...own, ...users.map((file) => readFileSync(file))].map(String);
  const named = env.CARGO_TARGET_DIR ?? env.CARGO_BUILD_TARGET_DIR;
  return /^(\/|\.\.)/.test(named ?? "") || configs.some((text) => /^\s*(build\.)?target-dir\s*=/m.test(text));
}
