import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { AgentRun } from "../driver/cli.js";
import { openConfirmSocket, visible } from "../driver/confirm.js";
import { HOOK_TIMEOUT_SECONDS } from "../driver/stop-hook.js";

/** In place of `--allow-all`. A hook that says "allow" outranks the denial, so one that does not run allows no command. */
export const CONFIRM_GRANTS = ["--deny-tool=shell", "--allow-tool=write", "--allow-all-paths"];

/** These would let a command run when the hook does not. */
export const GRANTS = /^--(allow-all|allow-all-tools|allow-tool|yolo|assisted-approval)(=|$)/;

/** Tools that start no program. A person is asked about every other, known or not. */
const UNASKED = new Set(
  `view create edit apply_patch grep rg glob skill sql task task_complete report_intent read_bash stop_bash list_bash
   read_agent list_agents write_agent fetch_copilot_cli_documentation`.split(/\s+/),
);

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

  const plugin = join(dir, "plugin");
  await mkdir(plugin);
  await writeFile(join(plugin, "plugin.json"), JSON.stringify({ name: "ralph-confirm", hooks: "hooks.json" }));
  const line = await openConfirmSocket(dir, answer, deny("The user could not be asked."));
  try {
    const preToolUse = [{ type: "command", bash: line.command, timeoutSec: HOOK_TIMEOUT_SECONDS }];
    await writeFile(join(plugin, "hooks.json"), JSON.stringify({ version: 1, hooks: { preToolUse } }));
  } catch (error) {
    line.close();
    throw error;
  }
  function close(): void {
    gone.abort();
    line.close();
  }
  return { args: [`--plugin-dir=${plugin}`], close };
}

function actionOf(tool: string, given: unknown): string {
  const input: unknown = typeof given === "string" ? JSON.parse(given) : given;
  return tool === "bash" ? Shell.parse(input).command : `${tool} ${JSON.stringify(input ?? {})}`;
}
