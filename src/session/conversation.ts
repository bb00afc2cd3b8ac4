import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunnerError } from "../errors/runner-error.js";
import type { Session } from "./session.js";

// Agents keep their conversations on this machine, so the last one's id is kept here too, and not in the state.

const fileOf = ({ folder, options }: Session): string => join(folder, `conversation-${options.agent}`);

export function rememberConversation(session: Session, id: string): void {
  writeFileSync(fileOf(session), id);
}

/** The conversation that `--resume` means. */
export function conversationToResume(session: Session): string | undefined {
  const { resume, agent } = session.options;
  if (resume !== true) return resume;
  if (existsSync(fileOf(session))) return readFileSync(fileOf(session), "utf8");
  throw new RunnerError(
    "invalid",
    `There is no earlier conversation with ${agent} for "${session.name}" on this machine. Run without --resume first.`,
  );
}
