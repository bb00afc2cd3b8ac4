import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  messageOf
} from "./chunk-CWWOJLVN.js";

// src/github/api/dispatch.ts
var ENABLE_WORKFLOW = "GitHub disables a scheduled workflow after 60 quiet days in a public repository, and in a new fork. Enable it in the Actions tab.";
var CAUSES = [
  [/disabled workflow/i, ENABLE_WORKFLOW],
  [
    /not allowed to trigger/i,
    "A policy under Settings > Actions forbids that. Allow `workflow_dispatch` for this actor."
  ],
  [/no ref found/i, "That branch is gone. Start the workflow once by hand, from the right one."]
];
function dispatchAdvice(error, otherwise) {
  return CAUSES.find(([pattern]) => pattern.test(messageOf(error)))?.[1] ?? otherwise;
}

export {
  ENABLE_WORKFLOW,
  dispatchAdvice
};
