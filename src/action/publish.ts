import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishBundle } from "../commands/publish.js";
import type { Options } from "../config/options.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { writeBundle } from "../git/bundle/bundle.js";
import { readHeld } from "../git/bundle/held.js";
import type { RunReport } from "../report/result.js";
import type { ActionsJob, Host } from "../session/host.js";
import { downloadLatest, uploadForNextJob } from "./artifact.js";
import type { ActionsLog } from "./log.js";

const BUNDLES = "ralph-bundle-";

const prefixOf = (name: string): string => `${BUNDLES}${encodeURIComponent(name)}-`;

/** Uploads what a run with `push: false` wrote, once. Says what went wrong, if anything did. */
export async function uploadBundle(
  jobFolder: string,
  env: Record<string, string>,
  log: ActionsLog,
): Promise<string | undefined> {
  const [gitDir, folder] = [join(jobFolder, "git"), join(jobFolder, "bundle")];
  const uploaded = join(folder, "uploaded");
  try {
    const held = readHeld(gitDir);
    if (!held || existsSync(uploaded)) return undefined;
    const files = await writeBundle(gitDir, held, folder, env.PATH ?? "");
    await uploadForNextJob(prefixOf(held.name), files, folder, { env, log });
    writeFileSync(uploaded, "");
    return undefined;
  } catch (error) {
    return `Could not upload the bundle, so the run's work cannot be published. ${messageOf(error)}`;
  }
}

async function downloadBundle(name: string, path: string, log: ActionsLog): Promise<string | undefined> {
  const { found, names } = await downloadLatest(prefixOf(name), path, log);
  if (found) return path;
  const other = names.find((artifact) => artifact.startsWith(BUNDLES));
  if (other)
    log.warning(`${other} is not for the loop "${name}". To publish it, give both jobs the same "name" and "base".`);
  return undefined;
}

/** `relayed` says that the outcome is the first job's, which has already failed for it if it had to. */
export async function publishMode(
  options: Options,
  host: Host & { actions: ActionsJob },
  log: ActionsLog,
): Promise<RunReport & { relayed: true }> {
  const report = await publishBundle(options, host, (name) =>
    downloadBundle(name, join(host.actions.folder, "download"), log).catch((error: unknown) => {
      throw new RunnerError("environment", `Could not download the bundle. Run this job again. ${messageOf(error)}`);
    }),
  ).catch((error: unknown) => {
    throw error instanceof RunnerError ? new RunnerError(error.outcome, host.secrets.redact(error.message)) : error;
  });
  return { ...report, relayed: true };
}
