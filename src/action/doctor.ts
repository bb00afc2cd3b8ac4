import { appendFileSync } from "node:fs";
import { doctor } from "../commands/doctor/doctor.js";
import type { Options } from "../config/options.js";
import { findingsMarkdown, findingsText, isHealthy } from "../report/findings.js";
import type { RunReport } from "../report/result.js";
import type { Host } from "../session/host.js";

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
