import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  absoluteFolders,
  onPath
} from "./chunk-5OH7QPSB.js";
import {
  NO_QUICK_RETRY,
  oneLine,
  ownRetryCount,
  printable
} from "./chunk-C2JGMQMZ.js";
import {
  messageOf
} from "./chunk-CWWOJLVN.js";
import {
  Octokit,
  getExecOutput,
  legacyRestEndpointMethods,
  paginateRest,
  requestLog,
  require_light,
  retry
} from "./chunk-QDB2C7AY.js";
import {
  __toESM
} from "./chunk-UAAJ7NX6.js";

// node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var import_light = __toESM(require_light(), 1);
var VERSION = "0.0.0-development";
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = import_light.default,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION2 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION2}`
  }
);

// src/text/secrets.ts
var REDACTED = "[secret removed]";
var MIN_SECRET_CHARS = 8;
var Secrets = class {
  spellings = [];
  constructor(values = []) {
    for (const value of values) this.add(value);
  }
  add(value) {
    const secret = value.trim();
    if (secret.length < MIN_SECRET_CHARS) return;
    this.spellings = [.../* @__PURE__ */ new Set([...this.spellings, ...spellingsOf(secret)])].sort((a, b) => b.length - a.length);
  }
  foundIn(content) {
    return this.spellings.some((spelling) => content.includes(spelling));
  }
  redact(text) {
    return this.spellings.reduce((result, spelling) => result.replaceAll(spelling, REDACTED), text);
  }
  /** Redacts each text inside plain data. */
  redactData(data) {
    const json = this.spellings.length === 0 ? "" : JSON.stringify(data);
    if (!this.foundIn(json)) return data;
    return JSON.parse(json, (_, value) => typeof value === "string" ? this.redact(value) : value);
  }
  /** Like `redact`, but every other byte stays as it is, in any encoding. */
  redactBytes(content) {
    const asBytes = (text) => Buffer.from(text).toString("latin1");
    const clean = this.spellings.reduce(
      (result, spelling) => result.replaceAll(asBytes(spelling), REDACTED),
      content.toString("latin1")
    );
    return Buffer.from(clean, "latin1");
  }
};
function spellingsOf(secret) {
  const bytes = Buffer.from(secret);
  const base64 = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3).toString("base64")).filter((spelling) => spelling.length >= 12);
  const utf16 = [...secret].join("\0");
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), utf16, ...base64];
}

// src/text/debug-log.ts
var MAX_CHARS = 1e3;
var output;
function startDebugLog(write, filters) {
  output = { write, filters };
}
function debug(since, describe) {
  if (!output) return;
  const { write, filters } = output;
  const redact = (text2) => filters.reduce((rest, secrets) => secrets.redact(rest), text2);
  const text = redact(printable(redact(describe()))).replace(/:\/\/[^/\s]+@/g, `://${REDACTED}@`);
  write(`debug ${(/* @__PURE__ */ new Date()).toISOString()} ${Math.round(performance.now() - since)}ms ${oneLine(text, MAX_CHARS)}`);
}

