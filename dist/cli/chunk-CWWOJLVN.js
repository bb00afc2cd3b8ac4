import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);

// src/errors/runner-error.ts
var RunnerError = class extends Error {
  constructor(outcome, message) {
    super(message);
    this.outcome = outcome;
  }
  outcome;
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  RunnerError,
  messageOf
};
