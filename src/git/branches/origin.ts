import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PushResult } from "../../core/model/ports.js";
import { backoff, retry } from "../../errors/retry.js";
import { RunnerError } from "../../errors/runner-error.js";
import { tail } from "../../text/untrusted.js";
import type { GitConfig } from "../git.js";
import type { OwnGit } from "../own-git.js";
import { branchInTheWay, type RefUpdate, type Remote } from "./remote.js";

export interface OriginSettings {
  url: string;
  pushUrl: string;
  token: string | undefined;
  /** Commits that we already have, so that they are not sent again. */
  have: readonly string[];
  retryWaitMs: number;
  sleep(ms: number): Promise<void>;
}

export interface Origin extends Remote {
  /** Asks the remote whether it would take a push at all, without changing anything. */
  probe(branch: string, commit: string): Promise<void>;
}

const FETCH_TRIES = 4;
const DENIED =
  /error: 40[13]|Permission to .* denied|Write access .* not granted|Authentication failed|could not read Username|Permission denied \(|read.only/i;
const WRITE_FIX = "In a workflow, give the job `contents: write`; elsewhere, check your git credentials.";

function explain(output: string): PushResult {
  const detail = tail(
    output
      .replace(/^(remote: *|To .*|Done)$/gm, "")
      .replace(/\n+/g, "\n")
      .trim(),
    2500,
  );
  const refused = (cause: "secret" | "workflow" | "rules", message: string): PushResult => ({
    kind: "refused",
    cause,
    message: `${message}\n${detail}`,
  });
  if (/PUSH PROTECTION|cannot contain secrets/i.test(output)) {
    return refused("secret", "GitHub's push protection found a secret in the change. Take it out.");
  }
  if (/refusing to allow .* workflow/i.test(output)) {
    return refused("workflow", "The token may not push workflow files, so a maintainer has to apply this change.");
  }
  // GitHub wraps this sentence, and calls it GH006 like a lasting rule.
  if (/queued\s+for\s+merging/i.test(detail)) {
    const fix = "Wait until it has merged, or take it out of the queue.";
    return { kind: "failed", message: `The pull request is in the merge queue, so its branch takes no push. ${fix}` };
  }
  if (DENIED.test(output)) return refused("rules", `The token may not push to this repository. ${WRITE_FIX}`);
  if (/exists; cannot create|directory file conflict/.test(output))
    return refused("rules", branchInTheWay("see below"));
  if (/GH0\d\d|hook declined|protected branch|rule violations|currently checked out/i.test(output)) {
    return refused("rules", "The remote refused the push. Exempt `ralph/**` and `ralph-state/**` from the rule below.");
  }
  return { kind: "failed", message: `The push failed.\n${detail}` };
}

function transportConfig(own: OwnGit, { url, pushUrl, token }: OriginSettings): GitConfig {
  const useToken = token !== undefined && /^https?:\/\//.test(pushUrl);
  const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
  return [
    // The header that actions/checkout may have left would be sent beside ours.
    ...own.transport.filter(([key]) => !(useToken && /^credential\.|\.extraheader$/.test(key))),
    ...(useToken ? [[`http.${new URL(pushUrl).origin}/.extraheader`, `AUTHORIZATION: basic ${basic}`] as const] : []),
    ["remote.origin.url", url],
    ["remote.origin.pushurl", pushUrl],
    ["http.lowSpeedLimit", "100"],
    ["http.lowSpeedTime", "60"],
  ];
}

export function originRemote(own: OwnGit, settings: OriginSettings): Origin {
  const git = own.git.with({ config: transportConfig(own, settings) });
  const fetched = new Set<string>();

  function read(args: string[]): Promise<string> {
    let lasting = false;
    async function once(): Promise<string> {
      const { code, stdout, stderr } = await git.try(args);
      if (code === 0) return stdout.toString();
      lasting = DENIED.test(stderr) || /not appear to be a git|not found/.test(stderr);
      throw new RunnerError(
        "environment",
        `Cannot read from the remote "origin". Check its URL and the token.\n${stderr}`,
      );
    }
    const wait = (_: Error, failures: number): Promise<void> =>
      settings.sleep(backoff(settings.retryWaitMs / 4, failures));
    return retry(once, { tries: FETCH_TRIES, when: () => !lasting, wait });
  }

  const listArgs = (branches: readonly string[]): string[] => [
    "ls-remote",
    "origin",
    ...branches.map((name) => `refs/heads/${name}`),
  ];
  function parseHeads(listing: string): Map<string, string> {
    const lines = [...listing.matchAll(/^([\da-f]+)\trefs\/heads\/(.+)$/gm)];
    return new Map(lines.map(([, commit = "", branch = ""]) => [branch, commit]));
  }

  async function heads(branches: readonly string[]): Promise<Map<string, string>> {
    const found = parseHeads(await read(listArgs(branches)));
    const wanted = [...new Set(found.values())].filter((commit) => !fetched.has(commit));
    if (wanted.length === 0) return found;
    if (fetched.size === 0) {
      await git.try(
        ["update-ref", "--stdin"],
        settings.have.map((commit, index) => `update refs/have/${index} ${commit}\n`).join(""),
      );
    }
    const deepen = existsSync(join(own.gitDir, "shallow")) ? ["--unshallow"] : [];
    const refspecs = wanted.map((commit) => `+${commit}:refs/seen/${commit}`);
    await read(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...deepen, "origin", ...refspecs]);
    for (const commit of wanted) fetched.add(commit);
    return found;
  }

  async function push(updates: readonly RefUpdate[]): Promise<PushResult> {
    const leases = updates.map(({ branch, from }) => `--force-with-lease=refs/heads/${branch}:${from ?? ""}`);
    const refspecs = updates.map(({ branch, to }) => `${to}:refs/heads/${branch}`);
    const { code, stdout, stderr } = await git.try([
      "push",
      "--atomic",
      "--porcelain",
      "--no-verify",
      ...leases,
      "origin",
      ...refspecs,
    ]);
    let result: PushResult = code === 0 ? { kind: "pushed" } : explain(`${stderr}\n${stdout}`);
    if (result.kind === "failed") {
      // A push can go through and still report a failure.
      const listing = await git.maybe(listArgs(updates.map(({ branch }) => branch)));
      if (listing === undefined) return result;
      const now = parseHeads(listing);
      if (updates.every(({ branch, to }) => now.get(branch) === to)) result = { kind: "pushed" };
      else if (updates.some(({ branch, from }) => now.get(branch) !== from)) result = { kind: "stale" };
    }
    if (result.kind === "pushed") for (const { to } of updates) fetched.add(to);
    return result;
  }

  async function probe(branch: string, commit: string): Promise<void> {
    const { code, stderr } = await git.try([
      "push",
      "--dry-run",
      "--force",
      "origin",
      `${commit}:refs/heads/${branch}`,
    ]);
    const result = code === 0 ? undefined : explain(stderr);
    if (result?.kind === "refused") throw new RunnerError("environment", result.message);
  }

  return { heads, push, probe };
}
