import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import { homesOf, kindOf, type User } from "./sandbox-paths.js";
import type { Session } from "./session.js";

/**
 * Cargo goes by files' times, so in a `target` that two checkouts share, one takes the other's build for its own. Where the
 * user's settings name one, this gives the variable by which each set of files gets its own.
 */
export async function cargoTargets(session: Session, worker: number): Promise<(user: User) => Record<string, string>> {
  const { host, repository, branches, ports } = session;
  const cargoHome = host.env.CARGO_HOME ?? join(host.env.HOME ?? homedir(), ".cargo");
  const names = ["config.toml", "config"];
  const own = names.map((name) =>
    ports.project.filesAt(branches.base).read(posix.join(repository.directory, ".cargo", name)),
  );
  const users = names
    .map((name) => join(cargoHome, name))
    .filter((file) => kindOf(session) === "none" && existsSync(file));
  const configs = [...(await Promise.all(own)), ...users.map((file) => readFileSync(file))].map(String);
  const named = host.env.CARGO_TARGET_DIR ?? host.env.CARGO_BUILD_TARGET_DIR;
  const isShared = /^(\/|\.\.)/.test(named ?? "") || configs.some((text) => /^\s*(build\.)?target-dir\s*=/m.test(text));
  const folder = kindOf(session) === "bwrap" ? homesOf(session, worker).agent : session.folder;
  return (user): Record<string, string> =>
    isShared ? { CARGO_TARGET_DIR: join(folder, "cargo-target", `${user}-${worker}`) } : {};
}
