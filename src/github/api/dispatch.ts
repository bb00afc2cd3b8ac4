import { messageOf } from "../../errors/runner-error.js";

export const ENABLE_WORKFLOW =
  "GitHub disables a scheduled workflow after 60 quiet days in a public repository, and in a new fork. Enable it in the Actions tab.";

const CAUSES: [RegExp, string][] = [
  [/disabled workflow/i, ENABLE_WORKFLOW],
  [
    /not allowed to trigger/i,
    "A policy under Settings > Actions forbids that. Allow `workflow_dispatch` for this actor.",
  ],
  [/no ref found/i, "That branch is gone. Start the workflow once by hand, from the right one."],
];

/** The way out of a refused dispatch. `otherwise` is for a refusal that names no cause. */
export function dispatchAdvice(error: unknown, otherwise: string): string {
  return CAUSES.find(([pattern]) => pattern.test(messageOf(error)))?.[1] ?? otherwise;
}
