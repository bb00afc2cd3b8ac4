import type { Check, CheckResult, CheckRun, Screenshot, Services } from "../../core/model/check.js";
import type { CheckRequest, Verifier } from "../../core/model/workspace.js";
import { PreparedFiles, type PreparedFilesSettings } from "./prepared-files.js";

export interface VerifierSettings extends PreparedFilesSettings {
  runCheck(check: Check): Promise<CheckResult>;
  services: Services;
  /** Logs and screenshots, which may differ on every run of a check. */
  isBookkeeping(path: string): boolean;
  /** Called before a check. The function that it returns is called if the check passes. */
  watchScreenshots?: (() => Promise<() => Promise<Screenshot[]>>) | undefined;
}

/** Runs checks on a commit, among files that hold nothing of the agent's, and finds what they rewrote. */
export class GitVerifier implements Verifier {
  readonly files: PreparedFiles;
  /** The tracked files that the services changed as they started. */
  private served: string[] = [];
  private staged = false;

  constructor(private readonly settings: VerifierSettings) {
    this.files = new PreparedFiles(settings);
  }

  landed(): void {
    this.files.landed();
  }

  async check(commit: string, checks: readonly Check[], request: CheckRequest = {}): Promise<CheckRun> {
    const { checkout, services } = this.settings;
    const setup = await this.files.load(commit, request);
    if (this.files.edits) await checkout.overlay(this.files.edits.tree, this.files.edits.paths);
    this.files.makeFolders(checkout.root);
    [this.staged, this.served] = [false, []];
    if (!setup.passed) return { setup, results: await this.runAll(checks, request) };
    const { result: results, failed } = await services.during(async () => {
      if (services.any) this.served = await checkout.modified();
      return this.runAll(checks, request);
    });
    if (services.any) checkout.touched();
    return { setup: failed ?? setup, results };
  }

  private async runAll(checks: readonly Check[], request: CheckRequest): Promise<CheckResult[]> {
    const { checkout, runCheck, watchScreenshots } = this.settings;
    const results: CheckResult[] = [];
    for (const check of checks) {
      const taken = request.job === undefined ? undefined : await watchScreenshots?.();
      const ran = await runCheck(check);
      checkout.touched();
      const result = ran.passed && taken ? { ...ran, screenshots: await taken() } : ran;
      results.push(request.nameRewriters ? { ...result, rewrote: await this.stageRewrites() } : result);
    }
    return results;
  }

  /** The tree that the last checks left, if they changed a tracked file. */
  async rewrites(): Promise<string | undefined> {
    await this.stageRewrites();
    return this.staged ? this.settings.checkout.git.text(["write-tree"]) : undefined;
  }

  /** Says whether a tracked file has changed since the last call. */
  private async stageRewrites(): Promise<boolean> {
    const { checkout, isBookkeeping } = this.settings;
    if (await checkout.isUnchanged()) return false;
    // Each line is `add 'PATH'` or `remove 'PATH'`.
    const { stdout } = await checkout.add(
      ["--update", "--verbose"],
      [...(this.files.edits?.paths ?? []), ...this.served],
    );
    const lines = stdout.toString().split("\n").filter(Boolean);
    const changed = lines.some((line) => !isBookkeeping(line.replace(/^\w+ '|'$/g, "")));
    this.staged ||= changed;
    return changed;
  }
}
