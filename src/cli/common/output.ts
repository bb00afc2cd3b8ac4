import { EXIT_CODES } from "../../core/model/outcome.js";
import { isFailure, type RunReport, resultJson } from "../../report/result.js";
import { reportText } from "../../report/terminal.js";
import { printable } from "../../text/untrusted.js";

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printWarning(text: string): void {
  process.stderr.write(`warning: ${printable(text)}\n`);
}

export function printReport(report: RunReport, json: boolean): void {
  if (json) printJson(resultJson(report));
  const failed = isFailure(report.outcome);
  const text = failed && !report.state ? `error: ${printable(report.detail ?? "")}` : reportText(report);
  (json || failed ? process.stderr : process.stdout).write(`${text}\n`);
}

export function finish(report: RunReport, json: boolean): void {
  printReport(report, json);
  process.exitCode = report.outcome === null ? 0 : EXIT_CODES[report.outcome];
}
