import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** A folder for PATH that holds the project's own `copilot`. */
export const COPILOT_BIN_DIR = fileURLToPath(new URL("../../../node_modules/.bin", import.meta.url));

/** Without a shared cache the CLI unpacks 235 MB into every fresh HOME, and compiles it again. */
const CACHE_DIR = fileURLToPath(new URL("../../../node_modules/.cache/copilot", import.meta.url));

/** The first is the default. In GitHub mode the CLI takes only names that it knows. */
export const MODELS = ["claude-sonnet-4.6", "gpt-5.4"] as const;

/** What each reply costs. Credits are reported in GitHub mode only. */
export const REPLY_USAGE = { inputTokens: 1000, outputTokens: 50, credits: 2 };

export interface Turn {
  prompt: string;
  /** How many replies this conversation has had: 0 in a fresh process. */
  turn: number;
  toolResults: string[];
}

export type Reply =
  | { bash: string; say?: string; credits?: number }
  | { tool: string; arguments: object; say?: string; credits?: number }
  | { say: string; credits?: number }
  | { status: number; headers?: Record<string, string>; body?: unknown }
  | { silence: true };

export type Script = (turn: Turn) => Reply | Promise<Reply>;

export interface ModelRequest extends Turn {
  authorization: string | undefined;
  model: string;
  reasoningEffort: string | undefined;
  tools: string[];
  system: string;
}

export interface ModelOptions {
  /** Any other token gets a 401. */
  acceptToken?: string | ((token: string) => boolean);
  /** Refuses the list of models, as an organisation's policy does. */
  deniedByPolicy?: boolean;
  /** The user's monthly credits. Each reply is taken off `remaining`, and at zero the service goes on and bills extra. */
  plan?: { entitlement: number; remaining: number };
}

export interface Model {
  url: string;
  /** The requests for a reply, in order. */
  requests: ModelRequest[];
  /** Variables that aim the CLI here: as a custom provider, or in place of GitHub, which needs a token too. */
  env(mode: "provider" | "github"): Record<string, string>;
  /** Rejects if the script ever threw. */
  close(): Promise<void>;
}

interface ChatBody {
  model: string;
  stream?: boolean;
  reasoning_effort?: string;
  messages: { role: string; content: string | { text?: string }[] | null }[];
  tools?: { function?: { name: string }; custom?: { name: string } }[];
}

/** A scripted model, on loopback, for the real Copilot CLI. */
export async function startModel(script: Script, options: ModelOptions = {}): Promise<Model> {
  const requests: ModelRequest[] = [];
  const thrown: unknown[] = [];

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split("?")[0] ?? "";
    const { authorization } = request.headers;
    if (!accepts(options, authorization)) return send(response, 401, { message: "Bad credentials" });
    if (path === "/copilot_internal/user") return send(response, 200, user(url, options.plan));
    if (path === "/models" && options.deniedByPolicy) return send(response, 403, { message: "Forbidden" });
    if (path === "/models") return send(response, 200, { object: "list", data: MODELS.map(describeModel) });
    if (!path.endsWith("/chat/completions")) return send(response, 404, { message: "Not Found" });

    const body = (await json(request).catch(() => undefined)) as ChatBody | undefined;
    if (!body) return send(response, 400, { message: "The request is not JSON" });
    const turn = turnOf(body);
    const tools = body.tools?.map((tool) => (tool.function ?? tool.custom)?.name ?? "") ?? [];
    const id = requests.push({
      ...turn,
      authorization,
      model: body.model,
      reasoningEffort: body.reasoning_effort,
      tools,
      system: JSON.stringify(body.messages.filter(({ role }) => role === "system")),
    });
    const reply = await script(turn);
    if ("silence" in reply) return;
    if ("status" in reply) {
      return send(response, reply.status, reply.body ?? { error: { message: "Scripted failure" } }, reply.headers);
    }
    if (options.plan) options.plan.remaining -= reply.credits ?? REPLY_USAGE.credits;
    complete(response, { id: `reply_${id}`, body, reply, billed: !path.startsWith("/v1/") });
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error) => {
      thrown.push(error);
      send(response, 400, { error: { message: `The script threw: ${error}` } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    requests,
    env: (mode) => ({
      COPILOT_CACHE_HOME: CACHE_DIR,
      NODE_COMPILE_CACHE: `${CACHE_DIR}/compiled`,
      ...(mode === "provider"
        ? { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_MODEL: MODELS[0] }
        : { COPILOT_DEBUG_GITHUB_API_URL: url, COPILOT_API_URL: url }),
    }),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      if (thrown.length > 0) throw thrown[0];
    },
  };
}

