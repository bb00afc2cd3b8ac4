import type { ResumeInfo } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { inline } from "../../text/untrusted.js";
import { isTransient, type RepoClient, statusOf } from "./repo-client.js";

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

/** Advice on a refused dispatch. `otherwise` is used if the refusal names no known cause. */
export function dispatchAdvice(error: unknown, otherwise: string): string {
  return CAUSES.find(([pattern]) => pattern.test(messageOf(error)))?.[1] ?? otherwise;
}

/** For the App. Starts the loop's workflow, or says in Markdown why that cannot be done. Throws when trying again may help. */
export async function startWorkflow(
  { octokit, repo }: RepoClient,
  { workflow = "", ref = "" }: ResumeInfo,
): Promise<string | undefined> {
  try {
    await octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref });
    return undefined;
  } catch (error) {
    if (![403, 404, 422].includes(statusOf(error) ?? 0) || isTransient(error)) throw error;
    const fix = dispatchAdvice(
      error,
      "It needs a `workflow_dispatch` trigger with no required input, and the App needs write access to Actions.",
    );
    return `I could not start ${inline(workflow)} on ${inline(ref)}: ${inline(messageOf(error), 400)} ${fix}`;
  }
}
