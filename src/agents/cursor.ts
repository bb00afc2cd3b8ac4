import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { RunnerError } from "../errors/runner-error.js";
import type { AgentCli, AgentLaunch, AgentRun } from "./driver/cli.js";
import { count, EventReader, fields, flag, resumed, text } from "./driver/event-reader.js";
import { findProgram } from "./driver/locate.js";
import { userFolder } from "./driver/login.js";
import { type AgentRestrictions, validateRestrictions } from "./driver/validate-settings.js";

const TITLE = "Cursor CLI";
const LOGIN = "Set CURSOR_API_KEY, or run `cursor-agent login` on your own machine.";
const BY_HAND = "Install it from https://cursor.com/cli";

const LIMITS: AgentRestrictions = {
  lacks: {
    "reasoning-effort": "Remove it, and choose a `model` that has the effort you want.",
    persona: "Remove it, and put the instructions in AGENTS.md.",
    "mcp-servers": "Remove it, and list the servers in .cursor/mcp.json.",
    "agent-version": "Remove it: the runner does not install this agent.",
  },
  reserved: ["-p", "--print", "--resume", "--continue", "--output-format", "--stream-partial-output"],
};

export const cursor: AgentCli = {
  title: TITLE,
  reportsCost: () => false,
  keys: ["CURSOR_API_KEY"],
  service: () => ["https://*.cursor.sh"],
  login: ({ env }) =>
    env.CURSOR_API_KEY
      ? undefined
      : {
          file: join(userFolder(env, "XDG_CONFIG_HOME", ".config"), "cursor/auth.json"),
          path: ".config/cursor/auth.json",
          urls: [],
        },
  validate: (settings) => validateRestrictions(TITLE, LIMITS, settings),
  async locate(settings) {
    // Its other name, `agent`, could be any program, and that program would get the key.
    const file = findProgram({ title: TITLE, bin: "cursor-agent" }, BY_HAND, settings);
    if (file) return file;
    throw new RunnerError("environment", `${TITLE} (cursor-agent) is not on PATH. ${BY_HAND}, or set \`agent-path\`.`);
  },
  start,
};

function start(run: AgentRun): AgentLaunch {
  const { settings } = run;
  const reading = new EventReader(run, TITLE, LOGIN);
  return {
    args: [
      "--print",
      "--force",
      "--trust",
      "--approve-mcps",
      "--output-format=stream-json",
      ...flag("--model", settings.model),
      ...flag("--resume", resumed(run)),
      ...settings.args,
      "--",
      promptArgument(run),
    ],
    promptInArgs: true,
    env: {},
    onEvent: (event) => read(Event.parse(event), reading),
    finish: async (exit) => reading.result(exit),
  };
}

/** Any user of the machine can read a command line, and Cursor does not document a prompt on stdin. So it goes in a file. */
function promptArgument({ request: { prompt }, dir }: AgentRun): string {
  const file = join(dir, "prompt.md");
  writeFileSync(file, prompt, { mode: 0o600 });
  return `Read all of this file, and do as it says: ${file}`;
}

const Call = fields({ args: z.unknown().optional(), result: z.unknown().optional() });

const Event = fields({
  type: text,
  subtype: text,
  session_id: text,
  message: fields({ content: z.array(fields({ text })).catch([]) }),
  tool_call: z.record(z.string(), Call).catch({}),
  is_error: z.boolean().catch(false),
  result: text,
  usage: fields({ inputTokens: count, outputTokens: count }),
});

function read(event: z.infer<typeof Event>, reading: EventReader): void {
  reading.conversation ||= event.session_id;
  switch (event.type) {
    case "assistant":
      reading.say(event.message.content.map((block) => block.text).join(""));
      break;
    case "tool_call":
      for (const [name, call] of Object.entries(event.tool_call)) {
        if (event.subtype === "started") reading.tool(name.replace(/ToolCall$/, ""), call.args);
        else reading.toolResult(call.result);
      }
      break;
    case "result":
      // `result` joins every message of the run, so it is not the final one.
      reading.usage = { ...event.usage, credits: 0 };
      if (event.is_error) reading.fail(event.result);
      else reading.succeed();
      break;
  }
}
