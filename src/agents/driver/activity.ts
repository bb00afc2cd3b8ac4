import { stripVTControlCharacters } from "node:util";
import { secretValues } from "../../process/environment.js";
import { Secrets } from "../../text/secrets.js";
import type { AgentSettings } from "./cli.js";

const LONGEST_LINE = 200;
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
    if (line.length > LONGEST_LINE) this.onLine(`${line.slice(0, LONGEST_LINE - 1).replace(/\p{Cs}$/u, "")}…`);
    else if (line) this.onLine(line);
  }
}
