import type { Options } from "../config/options.js";
import type { AgentRequest } from "../core/model/agent.js";
import type { Host } from "./host.js";
import type { Intent } from "./locate.js";
import type { Uses } from "./session.js";
import { openSession, type Session } from "./session.js";

// Planning and the doctor use an agent and a workspace, but are no part of a loop.

/** Under another name, so that the loop can run meanwhile, and with no list, since there may be none yet. */
export function openScratchSession(
  options: Options,
  host: Host,
  purpose: string,
  intent: Intent = {},
): Promise<Session> {
  const apart = { name: `${options.name ?? "loop"}-${purpose}`, prompt: purpose, tasks: undefined, parallel: 1 };
  return openSession({ ...options, ...apart }, host, intent);
}

/** The parts of an agent's request that no job supplies. */
export function scratchRequest(
  { options, host }: Uses<"host", "iteration-timeout" | "max-credits">,
  jobId: string,
  attempt: number,
): Omit<AgentRequest, "cwd" | "prompt"> {
  return {
    role: "work",
    jobId,
    attempt,
    worker: 1,
    label: `${jobId}-${attempt}-${Date.now().toString(36)}`,
    timeoutMs: options["iteration-timeout"],
    maxCredits: options["max-credits"],
    signal: host.signal,
    onActivity: (text) => host.report({ type: "activity", worker: 1, text }),
    onWarning: (text) => host.report({ type: "warning", text }),
  };
}
