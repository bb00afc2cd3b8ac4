import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { Progress } from "../core/model/ports.js";
import { indent, iterationTitle, verdictLines } from "../report/terminal/run.js";
import { head, printable } from "../text/untrusted.js";

const HELD_LINES = 2000;

/** The job's log. Text is only ever written while workflow commands are switched off. */
export class ActionsLog {
  readonly warnings: string[] = [];
  /** Switches commands on again; set while they are off. */
  private resumeToken: string | undefined;
  private inGroup = false;
  /** Groups cannot interleave, so with several workers each one's lines wait for its verdict. */
  private readonly held = new Map<number, { title: string; lines: string[] }>();

  progress(progress: Progress): void {
    switch (progress.type) {
      case "iteration": {
        const title = `Iteration ${progress.number} · ${iterationTitle(progress)}`;
        if (progress.parallel) {
          this.held.set(progress.worker, { title, lines: [] });
          this.text(`Started: ${title}`);
        } else this.startGroup(title);
        return;
      }
      case "activity": {
        const lines = this.held.get(progress.worker)?.lines;
        if (!lines) this.text(progress.text);
        else if (lines.push(progress.text) > HELD_LINES) lines.splice(HELD_LINES / 2, 2, "…");
        return;
      }
      case "verdict": {
        const held = this.held.get(progress.worker);
        this.held.delete(progress.worker);
        if (held) this.startGroup(held.title);
        const [headline, detail] = verdictLines(progress);
        for (const line of [...(held?.lines ?? []), ...(detail ? [indent(detail)] : [])]) this.text(line);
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

  private startGroup(title: string): void {
    this.endGroup();
    this.inGroup = true;
    this.command(() => core.startGroup(annotation(title)));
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
