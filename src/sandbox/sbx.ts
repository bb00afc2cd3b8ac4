import { createHash, randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { requireProgram } from "../process/programs.js";
import { type ProcessSpec, runProcess, Tail } from "../process/spawn.js";
import { shellQuote } from "../text/untrusted.js";

/** One of Docker's sandboxes. Its folders appear inside under the paths that they have outside. */
export interface Sbx {
  name: string;
  agent: string;
  writable: string[];
  readable: string[];
  /** For the `sbx` program itself. */
  env: Record<string, string>;
}

/** Creating a sandbox may download an image. */
const TIMEOUT_MS = 15 * 60_000;
const STOP_TIMEOUT_MS = 30_000;

const segment = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "") || "sandbox";

export function sbxName(agent: string, project: string): string {
  const hash = createHash("sha256").update(project).digest("hex").slice(0, 8);
  return `ralph-${segment(agent)}-${segment(basename(project))}-${hash}`;
}

interface SbxOutput {
  ok: boolean;
  stdout: string;
  stderr: string;
}

async function call({ env }: Sbx, args: string[], signal?: AbortSignal, timeoutMs = TIMEOUT_MS): Promise<SbxOutput> {
  const [stdout, stderr] = [new Tail(1_000_000), new Tail(2000)];
  const { code } = await runProcess(
    { file: "sbx", args, cwd: "/", env },
    { timeoutMs, signal, onStdout: (text) => stdout.add(text), onStderr: (text) => stderr.add(text) },
  ).catch((error: unknown) => {
    throw new RunnerError(
      "environment",
      `\`sandbox: sbx\` needs Docker Sandboxes. Install it, and run \`sbx login\`. (${messageOf(error)})`,
    );
  });
  return { ok: code === 0, stdout: stdout.toString(), stderr: stderr.toString().trim() };
}

/** Runs `sbx`, and gives what it printed. Throws an `environment` RunnerError if it fails. */
export async function runSbx(box: Sbx, args: string[], signal?: AbortSignal): Promise<string> {
  const { ok, stdout, stderr } = await call(box, args, signal);
  if (ok || signal?.aborted) return stdout;
  const fix = "Check that you have run `sbx login` and `sbx policy init`.";
  throw new RunnerError("environment", `\`sbx ${args[0]}\` failed for ${box.name}. ${fix}\n${stderr}`.trim());
}

/** Creates the sandbox unless it exists, and makes sure that it has the folders. */
export async function ensureSbx(box: Sbx, signal?: AbortSignal): Promise<void> {
  const { name, agent, writable, readable } = box;
  for (const folder of writable) mkdirSync(folder, { recursive: true });
  const names = (await runSbx(box, ["ls", "-q"], signal)).split(/\s+/);
  if (!names.includes(name))
    await runSbx(box, ["create", "--name", name, agent, ...writable, ...readable.map((path) => `${path}:ro`)], signal);
  const script = 'for path; do test -d "$path" || { echo "It lacks $path." >&2; exit 1; }; done';
  const { ok, stderr } = await call(box, ["exec", name, "sh", "-c", script, "sh", ...writable, ...readable], signal);
  if (ok || signal?.aborted) return;
  const fix = `Remove it with \`sbx rm --force ${name}\`, and the next run makes a new one.`;
  throw new RunnerError("environment", `The sandbox ${name} cannot be used. ${fix}\n${stderr}`.trim());
}

/** Keeps the sandbox's files and logins. Says whether it stopped. */
export async function stopSbx(box: Sbx): Promise<boolean> {
  return (await call(box, ["stop", box.name], undefined, STOP_TIMEOUT_MS).catch(() => undefined))?.ok ?? false;
}

/** Runs inside, and ends the processes that carry one command's marker. It looks again just before each signal. */
const SWEEP = `for round in 1 2 3; do
  for pid in $(grep -ls "$1=" /proc/[0-9]*/environ | cut -d/ -f3); do
    [ "$pid" -gt 1 ] && grep -qs "$1=" "/proc/$pid/environ" && kill -s KILL "$pid"
  done
done`;

/** Ending `sbx exec` does not end what it started, so a second one follows it, even after SIGTERM. */
const EXEC_THEN_SWEEP = `sbx=$1 name=$2 marker=$3 sweep=$4; shift 4
trap : TERM
"$sbx" exec "$@"; code=$?
"$sbx" exec "$name" sh -c "$sweep" sh "$marker" </dev/null >/dev/null 2>&1
exit $code`;

/** Only the variables in `pass` go inside. They go by name, so that no value shows on a command line. */
export function inSbx({ file, args, cwd, env, bin }: ProcessSpec, name: string, pass: string[]): ProcessSpec {
  const marker = `RALPH_SBX_${randomBytes(8).toString("hex")}`;
  const variables = [`${marker}=1`, ...pass].flatMap((variable) => ["-e", variable]);
  const program = bin === undefined ? [file] : ["sh", "-c", `PATH=$0:$PATH; exec ${shellQuote(file)} "$@"`, bin];
  const exec = ["-i", "-w", cwd, ...variables, name, ...program, ...args];
  return {
    file: "/bin/sh",
    args: ["-c", EXEC_THEN_SWEEP, "sh", requireProgram("sbx", env.PATH), name, marker, SWEEP, ...exec],
    cwd,
    env,
  };
}
