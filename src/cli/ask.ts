import { createInterface, type Interface } from "node:readline";
import type { ProgressView } from "./progress.js";

/** Asks the person at the terminal, one question at a time. Undefined when there is nobody to answer. */
export class Asker {
  private reader: { lines: AsyncIterator<string>; readline: Interface } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly view: ProgressView,
    private readonly signal: AbortSignal,
  ) {}

  ask(question: string): Promise<string | undefined> {
    const answer = this.queue.then(() => this.view.hold(question, () => this.nextLine()));
    this.queue = answer;
    return answer;
  }

  close(): void {
    this.reader?.readline.close();
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.signal.aborted) return undefined;
    if (!this.reader) {
      const readline = createInterface({ input: process.stdin, terminal: false, signal: this.signal });
      this.reader = { readline, lines: readline[Symbol.asyncIterator]() };
    }
    const { done, value } = await this.reader.lines.next();
    return done ? undefined : value.trim();
  }
}
