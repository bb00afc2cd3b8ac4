import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Secrets } from "../../text/secrets.js";

const MAX_BYTES = 20 * 1024 * 1024;

/** Copies the agent's screenshots beside the transcripts, also those of work that does not land. Links are not followed. */
export function keepScreenshots(cwd: string, target: string, secrets: Secrets): void {
  const folder = join(cwd, ".agent/screenshots");
  if (!existsSync(folder) || [folder, dirname(folder)].some((path) => !lstatSync(path).isDirectory())) return;
  const copy = (from: string): void => {
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const file = join(from, entry.name);
      if (entry.isDirectory()) copy(file);
      if (!entry.isFile() || lstatSync(file).size > MAX_BYTES) continue;
      const to = join(target, secrets.redact(relative(folder, file)).replace(/["<>:|*?\r\n]/g, "_"));
      mkdirSync(dirname(to), { recursive: true });
      writeFileSync(to, secrets.redactBytes(readFileSync(file)));
    }
  };
  copy(folder);
}
