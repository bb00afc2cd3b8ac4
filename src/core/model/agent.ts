/** What an agent run cost. `credits` are Copilot AI credits, worth one US cent each. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  credits: number;
}

export const CREDITS_PER_DOLLAR = 100;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, credits: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    credits: a.credits + b.credits,
  };
}

export interface ModelUsage {
  model: string;
  usage: Usage;
}

/** One entry for each model that has cost something. */
export function sumByModel(entries: readonly ModelUsage[]): ModelUsage[] {
  const sums = new Map<string, Usage>();
  for (const { model, usage } of entries)
    if (Object.values(usage).some(Boolean)) sums.set(model, addUsage(sums.get(model) ?? NO_USAGE, usage));
  return [...sums].map(([model, usage]) => ({ model, usage }));
}

export const MODEL_ROLES = ["work", "review", "plan", "last-attempt", "fallback"] as const;

/** A role without a model has that of `work`, and `work` the agent's own. */
export type Models = { [Role in (typeof MODEL_ROLES)[number]]?: string | undefined };

/** Why an agent run did not end normally. Any failure voids the agent's claim. */
export interface AgentFailure {
  kind:
    | "auth" // cannot authenticate; the message names the fix
    | "invalid" // the agent refused an option, such as the model
    | "environment" // the agent cannot run here
    | "quota" // the account, or this run's credit cap, is spent
    | "unavailable" // rate-limited, or the service is down
    | "too-long" // the prompt does not fit the model
    | "timeout" // ran too long, or was silent too long
    | "stopped" // the runner's signal ended it
    | "crash";
  message: string;
  /** How long the service asked us to wait. */
  retryAfterMs?: number | undefined;
  /** Set for a crash that came at once. Two that have the same signature failed in the same way. */
  signature?: string | undefined;
  /** Set when the request's own credit cap ended the run. `concluded`: the agent still gave a last message. */
  cap?: { concluded: boolean } | undefined;
  /** The shell could not find or run the command. */
  notRunnable?: boolean | undefined;
}

export interface AgentResult {
  /** The main agent's last message, and nothing else that it printed. */
  finalMessage: string;
  usage: Usage;
  /** The model that gave the final message, where that is known. */
  model?: string | undefined;
  usageByModel?: ModelUsage[] | undefined;
  failure?: AgentFailure | undefined;
  /** The agent's own id for this conversation, by which it can be resumed. */
  conversation?: string | undefined;
  /** What the sandbox's network refused meanwhile. */
  refusedHosts?: string[];
}

export interface AgentRequest {
  prompt: string;
  /** The absolute directory to work in. */
  cwd: string;
  /** Variables for this run alone. */
  env?: Record<string, string>;
  jobId: string;
  role: "work" | "review";
  /** Which of the `models` is to do it, if not that of `role`. */
  modelRole?: "plan" | "last-attempt" | undefined;
  /** The task's own model. */
  model?: string | undefined;
  /** Which workspace it runs in, from 1. */
  worker: number;
  /** From 1. */
  attempt: number;
  /** Names this run's transcript: unique within a run, and safe as a file name. */
  label: string;
  timeoutMs: number;
  /** What is left of `max-credits`. */
  maxCredits: number;
  /** The credits that the loop has billed to a monthly plan in the last 30 days. */
  spentFromPlan?: number | undefined;
  signal: AbortSignal;
  /** One short line of what the agent is doing. Untrusted text. */
  onActivity(line: string): void;
  onWarning(message: string): void;
  /** What this run has used so far, from an agent that says so as it goes. */
  onUsage?(usage: Usage): void;
  /** Sets credits aside for more than `onUsage` has reported plus `expected`. False means that the budget has none left. */
  reserve?: ((expected: number) => Promise<boolean>) | undefined;
  /** A folder that comes first on the agent's PATH. */
  bin?: string | undefined;
  /** Asked when the agent is about to end with this message, if its CLI has a stop hook. Gives the reason to go on. */
  onStop?: ((message: string, limit: TimeLimit) => Promise<string | undefined>) | undefined;
}

export interface TimeLimit {
  timeoutMs: number;
  signal: AbortSignal;
}

/** `tools` are the ones that the agent may use; without it, all. */
export type McpServer = { tools?: string[] | undefined } & (
  | { type: "local"; command: string; args: string[]; env: Record<string, string> }
  | { type: "http" | "sse"; url: string; headers: Record<string, string> }
);

/** What is left this month of what the account's plan includes. */
export type Allowance =
  | { kind: "credits" | "premium requests"; left: number; included: number }
  | { kind: "unlimited" }
  | { kind: "unknown" };

export interface Agent {
  /** The lowest credit cap that the agent takes. With less than that left, it is not started. */
  minCredits?: number | undefined;
  /** It is billed to a monthly plan. */
  billsPlan?: boolean | undefined;
  /** The most to bill to that plan in any 30 days, when the plan itself cannot be read. */
  monthlyCredits?: number | undefined;
  /** Nobody can tell what it costs, so no credits are set aside for it. */
  unmetered?: boolean | undefined;
  /** Finds or installs the agent. Called once, and only when there is work. Throws a RunnerError. */
  prepare(): Promise<void>;
  /** One fresh process. Nothing that it started is left running when this resolves. */
  run(request: AgentRequest): Promise<AgentResult>;
}
