import { EXIT_CODES, isFailure } from "../../core/model/outcome.js";
import { type RunReport, resultJson } from "../../report/result.js";
import { reportText } from "../../report/terminal/run.js";
import { printable } from "../../text/untrusted.js";
import { CLEAR_LINE } from "./progress.js";

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function printWarning(text: string): void {
  process.stderr.write(`warning: ${printable(text)}\n`);
}

/** In a terminal it takes the place of the live progress line, which is drawn again below. */
export function printDebug(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${line}\n`);
}

/** Prints how a run ended, and sets the exit code. */
export function finish(report: RunReport, json: boolean): void {
  if (json) printJson(resultJson(report));
  const failed = isFailure(report.outcome);
  const text = failed && !report.state ? `error: ${printable(report.detail ?? "")}` : reportText(report);
  (json || failed ? process.stderr : process.stdout).write(`${text}\n`);

  process.exitCode = report.outcome === null ? 0 : EXIT_CODES[report.outcome];
}
