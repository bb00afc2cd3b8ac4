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
