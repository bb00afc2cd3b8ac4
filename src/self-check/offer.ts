import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CheckSettings, commandSpec, OutputTail } from "../checks/run-checks.js";
import type { TimeLimit } from "../core/model/agent.js";
import type { SelfCheck } from "../core/model/workspace.js";
import { removeTree } from "../files/remove-tree.js";
import { runProcess } from "../process/spawn.js";
import { oneLine, shellQuote } from "../text/untrusted.js";
import { BRIEF_VARIABLE, type Brief, FOR_STOP_HOOK, HOOK_EXIT } from "./brief.js";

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

async function runForHook(command: string, limit: TimeLimit, settings: CheckSettings): Promise<string | undefined> {
  const [stdout, stderr] = [new OutputTail({ ...settings, outputChars: FAILURE_CHARS }), new OutputTail(settings)];
  const script = `exec ${shellQuote(command)} check ${FOR_STOP_HOOK}${Math.floor(limit.timeoutMs)}`;
  const { code, ended } = await runProcess(commandSpec(script, settings), {
    timeoutMs: limit.timeoutMs + GRACE_MS,
    signal: limit.signal,
    onStdout: (text) => stdout.add(text),
    onStderr: (text) => stderr.add(text),
  });
  if (ended !== "exit" || code === HOOK_EXIT.nothingFound) return undefined;
  if (code === HOOK_EXIT.failed) return stdout.text();
  throw new Error(oneLine(stderr.text(), 500) || `\`ralph check\` exited with code ${code}.`);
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
