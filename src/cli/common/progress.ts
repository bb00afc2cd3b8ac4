import type { Progress } from "../../core/model/ports.js";
import { cost, dotted, duration } from "../../report/figures.js";
import { indent, iterationTitle, verdictLines } from "../../report/terminal/run.js";
import { oneLine, printable } from "../../text/untrusted.js";

export const CLEAR_LINE = "\r\u001b[2K";

/** Live progress. In a terminal the last line shows what is happening now; elsewhere every step is a plain line. */
export class ProgressView {
  private readonly startedAt = Date.now();
  private readonly timer: NodeJS.Timeout | undefined;
  private activity = "";
  private spent = "";
  /** What each worker is on. */
  private readonly tasks = new Map<number, string>();
  /** When each worker began its task. */
  private readonly began = new Map<number, number>();
  private parallel = false;
  /** The last line of the question that is open. */
  private asking: string | undefined;
  private live = false;

  constructor(private readonly out: NodeJS.WriteStream) {
    this.timer = out.isTTY ? setInterval(() => this.draw(), 1000).unref() : undefined;
  }

  show(progress: Progress): void {
    this.live = true;
    if ("state" in progress && progress.state.run) this.spent = cost(progress.state.run.usage);
    switch (progress.type) {
      case "iteration":
        this.tasks.set(progress.worker, oneLine(progress.job.id, 20));
        this.began.set(progress.worker, Date.now());
        this.parallel = progress.parallel;
        this.activity = "Starting the agent";
        this.line(iterationTitle(progress));
        return;
      case "activity":
        this.activity = `${this.label(progress.worker)}${oneLine(progress.text, 300)}`;
        if (this.timer) this.draw();
        else this.line(`  ${this.activity}`);
        return;
      case "verdict": {
        const [headline, detail] = verdictLines(progress);
        const text = `${this.label(progress.worker)}${dotted(headline, this.elapsed(this.began.get(progress.worker)))}\n${detail && indent(detail)}`;
        this.tasks.delete(progress.worker);
        this.activity = "";
        this.line(indent(text));
        return;
      }
      default:
        // The runner's own notices go where the CLI's other warnings do, so that they show when the output is redirected.
        this.line(`${progress.type === "warning" ? "warning: " : ""}${printable(progress.text)}`, process.stderr);
    }
  }

  /** Shows a question, and keeps the live line from writing over the answer. */
  async hold<T>(question: string, answer: () => Promise<T>): Promise<T> {
    const text = `${printable(question)} `;
    this.asking = text.split("\n").at(-1);
    this.out.write(`${this.timer ? CLEAR_LINE : ""}${text}`);
    try {
      return await answer();
    } finally {
      this.asking = undefined;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.clear();
  }

  /** Takes the live line away until there is progress again. */
  clear(): void {
    if (this.timer && this.live) this.out.write(CLEAR_LINE);
    this.live = false;
  }

  private label(worker: number): string {
    return this.parallel && this.tasks.has(worker) ? `[${this.tasks.get(worker)}] ` : "";
  }

  private elapsed(since = this.startedAt): string {
    return duration(Date.now() - since);
  }

  private line(text: string, out = this.out): void {
    if (this.timer) this.out.write(CLEAR_LINE);
    out.write(`${text}\n`);
    if (!this.timer) return;
    if (this.asking) this.out.write(this.asking);
    else this.draw();
  }

  private draw(): void {
    if (this.asking || !this.live) return;
    const status = dotted(this.elapsed(), this.spent, [...this.tasks.values()].join(", "), this.activity);
    // A line that wraps could not be cleared, and a character outside ASCII may take two columns.
    const wide = status.match(/[^ -\u0fff]/gu)?.length ?? 0;
    const room = (this.out.columns || 80) - 3;
    const fitting = [...status].slice(0, Math.max(room - wide, room / 2));
    this.out.write(`${CLEAR_LINE}  ${fitting.join("")}`);
  }
}
