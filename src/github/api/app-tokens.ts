import { Mutex } from "async-mutex";
import * as z from "zod";
import type { Clock } from "../../core/model/ports.js";
import { messageOf } from "../../errors/runner-error.js";
import type { Secrets } from "../../text/secrets.js";
import { oneLine } from "../../text/untrusted.js";
import { fetchWithProxy } from "./proxy.js";
import { type Retry, retrier } from "./retries.js";

const grantSchema = z.object({
  token: z.string().regex(/^[!-~]+$/),
  expires_at: z.iso.datetime({ offset: true }),
  login: z.string().endsWith("[bot]"),
});
/** The App's answer at `POST /token`. */
export type Grant = z.infer<typeof grantSchema>;

export interface AppTokenSettings {
  /** The App's address, which is also the OIDC token's audience. */
  url: string;
  /** The job's variables. */
  env: Record<string, string>;
  secrets: Secrets;
  clock: Clock;
  retryWaitMs: number;
  signal: AbortSignal;
  warn(message: string): void;
}

const TIMEOUT_MS = 15_000;
/** How long before it expires a token is replaced. A push or an upload keeps using the token that it began with. */
const MARGIN_MS = 15 * 60_000;
/** A failed request delays the run, so the next one waits this many times `retry-wait`. */
const WAITS_AFTER_FAILURE = 12;

/** Asking again would get the same answer. */
class Refused extends Error {}

/** The App's tokens for this job. Each is replaced before it expires. */
export class AppTokens {
  /** The App's login, once it has given a token. */
  login: string | undefined;
  /** Why the last try gave none. */
  failure: string | undefined;
  private held: { token: string; expiresAt: number } | undefined;
  private askAt = 0;
  private readonly mutex = new Mutex();
  private readonly retry: Retry;

  constructor(private readonly settings: AppTokenSettings) {
    this.retry = retrier(settings);
  }

  /** The current token, or undefined while the App gives none. */
  current(): Promise<string | undefined> {
    const { clock, signal } = this.settings;
    return this.mutex.runExclusive(async () => {
      // After an interrupt there are only seconds left, and an App that hangs would take them.
      if (clock.now() >= this.askAt && !signal.aborted) await this.renew();
      return this.held && clock.now() < this.held.expiresAt ? this.held.token : undefined;
    });
  }

  private async renew(): Promise<void> {
    const { clock, url, retryWaitMs, warn } = this.settings;
    try {
      const { token, expires_at, login } = await this.retry(() => this.trade(), {
        tries: 2,
        when: (error) => !(error instanceof Refused),
        pauseMs: retryWaitMs / 5,
      });
      const end = Date.parse(expires_at);
      const margin = Math.min(MARGIN_MS, (end - clock.now()) / 2);
      this.held = { token, expiresAt: end - margin / 2 };
      this.askAt = end - margin;
      this.login = login;
      this.failure = undefined;
    } catch (error) {
      const cause = oneLine(messageOf((error as Error).cause ?? error), 400).replace(/\.?$/, ".");
      const failure = this.settings.secrets.redact(`The App at ${url} gave no token: ${cause}`);
      if (this.failure === undefined)
        warn(`${failure} The run uses "github-token" instead, so CI may wait for approval.`);
      this.failure = failure;
      this.askAt = error instanceof Refused ? Infinity : clock.now() + WAITS_AFTER_FAILURE * retryWaitMs;
    }
  }

  private async trade(): Promise<Grant> {
    const { url, env, secrets } = this.settings;
    const { ACTIONS_ID_TOKEN_REQUEST_URL: issuer, ACTIONS_ID_TOKEN_REQUEST_TOKEN: requestToken } = env;
    if (!issuer || !requestToken) throw new Refused("The job has no OIDC token. Give it `id-token: write`.");
    const asked = new URL(issuer);
    asked.searchParams.set("audience", url);
    const { value } = await send("GET", asked, requestToken, z.object({ value: z.string() }));
    secrets.add(value);
    const grant = await send("POST", new URL(`${url}/token`), value, grantSchema);
    secrets.add(grant.token);
    return grant;
  }
}

async function send<T>(method: string, url: URL, bearer: string, schema: z.ZodType<T>): Promise<T> {
  const response = await fetchWithProxy(url, {
    method,
    headers: { authorization: `Bearer ${bearer}` },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const json: unknown = await response.json().catch(() => undefined);
  const { data } = schema.safeParse(json);
  if (response.ok && data) return data;
  const said = z.object({ message: z.string() }).safeParse(json).data?.message;
  const text = `${url.host} answered ${response.status}. ${said ?? "That is not the answer to a request for a token."}`;
  // A proxy in front of an App that is down may answer anything, but gives no reason.
  if (said !== undefined && [401, 403, 404].includes(response.status)) throw new Refused(text);
  throw Object.assign(new Error(text), { status: response.status, headers: Object.fromEntries(response.headers) });
}
