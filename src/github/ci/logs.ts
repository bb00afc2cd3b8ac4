import { oneLine, printable, tail } from "../../text/untrusted.js";
import { fetchWithProxy } from "../api/proxy.js";
import { isTransient, type RepoClient, statusOf } from "../api/repo-client.js";
import type { CiCheck } from "./checks.js";

const MAX_CHECKS = 4;
const MAX_CHARS = 15_000;
/** Enough to hold the failure and the clean-up steps after it. */
const KEPT_CHARS = 256_000;
const DOWNLOAD_MS = 120_000;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /gm;

/** GitHub redirects to a link that needs no token, and gets none. */
async function logLink({ octokit, repo }: RepoClient, job_id: number): Promise<string> {
  const request = { redirect: "manual" } as const;
  const { headers } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id, request });
  return headers.location ?? "";
}

/** A job that GitHub refused to start fails with no log at all. A log that has expired answers 410 instead. */
export function neverStarted(client: RepoClient, job: number): Promise<boolean> {
  return logLink(client, job).then(
    () => false,
    (error: unknown) => (isTransient(error) ? Promise.reject(error) : statusOf(error) === 404),
  );
}

/** Only the end of the log is ever held. */
async function download(client: RepoClient, job: number, signal: AbortSignal): Promise<string> {
  const link = await logLink(client, job);
  const limit = AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MS)]);
  const response = await fetchWithProxy(link, { signal: limit });
  if (!response.ok) throw new Error(`status ${response.status}`);
  let end = "";
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? [])
    end = (end + text).slice(-KEPT_CHARS);
  return end;
}

/** Without the times, and without the clean-up that follows the last error. */
function upToFailure(log: string): string {
  const error = log.lastIndexOf("##[error]");
  const end = error < 0 ? -1 : log.indexOf("\n", error);
  return (end < 0 ? log : log.slice(0, end)).replace(TIMESTAMP, "");
}

/** The end of each check's log, or where there is none to be had, what the check says. No link of a check's is opened. */
export async function logsOf(client: RepoClient, failed: readonly CiCheck[], signal: AbortSignal): Promise<string> {
  const shown = failed.slice(0, MAX_CHECKS);
  const parts: string[] = [];
  for (const { name, text, url, job } of shown) {
    const log =
      job &&
      (await download(client, job.id, signal).then(upToFailure, (error: unknown) =>
        isTransient(error) || signal.aborted ? Promise.reject(error) : `${text}\n(The log could not be read.)`,
      ));
    const heading = `== ${oneLine(name, 100)} ${oneLine(url, 200)}`.trim();
    parts.push(`${heading}\n${tail(printable(log ?? text).trim(), MAX_CHARS / shown.length - heading.length)}`);
  }
  return parts.join("\n\n");
}
