import type { Server } from "node:http";
import type { AgentFailure, AgentRequest, AgentResult, Allowance, McpServer, Usage } from "../../core/model/agent.js";
import type { Sandbox } from "../../process/spawn.js";
import type { Secrets } from "../../text/secrets.js";
import type { Upstream } from "../gateway/gateway.js";
import type { Login } from "./login.js";

export interface AgentSettings {
  name: string;
  command?: string | undefined;
  path?: string | undefined;
  version?: string | undefined;
  args: string[];
  model?: string | undefined;
  reasoningEffort?: string | undefined;
  persona?: string | undefined;
  mcpServers?: Record<string, McpServer> | undefined;
  /** The conversation that the work continues. A review never does. */
  resume?: string | undefined;
  /** Set when a person must allow each command. `gone` aborts when the agent that asked has ended. */
  confirm?: ((action: string, gone: AbortSignal) => Promise<boolean>) | undefined;
  /** Whether a claim of done may be handed back. */
  stopHook?: boolean | undefined;
  /** Defaults to 15 minutes, and to no limit for `agent-command`. */
  idleTimeoutMs?: number | undefined;
  /** From `childEnvironment`. */
  env: Record<string, string>;
  /** `pass-env`: these stay even if they hold another agent's key. */
  passEnv?: string[] | undefined;
  copilotToken?: string | undefined;
  inActions: boolean;
  /** Where the tested CLI may be installed when none is found. Unset: never install. */
  installDir?: string | undefined;
  scratchDir: string;
  transcriptDir: string;
  secrets: Secrets;
  sandbox?: Sandbox | undefined;
  /** Set when the sandbox brings the program, so that none is looked for here. */
  sandboxProgram?: string | undefined;
  /** The folder that is a worker's home in a sandbox that hides the user's own. */
  sandboxHome?: ((worker: number) => string) | undefined;
  /** Lets a worker's agent reach a server of the runner's, until the result is closed. */
  serve(worker: number, server: Server): Promise<{ url: string; close(): void }>;
  onInfo(message: string): void;
}

/** The settings that decide where an agent's model calls go. */
export type Connection = Pick<AgentSettings, "env" | "model" | "args" | "sandboxProgram">;

/** All that is particular to one agent CLI. The driver does the rest. */
export interface AgentCli {
  /** For messages. */
  title: string;
  /** The variables that hold its keys. */
  keys: string[];
  /** The URLs of its own service, for `network: defaults` when it is not behind the gateway. A name may start with `*.`. */
  service?(connection: Connection): string[];
  /** Where it fetches its list of models, with no key. */
  catalogue?: string;
  /** For an agent of many providers: the keys that it needs besides, with these settings. */
  providerKeys?(connection: Connection): string[];
  /** For an agent that can use the gateway. Its `start` sends the model calls to the run's `gateway`. */
  upstream?(connection: Connection): Upstream | undefined;
  /** Where it keeps a subscription's login, whether or not the user has one. */
  login?(connection: Connection): Login | undefined;
  /** Unset: the driver's default. */
  idleTimeoutMs?: number;
  /** Its `start` installs the run's `stopHook`. */
  hasStopHook?: boolean;
  /** Whether the CLI reports a run's cost, so that `max-credits` can limit it without the gateway. */
  reportsCost(settings: AgentSettings): boolean;
  /** For an agent that spends from a monthly plan. */
  billing?(settings: AgentSettings): Billing | undefined;
  /** Throws a RunnerError for settings that cannot work. */
  validate(settings: AgentSettings): void;
  /** Finds or installs the program, and gives its path. Throws a RunnerError. */
  locate(settings: AgentSettings): Promise<string>;
  start(run: AgentRun): AgentLaunch | Promise<AgentLaunch>;
}

export interface Billing {
  /** The lowest credit cap that the CLI takes. */
  minCredits: number;
  /** Asks the program `file`, where the request's agent would run. */
  readAllowance(file: string, run: Omit<AgentRun, "report">): Promise<Allowance>;
}

export interface AgentRun {
  settings: AgentSettings;
  request: AgentRequest;
  /** Empty, outside the workspace, and removed after the run. */
  dir: string;
  report: Report;
  /** A shell command for the CLI's stop hook. It prints `{"decision":"block","reason":…}` to have the agent go on. */
  stopHook?: string | undefined;
  /** Set when the model calls must go through the gateway. The key variables in `settings.env` then hold dummies. */
  gateway?: { url: string; key: string } | undefined;
  /** The copy of the user's login, if the sandbox was given one. */
  loginCopy?: string | undefined;
}

/** How a reader tells the driver what it sees. The driver redacts and bounds all of it. */
export interface Report {
  /** The agent is getting somewhere, so the idle time-out starts again. */
  progress(): void;
  /** For the live log. */
  activity(text: string): void;
  /** For the transcript. */
  record(text: string): void;
  warn(message: string): void;
  /** The run is over: the process is ended unless it exits, or shows progress, soon. */
  over(): void;
  /** What the run has used so far, by the CLI's own count. If it `goesOn` to another call and no credits are left, it is ended. */
  used(usage: Usage, goesOn: boolean): void;
  /** The credits are spent, so the process is ended now. */
  outOfCredits(): void;
  /** Waits for a person. Meanwhile the idle time-out does not run. */
  waitFor<T>(answer: () => Promise<T>): Promise<T>;
}

export interface Exit {
  code: number | null;
  signal: string | null;
  /** The end of stderr. */
  stderr: string;
  /** The process was ended by the driver, after `over`. */
  lingered: boolean;
}

export interface AgentLaunch {
  args: string[];
  /** Added to the settings' environment. */
  env: Record<string, string>;
  /** Reads one line of a JSON stream. Without it, the output is plain text and is shown as it is. */
  onEvent?(event: unknown): void;
  /** Reads one line of stderr. */
  onErrorLine?(line: string): void;
  /** The main agent's last message so far, for the stop hook. */
  lastMessage?(): string;
  /** The prompt is among the arguments, so stdin stays empty. */
  promptInArgs?: boolean;
  /** `text` is the end of the stdout that was not events. */
  finish(exit: Exit, text: string): Promise<AgentResult>;
  /** Releases what `start` opened, however the run ended. */
  close?(): void;
}

export function crashOf(title: string, { code, signal, stderr }: Exit): AgentFailure {
  const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
  return { kind: "crash", message: `${title} ${how}.\n${stderr}`.trim() };
}
