import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";

/** Lets the owner into every folder below the path, without following the links in it. */
export function makeWritable(path: string): void {
  spawnSync("/bin/chmod", ["-R", "u+rwX", path], { stdio: "ignore" });
}

/** Removes a file or a folder, read-only folders included: Go makes its module cache of those. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    makeWritable(path);
    rmSync(path, { recursive: true, force: true });
  }
}
