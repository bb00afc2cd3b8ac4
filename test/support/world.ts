import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { DIST, ROOT } from "./bundles.js";
import { type GitHub, type RepoHandle, startGitHub } from "./github/index.js";
import { type HostedOptions, onHostedRunner, runnerPath, runnerVariables } from "./hosted-runner.js";
import { type Finished, type Running, start } from "./processes.js";
import { taskList } from "./task-list.js";
import { configNamesSandbox, unconfined } from "./unconfined.js";

export { DIST, ROOT, taskList };

export const WORKFLOW = `on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch: { inputs: { iterations: { type: string } } }
jobs: {}
`;

/** An `agent-command` that does any task by writing a file. */
export const HONEST = 'echo "work" > "$RALPH_TASK_ID.txt"; echo "Wrote it. <promise>DONE</promise>"';

export interface JobOptions {
  event?: { name: string; payload: object };
  env?: Record<string, string>;
  ref?: string;
  /** Jobs with the same number are of one run, and see its artifacts. */
  run?: number;
  /** Runs in the checkout before the Action does, as an earlier step would. */
  before?: (workspace: string) => unknown;
  onOutput?: (text: string) => void;
}

export interface JobResult extends Finished {
  outputs: Record<string, string>;
  summary: string;
  workspace: string;
}

export interface Job {
  main: Running;
  workspace: string;
  /** Waits for the main step, then runs the post step. */
  finish(): Promise<JobResult>;
}

