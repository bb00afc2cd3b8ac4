import { createServer, type Server } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";
import type { Check, CheckResult } from "../../core/model/check.js";
import { shellQuote } from "../../text/untrusted.js";

// Copilot's shell has a sandbox of its own, which only the real CLI can set up. To try commands in it, the runner plays
// the model: it asks for each command in turn, and reads the results. That needs no login and costs nothing.

const Request = z.object({ messages: z.array(z.object({ role: z.string(), content: z.unknown() })) });

/** Copilot moves longer output to a file. */
const OUTPUT_BYTES = 4000;
const PASSED = /^\[exit code 0\]$/m;

export interface ShellTrial {
  /** A model provider, for the variables of `trialVariables`. */
  server: Server;
  /** One for each check that Copilot has run so far. */
  results(): CheckResult[];
}

export const trialVariables = (url: string): Record<string, string> => ({
  COPILOT_OFFLINE: "true",
  COPILOT_PROVIDER_TYPE: "openai",
  COPILOT_PROVIDER_WIRE_API: "completions",
  COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
  COPILOT_MODEL: "ralph-doctor",
});

function callFor({ command }: Check, index: number, timeoutMs: number): object {
  const script = `{ CI=true sh -c ${shellQuote(command)} </dev/null; printf '\\n[exit code %s]\\n' $?; } 2>&1 | tail -c ${OUTPUT_BYTES}`;
  const input = { command: script, description: "Run a check", initial_wait: Math.ceil(timeoutMs / 1000) };
  const call = { name: "bash", arguments: JSON.stringify(input) };
  return { index: 0, id: `check_${index}`, type: "function", function: call };
}

export function shellTrial(checks: readonly Check[], timeoutMs: number): ShellTrial {
  let outputs: string[] = [];
  const server = createServer(async (request, response) => {
    const body = Request.safeParse(await json(request).catch(() => undefined));
    if (!body.success) return void response.writeHead(404).end();
    outputs = body.data.messages.filter(({ role }) => role === "tool").map(({ content }) => String(content));
    const next = checks[outputs.length];
    const delta = next ? { tool_calls: [callFor(next, outputs.length, timeoutMs)] } : { content: "Done." };
    const choices = [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: next ? "tool_calls" : "stop" }];
    const chunk = JSON.stringify({ id: "trial", object: "chat.completion.chunk", created: 0, model: "", choices });
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  const resultOf = (check: Check, index: number): CheckResult[] => {
    const output = outputs[index]?.replace(/\n<[^\n]*>\s*$/, "");
    return output === undefined ? [] : [{ ...check, passed: PASSED.test(output.split("\n").at(-1) ?? ""), output }];
  };
  return { server, results: () => checks.flatMap(resultOf) };
}
