import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const STAND_IN = fileURLToPath(new URL("bd-stand-in.js", import.meta.url));

/** Puts a `bd` in the folder: the stand-in, or a script of the test's own. */
export function installBd(folder: string, script = `exec "${process.execPath}" "${STAND_IN}" "$@"`): void {
  writeFileSync(join(folder, "bd"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

export const waitsFor = (id: string, type = "blocks") => ({ dependencies: [{ depends_on_id: id, type }] });

/** Gives the project a database of these beads. `changes` lists the commands that have changed it. */
export function createBeads(project: string, beads: Record<string, object>): { changes(): string[] } {
  const folder = join(project, ".beads/dolt");
  const at = "2020-01-01T00:00:00Z";
  const usual = { status: "open", priority: 2, issue_type: "task", created_at: at, updated_at: at };
  const rows = Object.entries(beads).map(([id, fields]) => ({ id, title: `Do ${id}`, ...usual, ...fields }));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "beads.json"), JSON.stringify(rows));
  const log = join(folder, "changes");
  return { changes: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []) };
}
