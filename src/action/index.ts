import { appendFileSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { finishRun } from "../commands/finish-run.js";
import { run } from "../commands/run.js";
import { givenInputs } from "../config/names.js";
import type { Options } from "../config/options.js";
import { resolveOptions } from "../config/resolve.js";
import { endingOf } from "../core/loop/ending.js";
import { EXIT_CODES, isFailure } from "../core/model/outcome.js";
import { messageOf } from "../errors/runner-error.js";
import { definedEnv, secretValues } from "../process/environment.js";
import { interruptSignal } from "../process/spawn.js";
import { jobSummary } from "../report/digest.js";
import { OUTCOME_WORDS, type RunReport, resultJson } from "../report/result.js";
import { debugVerdicts, reportText } from "../report/terminal/run.js";
import type { ActionsJob, Host } from "../session/host.js";
import { startDebugLog } from "../text/debug-log.js";
import { Secrets } from "../text/secrets.js";
import { uploadArtifact } from "./artifact.js";
import {
  actionsJob,
  appTokens,
  clearPostStepOptions,
  hasPartCheckedOut,
  readPostStepOptions,
  readTrigger,
  savePostStepOptions,
} from "./context.js";
import { runDoctor, runVerify } from "./inspect.js";
import { ActionsLog } from "./log.js";
import { packageStores } from "./package-stores.js";
import { planFromIssue, savePlanSpending } from "./plan.js";
import { planRequest } from "./plan-request.js";
import { publishMode, uploadBundle } from "./publish.js";

const env = definedEnv(process.env);
const log = new ActionsLog();
const cwd = env.GITHUB_WORKSPACE || process.cwd();
const secrets = new Secrets();

function startDebugging(): void {
  startDebugLog((line) => log.text(line), [secrets, new Secrets(secretValues(env))]);
}

function hostFor(options: Options, folder: string): Host & { actions: ActionsJob } {
  const tokens = [
    options["github-token"],
    options["copilot-token"],
    env.ACTIONS_RUNTIME_TOKEN,
    env.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
  ];
  for (const token of tokens) secrets.add(token ?? "");
  const signal = interruptSignal(() => log.text("Cancelled: saving the work."));
  const app = appTokens(options, { env, secrets, signal, warn: (text) => log.warning(text) });
  return {
    cwd,
    env,
    secrets,
    signal,
    report: debugVerdicts((progress) => log.progress(progress)),
    actions: {
      ...actionsJob(env, options, readTrigger(env), folder, app),
      storeCache: packageStores(env, (text) => log.warning(text)),
    },
  };
}

async function start(folder: string): Promise<RunReport> {
  const trigger = readTrigger(env);
  if (trigger.fromFork) return { outcome: "paused", detail: "A fork's pull request starts nothing.", iterations: 0 };
  if (trigger.startedByReply && hasPartCheckedOut(cwd)) {
    const fix = "Give actions/checkout the `ref` that `ralph init` writes. Until then, this waits for the next run.";
    log.warning(`The workflow checked out a part's branch, whose config nobody has merged. ${fix}`);
    return { outcome: "paused", detail: "A part's branch starts nothing.", iterations: 0 };
  }
  const sources = { given: givenInputs(env), givenAs: "input", cwd, inActions: true } as const;
  const options = resolveOptions(sources);
  if (options.debug || core.isDebug()) {
    log.command(() => core.saveState("debug", "true"));
    startDebugging();
  }
  const host = hostFor(options, folder);
  if (options.mode === "doctor") return runDoctor(options, host);
  if (options.mode === "verify") return runVerify(sources, host, log);
  const request = planRequest(env);
  if (request) {
    if (options.push && options.mode !== "publish") savePostStepOptions(folder, options);
    return planFromIssue(options, host, request, log).finally(
      () => host.signal.aborted || clearPostStepOptions(folder),
    );
  }
  if (options.mode === "publish") return publishMode(options, host, log);
  savePostStepOptions(folder, options);
  const report = await run(options, host);
  // A cancelled step has about seven seconds, and the post step has minutes.
  const unsaved = (report.state?.run?.id === host.actions.runId || report.iterations > 0) && isFailure(report.outcome);
  if (!host.signal.aborted && !unsaved) clearPostStepOptions(folder);
  return report;
}

function writeResult(report: RunReport): void {
  const { outcome, branch, iterations, done, open } = resultJson(report);
  log.endGroup();
  log.text(reportText(report));
  const outputs = {
    outcome,
    branch,
    iterations,
    "tasks-done": done.length,
    "tasks-open": open.length,
    "pull-request-url": report.pullRequestUrl,
    "issue-url": report.issueUrl,
  };
  for (const [name, value] of Object.entries(outputs)) log.command(() => core.setOutput(name, value ?? ""));
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, jobSummary(report, log.warnings));
  if (outcome === null || "relayed" in report) return;
  const message = `${OUTCOME_WORDS[outcome]}. ${report.detail ?? ""}`.trim();
  if (isFailure(outcome)) log.error(message);
  if (outcome === "decide" || outcome === "blocked") log.warning(`${message} ${report.issueUrl ?? ""}`.trim());
  if (isFailure(outcome) || outcome === "interrupted") process.exitCode = EXIT_CODES[outcome];
}

async function main(): Promise<void> {
  const temp = env.RUNNER_TEMP || tmpdir();
  mkdirSync(temp, { recursive: true });
  const folder = mkdtempSync(join(temp, "ralph-"));
  core.saveState("folder", folder);
  const report = await start(folder).catch((error: unknown) => ({ ...endingOf(error), iterations: 0 }));
  writeResult(report);
  if (readPostStepOptions(folder, env)) return;
  // If this fails, the post step tries again and says so.
  await uploadBundle(folder, env, log);
  await uploadArtifact(folder, log);
}

async function uploadBundleOrFail(folder: string): Promise<void> {
  const failure = await uploadBundle(folder, env, log);
  if (failure === undefined) return;
  log.error(failure);
  process.exitCode = EXIT_CODES.environment;
}

async function post(folder: string): Promise<void> {
  if (core.getState("debug")) startDebugging();
  const options = readPostStepOptions(folder, env);
  if (!options) return uploadBundleOrFail(folder);
  const host = hostFor(options, folder);
  await (planRequest(env) ? savePlanSpending : finishRun)(options, host).catch((error: unknown) =>
    log.warning(host.secrets.redact(`Could not finish the run. ${messageOf(error)}`)),
  );
  await uploadBundleOrFail(folder);
  await uploadArtifact(folder, log);
}

const folder = core.getState("folder");
await (folder ? post(folder) : main());
// Steps after this one need their workflow commands.
log.command(() => {});
