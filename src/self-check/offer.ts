import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { type CheckSettings, commandSpec, OutputTail } from "../checks/run-checks.js";
import type { TimeLimit } from "../core/model/agent.js";
import type { HookReport, SelfCheck } from "../core/model/workspace.js";
import { removeTree } from "../files/folders.js";
import { runProcess, Tail } from "../process/spawn.js";
import { parseJson } from "../text/json.js";
import { head, oneLine, printable, shellQuote } from "../text/untrusted.js";
import { BRIEF_VARIABLE, type Brief, FOR_STOP_HOOK } from "./brief.js";

/** The bundler makes it from `main.ts`, as one file beside this one's chunk. */
const PROGRAM = "check.mjs";

const FAILURE_CHARS = 14_000;
/** For the program to end a check and tidy up after it. */
const GRACE_MS = 10_000;

/** In Docker's sandbox, the runner's own Node.js is not there. */
const commandText = (program: string, brief: string): string => `#!/bin/sh
node=${shellQuote(process.execPath)}
[ -x "$node" ] || node=node
${BRIEF_VARIABLE}=${shellQuote(brief)} exec "$node" ${shellQuote(program)} "$@"
`;

/** A larger change is checked once the agent has ended. */
const MAX_REPORT_CHARS = 30_000_000;

const reportSchema = z.object({
  passed: z.boolean(),
  text: z.string(),
  scratch: z.array(z.string()).optional(),
  diff: z.string().optional(),
});

async function runForHook(command: string, limit: TimeLimit, settings: CheckSettings): Promise<HookReport> {
  const [stdout, stderr] = [new Tail(MAX_REPORT_CHARS), new OutputTail(settings)];
  const script = `exec ${shellQuote(command)} check ${FOR_STOP_HOOK}${Math.floor(limit.timeoutMs)}`;
  const { code, ended } = await runProcess(commandSpec(script, settings), {
    timeoutMs: limit.timeoutMs + GRACE_MS,
    signal: limit.signal,
    onStdout: (text) => stdout.add(text),
    onStderr: (text) => stderr.add(text),
  });
  if (ended !== "exit") return {};
  if (code !== 0) throw new Error(oneLine(stderr.text(), 500) || `\`ralph check\` exited with code ${code}.`);
  const { passed = true, text = "", scratch, diff } = reportSchema.safeParse(parseJson(stdout.toString())).data ?? {};
  const shown = (said: string): string =>
    head(settings.secrets.redact(printable(settings.secrets.redact(said))), FAILURE_CHARS);
  return {
    failure: passed ? undefined : shown(text),
    scratch: scratch?.map(shown),
    diff: diff === undefined ? undefined : Buffer.from(diff, "base64"),
  };
}

/** Lays out `ralph check` for each worker's agent, in a folder that lasts as long as the run. */
export class SelfChecks {
  private made = false;

  constructor(private readonly folder: string) {}

  /** `settings` confine the runs that the stop hook asks for. */
  offer(worker: number, brief: Brief, settings: CheckSettings): SelfCheck {
    const program = join(this.folder, PROGRAM);
    if (!this.made) {
      removeTree(this.folder);
      mkdirSync(this.folder, { recursive: true });
      copyFileSync(fileURLToPath(new URL(PROGRAM, import.meta.url)), program);
      this.made = true;
    }
    const own = join(this.folder, String(worker));
    const [bin, file] = [join(own, "bin"), join(own, "brief.json")];
    rmSync(own, { recursive: true, force: true });
    mkdirSync(bin, { recursive: true });
    const redacted = (_: string, value: unknown): unknown =>
      typeof value === "string" ? settings.secrets.redact(value) : value;
    writeFileSync(file, JSON.stringify({ ...brief, job: { ...brief.job, pickedFrom: undefined } }, redacted));
    writeFileSync(join(bin, "ralph"), commandText(program, file), { mode: 0o755 });
    // PATH cannot hold a folder with its delimiter in the name.
    return {
      bin: bin.includes(delimiter) ? undefined : bin,
      run: (limit) => runForHook(join(bin, "ralph"), limit, settings),
    };
  }

  close(): void {
    if (this.made) removeTree(this.folder);
  }
}
