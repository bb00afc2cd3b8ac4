import type { Ports, Progress } from "../core/model/ports.js";
import type { GitHubAccess } from "../github/api/client.js";
import type { Secrets } from "../text/secrets.js";

/** What an entry point gives a run. */
export interface Host {
  cwd: string;
  env: Record<string, string>;
  signal: AbortSignal;
  /** The run adds secrets as it finds them. The entry point uses this to redact what it prints or uploads. */
  secrets: Secrets;
  report(progress: Progress): void;
  /** Only with `confirm`. */
  ask?: Ports["ask"];
  /** Only in the Action. */
  actions?: ActionsJob | undefined;
}

export interface ActionsJob {
  /** A folder that lasts until the job ends. */
  folder: string;
  installDir: string;
  storeCache?: StoreCache | undefined;
  runId: string;
  runUrl: string | undefined;
  /** The same for all jobs of one attempt of a workflow run. */
  group: string;
  workflow: string | undefined;
  /** The branch that the workflow ran for. */
  branch: string | undefined;
  /** Set when a reply may have started the run, with the loop that the event points to. */
  startedByReply: { name: string | undefined } | undefined;
  access: GitHubAccess | undefined;
}

/** Where package stores are kept between jobs. Nothing is saved for a `version` that was restored, or if `fill` finds nothing. */
export interface StoreCache {
  restore(name: string, version: string, use: (folder: string) => void): Promise<void>;
  save(name: string, version: string, fill: (folder: string) => boolean): Promise<void>;
}
