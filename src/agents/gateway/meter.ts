import { calcPrice, extractUsage, findProvider, type Provider, type Usage as Tokens } from "@pydantic/genai-prices";
import { CREDITS_PER_DOLLAR, type Usage } from "../../core/model/agent.js";
import { parseJson } from "../../text/json.js";
import type { Route } from "./routes.js";

const CHARS_PER_TOKEN = 4;
/** The fields in which the three APIs send what the model generates. */
const GENERATED = /"(?:delta|text|content|thinking|reasoning|arguments|partial_json)":\s*"([^"\\]*(?:\\.[^"\\]*)*)"/g;

type Json = Record<string, unknown>;

const objectOf = (value: unknown): Json => (value && typeof value === "object" ? (value as Json) : {});

export const parseObject = (text: string): Json => objectOf(parseJson(text));

/** The library throws on counts that are missing or contradict each other, which other people's servers do send. */
function unlessInvalid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The price in dollars. A model with no known price counts as the provider's most expensive one. */
function priceOf(tokens: Tokens, models: string[], provider: Provider): number {
  const plain = { input_tokens: tokens.input_tokens, output_tokens: tokens.output_tokens };
  const price = (model: string, options?: { provider: Provider }): number | undefined =>
    (unlessInvalid(() => calcPrice(tokens, model, options)) ?? calcPrice(plain, model, options))?.total_price;
  for (const model of models) {
    // A company's own gateway may serve any vendor's model, often as `vendor/model`.
    const known = price(model, { provider }) ?? price(model.replace(/^.*\//, ""));
    if (known !== undefined) return known;
  }
  return Math.max(0, ...provider.models.map(({ id }) => price(id, { provider }) ?? 0));
}

export interface Call {
  route: Route;
  /** The provider's base URL. */
  url: string;
  /** The model that was asked for. */
  model: string;
  requestBytes: number;
}

/** Counts what one model call has used, from its reply. */
export class Meter {
  /** The counts so far, in the provider's own words. In a stream, later events complete earlier ones. */
  private reported: Json = {};
  private model = "";
  private generatedChars = 0;

  constructor(private readonly call: Call) {}

  /** `json` is a whole reply, or the data of one event of a stream. */
  read(json: string): void {
    for (const [, text = ""] of json.matchAll(GENERATED)) this.generatedChars += text.length;
    if (!json.includes('"usage')) return;
    const parsed = parseObject(json);
    for (const event of Array.isArray(parsed) ? parsed.map(objectOf) : [parsed]) {
      const reply = objectOf(event.message ?? event.response ?? event);
      const counts = Object.entries(objectOf(reply.usage ?? reply.usageMetadata)).filter(([, count]) => count !== null);
      this.reported = { ...this.reported, ...Object.fromEntries(counts) };
      this.model = String(reply.model ?? reply.modelVersion ?? this.model);
    }
  }

  /** Providers also bill a reply that was cut off before its counts came, so what is missing is estimated from the sizes. */
  usage(complete: boolean): Usage {
    const { route, url, model, requestBytes } = this.call;
    const format = findProvider({ providerId: route.api }) as Provider;
    const reply = { model, modelVersion: model, usage: this.reported, usageMetadata: this.reported };
    const counted = unlessInvalid(() => extractUsage(format, reply, route.flavor).usage) ?? {};
    const isCounted = Boolean(counted.input_tokens || counted.output_tokens);
    const generated = complete && isCounted ? 0 : Math.ceil(this.generatedChars / CHARS_PER_TOKEN);
    const inputTokens = isCounted ? (counted.input_tokens ?? 0) : Math.ceil(requestBytes / CHARS_PER_TOKEN);
    const outputTokens = Math.max(counted.output_tokens ?? 0, generated);
    const tokens = { ...counted, input_tokens: inputTokens, output_tokens: outputTokens };
    const dollars = priceOf(
      tokens,
      [model, this.model].filter(Boolean),
      findProvider({ providerApiUrl: url }) ?? format,
    );
    return { inputTokens, outputTokens, credits: dollars * CREDITS_PER_DOLLAR };
  }
}
