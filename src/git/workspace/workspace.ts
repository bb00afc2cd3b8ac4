import { existsSync, lutimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isLockFile, lockCommand, lostPins } from "../../core/jobs/lock-files.js";
import { addUsage, NO_USAGE, type Usage } from "../../core/model/agent.js";
import type { Change, FileChange } from "../../core/model/change.js";
import type { Check, CheckResult, Services, Serving } from "../../core/model/check.js";
import type { Job } from "../../core/model/job.js";
import type { Prover } from "../../core/model/proof.js";
import type { Conflict } from "../../core/model/state.js";
import type { SelfCheck, SelfCheckRequest, Workspace } from "../../core/model/workspace.js";
import { removeTree } from "../../files/folders.js";
import { mirror } from "../../files/mirror.js";
import { writtenSince } from "../../files/written-since.js";
import { head } from "../../text/untrusted.js";
import type { Checkout } from "../checkout/checkout.js";
import { gitProver, type ProverSettings } from "../checks/prover.js";
import type { GitVerifier } from "../checks/verifier.js";
import { commitFiles } from "../objects.js";
import { diffTrees } from "../trees.js";
import { type CandidateSettings, GitCandidate } from "./candidate.js";
import { restorePatch, type Work } from "./saved-work.js";
import { screenChange } from "./screen-change.js";
import { forcedFiles, forkPoint, snapshot } from "./snapshot.js";

export interface WorkspaceSettings extends CandidateSettings {
  worker: number;
  checkout: Checkout;
  proving: ProverSettings;
  /** The working directory, relative to the checkout's root. */
  directory: string;
  /** Gives the agent what set-up has installed outside the checkout. */
  shareHome(): void;
  services: Services;
  servicesOutOfReach: boolean;
  /** Keeps the agent's files at their path while the checks run, where the sandbox can. */
  pin(isPinned: boolean): void;
  /** Runs a command the way a check is run, but on whichever files are active. */
  runCommand(check: Check): Promise<CheckResult>;
  offerSelfCheck(request: SelfCheckRequest, start: string): SelfCheck;
}

const MAX_NAMED_IN_A_FOLDER = 5;
const PATHS_AT_ONCE = 500;

/** The agent's files. */
export class GitWorkspace implements Workspace {
  readonly worker: number;
  readonly candidate: GitCandidate;
  readonly verifier: GitVerifier;
  readonly prover: Prover;
  /** The job that the ignored files are for, and since when. */
  private given: { job: string | undefined; at: number } | undefined;

  /** What the services wrote to tracked files as they started. */
  private served = new Map<string, Buffer | undefined>();

  constructor(private readonly settings: WorkspaceSettings) {
    this.worker = settings.worker;
    this.verifier = settings.verifier;
    this.candidate = new GitCandidate(settings);
    this.prover = gitProver(settings.proving, this.candidate);
  }

  async begin(
    tip: string,
    wanted?: { job: Job; patch: Buffer | undefined } | "with-setup",
  ): Promise<{ cwd: string; note: string | undefined }> {
    const work = wanted === "with-setup" ? undefined : wanted;
    const { checkout, repo, directory, inFlight } = this.settings;
    inFlight.clear();
    this.served.clear();
    this.candidate.set(tip, tip);
    // A retry of the same job keeps the ignored files, such as the packages that the agent installed.
    if (wanted && (!work || this.given?.job !== work.job.id)) await this.resetIgnoredFiles(tip, work?.job.id);
    else await checkout.switchTo(tip);
    checkout.detachAt(tip);
    const cwd = join(checkout.root, directory);
    const note = work?.patch && (await restorePatch(checkout, repo, tip, work.patch));
    this.verifier.files.makeFolders(checkout.root);
    checkout.touched();
    if (!work) return { cwd, note };
    const { id, title, record } = work.job;
    inFlight.write({
      id,
      title,
      attempt: record.attempts + 1,
      spent: { usage: record.usage, at: Date.now() },
      start: tip,
    });
    return { cwd, note };
  }

  leaveFile(name: string, text: string): string {
    // `begin` has just made this folder anew, and every sandbox shows it.
    const path = join(this.settings.checkout.root, ".git", name);
    writeFileSync(path, text);
    return path;
  }

  offerSelfCheck(request: SelfCheckRequest): SelfCheck {
    return this.settings.offerSelfCheck(request, this.candidate.start);
  }

