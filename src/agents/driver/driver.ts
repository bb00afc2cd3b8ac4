import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Agent, type AgentRequest, type AgentResult, type Allowance, NO_USAGE } from "../../core/model/agent.js";
import { messageOf } from "../../errors/runner-error.js";
import { type ProcessResult, runProcess, withBinOnPath } from "../../process/spawn.js";
import { type Access, openAccess } from "./access.js";
import type { AgentCli, AgentLaunch, AgentSettings, Report } from "./cli.js";
import { Activity, Lines, LONGEST_TEXT_LINE, readEvents, readText } from "./output.js";
import { openStopHook, type StopHook } from "./stop-hook.js";
import { Excerpt, writeTranscript } from "./transcript.js";
import { interruption, type StopCause, watchProgress } from "./watch.js";

const IDLE_TIMEOUT_MS = 15 * 60_000;
const FINAL_MESSAGE_CHARS = 64_000;
const STDERR_CHARS = 4000;
const MAX_WARNINGS = 10;

interface DriverSetup {
  cli: AgentCli;
  settings: AgentSettings;
  file: string;
  request: AgentRequest;
  dir: string;
}

interface Logs {
  output: Excerpt;
  stderr: Excerpt;
}

export interface DrivenAgent extends Agent {
  /** Finds or installs the agent, and gives its path. */
  program(): Promise<string>;
  /** For an agent that spends from a monthly plan. */
  readAllowance: ((request: AgentRequest) => Promise<Allowance>) | undefined;
}

/** `narrow` takes the keys that the agent does not need, with a given model, out of the settings. */
export function driveAgent(
  cli: AgentCli,
  given: AgentSettings,
  narrow: (settings: AgentSettings) => AgentSettings,
): DrivenAgent {
  const settings = narrow(given);
  cli.validate(settings);
  let located: Promise<string> | undefined;
  const locate = (): Promise<string> => {
    located ??= settings.sandboxProgram === undefined ? cli.locate(settings) : Promise.resolve(settings.sandboxProgram);
    return located;
  };
  async function inScratch<T>(request: AgentRequest, use: (file: string, dir: string) => Promise<T>): Promise<T> {
    const file = await locate();
    await mkdir(settings.scratchDir, { recursive: true });
    const dir = await mkdtemp(resolve(settings.scratchDir, "agent-"));
    return use(file, dir).finally(() =>
      rm(dir, { recursive: true, force: true }).catch((error: unknown) =>
        request.onWarning(`Could not remove ${dir}: ${messageOf(error)}`),
      ),
    );
  }
  const billing = cli.billing?.(settings);
  return {
    program: locate,
    minCredits: billing?.minCredits,
    readAllowance:
      billing &&
      ((request) => inScratch(request, (file, dir) => billing.readAllowance(file, { settings, request, dir }))),
    async prepare(): Promise<void> {
      await locate();
    },
    async run(request: AgentRequest): Promise<AgentResult> {
      if (billing && request.maxCredits < billing.minCredits) {
        const message = `Too little of \`max-credits\` is left: ${cli.title} takes no cap under ${billing.minCredits} credits.`;
        return { finalMessage: "", usage: NO_USAGE, failure: { kind: "quota", message, cap: { concluded: false } } };
      }
      const chosen = request.model === undefined ? settings : narrow({ ...given, model: request.model });
      return inScratch(request, (file, dir) => runWithTranscript({ cli, settings: chosen, file, request, dir }));
    },
  };
}

async function runWithTranscript(setup: DriverSetup): Promise<AgentResult> {
  const { settings, request } = setup;
  const { secrets } = settings;
  const prompt = new Excerpt(250_000, secrets);
  prompt.add(request.prompt);
  const logs = { output: new Excerpt(1_000_000, secrets), stderr: new Excerpt(250_000, secrets) };

  const result = await runOnce(setup, logs);
  const failure = result.failure && { ...result.failure, message: secrets.redact(result.failure.message) };

  const path = join(settings.transcriptDir, `${request.label}.log`);
  await writeTranscript(path, {
    Prompt: prompt,
    Output: logs.output,
    "Standard error": logs.stderr,
    Failure: failure ? `${failure.kind}: ${failure.message}` : "",
  }).catch((error: unknown) => request.onWarning(`Could not write the transcript ${path}: ${messageOf(error)}`));
  return { ...result, finalMessage: secrets.redact(result.finalMessage), ...(failure && { failure }) };
}

