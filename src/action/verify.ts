import { appendFileSync } from "node:fs";
import { verify } from "../commands/verify.js";
import type { OptionSources } from "../config/resolve.js";
import type { RunReport } from "../report/result.js";
import { allPassed, verifiedMarkdown, verifiedTotal } from "../report/verified.js";
import type { Host } from "../session/host.js";
import type { ActionsLog } from "./log.js";

export async function runVerify(sources: OptionSources, host: Host, log: ActionsLog): Promise<RunReport> {
  const commits = await verify(sources, host);
  if (host.signal.aborted) return { outcome: "interrupted", iterations: 0 };
  if (host.env.GITHUB_STEP_SUMMARY) appendFileSync(host.env.GITHUB_STEP_SUMMARY, `${verifiedMarkdown(commits)}\n\n`);
  const detail = verifiedTotal(commits);
  if (allPassed(commits)) return { outcome: "complete", detail, iterations: 0 };
  // A blocked run passes its job, but this must fail it.
  log.error(detail);
  process.exitCode = 1;
  return { outcome: "blocked", detail, iterations: 0 };
}
