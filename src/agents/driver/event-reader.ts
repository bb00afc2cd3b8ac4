import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { type AgentFailure, type AgentResult, NO_USAGE, type Usage } from "../../core/model/agent.js";
import { messageOf } from "../../errors/runner-error.js";
import { type AgentRun, crashOf, type Exit } from "./cli.js";

type FailureKind = AgentFailure["kind"];

// Events change between versions, so a field that is missing or odd reads as empty.
export const text = z.string().catch("");
export const count = z.number().nonnegative().catch(0);
export const fields = <T extends z.ZodRawShape>(shape: T) =>
  z.preprocess((value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {}), z.object(shape));

/** The first that matches wins: a spent account is often a 429, and a bad key a 400. */
const KINDS: [RegExp, FailureKind][] = [
  [/HTTP 402|insufficient.quota|credit balance|quota exceeded\. check|daily quota|hit your (\w+ )?limit/i, "quota"],
  [/HTTP 429/, "unavailable"],
  [/HTTP 40[13]|API.key.(is )?(not valid|invalid|missing)|invalid (api key|auth method)|ProviderAuthError/i, "auth"],
  [
    /not logged in|authentication (required|failed)|set an auth method|manual authorization is required|(must specify|missing env).*_(KEY|TOKEN)/i,
    "auth",
  ],
  [/HTTP 413|context.?(length|window|overflow)|(prompt|input) is too long|token count.*exceeds/i, "too-long"],
  [
    /model.?not.?found|issue with the selected model|cannot use this model|model.* (does not exist|not found)/i,
    "invalid",
  ],
  [/unknown (option|argument)|unexpected argument|agent .* not found|error loading config/i, "invalid"],
  [/no (conversation|rollout|previous sessions) found|session not found|invalid session identifier/i, "invalid"],
  [/HTTP 5\d\d|rate.?limit|overloaded|high demand|waiting for network|stream disconnected/i, "unavailable"],
  [/(unable to|cannot) connect|connection (error|refused)|fetch failed|ECONN|ENOTFOUND|ETIMEDOUT/i, "unavailable"],
];

function kindOf(message: string, status: number): FailureKind {
  const code = status || /(?:status|code|API Error)\W{1,5}([45]\d\d)\b/i.exec(message)?.[1];
  return KINDS.find(([pattern]) => pattern.test(`HTTP ${code} ${message}`))?.[1] ?? "crash";
}

/** The conversation that this run continues. */
export const resumed = ({ settings, request }: AgentRun): string | undefined =>
  request.role === "work" ? settings.resume : undefined;

export const flag = (name: string, value: string | undefined): string[] => (value ? [`${name}=${value}`] : []);

/** What one run's events have said so far. */
export class EventReader {
  finalMessage = "";
  usage: Usage = NO_USAGE;
  conversation = "";
  model: string | undefined;
  /** The CLI said that the turn ended well. */
  finished = false;
  private failure: AgentFailure | undefined;
  private stall: AgentFailure | undefined;
  private results = "";

  constructor(
    private readonly run: AgentRun,
    private readonly title: string,
    /** How to fix a failure to authenticate. */
    private readonly login: string,
  ) {}

  progress(): void {
    if (this.failure) return;
    this.stall = undefined;
    this.run.report.progress();
  }

  say(message: string): void {
    this.progress();
    if (!message.trim()) return;
    this.finalMessage = message;
    this.run.report.record(`[agent] ${message}\n`);
    this.run.report.activity(message);
  }

  tool(name: string, input: unknown): void {
    this.progress();
    // What was said before a tool call was not the last word.
    this.finalMessage = "";
    const given = (input ?? {}) as Record<string, unknown>;
    const subjects = ["command", "file_path", "filePath", "pattern", "path", "url", "query"].map((key) => given[key]);
    this.run.report.record(`[${name}] ${JSON.stringify(given)}\n`);
    this.run.report.activity(`${name}: ${subjects.find((subject) => typeof subject === "string") ?? ""}`);
  }

  toolResult(output: unknown): void {
    this.progress();
    this.run.report.record(`[result] ${typeof output === "string" ? output : JSON.stringify(output ?? "")}\n`);
  }

