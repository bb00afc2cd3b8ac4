import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import * as z from "zod";
import type { Options } from "../config/options.js";
import { loopOfBranch, partOfBranch } from "../core/model/parts.js";
import { type AppTokenSettings, AppTokens } from "../github/api/app-tokens.js";
import { clock } from "../process/clock.js";
import { nameInMarker } from "../report/markers.js";
import type { ActionsJob } from "../session/host.js";

// What the Action knows of its job: the event that started it, its run, and what the main step leaves for the post step.

const repo = z.object({ id: z.number().optional(), full_name: z.string().optional() }).nullish();
const side = z.object({ ref: z.string().optional(), repo }).optional();
const payloadSchema = z.object({
  action: z.string().nullish(),
  issue: z.object({ body: z.string().nullish() }).optional(),
  pull_request: z.object({ head: side, base: side }).optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

const REPLY_EVENTS = ["issue_comment", "pull_request_review", "pull_request_review_comment"];
const NO_BRANCH = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|(^|\/)[./]|\.lock(\/|$)|[./]$/u;

export interface Trigger extends Pick<ActionsJob, "branch" | "startedByReply"> {
  /** Such a job has a stranger's code in its checkout, the config file included. */
  fromFork: boolean;
}

const isPart = (branch: string | undefined): boolean => partOfBranch(branch ?? "") !== undefined;

export function readTrigger(env: Record<string, string>): Trigger {
  const { GITHUB_EVENT_PATH: file, GITHUB_EVENT_NAME: event = "" } = env;
  const payload = payloadSchema.parse(file && existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
  const { action, issue, pull_request: pull, repository } = payload;
  // A pull request may target a part, which is no loop's base. The state then corrects the guess.
  const branch = [
    /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? "")?.[1],
    pull?.base?.ref,
    repository?.default_branch,
  ].find((name) => name !== undefined && !isPart(name));
  const hint = pull ? loopOfBranch(pull.head?.ref ?? "") : nameInMarker(issue?.body ?? "");
  const ended = event === "pull_request" && action === "closed" && hint !== undefined;
  if (!REPLY_EVENTS.includes(event) && !ended) return { branch, startedByReply: undefined, fromFork: false };
  // Anyone can write a marker, and one that names no possible branch must not fail the job.
  const name = hint !== undefined && NO_BRANCH.test(hint) ? undefined : hint;
  const fromFork = pull !== undefined && pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY;
  return { branch, startedByReply: { name }, fromFork };
}

/** A workflow that checks out a pull request's base may get the part below, and with it a config that nobody has merged. */
export function hasPartCheckedOut(workspace: string): boolean {
  const file = join(workspace, ".git/HEAD");
  return existsSync(file) && isPart(/^ref: refs\/heads\/(.+)/.exec(readFileSync(file, "utf8"))?.[1]);
}

/**
 * The App's dispatch for a reply, a merge or red CI, and `continue`'s, start every job of a matrix. So each such job, like one that a comment
 * started, works only if its own state asks for that.
 */
function dispatchedForOneLoop(
  env: Record<string, string>,
  options: Pick<Options, "app" | "app-url" | "continue">,
): boolean {
  const actor = env.GITHUB_ACTOR ?? "";
  if (env.GITHUB_EVENT_NAME !== "workflow_dispatch" || !actor.endsWith("[bot]")) return false;
  if (actor === "github-actions[bot]") return options.continue;
  return options.app || (options.continue && options["app-url"] !== undefined);
}

/** Only a job that pushes asks the App for a token, since every such token can write. */
export function appTokens(
  { "app-url": url, "retry-wait": retryWaitMs, mode, push }: Options,
  job: Pick<AppTokenSettings, "env" | "secrets" | "signal" | "warn">,
): AppTokens | undefined {
  const pushes = mode === "publish" || (push && mode !== "verify");
  return url !== undefined && pushes ? new AppTokens({ ...job, url, retryWaitMs, clock }) : undefined;
}

/** What the workflow's run is, from the variables that Actions sets. */
export function actionsJob(
  env: Record<string, string>,
  options: Options,
  trigger: Trigger,
  folder: string,
  app: AppTokens | undefined,
): ActionsJob {
  const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = env;
  const token = options["github-token"];
  return {
    folder,
    installDir: join(env.RUNNER_TEMP || tmpdir(), "ralph-runner-tools"),
    // A re-run keeps the run's id, and one run can use the Action more than once.
    runId: `${id ?? "run"}-${folder.slice(-6)}`,
    group: `${id ?? "run"}-${env.GITHUB_RUN_ATTEMPT || "1"}`,
    runUrl: repository && id ? `${serverUrl}/${repository}/actions/runs/${id}` : undefined,
    workflow: /\/\.github\/workflows\/([^@/]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1],
    branch: trigger.branch,
    startedByReply: trigger.startedByReply ?? (dispatchedForOneLoop(env, options) ? { name: undefined } : undefined),
    access:
      token && repository
        ? { token, app, repository, serverUrl, apiUrl: env.GITHUB_API_URL || "https://api.github.com" }
        : undefined,
  };
}

/**
 * The main step leaves its options here until it has done everything itself. The post step cannot read the config file
 * again, because by then the one in the workspace may be the agent's.
 */
const postStepFile = (folder: string): string => join(folder, "post-step-options");

export function savePostStepOptions(folder: string, options: Options): void {
  writeFileSync(postStepFile(folder), serialize({ ...options, "github-token": undefined, "copilot-token": undefined }));
}

export function clearPostStepOptions(folder: string): void {
  rmSync(postStepFile(folder), { force: true });
}

export function readPostStepOptions(folder: string, env: Record<string, string>): Options | undefined {
  if (!existsSync(postStepFile(folder))) return undefined;
  const token = (name: string): string | undefined => env[`INPUT_${name}`]?.trim() || undefined;
  return {
    ...deserialize(readFileSync(postStepFile(folder))),
    "github-token": token("GITHUB-TOKEN"),
    "copilot-token": token("COPILOT-TOKEN"),
  };
}
