import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  duration
} from "./chunk-X5SFEMCO.js";
import {
  messageOf
} from "./chunk-CWWOJLVN.js";

// src/github/api/rate-limit.ts
var WITHOUT_ADVICE_MS = 6e4;
function rateLimitWait(error, now) {
  const { status, response, headers = response?.headers ?? {} } = error ?? {};
  if (status !== 429 && !/rate limit/i.test(messageOf(error))) return void 0;
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after * 1e3;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) return Math.max(reset * 1e3 - now, 0) + 1e3;
  return WITHOUT_ADVICE_MS;
}
var isRateLimit = (error) => rateLimitWait(error, 0) !== void 0;
var NO_QUICK_RETRY = [400, 401, 403, 404, 410, 422, 429, 451];
var RateLimit = class {
  constructor(run) {
    this.run = run;
  }
  run;
  last;
  /** Makes the call once the limit has ended. Throws the limit's error if that is past `patienceMs` or the deadline. */
  async respect(call, patienceMs) {
    const { clock, signal, deadline, warn } = this.run;
    const left = (this.last?.until ?? 0) - clock.now();
    if (this.last && left > 0) {
      if (left > patienceMs || this.last.until > deadline) throw this.last.error;
      warn(`GitHub limits the rate of requests. Waiting ${duration(left)}.`);
      await clock.sleep(left, signal);
    }
    return call().catch((error) => {
      const wait = rateLimitWait(error, clock.now());
      if (wait !== void 0) this.last = { error, until: clock.now() + wait };
      throw error;
    });
  }
};

// src/github/api/repo-client.ts
var ONCE = { request: { retries: 0 } };
function ownRetryCount(octokit) {
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request };
  });
}
var statusOf = (error) => error?.status;
function isTransient(error) {
  return (statusOf(error) ?? 0) >= 500 || isRateLimit(error);
}
var isGone = (error) => [404, 410].includes(statusOf(error) ?? 0);
function unlessGone(error) {
  if (!isGone(error)) throw error;
}
var isLocked = (error) => statusOf(error) === 403 && /\blocked\b/i.test(messageOf(error));
var isRefused = (error) => isGone(error) || statusOf(error) === 403 && !isTransient(error);
var isDenied = (error) => isRefused(error) || statusOf(error) === 422;
function sameText(a, b) {
  return a.replaceAll("\r\n", "\n").trim() === b.replaceAll("\r\n", "\n").trim();
}

export {
  isRateLimit,
  NO_QUICK_RETRY,
  RateLimit,
  ONCE,
  ownRetryCount,
  statusOf,
  isTransient,
  isGone,
  unlessGone,
  isLocked,
  isRefused,
  isDenied,
  sameText
};
