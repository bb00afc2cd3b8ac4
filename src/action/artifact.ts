import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { messageOf } from "../errors/runner-error.js";
import type { ActionsLog } from "./log.js";

/** Uploads the transcripts, screenshots and unpushed work. The run's result does not depend on it. */
export async function uploadArtifact(jobFolder: string, log: ActionsLog): Promise<void> {
  const folder = join(jobFolder, "artifact");
  if (!existsSync(folder)) return;
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  if (entries.length === 0) return;
  try {
    // Larger than all the rest of the Action, so it is loaded last.
    const { default: client } = await import("@actions/artifact");
    const files = entries.map((entry) => join(entry.parentPath, entry.name));
    await log.command(() => client.uploadArtifact(basename(jobFolder), files, folder));
  } catch (error) {
    log.warning(`Could not upload the transcripts: ${messageOf(error)}`);
  }
}

/** Uploads files for the publish job. The name ends in the run's attempt, because an artifact cannot be replaced. */
export async function uploadForNextJob(
  prefix: string,
  files: string[],
  folder: string,
  { env, log }: { env: Record<string, string>; log: ActionsLog },
): Promise<void> {
  const { default: client } = await import("@actions/artifact");
  await log.command(() => client.uploadArtifact(`${prefix}${env.GITHUB_RUN_ATTEMPT || "1"}`, files, folder));
}

/** Downloads the latest attempt's artifact, if there is one. `names` are those of all the run's artifacts. */
export async function downloadLatest(
  prefix: string,
  path: string,
  log: ActionsLog,
): Promise<{ found: boolean; names: string[] }> {
  const { default: client } = await import("@actions/artifact");
  const { artifacts } = await log.command(() => client.listArtifacts());
  const [latest] = artifacts
    .filter(({ name }) => name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length)))
    .sort((a, b) => b.id - a.id);
  if (latest) {
    log.text(`Downloading ${latest.name}.`);
    await client.downloadArtifact(latest.id, { path });
  }
  return { found: latest !== undefined, names: artifacts.map(({ name }) => name) };
}