  async withServices<T>(use: (serving: Serving) => Promise<T>): Promise<T> {
    const { checkout, services } = this.settings;
    if (!services.any) return use({ up: [], failed: undefined });
    checkout.activate();
    const untracked = (): Promise<string[]> =>
      checkout.git.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
    const [before, extras, edited] = [new Set(await untracked()), await checkout.extras(), await checkout.modified()];
    let servicesFiles: string[] = [];
    const { result } = await services.during(async (serving) => {
      servicesFiles = (await untracked()).filter((path) => !before.has(path));
      const rewritten = (await checkout.modified()).filter((path) => !edited.includes(path));
      this.served = new Map(rewritten.map((path) => [path, checkout.peek(path)]));
      const made = (await checkout.extras()).filter((path) => !extras.includes(path));
      await this.verifier.files.learnEnvFiles(checkout.root, made, this.candidate.start);
      return use({ ...serving, outOfReach: this.settings.servicesOutOfReach });
    });
    checkout.touched();
    checkout.activate();
    // What the services made as they started, such as a log, is not the agent's work. Git follows no link to it.
    for (let at = 0; at < servicesFiles.length; at += PATHS_AT_ONCE)
      await checkout.git.try(["clean", "-fq", "--", ...servicesFiles.slice(at, at + PATHS_AT_ONCE)]);
    const asServed = [...this.served.keys()].filter((path) => this.isAsServed(path, checkout.peek(path)));
    if (asServed.length > 0)
      await checkout.git.text(["checkout-index", "--force", "-z", "--stdin"], `${asServed.join("\0")}\0`);
    return result;
  }

  private isAsServed(path: string, content: Buffer | undefined): boolean {
    const served = this.served.get(path);
    return this.served.has(path) && (served && content ? served.equals(content) : served === content);
  }

  async whileAgentWaits<T>(diff: Buffer, use: (files: FileChange[]) => Promise<T>): Promise<T | undefined> {
    const { checkout, git, repo, pin, isBookkeeping } = this.settings;
    const { start } = this.candidate;
    const given = await (diff.length === 0 ? repo.treeOf(start) : repo.apply(start, diff));
    if (given === undefined) return undefined;
    const asServed = new Set<string>();
    for (const path of this.served.keys())
      if (this.isAsServed(path, await repo.files(given).read(path))) asServed.add(path);
    const tree = await repo.copyFiles(given, start, asServed);
    const files = (await diffTrees(git, start, tree, true)).filter(({ path }) => !isBookkeeping(path));
    this.candidate.set(start, tree);
    pin(true);
    try {
      return await use(files);
    } finally {
      pin(false);
      this.candidate.set(start, start);
      checkout.activate();
    }
  }

  async makeLockFiles(
    { fork, onto, work, paths }: Conflict,
    { fromAgents }: { fromAgents: boolean },
  ): Promise<{ failed?: CheckResult; lost: string[] }> {
    const { checkout, directory, git, repo, runCommand } = this.settings;
    const lost: string[] = [];
    const [ofBase, ofWork] = await Promise.all([diffTrees(git, fork, onto, true), diffTrees(git, fork, work, true)]);
    for (const path of paths.filter(isLockFile)) {
      // If one side renamed the file, the other has it under its old path.
      const old = [...ofBase, ...ofWork].find((change) => change.from && change.path === path)?.from ?? path;
      const [before = "", base, own = ""] = await Promise.all(
        [fork, onto, work]
          .map((commit) => commitFiles(git, commit))
          .map(async (files) => (await files.read(path)) ?? files.read(old)),
      );
      // A lock file that the base has deleted stays deleted.
      if (base === undefined) continue;
      checkout.touched();
      checkout.activate();
      // A lock file that the work has deleted stays deleted too. The conflict's files start with the base's version of it.
      if (ofWork.some((change) => change.path === old && change.status === "deleted")) {
        await checkout.git.text(["update-index", "--force-remove", "--", path]);
        await checkout.git.text(["clean", "-fqx", "--", path]);
        continue;
      }
      if (!fromAgents)
        await checkout.git.text([
          "restore",
          `--source=${await repo.writeFile(this.candidate.start, path, base)}`,
          "--",
          path,
        ]);
      const result = await runCommand({ name: `make ${path} again`, command: lockCommand(path, directory) });
      checkout.touched();
      if (!result.passed) return { failed: result, lost };
      const made = checkout.peek(path)?.toString() ?? "";
      lost.push(
        ...lostPins({ fork: String(before), sides: [base, own].map(String), made }).map((what) => `${path} ${what}`),
      );
    }
    return { lost };
  }

