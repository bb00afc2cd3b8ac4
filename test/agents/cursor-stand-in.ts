import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../process/processes.js";

/** Written from Cursor's documentation of `--print` and `stream-json`. It leaves how it was called in `call.json`. */
const SOURCE = String.raw`
const { readFileSync, writeFileSync } = require("node:fs");
const flag = { type: "boolean" }, value = { type: "string" };
const { values, positionals } = require("node:util").parseArgs({
  allowPositionals: true,
  options: { print: flag, force: flag, trust: flag, "approve-mcps": flag, "output-format": value, model: value, resume: value, sandbox: value },
});
const fail = (message) => { console.error(message); process.exit(1); };
if (!process.env.CURSOR_API_KEY) fail("Error: Authentication required. Please run 'agent login' first.");
if (process.env.FAIL_WITH) fail(process.env.FAIL_WITH);
if (!values.print || values["output-format"] !== "stream-json") fail("No stream was asked for.");
const [prompt] = positionals;
const named = /: (\/.+)$/.exec(prompt)?.[1];
const file = named && readFileSync(named, "utf8");
writeFileSync("call.json", JSON.stringify({ values, prompt, file, stdin: readFileSync(0, "utf8"), env: process.env }));

const emit = (event) => console.log(JSON.stringify({ ...event, session_id: values.resume ?? "chat-1" }));
const say = (role, text) => emit({ type: role, message: { role, content: [{ type: "text", text }] } });
const args = { path: "notes.md" };
emit({ type: "system", subtype: "init" });
say("user", prompt);
say("assistant", "Looking. ");
emit({ type: "tool_call", subtype: "started", tool_call: { readToolCall: { args } } });
emit({ type: "tool_call", subtype: "completed", tool_call: { readToolCall: { args, result: { success: { content: "Hi" } } } } });
say("assistant", "All done.");
emit({ type: "result", subtype: "success", is_error: false, result: "Looking. All done." });
`;

/** A folder for PATH that holds a stand-in for `cursor-agent`. */
export function cursorStandIn(): string {
  const dir = tempDir();
  writeFileSync(join(dir, "cursor-agent"), `#!${process.execPath}\n${SOURCE}`, { mode: 0o755 });
  return dir;
}
