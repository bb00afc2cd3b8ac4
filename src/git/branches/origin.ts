import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PushResult, RefUpdate, Remote } from "../../core/model/repo.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { backoff, retry } from "../../errors/retry.js";
import { RunnerError } from "../../errors/runner-error.js";
import { lfsObjectsIn, uploadLfs } from "../lfs.js";
import type { OwnGit } from "../own-git.js";
import { commitTree } from "../trees.js";
import { DECLINED, DENIED, explain, refusedForChange, resultByHeads, UNKNOWN, UNKNOWN_TEXT } from "./refusals.js";
import { Signer, type Signing } from "./signer.js";

export interface OriginSettings {
  /** Commits that we already have, so that they are not sent again. */
  have: readonly string[];
  signing?: Signing | undefined;
  retryWaitMs: number;
  sleep(ms: number): Promise<void>;
}

export interface Origin extends Remote {
  /** Asks the remote whether it would take a push at all, without changing anything. */
  probe(branch: string, commit: string): Promise<void>;
}

const FETCH_TRIES = 4;

export function originRemote(own: OwnGit, settings: OriginSettings): Origin {
  const git = own.online;
  /** Set once a push has timed out. Later pushes fail at once, since they would hang just as long. */
  let gaveUp: PushResult | undefined;
  const fetched = new Set<string>();
  const wait = (_: Error, failures: number): Promise<void> =>
    settings.sleep(backoff(settings.retryWaitMs / 4, failures));

  function read(args: string[]): Promise<string> {
    let isPermanent = false;
    async function once(): Promise<string> {
      const { code, stdout, stderr, timedOut } = await git.try(args);
      if (code === 0) return stdout.toString();
      isPermanent = timedOut || DENIED.test(stderr) || /not appear to be a git|not found/.test(stderr);
      const fix = UNKNOWN.test(stderr) ? UNKNOWN_TEXT : "Check its URL and the token.";
      throw new RunnerError("environment", `Cannot read from the remote "origin". ${fix}\n${stderr}`);
    }
    return retry(once, { tries: FETCH_TRIES, when: () => !isPermanent, wait });
  }

  /** Each commit gets a ref, so that the next fetch can tell the remote that we have it. */
  async function fetch(commits: readonly string[], flags: string[] = []): Promise<void> {
    const refspecs = commits.map((commit) => `+${commit}:refs/seen/${commit}`);
    await read(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "origin", ...refspecs]);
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
    await fetch(wanted, existsSync(join(own.gitDir, "shallow")) ? ["--unshallow"] : []);
    for (const commit of wanted) fetched.add(commit);
    return found;
  }

  const pushArgs = (updates: readonly RefUpdate[]): string[] => [
    ...["push", "--atomic", "--porcelain", "--no-verify"],
    ...updates.map(({ branch, from }) => `--force-with-lease=refs/heads/${branch}:${from ?? ""}`),
    "origin",
    ...updates.map(({ branch, to }) => `${to ?? ""}:refs/heads/${branch}`),
  ];

  /**
   * Whether a hook that declined the new commit would accept the same commit with no changes. Nothing is written either
   * way: the push also asks for two branches that cannot both exist, which git finds out only after the hooks have run.
   */
  async function acceptsEmptyCommit(updates: readonly RefUpdate[]): Promise<boolean> {
    const state = updates.find(({ branch }) => branch.startsWith(stateBranch("")));
    const work = updates.find((update) => update !== state && update.to !== update.from);
    if (!work?.to || !state) return false;
    const parent = `${work.to}^`;
    const empty = await commitTree(git, parent, [parent], await git.text(["log", "-1", "--format=%B", work.to]));
    const impossible = ["-probe", "-probe/x"].map((end) => ({
      branch: state.branch + end,
      from: undefined,
      to: empty,
    }));
    const { stdout, stderr } = await git.try(pushArgs([{ ...work, to: empty }, ...impossible]));
    return /atomic transaction failed|refname conflict/.test(`${stdout}`) && !DECLINED.test(`${stderr}${stdout}`);
  }

  async function send(commits: readonly string[], args: string[]): Promise<{ result: PushResult; output: string }> {
    const notUploaded = await uploadLfs(own, await lfsObjectsIn(own, [...commits, "--not", ...fetched]));
    const { code, stdout, stderr, timedOut } = notUploaded ?? (await git.try(args));
    const output = `${stderr}\n${stdout}`;
    if (timedOut) gaveUp = { kind: "failed", message: `The push did not finish. ${stderr}`, final: true };
    return { result: (timedOut && gaveUp) || (code === 0 ? { kind: "pushed" } : explain(output)), output };
  }

  function upload(commit: string, ref: string): Promise<PushResult> {
    async function once(): Promise<PushResult> {
      const args = ["push", "--porcelain", "--no-verify", "origin", `+${commit}:${ref}`];
      const result = gaveUp ?? (await send([commit], args)).result;
      if (result.kind === "failed") throw new RunnerError("environment", result.message);
      return result;
    }
    return retry(once, { tries: FETCH_TRIES, when: () => !gaveUp, wait });
  }

  const signer = settings.signing && new Signer(own, { known: fetched, fetch, upload }, settings.signing);

  async function push(updates: readonly RefUpdate[]): Promise<PushResult> {
    const knownFailure = gaveUp ?? updates.map(({ to }) => signer?.refusalOf(to)).find(Boolean);
    if (knownFailure) return knownFailure;
    const commits = updates.flatMap(({ to }) => to ?? []);
    let { result, output } = await send(commits, pushArgs(updates));
    // GitHub's refusals say whether the change is the cause. For another server's hook, an empty commit shows it.
    const unclear =
      result.kind === "refused" && result.cause === "rules" && DECLINED.test(output) && !/GH0\d\d/.test(output);
    if (unclear && (await acceptsEmptyCommit(updates))) return refusedForChange(output);
    if (result.kind === "failed") {
      const listing = await git.maybe(listArgs(updates.map(({ branch }) => branch)));
      if (listing !== undefined) result = resultByHeads(updates, parseHeads(listing)) ?? result;
    }
    if (result.kind === "pushed") for (const commit of commits) fetched.add(commit);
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

  return { heads, push, probe, sign: signer && ((...what) => signer.sign(...what)) };
}
