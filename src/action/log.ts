import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { Progress } from "../core/ports.js";
import { head, printable } from "../core/untrusted.js";
import { indent, iterationTitle, verdictLines } from "../report/terminal.js";

/** The job's log. Text is only ever written while workflow commands are switched off. */
export class ActionsLog {
  readonly warnings: string[] = [];
  /** Switches commands on again; set while they are off. */
  private resumeToken: string | undefined;
  private inGroup = false;

  progress(progress: Progress): void {
    switch (progress.type) {
      case "iteration":
        this.endGroup();
        this.inGroup = true;
        this.command(() => core.startGroup(annotation(`Iteration ${progress.number} · ${iterationTitle(progress)}`)));
        return;
      case "verdict": {
        const [headline, detail] = verdictLines(progress);
        if (detail) this.text(indent(detail));
        this.endGroup();
        this.text(headline);
        return;
      }
      case "warning":
        this.warning(progress.text);
        return;
      default:
        this.text(progress.text);
    }
  }

  text(text: string): void {
    if (this.resumeToken === undefined) {
      this.resumeToken = randomUUID();
      core.info(`::stop-commands::${this.resumeToken}`);
    }
    core.info(printable(text));
  }

  warning(text: string): void {
    this.warnings.push(text);
    this.command(() => core.warning(annotation(text)));
  }

  error(text: string): void {
    this.command(() => core.error(annotation(text)));
  }

  endGroup(): void {
    if (this.inGroup) this.command(() => core.endGroup());
    this.inGroup = false;
  }

  /** Runs something that writes workflow commands of our own. */
  command<T>(write: () => T): T {
    if (this.resumeToken !== undefined) core.info(`::${this.resumeToken}::`);
    this.resumeToken = undefined;
    return write();
  }
}

/** `@actions/core` escapes line ends, but the old `##[command]` form counts anywhere in a line. */
function annotation(text: string): string {
  return head(printable(text), 4000).replaceAll("##[", "## [");
}