// src/github/api/access.ts
var tokenOf = async ({ app, token }) => await app?.current() ?? token;
async function ghToken(host, env) {
  const [gh] = onPath("gh", env.PATH);
  if (gh === void 0) return void 0;
  const options = { env: { ...env, PATH: absoluteFolders(env.PATH) }, silent: true, ignoreReturnCode: true };
  const result = await getExecOutput(JSON.stringify(gh), ["auth", "token", "--hostname", host], options).catch(
    () => void 0
  );
  return result?.exitCode === 0 ? result.stdout.trim() : void 0;
}
var isCloud = (host) => host === "github.com" || host.endsWith(".ghe.com");
async function tokenFor(host, env) {
  const { GH_TOKEN, GITHUB_TOKEN, ...rest } = env;
  const general = GH_TOKEN || GITHUB_TOKEN;
  if (isCloud(host)) return general || ghToken(host, env);
  const named2 = Boolean(env.GITHUB_SERVER_URL || env.GITHUB_API_URL);
  return env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN || named2 && general || ghToken(host, rest);
}
async function localAccess(originUrl, env, warn) {
  const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(originUrl) ?? [];
  const serverUrl = env.GITHUB_SERVER_URL || `https://${env.GH_HOST || "github.com"}`;
  const server = new URL(serverUrl).hostname;
  const apiUrl = env.GITHUB_API_URL || (isCloud(server) ? `https://api.${server}` : `${serverUrl}/api/v3`);
  const names = [
    server,
    new URL(apiUrl).hostname,
    ...server === "github.com" ? ["ssh.github.com", "www.github.com"] : []
  ];
  const repository = host === void 0 ? env.GITHUB_REPOSITORY : names.includes(host.toLowerCase()) && path;
  if (!repository) return void 0;
  const token = await tokenFor(server, env);
  if (!token && (env.GH_TOKEN || env.GITHUB_TOKEN)) {
    const fix = `Set GH_ENTERPRISE_TOKEN, or run \`gh auth login --hostname ${server}\`.`;
    warn?.(`GH_TOKEN and GITHUB_TOKEN are not sent to ${server}, so there is no login for it. ${fix}`);
  }
  return token ? { token, apiUrl, serverUrl, repository } : void 0;
}

// src/github/api/failed-requests.ts
var named = /* @__PURE__ */ new WeakSet();
function nameFailedRequests(octokit) {
  const failed = ({ method, url }, status) => `${method} ${new URL(url).pathname} failed (${status === void 0 ? "no response" : `status ${status}`}):`;
  octokit.hook.error("request", (error, options) => {
    if ((error.request || error.response) && !named.has(error)) {
      named.add(error);
      const request = error.request ?? octokit.request.endpoint.parse(options);
      error.message = `${failed(request, error.response?.status)} ${error.message}`;
    }
    throw error;
  });
  octokit.hook.after("request", ({ data, status }, options) => {
    const first = options.url.endsWith("/graphql") ? data?.errors?.[0] : void 0;
    if (first) first.message = `${failed(octokit.request.endpoint.parse(options), status)} ${first.message}`;
  });
}

// src/github/api/client.ts
var REQUEST_TIMEOUT_MS = 2e4;
var MAX_WAIT_SECONDS = 20;
async function loggedFetch(url, init) {
  const since = performance.now();
  const { pathname, search } = new URL(url);
  const log = (result) => debug(since, () => `${init.method} ${pathname}${search} -> ${result}`);
  try {
    const response = await fetch(url, init);
    log(response.status);
    return response;
  } catch (error) {
    log(`no response: ${messageOf(error.cause ?? error)}`);
    throw error;
  }
}
function connect(access, { retryWaitMs, signal, mayWrite }) {
  const [owner = "", repo = ""] = access.repository.split("/");
  const waitBriefly = (seconds, _request, _octokit, retries) => retries < 1 && seconds <= MAX_WAIT_SECONDS;
  const quiet = () => {
  };
  const octokit = new (Octokit2.plugin(retry, throttling, ownRetryCount, nameFailedRequests))({
    baseUrl: access.apiUrl,
    userAgent: "ralph-runner",
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    retry: { retries: 2, doNotRetry: NO_QUICK_RETRY, retryAfterBaseValue: Math.min(1e3, retryWaitMs / 10) },
    throttle: { onRateLimit: waitBriefly, onSecondaryRateLimit: waitBriefly },
    request: {
      // The token is asked for here, because a request may have waited long for its turn.
      async fetch(url, init) {
        const headers = { ...init.headers, authorization: `token ${await tokenOf(access)}` };
        const limit = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
        return loggedFetch(url, { ...init, headers, signal: limit });
      }
    }
  });
  octokit.hook.before("request", ({ method, url }) => {
    if (method !== "GET" && !mayWrite()) throw new Error(`Not sent: ${method} ${url}`);
  });
  return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}` };
}

export {
  REDACTED,
  Secrets,
  startDebugLog,
  debug,
  tokenOf,
  localAccess,
  connect
};
