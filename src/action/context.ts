import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Options } from "../config/options.js";
import { type AppTokenSettings, AppTokens } from "../github/api/app-tokens.js";
import { clock } from "../process/clock.js";
import type { ActionsJob } from "../session/host.js";
import { dispatchedForOneLoop, type Trigger } from "./trigger.js";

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
