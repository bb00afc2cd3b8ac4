import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

/** Removes the transcripts that are too old, and then the oldest until the rest fit. The newest always stays. */
export function pruneTranscripts(folder: string, limits: { ageMs: number; megabytes: number }): void {
  if (!existsSync(folder)) return;
  const files = readdirSync(folder)
    .map((name) => ({ path: join(folder, name), stat: statSync(join(folder, name)) }))
    .sort((a, b) => b.stat.mtimeMs - a.stat.mtimeMs);
  let room = limits.megabytes * 1024 * 1024;
  for (const [index, { path, stat }] of files.entries()) {
    room -= stat.size;
    if (index > 0 && (room < 0 || Date.now() - stat.mtimeMs > limits.ageMs))
      rmSync(path, { recursive: true, force: true });
  }
}
