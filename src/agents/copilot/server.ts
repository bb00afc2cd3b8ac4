import * as z from "zod";
import { type ProcessSpec, runProcess } from "../../process/spawn.js";
import { parseJson } from "../../text/json.js";

const TIMEOUT_MS = 30_000;

/** In this mode the CLI answers JSON-RPC calls, as it does for its SDK, and asks no model. */
export const SERVER_ARGS = ["--headless", "--stdio", "--no-auto-update"];

/** The answer to our call, once all of it has come. */
function answerIn(output: string): unknown {
  const messages = output.split(/Content-Length: \d+\r\n\r\n/).map(parseJson);
  return messages.find((message) => z.object({ id: z.literal(1) }).safeParse(message).success);
}

/** Makes one call to the CLI, started with `SERVER_ARGS`. Undefined is no answer. */
export async function callServer(
  server: ProcessSpec,
  method: string,
  params: object,
  signal: AbortSignal,
): Promise<unknown> {
  const call = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  let [output, answer]: [string, unknown] = ["", undefined];
  const answered = new AbortController();
  await runProcess(server, {
    input: `Content-Length: ${Buffer.byteLength(call)}\r\n\r\n${call}`,
    // At the end of its input the CLI exits, even with a call unanswered.
    keepInput: true,
    timeoutMs: TIMEOUT_MS,
    signal: AbortSignal.any([signal, answered.signal]),
    onStdout(text) {
      output += text;
      answer ??= answerIn(output);
      if (answer) answered.abort();
    },
    onStderr: () => {},
  }).catch(() => undefined);
  return answer;
}