  /** A background task that ends starts another turn, whose result does not repeat the first one's tag. */
  addResult(message: string): void {
    this.finalMessage = this.results = `${this.results}\n\n${message}`.trim();
  }

  noteUsage(goesOn: boolean): void {
    if (!this.run.gateway) this.run.report.used(this.usage, goesOn);
  }

  retry(message: string): void {
    this.run.report.record(`[retry] ${message}\n`);
    this.run.report.activity("The model did not answer; trying again");
  }

  /** The CLI would retry for minutes. It is ended unless it gets an answer at once. */
  giveUp(message: string, status = 0, retryAfterMs?: number): void {
    const kind = kindOf(message, status);
    this.stall = { ...this.explain(kind === "crash" ? "unavailable" : kind, message), retryAfterMs };
    this.run.report.over();
  }

  fail(message: string, status = 0, kind: FailureKind = kindOf(message, status)): void {
    this.run.report.record(`[error] ${message}\n`);
    // A CLI that is ended in mid-retry says only that it was cancelled.
    this.failure ??= (kind === "crash" && this.stall) || this.explain(kind, message);
    this.run.report.over();
  }

  succeed(): void {
    this.finished = true;
    this.stall = undefined;
    this.run.report.over();
  }

  result(exit: Exit): AgentResult {
    const { finalMessage, usage, model, conversation } = this;
    return { finalMessage, usage, model, conversation: conversation || undefined, failure: this.failureAt(exit) };
  }

  private failureAt(exit: Exit): AgentFailure | undefined {
    const reported = this.failure ?? this.stall;
    if (reported) return reported;
    if (exit.code !== 0 && !(exit.lingered && this.finished)) {
      // The stderr of a process that was killed holds old warnings, not the cause.
      const kind = exit.signal || exit.code === null || exit.code > 128 ? "crash" : kindOf(exit.stderr, 0);
      return kind === "crash" ? crashOf(this.title, exit) : this.explain(kind, exit.stderr);
    }
    if (this.finished && this.finalMessage) return undefined;
    return { kind: "crash", message: `${this.title} ended without a final message.\n${exit.stderr}`.trim() };
  }

  private explain(kind: FailureKind, said: string): AgentFailure {
    const cause = this.run.settings.secrets.redact(said).trim().slice(0, 2000);
    const wording: Partial<Record<FailureKind, string>> = {
      auth: `could not authenticate: ${cause}\n${this.login}`,
      invalid: `refused an option: ${cause}\nCheck \`model\`, \`persona\`, \`agent-args\` and --resume.`,
      unavailable: `is unavailable: ${cause}`,
    };
    return { kind, message: `${this.title} ${wording[kind] ?? `failed: ${cause}`}` };
  }
}

const CONVERSATIONS_KEPT = 500;

const Totals = z.array(z.object({ id: z.string(), inputTokens: count, outputTokens: count, credits: count }));

/** This run's part of `total`, which a CLI counts from the start of the conversation `id`. */
export async function sinceLastRun(run: AgentRun, id: string, total: Usage): Promise<Usage> {
  if (run.request.role !== "work" || !id || Object.values(total).every((value) => value === 0)) return total;
  const file = join(run.settings.scratchDir, "..", "conversation-totals.json");
  const known = await readFile(file, "utf8")
    .then((json) => Totals.parse(JSON.parse(json)))
    .catch(() => []);
  const earlier = resumed(run);
  const before = earlier ? known.find((entry) => entry.id === earlier) : NO_USAGE;
  const kept = [...known.filter((entry) => entry.id !== id), { id, ...total }].slice(-CONVERSATIONS_KEPT);
  await writeFile(file, JSON.stringify(kept)).catch((error: unknown) =>
    run.report.warn(`Could not write ${file}: ${messageOf(error)}`),
  );
  if (!before) run.report.warn("This conversation began elsewhere, so this run's usage may include its earlier turns.");
  // A total that has gone down was restarted from zero.
  const part = (key: keyof Usage): number => total[key] - (before && before[key] <= total[key] ? before[key] : 0);
  return { inputTokens: part("inputTokens"), outputTokens: part("outputTokens"), credits: part("credits") };
}
