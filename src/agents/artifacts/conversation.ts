import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunnerError } from "../../errors/runner-error.js";

// Agents keep their conversations on this machine, so the last one's id is kept here too, and not in the state.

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