function accepts({ acceptToken }: ModelOptions, authorization = ""): boolean {
  if (acceptToken === undefined) return true;
  const token = authorization.replace(/^\S+ /, "");
  return typeof acceptToken === "string" ? token === acceptToken : acceptToken(token);
}

function turnOf({ messages }: ChatBody): Turn {
  const texts = (role: string): string[] =>
    messages
      .filter((message) => message.role === role)
      .map(({ content }) => (Array.isArray(content) ? content.map((part) => part.text).join("") : (content ?? "")));
  return { prompt: texts("user").join("\n"), turn: texts("assistant").length, toolResults: texts("tool") };
}

interface Completion {
  id: string;
  body: ChatBody;
  reply: Exclude<Reply, { status: number } | { silence: true }>;
  billed: boolean;
}

function complete(response: ServerResponse, { id, body, reply, billed }: Completion): void {
  const call =
    "bash" in reply
      ? { name: "bash", arguments: JSON.stringify({ command: reply.bash, description: "Run", initial_wait: 120 }) }
      : "tool" in reply && { name: reply.tool, arguments: JSON.stringify(reply.arguments) };
  const message = {
    role: "assistant",
    content: reply.say ?? "",
    ...(call && { tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: call }] }),
  };
  const finish_reason = call ? "tool_calls" : "stop";
  const { inputTokens, outputTokens, credits } = REPLY_USAGE;
  const head = { id, created: 0, model: body.model };
  const cost = {
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens },
    ...(billed && { copilot_usage: { token_details: [], total_nano_aiu: (reply.credits ?? credits) * 1e9 } }),
  };
  if (!body.stream) {
    send(response, 200, {
      ...head,
      object: "chat.completion",
      choices: [{ index: 0, message, finish_reason }],
      ...cost,
    });
    return;
  }
  const events = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], ...cost },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end([...events, "[DONE]"].map((event) => `data: ${event}\n\n`).join(""));
}

function send(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}): void {
  response.writeHead(status, { "content-type": "application/json", "x-github-request-id": "scripted", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function user(url: string, plan: ModelOptions["plan"]): object {
  const premium_interactions = plan && {
    ...{ ...plan, unlimited: false, overage_permitted: true, overage_count: Math.max(0, -plan.remaining) },
    percent_remaining: Math.max(0, (100 * plan.remaining) / plan.entitlement),
  };
  return {
    login: "maintainer",
    copilot_plan: "individual",
    chat_enabled: true,
    token_based_billing: true,
    quota_snapshots: { premium_interactions },
    endpoints: { api: url, telemetry: url },
  };
}

function describeModel(id: string, index: number): object {
  return {
    id,
    name: id,
    object: "model",
    vendor: "scripted",
    version: id,
    model_picker_enabled: true,
    is_chat_default: index === 0,
    policy: { state: "enabled" },
    billing: { is_premium: true, multiplier: 1 },
    supported_endpoints: ["/chat/completions"],
    capabilities: {
      type: "chat",
      family: id,
      tokenizer: "o200k_base",
      limits: { max_context_window_tokens: 144_000, max_prompt_tokens: 128_000, max_output_tokens: 16_000 },
      supports: { streaming: true, tool_calls: true, reasoning_effort: ["low", "medium", "high"] },
    },
  };
}
