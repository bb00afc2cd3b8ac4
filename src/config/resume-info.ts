import type { ResumeInfo } from "../core/model/state.js";
import type { Options } from "./options.js";

type Shown = "notify" | "pulls" | "pull-size" | "fix-ci" | "reviewers" | "auto-merge" | "accept";

/** The options that the App, which reads only the state, has to know. */
export function reportingOptions(
  options: Pick<Options, Shown>,
): Pick<ResumeInfo, "notify" | "pulls" | "pullSize" | "fixCi" | "reviewers" | "autoMerge" | "accept"> {
  const { accept, notify, pulls, reviewers, "pull-size": pullSize, "fix-ci": fixCi, "auto-merge": method } = options;
  return { accept, notify, pulls, pullSize, fixCi, reviewers, autoMerge: method === "off" ? undefined : method };
}
