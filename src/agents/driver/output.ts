import { stripVTControlCharacters } from "node:util";
import { secretValues } from "../../process/environment.js";
import { parseJson } from "../../text/json.js";
import { Secrets } from "../../text/secrets.js";
import { head } from "../../text/untrusted.js";
import type { AgentSettings, Report } from "./cli.js";

// Turns an agent's stdout and stderr into events, and into lines for the live log.

const LONGEST_LINE = 200;

const LONGEST_EVENT = 8_000_000;

export const LONGEST_TEXT_LINE = 64_000;

const BURST = 30;
const LINES_PER_SECOND = 2;

/** Turns what an agent says into short, redacted lines, and drops those that come too fast. */
export class Activity {
  private allowance = BURST;
  private countedAt = performance.now();
  private readonly secrets: Secrets;
  /** A private key is printed, and so shown, a line at a time. */
  private readonly secretLines: Secrets;

  constructor(
    settings: AgentSettings,
    private readonly onLine: (line: string) => void,
  ) {
    this.secrets = settings.secrets;
    const values = secretValues(settings.env).filter((value) => value.includes("\n"));
    this.secretLines = new Secrets(values.flatMap((value) => value.split("\n")));
  }

  hasRoom(): boolean {
    const now = performance.now();
    this.allowance = Math.min(BURST, this.allowance + ((now - this.countedAt) / 1000) * LINES_PER_SECOND);
    this.countedAt = now;
    return this.allowance >= 1;
  }

  show(text: string): void {
    if (!this.hasRoom() || text.trim() === "") return;
    this.allowance--;
    // Colour codes may sit inside a secret, so they go first; shortening may split one, so it comes last.
    const plain = this.secretLines.redact(this.secrets.redact(stripVTControlCharacters(text)));
    const line = plain.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (line) this.onLine(head(line, LONGEST_LINE));
  }
}

/** Cuts a stream into lines at `\n` alone, since JSON may hold U+2028 as it is. Overlong lines are dropped. */
export class Lines {
  private pending: string | undefined = "";

  constructor(
    private readonly longest: number,
    private readonly onLine: (line: string) => void,
  ) {}

  add(text: string): void {
    const [first = "", ...others] = text.split("\n");
    this.extend(first);
    for (const part of others) {
      this.flush();
      this.extend(part);
    }
  }

  /** Like `add`, but the lines that `text` completes are not wanted. */
  skip(text: string): void {
    const start = text.lastIndexOf("\n") + 1;
    if (start > 0) this.pending = "";
    this.extend(text.slice(start));
  }

  flush(): void {
    const line = this.pending;
    this.pending = "";
    if (line) this.onLine(line);
  }

  private extend(part: string): void {
    if (this.pending === undefined) return;
    this.pending = this.pending.length + part.length > this.longest ? undefined : this.pending + part;
  }
}

type Reader = Pick<Lines, "add" | "flush">;

export function readEvents(onEvent: (event: unknown) => void, onText: (text: string) => void): Reader {
  return new Lines(LONGEST_EVENT, (line) => {
    const event = line.startsWith("{") ? parseJson(line) : undefined;
    if (event === undefined) onText(`${line}\n`);
    else onEvent(event);
  });
}

export function readText(activity: Activity, report: Report, onText?: (text: string) => void): Reader {
  const lines = new Lines(LONGEST_TEXT_LINE, report.activity);
  return {
    add(text: string): void {
      report.progress();
      onText?.(text);
      if (activity.hasRoom()) lines.add(text);
      else lines.skip(text);
    },
    flush: () => lines.flush(),
  };
}
