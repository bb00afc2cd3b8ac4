import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { pipesOnly } from "../process/descriptors.js";
import { absoluteFolders, notOnPath, onPath } from "../process/programs.js";
import { debug } from "../text/debug-log.js";
import { Batch } from "./batch.js";
import { atLimit, type GitExit, type GitLimit, runGit } from "./run-git.js";

export type GitResult = GitExit & { code: number };

const TIMED_OUT = "It was ended, because the run was interrupted or reached `max-time`.";

export type GitConfig = readonly (readonly [key: string, value: string])[];

/** Called before each command, because the token may have been replaced since the last one. */
export type Credentials = () => Promise<GitConfig>;

export const configValue = (config: GitConfig, key: string): string | undefined =>
  config.findLast(([name]) => name === key)?.[1];

/** Settings that no config file can override: no hook or monitor runs, and nothing is pruned. */
export const NO_HOOKS_OR_GC: GitConfig = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

/** Looked for once, and before any agent could have put another on the PATH. */
const PROGRAM = onPath("git", process.env.PATH)[0];

/** Git, with an explicit environment. Config goes in the environment too, so that no token is on a command line. */
export class Git {
  /** The git processes that stay alive, by their arguments. */
  private batches: Map<string, Batch> | undefined;

  constructor(
    readonly cwd: string,
    private readonly env: Readonly<Record<string, string>>,
    private readonly config: GitConfig = NO_HOOKS_OR_GC,
    private readonly limit?: GitLimit,
    private readonly credentials?: Credentials,
  ) {}

  /** Whether its settings ask for signed commits. `commit-tree` does not follow that by itself. */
  get signs(): boolean {
    return /^(true|yes|on|1)$/i.test(configValue(this.config, "commit.gpgsign") ?? "");
  }

  /** The same git, but it signs no commit. */
  get unsigned(): Git {
    return this.with({ config: [["commit.gpgsign", "false"]] });
  }

  /** The same git, but its path arguments may use globs and `:(exclude)`. */
  get withGlobs(): Git {
    return this.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  }

  with(change: { cwd?: string; env?: Record<string, string>; config?: GitConfig; credentials?: Credentials }): Git {
    return new Git(
      change.cwd ?? this.cwd,
      { ...this.env, ...change.env },
      [...this.config, ...(change.config ?? [])],
      this.limit,
      change.credentials ?? this.credentials,
    );
  }

  /** Keeps the processes of `batch` alive until the returned function is called. `with` does not pass this on. */
  keepBatches(): () => void {
    const batches = new Map<string, Batch>();
    this.batches = batches;
    return () => {
      this.batches = undefined;
      for (const batch of batches.values()) batch.close();
    };
  }

  private environment(config: GitConfig): Record<string, string> {
    const env: Record<string, string> = { ...this.env, LC_ALL: "C", GIT_CONFIG_COUNT: String(config.length) };
    // Git starts helpers, such as `ssh`, from PATH. Only the user's own hooks get that as it is.
    if (configValue(this.config, "core.hooksPath")) env.PATH = absoluteFolders(env.PATH);
    for (const [index, [key, value]] of config.entries()) {
      env[`GIT_CONFIG_KEY_${index}`] = key;
      env[`GIT_CONFIG_VALUE_${index}`] = value;
    }
    return env;
  }

  /** Like `bytes`, for the commands that answer line by line: `cat-file --batch`, `diff-tree --stdin` and `hash-object --stdin-paths`. */
  async batch(args: string[], input: string): Promise<Buffer> {
    const { batches, cwd, config, limit } = this;
    if (!batches || PROGRAM === undefined) return this.bytes(args, input);
    const start = (): ChildProcessWithoutNullStreams =>
      spawn(PROGRAM, args, {
        cwd,
        env: this.environment(config),
        stdio: pipesOnly(),
      }) as ChildProcessWithoutNullStreams;
    const batch = batches.get(args.join(" ")) ?? new Batch(start);
    batches.set(args.join(" "), batch);
    // `cat-file` and `diff-tree` echo a line that names no object, which marks the end of an answer. `hash-object`
    // answers in one line.
    const mark = args[0] === "hash-object" ? "" : `end-${randomUUID()}`;
    const echo = mark && (args[0] === "cat-file" ? `${mark} missing\n` : `${mark}\n`);
    const cancel = limit && atLimit(limit, () => batch.close());
    const output = await batch.ask(mark ? `${input}${mark}\n` : input, echo || "\n").finally(cancel);
    // If the long-lived process died, run the command by itself to get the error message.
    return output ? output.subarray(0, output.length - echo.length) : this.bytes(args, input);
  }

  async try(args: string[], input?: Buffer | string): Promise<GitResult> {
    if (PROGRAM === undefined) throw new RunnerError("environment", notOnPath("git"));
    const env = this.environment([...this.config, ...((await this.credentials?.()) ?? [])]);
    const run = async (): Promise<GitExit> => {
      const since = performance.now();
      const exit = await runGit(PROGRAM, args, { cwd: this.cwd, env, input, limit: this.limit }).catch(
        (error: unknown) => {
          throw new RunnerError("environment", `Cannot run git in ${this.cwd}: ${messageOf(error)}`);
        },
      );
      debug(since, () => {
        const words = args.map((arg) => (/^[^\s"]+$/.test(arg) ? arg : JSON.stringify(arg)));
        return `git ${words.join(" ")} -> ${exit.code === null ? "killed" : `exit ${exit.code}`} ${exit.code ? exit.stderr : ""}`;
      });
      return exit;
    };
    let exit = await run();
    // Ctrl+C reaches git too, and we still have work to save.
    if (exit.code === null && !exit.timedOut) exit = await run();
    return {
      ...exit,
      code: exit.code ?? 128,
      stderr: exit.timedOut ? `${TIMED_OUT}\n${exit.stderr}`.trim() : exit.stderr,
    };
  }

  async bytes(args: string[], input?: Buffer | string): Promise<Buffer> {
    const { code, stdout, stderr } = await this.try(args, input);
    if (code !== 0) throw new RunnerError("environment", `git ${args[0]} failed: ${stderr.slice(-2000)}`);
    return stdout;
  }

  async text(args: string[], input?: Buffer | string): Promise<string> {
    return (await this.bytes(args, input)).toString().trimEnd();
  }

  /** The fields of a command that was given `-z`. */
  async fields(args: string[], input?: Buffer | string): Promise<string[]> {
    return (await this.bytes(args, input)).toString().split("\0").slice(0, -1);
  }

  /** The output, or undefined if git fails. */
  async maybe(args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.try(args);
    return code === 0 ? stdout.toString().trimEnd() : undefined;
  }

  async isAncestor(ancestor: string, commit: string): Promise<boolean> {
    return ancestor === commit || (await this.try(["merge-base", "--is-ancestor", ancestor, commit])).code === 0;
  }
}
