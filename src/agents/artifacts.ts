import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { RunnerError } from "../errors/runner-error.js";
import type { Secrets } from "../text/secrets.js";

// What agent runs leave in the loop's folder: the last conversation's id, transcripts and screenshots. The id is not in
// the state, because an agent keeps its conversations on this machine only.

/** One agent's conversations for one loop. */
export interface ConversationOwner {
  folder: string;
  name: string;
  agent: string;
}

const fileOf = ({ folder, agent }: ConversationOwner): string => join(folder, `conversation-${agent}`);

export function rememberConversation(owner: ConversationOwner, id: string): void {
  writeFileSync(fileOf(owner), id);
}

/** The conversation that `--resume` means. */
export function conversationToResume(owner: ConversationOwner, resume: string | true | undefined): string | undefined {
  if (resume !== true) return resume;
  if (existsSync(fileOf(owner))) return readFileSync(fileOf(owner), "utf8");
  throw new RunnerError(
    "invalid",
    `There is no earlier conversation with ${owner.agent} for "${owner.name}" on this machine. Run without --resume first.`,
  );
}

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

const MAX_SCREENSHOT_BYTES = 20 * 1024 * 1024;

/** Copies the agent's screenshots beside the transcripts, also those of work that does not land. Links are not followed. */
export function keepScreenshots(cwd: string, target: string, secrets: Secrets): void {
  const folder = join(cwd, ".agent/screenshots");
  if (!existsSync(folder) || [folder, dirname(folder)].some((path) => !lstatSync(path).isDirectory())) return;
  const copy = (from: string): void => {
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const file = join(from, entry.name);
      if (entry.isDirectory()) copy(file);
      if (!entry.isFile() || lstatSync(file).size > MAX_SCREENSHOT_BYTES) continue;
      const to = join(target, secrets.redact(relative(folder, file)).replace(/["<>:|*?\r\n]/g, "_"));
      mkdirSync(dirname(to), { recursive: true });
      writeFileSync(to, secrets.redactBytes(readFileSync(file)));
    }
  };
  copy(folder);
}
