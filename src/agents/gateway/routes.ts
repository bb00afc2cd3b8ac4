/** A provider's wire format. */
export type Api = "anthropic" | "openai" | "google";

export interface Route {
  api: Api;
  /** How `@pydantic/genai-prices` names the shape of the reply's usage. Unset: the route costs nothing. */
  flavor?: string;
  /** Matches the method and the path. A base URL may or may not end in the API's version. */
  pattern: RegExp;
}

const GOOGLE_MODEL = String.raw`^POST (/v1\w*)?(/publishers/google)?/models/(?<model>\w[\w.@-]*)`;

const ROUTES: Route[] = [
  { api: "anthropic", flavor: "default", pattern: /^POST (\/v1)?\/messages$/ },
  { api: "anthropic", pattern: /^(POST (\/v1)?\/messages\/count_tokens|GET (\/v1)?\/models)$/ },
  { api: "openai", flavor: "responses", pattern: /^POST (\/v1)?\/responses(\/compact)?$/ },
  { api: "openai", flavor: "chat", pattern: /^POST (\/v1)?\/chat\/completions$/ },
  { api: "openai", pattern: /^GET (\/v1)?\/models$/ },
  { api: "google", flavor: "default", pattern: new RegExp(`${GOOGLE_MODEL}:(streamG|g)enerateContent$`) },
  { api: "google", pattern: new RegExp(`${GOOGLE_MODEL}:countTokens$`) },
];

/** The model route that a request is for, with the model if the path names one. Files, batches and accounts have none. */
export function routeOf(
  apis: readonly Api[],
  method: string,
  path: string,
): (Route & { model: string | undefined }) | undefined {
  const line = `${method} ${path}`;
  const route = ROUTES.find(({ api, pattern }) => apis.includes(api) && pattern.test(line));
  return route && { ...route, model: route.pattern.exec(line)?.groups?.model };
}
