import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Probot, run, type Server } from "probot";
import { messageOf } from "../src/errors/runner-error.js";
import { useProxy } from "../src/github/api/proxy.js";
import { LONGEST_LIMIT_MS } from "../src/github/api/rate-limit.js";
import { registerHandlers } from "./events.js";
import { Loops } from "./loops.js";
import { redeliverFailed } from "./redeliver.js";
import { Octokit, redeliveryIntervalMs, requireSecret, tokenSettings } from "./settings.js";
import { guardSetupPage } from "./setup-gate.js";
import { tokenRoute } from "./tokens.js";

const RETRIES = { waitsMs: [1000, 4000, 15_000, 60_000, 240_000], longestLimitMs: LONGEST_LIMIT_MS };

async function keepRedelivering(probot: Probot, intervalMs: number, signal: AbortSignal): Promise<void> {
  while (intervalMs > 0 && !signal.aborted) {
    await redeliverFailed(probot, signal).catch((err: unknown) =>
      probot.log.warn({ err }, `Could not ask for failed deliveries. ${messageOf(err)}`),
    );
    await setTimeout(intervalMs, undefined, { signal }).catch(() => undefined);
  }
}

function stopOnSignal(server: Server, stopping: AbortController, working: ReadonlySet<Promise<void>>): void {
  async function stop(): Promise<void> {
    if (stopping.signal.aborted) process.exit(1);
    stopping.abort();
    await server.stop();
    while (working.size > 0) await Promise.all(working);
    process.exit(0);
  }
  // Probot's own listener would exit with work still queued.
  process.removeAllListeners("SIGINT");
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stop());
}

async function start(): Promise<void> {
  const stopping = new AbortController();
  const working = new Set<Promise<void>>();
  let app: { probot: Probot; intervalMs: number } | undefined;
  // Otherwise Probot would fetch a client for smee.io, and route the new App's webhooks through that site.
  process.env.NO_SMEE_SETUP = "true";
  const setupPath = guardSetupPage(() => app === undefined);
  const server = await run(
    async (probot, { addHandler }) => {
      requireSecret();
      app = { probot, intervalMs: redeliveryIntervalMs() };
      // GitHub waits ten seconds for an answer, and writes are throttled to one in three. So the work comes afterwards.
      registerHandlers(probot, new Loops(probot, { ...RETRIES, hurry: stopping.signal }), (work) => {
        const watched = work
          .catch((err: unknown) => probot.log.error({ err }, `Gave up on an event. ${messageOf(err)}`))
          .finally(() => working.delete(watched));
        working.add(watched);
      });
      addHandler((request, response) => {
        if (request.url?.split("?")[0] !== "/health") return false;
        response.writeHead(200, { "content-type": "application/json" });
        response.end(JSON.stringify({ status: "ok", working: working.size }));
        return true;
      });
      const trade = tokenRoute(probot, tokenSettings());
      addHandler(async (request, response) => {
        if (request.url?.split("?")[0] !== "/token") return false;
        const { statusCode, headers, body } = await trade(request.method, request.headers.authorization);
        response.writeHead(statusCode, headers).end(body);
        return true;
      });
      // Probot's manifest flow registers the bare address for webhooks, though Probot does not listen there.
      addHandler(await probot.getNodeMiddleware({ path: "/" }));
    },
    { Octokit },
  );
  // For Probot's set-up page, which has a client of its own. Probot has read .env by now.
  await useProxy();
  if (app) {
    stopOnSignal(server, stopping, working);
    void keepRedelivering(app.probot, app.intervalMs, stopping.signal);
  } else if (!existsSync("app.yml")) {
    // Probot would offer to register a public App with no permissions.
    throw new Error(
      "APP_ID and PRIVATE_KEY are not both set. Set them, or to register the App, start it in a folder that holds " +
        "app.yml. There is a copy beside index.js.",
    );
  } else console.log(`To register the App, open its public address followed by ${setupPath}`);
}

/** Runs the App as a server, or Probot's set-up page when it has no credentials yet. */
export async function serve(): Promise<void> {
  await start().catch((error: unknown) => {
    console.error(`The App did not start. ${messageOf(error)}`);
    process.exit(1);
  });
}
