import * as z from "zod";
import type { AgentFailure } from "../../core/model/agent.js";
import { type AgentRun, type AgentSettings, crashOf, type Exit } from "../driver/cli.js";
import { text } from "../driver/event-reader.js";
import { errorFailure, startUpFailure } from "./failures.js";

export const TITLE = "Copilot CLI";

export interface CopilotProgress {
  conversation?: string;
  /** The prompt was taken, so stderr is no longer about starting up. */
  started: boolean;
  /** The main agent's last message asked for no tool. */
  concluded: boolean;
  /** A `result` event reported success. */
  finished: boolean;
  /** How near the credit cap is: the next model call will be the last, that call has begun, or the cap is passed. */
  cap?: "last-call-next" | "last-call" | "passed";
  finalMessage: string;
  model?: string;
  failure?: AgentFailure | undefined;
}

const Event = z.object({
  type: z.string(),
  /** Only a subagent's events have one. */
  agentId: text,
  sessionId: text,
  exitCode: z.number().catch(0),
  data: z
    .object({
      content: text,
      summary: text,
      model: text,
      message: text,
      toolName: text,
      toolRequests: z.array(z.unknown()).catch([]),
      arguments: z.unknown().optional(),
      result: z.object({ content: text }).optional().catch(undefined),
      error: z.object({ message: text }).optional().catch(undefined),
      errorType: text,
      errorCode: text,
      statusCode: z.number().optional().catch(undefined),
      warningType: text,
      infoType: text,
      servers: z.array(z.object({ name: text, status: text, error: text })).catch([]),
    })
    .prefault({} as never),
});

/** Retries and bookkeeping are left out: they go on while the model is dead. */
const PROGRESS = /^(tool\.|subagent\.|assistant\.(message|reasoning|tool_call|streaming))/;

/** `onNextCall` is told when a model call is about to follow another. */
export function readEvent(
  line: unknown,
  seen: CopilotProgress,
  { report, settings }: AgentRun,
  onNextCall: () => void,
): void {
  const event = Event.safeParse(line).data;
  if (!event) return;
  const { type, data } = event;
  const isMain = !event.agentId;
  const tell = (label: string, content: string): void =>
    report.record(`[${isMain ? "" : "subagent "}${label}] ${content}\n`);
  if (PROGRESS.test(type) && !seen.finished && !seen.failure) report.progress();

  switch (type) {
    case "user.message":
      seen.started = true;
      break;
    case "assistant.message":
    case "session.task_complete": {
      const said = data.content || data.summary;
      if (isMain) seen.concluded = data.toolRequests.length === 0;
      if (isMain && data.model) seen.model = data.model;
      if (!said.trim()) break;
      if (isMain) seen.finalMessage = said;
      tell("agent", said);
      report.activity(said);
      break;
    }
    case "tool.execution_start":
      tell(data.toolName, JSON.stringify(data.arguments ?? {}));
      report.activity(`${data.toolName}: ${subjectOf(data.arguments)}`);
      break;
    case "tool.execution_complete":
      tell("result", data.result?.content ?? data.error?.message ?? "");
      break;
    case "assistant.turn_retry":
      tell("retry", "The model did not answer.");
      report.activity("The model did not answer; trying again");
      break;
    case "session.mcp_servers_loaded":
      for (const { name, status, error } of data.servers) {
        if (status !== "failed" && status !== "needs-auth") continue;
        report.warn(`Copilot could not start the MCP server "${name}": ${error || status}`);
      }
      // One that a policy blocks is simply left out.
      for (const name of Object.keys(settings.mcpServers ?? {})) {
        if (data.servers.some((server) => server.name === name && server.status !== "disabled")) continue;
        report.warn(
          `Copilot did not load the MCP server "${name}". Check that your organisation's Copilot policy and your own settings allow it.`,
        );
      }
      break;
    case "session.warning":
      tell("warning", data.message);
      if (data.warningType === "session_limits" && /limit reached/i.test(data.message) && seen.cap !== "last-call")
        seen.cap = "passed";
      break;
    case "session.info":
      if (data.infoType !== "session_limits") break;
      tell("limit", data.message);
      if (/next model call is final/i.test(data.message)) seen.cap ??= "last-call-next";
      break;
    case "assistant.turn_start":
      onNextCall();
      if (isMain && seen.cap) seen.cap = "last-call";
      break;
    case "session.error":
      tell("error", data.message);
      if (!isMain) break;
      seen.failure ??= errorFailure(data, settings);
      report.over();
      break;
    case "abort":
      if (isMain) seen.failure ??= { kind: "crash", message: `${TITLE} was interrupted before it finished.` };
      break;
    case "result":
      if (event.sessionId) seen.conversation = event.sessionId;
      seen.finished = event.exitCode === 0;
      report.over();
      break;
  }
}

/** What a tool is used on. */
function subjectOf(input: unknown): string {
  if (typeof input === "string") return input;
  const fields = (input ?? {}) as Record<string, unknown>;
  const subjects = ["command", "pattern", "path", "url", "description", "query"].map((name) => fields[name]);
  return subjects.find((subject) => typeof subject === "string") ?? "";
}

/** Exit code 0 also follows a signal or a spent cap, so success takes a `result` and a message too. */
export function failureOf(seen: CopilotProgress, exit: Exit, settings: AgentSettings): AgentFailure | undefined {
  // In its last call the model is told to stop, whatever is left to do. A reply that ends the work by itself is not cut short.
  if (seen.cap === "last-call" || (seen.cap === "passed" && !seen.concluded))
    return { kind: "quota", message: "Copilot stopped at `max-credits`.", cap: { concluded: seen.concluded } };
  if (seen.failure) return seen.failure;
  const atStartUp = seen.started ? undefined : startUpFailure(exit.stderr, settings);
  if (atStartUp) return atStartUp;
  if (exit.code !== 0 && !(exit.lingered && seen.finished)) return crashOf(TITLE, exit);
  if (seen.finished && seen.finalMessage) return undefined;
  return { kind: "crash", message: `${TITLE} ended without a final message.\n${exit.stderr}`.trim() };
}