async function runOnce({ cli, settings, file, request, dir }: DriverSetup, logs: Logs): Promise<AgentResult> {
  const idleMs = settings.idleTimeoutMs ?? cli.idleTimeoutMs ?? IDLE_TIMEOUT_MS;
  const watch = watchProgress(idleMs, request.signal);
  const activity = new Activity(settings, (line) => request.onActivity(line));
  const warned = new Set<string>();
  let hasEnded = false;
  const report: Report = {
    progress: watch.progress,
    over: watch.over,
    waitFor: watch.waitFor,
    outOfCredits: watch.outOfCredits,
    async used(usage, goesOn) {
      // A report that comes after the run would reserve credits that nobody gives back.
      if (hasEnded) return;
      request.onUsage?.(usage);
      if (!goesOn) return;
      if (usage.credits >= request.maxCredits || (await request.reserve?.(0)) === false) watch.outOfCredits();
    },
    activity: (text) => activity.show(text),
    record: (text) => logs.output.add(text),
    warn(message) {
      if (warned.size >= MAX_WARNINGS || warned.has(message)) return;
      warned.add(message);
      request.onWarning(settings.secrets.redact(message).slice(0, STDERR_CHARS));
    },
  };
  let session: AgentLaunch | undefined;
  let hook: StopHook | undefined;
  let access: Access | undefined;
  try {
    access = await openAccess(cli, { settings, request, dir, report });
    hook = await stopHookFor({ cli, settings, request, dir }, report, () => session?.lastMessage?.() ?? "");
    session = await cli.start({ ...access, request, dir, report, stopHook: hook?.command });
    const text = new Excerpt(FINAL_MESSAGE_CHARS, settings.secrets);
    const onText = (chunk: string): void => {
      text.add(chunk);
      logs.output.add(chunk);
    };
    const stdout = session.onEvent ? readEvents(session.onEvent, onText) : readText(activity, report, onText);
    const stderr = session.onEvent
      ? new Lines(LONGEST_TEXT_LINE, (line) => session?.onErrorLine?.(line))
      : readText(activity, report);
    const env = { ...access.settings.env, ...request.env, RALPH_WORKER: String(request.worker), ...session.env };
    const command = { file, args: session.args, cwd: request.cwd, env, bin: request.bin };

    let result: ProcessResult;
    try {
      result = await runProcess(settings.sandbox?.(command) ?? withBinOnPath(command), {
        input: session.promptInArgs ? "" : request.prompt,
        timeoutMs: request.timeoutMs,
        signal: watch.signal,
        onStdout: (chunk) => stdout.add(chunk),
        onStderr(chunk) {
          logs.stderr.add(chunk);
          stderr?.add(chunk);
        },
      });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall?.startsWith("spawn")) throw error;
      const message = `Could not start ${cli.title} in ${request.cwd}: ${messageOf(error)}. Check that both exist.`;
      return { finalMessage: "", usage: NO_USAGE, failure: { kind: "environment", message } };
    }
    hasEnded = true;
    stdout.flush();
    stderr?.flush();

    const cause: StopCause = result.ended === "stopped" ? watch.signal.reason : result.ended;
    const exit = { ...result, stderr: logs.stderr.end(STDERR_CHARS).trim(), lingered: cause === "lingered" };
    // Tokens that the agent has refreshed become secrets here, before its output is used.
    const metered = await access.close();
    access = undefined;
    const said = await session.finish(exit, text.end(FINAL_MESSAGE_CHARS));
    const read = { ...said, usage: metered ?? said.usage };
    if (watch.signal.reason === "credits" && !read.failure?.cap) {
      const message = `${cli.title} was stopped at \`max-credits\`.`;
      return read.failure ? { ...read, failure: { kind: "quota", message, cap: { concluded: false } } } : read;
    }
    const cutShort = interruption(cli.title, cause, request.timeoutMs, idleMs);
    // An error that the CLI reported before it hung says more than the time-out does.
    const explained = cause !== "stopped" && read.failure !== undefined && read.failure.kind !== "crash";
    return cutShort && !explained ? { ...read, failure: cutShort } : read;
  } finally {
    watch.cancel();
    session?.close?.();
    await hook?.close();
    await access?.close();
  }
}

function stopHookFor(
  { cli, settings, request, dir }: Omit<DriverSetup, "file">,
  report: Report,
  lastMessage: () => string,
): Promise<StopHook> | undefined {
  const { onStop } = request;
  // With --confirm, nothing runs in the agent's files that the person has not allowed.
  if (!onStop || !cli.hasStopHook || !settings.stopHook || settings.confirm) return undefined;
  const endsAt = performance.now() + request.timeoutMs;
  return openStopHook(dir, async (closed) => {
    // Slow checks must not turn finished work into a time-out, and a failure needs time to be fixed.
    const limit = { timeoutMs: (endsAt - performance.now()) / 2, signal: AbortSignal.any([closed, request.signal]) };
    try {
      const reason = await report.waitFor(() => onStop(lastMessage(), limit));
      if (reason !== undefined) report.record(`[handed back] ${reason}\n`);
      return reason;
    } catch (error) {
      report.warn(`Could not check the claim before the agent ended: ${messageOf(error)}`);
      return undefined;
    }
  });
}
