import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  oneLine,
  printable
} from "./chunk-TDUDS3HP.js";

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

export {
  REDACTED,
  Secrets,
  startDebugLog,
  debug
};
