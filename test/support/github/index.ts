// A stateful stand-in for GitHub on loopback: real git, and the parts of the API that Ralph Runner uses.
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { type App, type AppOptions, installApp } from "./app.js";
import { type Fault, type FaultOptions, faultReply, newFault, takeFault } from "./faults.js";
import { GIT_PATH, installHook, serveGit } from "./git-http.js";
import { failure, Refusal, type Reply, type Request, stringify, tokenOf } from "./http.js";
import { ACTIONS_BOT, type Account, account, callerFor, issueToken, type Permissions, type World } from "./model.js";
import { createRepo, type RepoOptions } from "./repo.js";
import { authenticate, serveRest } from "./rest.js";
import { ARTIFACT_PATH, artifactService } from "./routes/artifacts.js";
import { CACHE_PATH, cacheService } from "./routes/caches.js";
import { LOG_PATH, serveLog } from "./routes/ci.js";
import { serveGraphql } from "./routes/graphql.js";

export type { App, AppOptions, Delivery } from "./app.js";
export type { Comment, Dispatch, Issue, Permissions, Pull, Review, ReviewComment, Rule } from "./model.js";
export type { RepoHandle, RepoOptions } from "./repo.js";
export type GitHub = Awaited<ReturnType<typeof startGitHub>>;
export type TokenOptions = { login?: string; type?: Account["type"]; permissions?: Permissions };
/** `status` is 0 until the request is answered, and stays so if the connection is dropped. */
export type LoggedRequest = {
  kind: "api" | "git" | "artifact";
  method: string;
  path: string;
  query: string;
  login: string | undefined;
  status: number;
};

const WORKFLOW_PERMISSIONS: Permissions = { contents: "write", issues: "write", pull_requests: "write" };
const USER_PERMISSIONS: Permissions = {
  ...WORKFLOW_PERMISSIONS,
  actions: "write",
  workflows: "write",
  administration: "write",
};

function send(response: ServerResponse, { status, json, raw, headers }: Reply): void {
  const body = json === undefined ? raw : stringify(json);
  const type = json === undefined ? {} : { "content-type": "application/json; charset=utf-8" };
  response.writeHead(status, { ...type, ...headers }).end(body);
}

export async function startGitHub({ port = 0, now = Date.now }: { port?: number; now?: () => number } = {}) {
  // An idle connection is never closed, so no client can meet one just as it closes.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address() as AddressInfo;
  const root = await mkdtemp(join(tmpdir(), "github-stand-in-"));
  await installHook(root);
  let skew = 0;
  const world: World = {
    url: `http://127.0.0.1:${address.port}`,
    root,
    now: () => now() + skew,
    lastId: 1000,
    ...{ accounts: new Map(), tokens: new Map(), repos: new Map(), apps: new Map() },
    ...{ violations: [], subscribers: [], pending: new Set() },
  };
  const apps: App[] = [];
  const faults: Fault[] = [];
  const requests: LoggedRequest[] = [];
  const results = artifactService(world);
  const caches = cacheService(world);

  async function route(request: Request, entry: LoggedRequest): Promise<Reply> {
    try {
      if (entry.kind === "git") return await serveGit(world, request);
      if (LOG_PATH.test(request.path)) return serveLog(world, request);
      if (CACHE_PATH.test(request.path)) return caches.serve(request);
      if (entry.kind === "artifact") return results.serve(request);
      if (request.method === "POST" && request.path === "/graphql") {
        return serveGraphql(world, authenticate(world, request), request);
      }
      return await serveRest(world, apps, request, (login) => Object.assign(entry, { login }));
    } catch (error) {
      if (error instanceof Refusal) return error.reply;
      world.violations.push(`${request.method} ${request.path}: ${error instanceof Error ? error.stack : error}`);
      return failure(500, `The stand-in could not answer: ${error}`);
    }
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", headers } = incoming;
    const url = new URL(`http://${headers.host}${incoming.url}`);
    const path = url.pathname.replace(/^\/api\/v3(?=\/)|^\/api(?=\/graphql$)/, "");
    const request = { method, path, url, headers, body: await buffer(incoming) };
    const kind = GIT_PATH.test(path)
      ? "git"
      : [ARTIFACT_PATH, CACHE_PATH, LOG_PATH].some((one) => one.test(path))
        ? "artifact"
        : "api";
    const login = callerFor(world, tokenOf(request))?.login;
    const entry: LoggedRequest = { kind, method, path, query: url.search.slice(1), login, status: 0 };
    requests.push(entry);
    const applying = faults.filter((fault) => kind === "api" || (kind === "artifact" && fault.path));
    const fault = takeFault(applying, request);
    const reply = (fault && faultReply(fault)) ?? (await route(request, entry));
    if (reply.drop || fault?.kind === "drop") return void response.destroy();
    entry.status = reply.status;
    response.setHeader("date", new Date(world.now()).toUTCString());
    send(response, reply);
  }
  // Only reading the request can throw here, as it does when a test kills the client.
  server.on("request", (incoming, response) => void serve(incoming, response).catch(() => response.destroy()));

  async function idle(): Promise<void> {
    while (world.pending.size > 0) await Promise.allSettled([...world.pending]);
  }

  return {
    /** For git, REST and GraphQL alike. */
    url: world.url,
    /** The same server for GITHUB_SERVER_URL: @actions/artifact takes a bare address for GitHub Enterprise Server. */
    serverUrl: `http://github.localhost:${address.port}`,
    port: address.port,
    requests,
    /** Unknown routes, and requests or replies that break GitHub's OpenAPI description. */
    violations: world.violations,
    artifacts: results.artifacts,
    artifactEnv: results.env,
    caches: caches.entries,
    createRepo: (options?: RepoOptions) => createRepo(world, options),
    token({ login = ACTIONS_BOT, type, permissions }: TokenOptions = {}): string {
      const who = account(world, login, type);
      return issueToken(world, who, permissions ?? (who.type === "Bot" ? WORKFLOW_PERMISSIONS : USER_PERMISSIONS));
    },
    revoke: (token: string) => void world.tokens.delete(token),
    installApp(options: AppOptions): App {
      const app = installApp(world, options);
      apps.push(app);
      return app;
    },
    /** Fails API requests, and artifact requests if a path is given. For git, see a repository's `failPushes`. */
    fail(options: FaultOptions): Fault {
      const fault = newFault(options);
      faults.push(fault);
      return fault;
    },
    advanceClock(ms: number): void {
      skew += ms;
    },
    /** Waits until every webhook that is not held, and every one that those cause, has been answered. */
    idle,
    async close(): Promise<void> {
      world.subscribers.length = 0;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      await Promise.all([...world.repos.values()].map((repo) => repo.queue));
      await rm(root, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
