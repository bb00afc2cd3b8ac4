import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishBundle } from "../commands/publish/publish.js";
import type { Options } from "../config/options.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { writeBundle } from "../git/bundle/bundle.js";
import { readHeld } from "../git/bundle/held.js";
import type { RunReport } from "../report/result.js";
import type { ActionsJob, Host } from "../session/host.js";
import type { ActionsLog } from "./log.js";

const BUNDLES = "ralph-bundle-";

/** The run's attempt follows, because an artifact cannot be replaced. */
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
    const { default: client } = await import("@actions/artifact");
    const name = `${prefixOf(held.name)}${env.GITHUB_RUN_ATTEMPT || "1"}`;
    await log.command(() => client.uploadArtifact(name, files, folder));
    writeFileSync(uploaded, "");
    return undefined;
  } catch (error) {
    return `Could not upload the bundle, so the run's work cannot be published. ${messageOf(error)}`;
  }
}

async function downloadBundle(name: string, path: string, log: ActionsLog): Promise<string | undefined> {
  const { default: client } = await import("@actions/artifact");
  const { artifacts } = await log.command(() => client.listArtifacts());
  const prefix = prefixOf(name);
  const [latest] = artifacts
    .filter((artifact) => artifact.name.startsWith(prefix) && /^\d+$/.test(artifact.name.slice(prefix.length)))
    .sort((a, b) => b.id - a.id);
  if (latest) {
    log.text(`Downloading ${latest.name}.`);
    await client.downloadArtifact(latest.id, { path });
    return path;
  }
  const other = artifacts.find((artifact) => artifact.name.startsWith(BUNDLES));
  if (other) log.warning(`${other.name} is not for the loop "${name}". To publish it, give both jobs the same "name".`);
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
