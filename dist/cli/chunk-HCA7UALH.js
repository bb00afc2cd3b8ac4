import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  messageOf
} from "./chunk-CWWOJLVN.js";

// src/github/api/repo-client.ts
var ONCE = { request: { retries: 0 } };
function ownRetryCount(octokit) {
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request };
  });
}
var statusOf = (error) => error?.status;
function isTransient(error) {
  const status = statusOf(error) ?? 0;
  return status >= 500 || status === 429 || /rate limit/i.test(messageOf(error));
}
function sameText(a, b) {
  return a.replaceAll("\r\n", "\n").trim() === b.replaceAll("\r\n", "\n").trim();
}

export {
  ONCE,
  ownRetryCount,
  statusOf,
  isTransient,
  sameText
};
