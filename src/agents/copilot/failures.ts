import type { AgentFailure } from "../../core/model/agent.js";
import type { AgentSettings } from "../driver/cli.js";

type FailureKind = AgentFailure["kind"];

/** The first that matches wins. */
const START_UP: [RegExp, FailureKind][] = [
  [/^Error: (No authentication information|Classic Personal Access|Authentication failed|Access denied)/m, "auth"],
  [/does not have Copilot Requests permission|^Error: No supported model available/m, "auth"],
  [/^Error: Failed to load models\s+Error: .*\b40[013]\b/m, "auth"],
  [/^Error: (Failed to load models|Authentication token found but could not be validated)/m, "unavailable"],
  [/exceeds the model's prompt budget/, "too-long"],
  [
    /^error: |^No such agent: |No session.* matched|^Invalid JSON|Model ".*" .*is not available|[Rr]easoning effort/m,
    "invalid",
  ],
  [/error while loading shared libraries|GLIBC_|no platform package found|Failed to extract/, "environment"],
];

const TOO_LONG =
  /prompt budget|context.(length|window)|prompt.token.count|max_prompt_tokens|(prompt|input|context) (is )?too long|maximum context/i;
const UNKNOWN_MODEL =
  /Model '.*' not found|model.not.(found|supported)|model is not supported|Reasoning effort .* not supported/i;
const SERVICE_DOWN =
  /(^|Last error: )5\d\d\b|Could not connect|error sending request|ECONN|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|timed out/i;

export interface SessionError {
  errorType: string;
  errorCode: string;
  statusCode?: number | undefined;
  message: string;
}

export function usesProvider(settings: AgentSettings): boolean {
  return Boolean(settings.env.COPILOT_PROVIDER_BASE_URL);
}

/** From the stderr of a CLI that never took its prompt. */
export function startUpFailure(stderr: string, settings: AgentSettings): AgentFailure | undefined {
  const kind = START_UP.find(([pattern]) => pattern.test(stderr))?.[1];
  if (!kind) return undefined;
  // The CLI's own advice is for someone at its prompt.
  const paragraphs = stderr.split("\n\n");
  const errors = paragraphs.filter((paragraph) => /^error: /i.test(paragraph));
  return failure(kind, errors.length > 0 ? errors.join("\n") : stderr, settings);
}

export function errorFailure(error: SessionError, settings: AgentSettings): AgentFailure {
  return failure(kindOf(error), error.message, settings);
}

function kindOf({ errorType, errorCode, statusCode, message }: SessionError): FailureKind {
  const status = statusCode ?? Number(/(?:^|Last error: )(\d{3})\b/.exec(message)?.[1]);
  if (errorType === "quota" || status === 402) return "quota";
  if (errorType === "rate_limit" || status === 429) return "unavailable";
  if (errorType === "authentication" || errorType === "authorization" || status === 401 || status === 403)
    return "auth";
  if (errorType === "context_limit" || status === 413 || TOO_LONG.test(`${errorCode} ${message}`)) return "too-long";
  if (UNKNOWN_MODEL.test(`${errorCode} ${message}`)) return "invalid";
  if (status >= 500 || SERVICE_DOWN.test(message)) return "unavailable";
  return "crash";
}

function failure(kind: FailureKind, said: string, settings: AgentSettings): AgentFailure {
  const cause = settings.secrets
    .redact(said)
    .trim()
    .replace(/^error: /i, "")
    .slice(0, 2000);
  switch (kind) {
    case "auth":
      return { kind, message: authMessage(`Copilot could not authenticate: ${cause}`, settings) };
    case "invalid":
      return {
        kind,
        message: `Copilot refused an option: ${cause}\n${adviceOn(cause)}`,
      };
    case "unavailable":
      return { kind, message: `Copilot is unavailable: ${cause}`, retryAfterMs: waitIn(cause) };
    default:
      return { kind, message: `Copilot failed: ${cause}` };
  }
}

function adviceOn(cause: string): string {
  if (/^No such agent: /m.test(cause)) return "Set `persona` to the NAME of a committed .github/agents/NAME.agent.md.";
  if (/No session.* matched/.test(cause)) return "Check the id after --resume, or run without it.";
  return "Check `model`, `reasoning-effort` and `agent-args`.";
}

export function authMessage(cause: string, settings: AgentSettings): string {
  const token = 'a fine-grained personal access token with the "Copilot Requests" permission';
  if (usesProvider(settings)) {
    return `${cause}\nCheck COPILOT_PROVIDER_API_KEY or COPILOT_PROVIDER_BEARER_TOKEN, and COPILOT_PROVIDER_BASE_URL.`;
  }
  if (!settings.inActions) {
    return `${cause}\nLog in with \`copilot login\` or \`gh auth login\`, or set COPILOT_GITHUB_TOKEN to ${token}.`;
  }
  return [
    cause,
    "Any one of these may be the fix:",
    "- Add `copilot-requests: write` to the job's `permissions`.",
    '- Have an owner turn on the organisation\'s policy "Allow use of Copilot CLI billed to the organization".',
    `- Set \`copilot-token\` to ${token}.`,
  ].join("\n");
}

const UNIT_MS: Record<string, number> = { second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000 };

/** The time at which a limit resets is given only in words: "reset in 1 hour 5 minutes", or a local date. */
function waitIn(message: string): number | undefined {
  const date = /reset on (\w+ \d+, \d{4}) at (\d+:\d+)\s([AP]M)/.exec(message);
  if (date) return Math.max(Date.parse(date.slice(1).join(" ")) - Date.now(), 0) || undefined;
  const span = /(?:resets? in|again in|retry after|wait) ((?:\d+ (?:second|minute|hour|day)s?,? ?(?:and )?)+)/i.exec(
    message,
  );
  // "Under a minute" may be one second, so it is left to `retry-wait`.
  if (!span) return undefined;
  const parts = [...(span[1] ?? "").toLowerCase().matchAll(/(\d+) (second|minute|hour|day)/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}
