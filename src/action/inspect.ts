import { appendFileSync } from "node:fs";
import { doctor } from "../commands/doctor/doctor.js";
import { verify } from "../commands/verify.js";
import type { Options } from "../config/options.js";
import type { OptionSources } from "../config/resolve.js";
import { findingsMarkdown, findingsText, isHealthy } from "../report/findings.js";
import type { RunReport } from "../report/result.js";
import { allPassed, verifiedMarkdown, verifiedTotal } from "../report/verified.js";
import type { Host } from "../session/host.js";
import type { ActionsLog } from "./log.js";

// The modes that change nothing: `doctor` and `verify`.

export async function runDoctor(options: Options, host: Host): Promise<RunReport> {
  const findings = await doctor(options, host, true);
  if (host.signal.aborted) return { outcome: "interrupted", iterations: 0 };
  host.report({ type: "info", text: findingsText(findings) });
  if (host.env.GITHUB_STEP_SUMMARY) appendFileSync(host.env.GITHUB_STEP_SUMMARY, `${findingsMarkdown(findings)}\n`);
  if (isHealthy(findings)) return { outcome: "complete", detail: "Only the set-up was checked.", iterations: 0 };
  const problems = findings.filter(({ status }) => status === "problem");
  return {
    outcome: "environment",
    detail: problems.map(({ topic, text, fix }) => `${topic}: ${text} ${fix ?? ""}`.trim()).join("\n"),
    iterations: 0,
  };
}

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
