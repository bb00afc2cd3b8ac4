import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { pruneTranscripts } from "../agents/artifacts.js";
import { maxCreditsOf, type Options } from "../config/options.js";
import { endingOf } from "../core/loop/ending.js";
import { runLoop } from "../core/loop/loop.js";
import type { Forge, Ports, Progress } from "../core/model/ports.js";
import { heldForge } from "../core/publish/bundle.js";
import type { Settings } from "../core/run/context.js";
import { mirrorBranches } from "../git/branches/branches.js";
import { clock, setAlarm } from "../process/clock.js";
import { takeLock } from "../process/lock.js";
import type { RunReport } from "../report/result.js";
import { agentFor, transcriptFolder } from "../session/agent.js";
import { forgeFor } from "../session/forge.js";
import type { Host } from "../session/host.js";
import { LOCKS } from "../session/locate.js";
import { prepareSandbox, stopSandbox } from "../session/sandbox.js";
import { learnSecrets } from "../session/secrets.js";
import { openSession, type Session } from "../session/session.js";
import { openWorkspaces, type Workspaces } from "../session/workspaces.js";
import { rememberChecks } from "./manual-commits.js";
import { notedSpending } from "./outside-spending.js";
import { restoreStores, saveStores } from "./package-stores.js";
import { preflight } from "./preflight.js";
import { checkSharing, runEndChecker, runnerOf, runnersOnList } from "./sharing.js";
import { warnOfUncommittedTasks } from "./uncommitted-tasks.js";

const NO_FORGE: Forge = { pendingEvents: async () => [], pullChanges: async () => [], sync: async () => {} };

const isResuming = ({ resume }: Options, { actions }: Host): boolean =>
  resume !== undefined || actions?.startedByReply !== undefined;

function promptOf(options: Options, host: Host): Settings["prompt"] {
  const { prompt: text, promise } = options;
  if (host.actions?.startedByReply) return null;
  return text === undefined ? (isResuming(options, host) ? null : undefined) : { text, promise };
}

function settingsOf(session: Session, startedAt: number): Settings {
  const { options, host, resume } = session;
  const runId = host.actions?.runId ?? randomUUID().slice(0, 8);
  return {
    runId,
    runner: runnerOf(session, runId),
    runners: runnersOnList(options),
    unknownMatrix: runnersOnList(options) < options["matrix-size"] ? options["matrix-size"] : undefined,
    spentOutside: notedSpending(session),
    expectsPeers: options["matrix-size"] > 1,
    checkTimeoutMs: options["check-timeout"],
    runUrl: host.actions?.runUrl,
    resume,
    startedByReply: host.actions?.startedByReply !== undefined,
    maxIterations: options["max-iterations"],
    maxAttempts: options["max-attempts"],
    maxCredits: maxCreditsOf(options),
    review: options.review,
    accept: options.accept,
    proof: options.proof,
    parallel: options.parallel,
    continues: options.continue && options.push && host.actions !== undefined,
    append: options.append,
    prompt: promptOf(options, host),
    // The last of the time is kept for saving the work and reporting.
    deadline: startedAt + options["max-time"] - Math.min(options["max-time"] / 10, 60_000),
    iterationTimeoutMs: options["iteration-timeout"],
    retryWaitMs: options["retry-wait"],
    onQuestion: options["on-question"],
  };
}

async function runSession(session: Session, settings: Settings): Promise<RunReport> {
  const { host, name, access, options } = session;
  const agent = agentFor(session);
  const forge = await forgeFor(session);
  const timeUp = new AbortController();
  const signal = AbortSignal.any([host.signal, timeUp.signal]);
  const alarm = setAlarm(settings.deadline - clock.now() + 1, () => timeUp.abort());
  let opened: Workspaces | undefined;
  let prepared = false;
  const hadUnpushed = session.ports.store.isAhead;
  const ports: Ports = {
    ...session.ports,
    agent,
    forge: forge && session.branches.remote.onlyHolds ? heldForge(forge) : (forge ?? NO_FORGE),
    hasEnded: runEndChecker(settings.runner, forge),
    signal,
    allowedHosts: () => session.networks.allowed,
    refusedHosts: () => [...session.networks.refused],
    async prepare() {
      await Promise.all([learnSecrets(session), preflight(session, forge)]);
      await agent.prepare();
      if (agent.uncapped) host.report(agent.uncapped);
      prepared = true;
    },
    async workspaces() {
      // A merge or a revert is checked before any agent is needed.
      if (!opened && !prepared) await Promise.all([learnSecrets(session), prepareSandbox(session)]);
      if (!opened && !host.actions) rememberChecks(session);
      if (!opened) await restoreStores(session);
      opened ??= await openWorkspaces(session, signal);
      return opened.workspaces;
    },
  };
  try {
    await checkSharing(session, ports.hasEnded);
    const result = await runLoop(ports, settings);
    if (!host.signal.aborted && result.reports) await forge?.finish(result.state);
    if (result.carry !== undefined) await forge?.dispatch(result.state, result.carry);
    if (opened && !host.signal.aborted) await saveStores(session, opened);
    const repositoryUrl = access && options.push ? `${access.serverUrl}/${access.repository}` : undefined;
    const transcripts = host.actions || result.iterations === 0 ? undefined : transcriptFolder(session);
    if (transcripts)
      pruneTranscripts(transcripts, { ageMs: options["transcript-age"], megabytes: options["transcript-size"] });
    return { ...result, repositoryUrl, transcripts, ...forge?.links };
  } finally {
    alarm.cancel();
    if (opened) await stopSandbox(session);
    opened?.close();
    if ((opened || hadUnpushed) && (options.push || host.actions))
      await mirrorBranches(session.repository, name, session.ports.store.heads, options.push);
  }
}

/** Runs the loop. It never throws: every way of ending is a report. */
export async function run(options: Options, given: Host): Promise<RunReport> {
  // Left to itself, V8 lets old states pile up to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const { secrets } = given;
  const report = (progress: Progress): void =>
    given.report("text" in progress ? { ...progress, text: secrets.redact(progress.text) } : progress);
  const startedAt = clock.now();
  const undo: (() => void)[] = [];
  let result: RunReport;
  try {
    const session = await openSession(options, { ...given, report }, { resuming: isResuming(options, given) });
    undo.push(session.close);
    if (!given.actions) undo.push(takeLock(join(session.folder, LOCKS.run), session.name));
    await warnOfUncommittedTasks(session);
    result = await runSession(session, settingsOf(session, startedAt));
  } catch (error) {
    result = { ...endingOf(error), iterations: 0 };
  }
  for (const step of undo) step();
  return { ...result, detail: result.detail && secrets.redact(result.detail) };
}
