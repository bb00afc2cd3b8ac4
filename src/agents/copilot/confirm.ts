import { once } from "node:events";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { shellQuote } from "../../text/untrusted.js";
import type { AgentRun } from "../driver/cli.js";
import { HOOK_TIMEOUT_SECONDS, pluginArgument } from "../driver/stop-hook.js";

/** In place of `--allow-all`. A hook that says "allow" outranks the denial, so one that does not run allows no command. */
export const CONFIRM_GRANTS = ["--deny-tool=shell", "--allow-tool=write", "--allow-all-paths"];

/** These would let a command run when the hook does not. */
export const GRANTS = /^--(allow-all|allow-all-tools|allow-tool|yolo|assisted-approval)(=|$)/;

/** Tools that start no program. A person is asked about every other, known or not. */
const UNASKED = new Set(
  `view create edit apply_patch grep rg glob skill sql task task_complete report_intent read_bash stop_bash list_bash
   read_agent list_agents write_agent fetch_copilot_cli_documentation`.split(/\s+/),
);

const SOCKET = "ask";

const CLIENT = `const socket = require("net").connect("${SOCKET}"); process.stdin.pipe(socket).pipe(process.stdout)`;

interface ConfirmSocket {
  /** For `sh -c`: sends its stdin to the runner and prints the answer. */
  command: string;
  close(): void;
}

/** Lets an agent's hook ask the runner, over a socket in the private folder `dir`. Whatever goes wrong, it hears `refusal`. */
async function openConfirmSocket(
  dir: string,
  answer: (question: string) => Promise<string>,
  refusal: string,
): Promise<ConfirmSocket> {
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    text(socket.iterator({ destroyOnReturn: false }))
      .then(answer)
      .catch(() => refusal)
      .then((reply) => socket.end(reply));
  });
  // A socket's path may have only about 100 bytes, so it is bound through a short link and reached from its folder.
  const short = await mkdtemp("/tmp/ralph-");
  try {
    await symlink(dir, join(short, "dir"));
    await once(server.listen(join(short, "dir", SOCKET)), "listening");
  } finally {
    await rm(short, { recursive: true, force: true });
  }
  const ask = `cd ${shellQuote(dir)} && NODE_OPTIONS= ${shellQuote(process.execPath)} -e ${shellQuote(CLIENT)}`;
  return {
    command: `reply=$(${ask}) && [ -n "$reply" ] || reply=${shellQuote(refusal)}; printf '%s\\n' "$reply"`,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** A person must see all that they allow, so characters that hide or move text are spelled out. */
export function visible(action: string): string {
  return action.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

const Call = z.object({ toolName: z.string(), toolArgs: z.unknown() });
const Shell = z.object({ command: z.string() });

const ALLOW = JSON.stringify({ permissionDecision: "allow" });
const deny = (reason: string): string =>
  JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: reason });

/** Makes a plugin whose hook asks the runner before each tool call. Unlike a repository's hooks, it needs no trust. */
export async function confirmPlugin(
  { dir, settings, report }: AgentRun,
  confirm: (action: string, gone: AbortSignal) => Promise<boolean>,
): Promise<{ args: string[]; close(): void }> {
  const gone = new AbortController();
  async function answer(question: string): Promise<string> {
    const { toolName, toolArgs } = Call.parse(JSON.parse(question));
    if (UNASKED.has(toolName)) return "{}";
    const action = visible(settings.secrets.redact(actionOf(toolName, toolArgs)));
    const allowed = await report.waitFor(() => confirm(action, gone.signal));
    return allowed ? ALLOW : deny("The user did not allow this.");
  }

  const socket = await openConfirmSocket(dir, answer, deny("The user could not be asked."));
  function close(): void {
    gone.abort();
    socket.close();
  }
  const preToolUse = [{ type: "command", bash: socket.command, timeoutSec: HOOK_TIMEOUT_SECONDS }];
  const files = {
    "plugin.json": { name: "ralph-confirm", hooks: "hooks.json" },
    "hooks.json": { version: 1, hooks: { preToolUse } },
  };
  const argument = await pluginArgument(join(dir, "plugin"), files).catch((error: unknown) => {
    close();
    throw error;
  });
  return { args: [argument], close };
}

function actionOf(tool: string, given: unknown): string {
  const input: unknown = typeof given === "string" ? JSON.parse(given) : given;
  return tool === "bash" ? Shell.parse(input).command : `${tool} ${JSON.stringify(input ?? {})}`;
}