  async collect(job: Job): Promise<Change> {
    const { checkout, git, repo, inFlight } = this.settings;
    const { start } = this.candidate;
    checkout.touched();
    checkout.activate();
    const forced = await forcedFiles(checkout, start, this.given?.at ?? 0);
    let tree = await snapshot(checkout, forced);
    // An agent that checked out an older commit did not mean to undo the commits since.
    const fork = await forkPoint(git, checkout.root, start);
    if (fork !== undefined && !(await this.holdsWorkSince(fork, tree))) {
      tree = (await repo.merge(fork, start, tree)).tree;
      await checkout.switchTo(tree);
    }
    const screened = await screenChange(this.settings, checkout, { job, from: start, to: tree });
    this.candidate.set(start, screened.tree);
    inFlight.update({ tree: screened.tree });
    const { added } = forced;
    const flags = added.length > 0 ? [`adds files that git ignores: ${head(added.join(", "), 200)}`] : [];
    return { ...screened.change, flags: [...screened.change.flags, ...flags] };
  }

  async showChange(): Promise<void> {
    const { checkout } = this.settings;
    checkout.touched();
    await checkout.switchTo(this.candidate.start);
    checkout.detachAt(this.candidate.start);
    await checkout.checkOut(this.candidate.tree);
    checkout.touched();
  }

  async uncommittedFiles(): Promise<string[]> {
    const { checkout } = this.settings;
    return (await checkout.extras()).flatMap((top) => {
      const written = [...writtenSince(checkout.root, top, this.given?.at ?? 0)];
      const paths = written.filter((path) => !this.verifier.files.makesFolder(path));
      const more = paths.length - MAX_NAMED_IN_A_FOLDER;
      return more > 0 ? [...paths.slice(0, MAX_NAMED_IN_A_FOLDER), `${more} more in ${top}/`] : paths;
    });
  }

  meter(plan: boolean | undefined): (usage: Usage) => void {
    const { inFlight } = this.settings;
    const before = inFlight.read()?.spent?.usage ?? NO_USAGE;
    return (usage) => inFlight.update({ spent: { usage: addUsage(before, usage), at: Date.now(), plan } });
  }

  release(): void {
    this.settings.inFlight.clear();
  }

  abandoned(): Work | undefined {
    return this.settings.inFlight.read();
  }

  async salvage(job: Job): Promise<Buffer | undefined> {
    const work = this.abandoned();
    const exists = (object: string): Promise<unknown> => this.settings.git.maybe(["cat-file", "-t", object]);
    if (!work || !(await exists(work.start))) return undefined;
    this.candidate.set(work.start, work.tree ?? work.start);
    // This process has run no set-up, so it has not yet learnt the secrets that the dead process's agent was given.
    const { checksFiles } = this.settings;
    if (existsSync(checksFiles.root))
      await this.verifier.files.learnEnvFiles(checksFiles.root, await checksFiles.extras(), work.start);
    if (!work.tree || !(await exists(work.tree))) await this.collect(job);
    return this.candidate.patch();
  }

  /** Replaces whatever the last job left with a copy of what set-up and the checks have made for this commit. */
  private async resetIgnoredFiles(tip: string, job: string | undefined): Promise<void> {
    const { checkout, checksFiles, shareHome } = this.settings;
    // A set-up that fails here is tried again with the checks, where it counts.
    const rewritten = await this.verifier.files.prepare(tip);
    await checkout.checkOut(tip);
    const [wanted, present] = await Promise.all([checksFiles.extras(), checkout.extras()]);
    await this.verifier.files.learnEnvFiles(checksFiles.root, wanted, tip);
    for (const path of present) if (!wanted.includes(path)) removeTree(join(checkout.root, path));
    for (const path of wanted) mirror(join(checksFiles.root, path), join(checkout.root, path));
    // What a check left that git does not ignore would pass for the agent's work.
    if (wanted.length > 0) await checkout.switchTo(tip);
    if (existsSync(join(checksFiles.root, ".git/modules"))) {
      checkout.detachAt(tip);
      mirror(join(checksFiles.root, ".git/modules"), join(checkout.root, ".git/modules"));
    }
    shareHome();
    // The copied builds may be of other versions of these files.
    const files = wanted.length === 0 ? [] : rewritten.map((path) => join(checkout.root, path));
    for (const file of files.filter((path) => existsSync(path))) lutimesSync(file, new Date(), new Date());
    if (files.length > 0) await checkout.refresh();
    this.given = { job, at: checkout.now() };
  }

  /** After an amend or a soft reset HEAD has moved, but the files still have the later commits' work. */
  private async holdsWorkSince(fork: string, tree: string): Promise<boolean> {
    const { git } = this.settings;
    const { start } = this.candidate;
    const [later, changes] = await Promise.all([diffTrees(git, fork, start), diffTrees(git, start, tree)]);
    const differing = new Set(changes.map(({ path }) => path));
    return later.some(({ path, status }) => status !== "deleted" && !differing.has(path));
  }
}
