import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { World } from "../world.js";

const PROGRAM = fileURLToPath(new URL("sbx-program.mjs", import.meta.url));

/** Puts the stand-in for `sbx` on the world's PATH. */
export function withSbx(world: World) {
  const state = world.folder("sbx");
  const [bin, sandboxes, image] = ["bin", "sandboxes", "image", "home"].map((name) => world.folder(`sbx/${name}`));
  const script = `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" "${state}" "$@"\n`;
  writeFileSync(join(bin, "sbx"), script, { mode: 0o755 });
  world.env.PATH = `${bin}:${world.env.PATH}`;
  const log = join(state, "calls");
  return {
    /** Programs put here are on PATH inside every sandbox, and nowhere else. */
    image,
    calls: (): string[][] =>
      (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []).map((line) => JSON.parse(line)),
    get: (name: string) => JSON.parse(readFileSync(join(sandboxes, name), "utf8")),
    add: (name: string, paths: string[]) =>
      writeFileSync(join(sandboxes, name), JSON.stringify({ agent: "copilot", paths, ports: [], running: true })),
  };
}