function readCommandFile(file: string): Record<string, string> {
  const entries = readFileSync(file, "utf8").matchAll(/^(.+?)<<(\S+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** A repository on the GitHub stand-in, and ways to run the bundled Action and CLI on it. */
export class World {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), "ralph-test-")));
  readonly repo: RepoHandle;
  /** The workflow's token. */
  token: string;
  /** Built from nothing. Agents may leave notes for the test in `$NOTES`. */
  readonly env: Record<string, string>;
  private readonly running = new Set<Running>();
  /** Servers that end with this world. Vitest's own `onTestFinished` would pick the wrong one of two concurrent tests. */
  readonly servers: { close(): unknown }[] = [];
  /** Whether a run that names no sandbox gets the product's default, and not `none`. */
  sandboxed = false;
  private runs = 0;
  private hosted: HostedOptions | undefined;

  private constructor(readonly github: GitHub) {
    this.repo = github.createRepo({});
    this.repo.setPermission("maintainer", "write");
    this.token = github.token({});
    this.env = {
      PATH: [dirname(process.execPath), ...(process.env.PATH ?? "").split(":")]
        .filter((folder) => !folder.includes("node_modules"))
        .join(":"),
      HOME: this.folder("home"),
      TMPDIR: this.folder("tmp"),
      NOTES: this.folder("notes"),
      GIT_CONFIG_NOSYSTEM: "1",
      npm_config_update_notifier: "false",
      npm_config_offline: "true",
    };
    writeFileSync(join(this.dir, "home/.gitconfig"), "[user]\nname = maintainer\nemail = maintainer@example.com\n");
  }

  static async create(files: Record<string, string | Buffer>): Promise<World> {
    const world = new World(await startGitHub({}));
    await world.repo.commit("maintainer", { files: { ".github/workflows/ralph.yml": WORKFLOW, ...files } });
    return world;
  }

  /** From now on the Action and the CLI run in the likeness of a hosted runner, and sandboxed. Call it before adding to `env.PATH`. */
  useHostedRunner({ visible = [], ...options }: HostedOptions = {}): this {
    this.hosted = {
      ...options,
      visible: [DIST, realpathSync(join(ROOT, "node_modules")), ...visible],
    };
    this.sandboxed = true;
    // A temporary folder is closed to other users.
    chmodSync(DIST, 0o755);
    this.env.PATH = runnerPath(options, this.env.PATH);
    // The files change hands, and the tests still read them with git.
    appendFileSync(join(this.env.HOME, ".gitconfig"), "[safe]\ndirectory = *\n");
    return this;
  }

  folder(name: string): string {
    mkdirSync(join(this.dir, name), { recursive: true });
    return join(this.dir, name);
  }

  /** What an agent or a check wrote to `$NOTES/name`, or "". */
  note(name: string): string {
    const file = join(this.dir, "notes", name);
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  }

  start(file: string, args: string[], cwd: string, more: Pick<JobOptions, "env" | "onOutput"> = {}): Running {
    const running = start(file, args, { ...more, cwd, env: { ...this.env, ...more.env } });
    this.running.add(running);
    return running;
  }

  /** Like `start`, but on the hosted runner if this world has one. */
  startOnRunner(file: string, args: string[], cwd: string, more: Pick<JobOptions, "env" | "onOutput"> = {}): Running {
    if (!this.hosted) return this.start(file, args, cwd, more);
    const command = onHostedRunner({ file, args, env: { ...this.env, ...more.env } }, this.dir, this.hosted);
    const running = start(command.file, command.args, { ...more, cwd, env: command.env });
    this.running.add(running);
    return running;
  }

  async git(cwd: string, ...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.start("git", args, cwd);
    if (code !== 0) throw new Error(`git ${args.join(" ")}: ${stderr}`);
    return stdout.trimEnd();
  }

  /** A maintainer's own clone. */
  async clone(name = "widgets", ...args: string[]): Promise<string> {
    await this.git(this.dir, "clone", "--quiet", ...args, `file://${this.repo.gitDir}`, name);
    // The runner's user may not read the stand-in's files, so its clone needs the way over HTTP.
    if (this.hosted) {
      const url = this.repo.cloneUrl.replace("://", `://x-access-token:${this.token}@`);
      await this.git(join(this.dir, name), "remote", "set-url", "origin", url);
    }
    return join(this.dir, name);
  }

  cli(cwd: string, args: string[], env: Record<string, string> = {}): Running {
    const given = this.sandboxed ? args : unconfined(args, cwd);
    return this.startOnRunner(process.execPath, [join(DIST, "cli/index.js"), ...given], cwd, { env });
  }

  /** Starts a job as a hosted runner would: a fresh shallow clone without credentials, then the Action. */
  async startJob(inputs: Record<string, string>, options: JobOptions = {}): Promise<Job> {
    const { github, repo } = this;
    const { ref = repo.defaultBranch, event = { name: "schedule", payload: {} } } = options;
    const id = ++this.runs;
    const home = this.folder(`job-${id}/home`);
    const temp = this.folder(this.hosted ? `job-${id}/home/work/_temp` : `job-${id}/temp`);
    const parent = this.hosted ? `job-${id}/home/work/${repo.name}` : `job-${id}`;
    const workspace = await this.clone(`${parent}/${repo.name}`, "--depth=1", "--branch", ref);
    await this.git(workspace, "remote", "set-url", "origin", repo.cloneUrl);
    await options.before?.(workspace);
    const file = (name: string, content = ""): string => {
      writeFileSync(join(temp, name), content);
      return join(temp, name);
    };
    const sandbox = this.sandboxed || inputs.network || configNamesSandbox(workspace) ? "" : "none";
    const given = { sandbox, "github-token": this.token, "copilot-token": this.token, "retry-wait": "20ms", ...inputs };
    const env = {
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...github.artifactEnv(String(options.run ?? id)),
      HOME: home,
      ...(this.hosted && runnerVariables(home, workspace)),
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_REF: `refs/heads/${ref}`,
      GITHUB_RUN_ID: String(options.run ?? id),
      GITHUB_WORKFLOW_REF: `${repo.fullName}/.github/workflows/ralph.yml@refs/heads/${ref}`,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
      GITHUB_OUTPUT: file("output"),
      GITHUB_STATE: file("state"),
      GITHUB_ENV: file("env"),
      GITHUB_STEP_SUMMARY: file("summary"),
      RUNNER_TEMP: temp,
      ...options.env,
    };
    const step = (more: Record<string, string> = {}): Running =>
      this.startOnRunner(process.execPath, [join(DIST, "action/index.js")], workspace, {
        ...options,
        env: { ...env, ...more },
      });
    const main = step();
    async function finish(): Promise<JobResult> {
      const result = await main;
      const saved = Object.entries(readCommandFile(env.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value]);
      const post = saved.length > 0 ? await step(Object.fromEntries(saved)) : undefined;
      const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
      const [stdout, stderr] = [result.stdout + (post?.stdout ?? ""), result.stderr + (post?.stderr ?? "")];
      return { ...result, stdout, stderr, outputs: readCommandFile(env.GITHUB_OUTPUT), summary, workspace };
    }
    return { main, workspace, finish };
  }

  async action(inputs: Record<string, string>, options: JobOptions = {}): Promise<JobResult> {
    return (await this.startJob(inputs, options)).finish();
  }

  /** The `Ralph-Task` of each commit on the pushed work branch, oldest first. */
  async landed(name = "main"): Promise<string[]> {
    if (!(await this.repo.sha(`refs/heads/ralph/${name}`))) return [];
    const format = "--format=%(trailers:key=Ralph-Task,valueonly)";
    return (await this.repo.git("log", "--reverse", format, `main..ralph/${name}`)).split("\n").filter(Boolean);
  }

  async state(name = "main") {
    return JSON.parse(await this.repo.git("show", `ralph-state/${name}:state.json`));
  }

  /** Rejects if any request did not fit GitHub's description of its API. */
  async close(): Promise<void> {
    for (const { child } of this.running) child.kill("SIGKILL");
    await Promise.allSettled(this.running);
    await Promise.all([this.github, ...this.servers].map((server) => server.close()));
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
    if (this.github.violations.length > 0) throw new Error(this.github.violations.join("\n"));
  }
}
